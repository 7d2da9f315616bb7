import type { Option } from "../../../engine/flow.ts";
import type { CommandIntent } from "../../../engine/game.ts";
import type { MagicalKitties } from "../types.ts";

export type Intent = CommandIntent<MagicalKitties>;

export function suggestions(items: readonly { name: string }[]): Option[] {
  return items.map(({ name }) => ({ value: name, label: name }));
}
