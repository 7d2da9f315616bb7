import type { Option } from "../../../engine/flow.ts";
import type { Shortcut } from "../../../engine/game.ts";
import type { MagicalKitties } from "../terms.ts";

export type Reply = Shortcut<MagicalKitties>;

export function suggestions(items: readonly { name: string }[]): Option[] {
  return items.map(({ name }) => ({ value: name, label: name }));
}
