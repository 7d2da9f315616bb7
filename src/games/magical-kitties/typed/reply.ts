import { refuse } from "../../../engine/controls.ts";
import type { Option, Refuse } from "../../../engine/flow.ts";
import type { Shortcut } from "../../../engine/game.ts";
import { explain } from "../screens/explain.ts";
import type { MagicalKitties, Refusal } from "../terms.ts";

export type Reply = Shortcut<MagicalKitties>;

export function refusal(why: Refusal): Refuse {
  return refuse(explain(why));
}

/** The item with that name, or else the only one whose name contains what was typed. */
export function named<T extends { name: string }>(
  items: readonly T[],
  typed: string | undefined,
): T | undefined {
  if (typed === undefined) return undefined;
  const wanted = typed.trim().toLowerCase();
  const close = items.filter(({ name }) => name.toLowerCase().includes(wanted));
  return (
    close.find(({ name }) => name.toLowerCase() === wanted) ??
    (close.length === 1 ? close[0] : undefined)
  );
}

export function suggestions(items: readonly { name: string }[]): Option[] {
  return items.map(({ name }) => ({ value: name, label: name }));
}
