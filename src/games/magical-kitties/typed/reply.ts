import type { Option } from "../../../engine/flow.ts";
import type { CommandIntent } from "../../../engine/game.ts";
import { ENGLISH } from "../../../engine/language.ts";
import { inLanguage, type Plain } from "../../../engine/words.ts";
import type { MagicalKitties } from "../types.ts";

export type Intent = CommandIntent<MagicalKitties>;

export function suggestions(items: readonly { name: Plain }[]): Option[] {
  return items.map(({ name }) => ({ value: inLanguage(name, ENGLISH), label: name }));
}
