/** Controls that version 0.1.0 posted, turned into the places where they led. */

import { drafted } from "../../../engine/controls.ts";
import { toFill } from "../rules/assign.ts";
import type { Cat } from "../state.ts";
import type { View } from "../view.ts";
import { changed, decode, encode, type Layout, placingOn, withOneMore } from "./layout.ts";
import { decodeStake, encodeStake, usualStake } from "./stake.ts";

/** Its `dice` menu changed the stake and came back to the panel. */
export function stakePath(view: View, cat: Cat, path: readonly string[]): readonly string[] {
  const [text, [first, ...rest]] = afterDraft(path);
  const count = /^dice=(\d+)$/.exec(first ?? "")?.[1];
  if (count === undefined) return path;
  const stake = text === undefined ? usualStake(view, cat) : decodeStake(view, cat, text);
  return [drafted(encodeStake({ ...stake, dice: Number(count) })), ...rest];
}

/** It had a button that filled or emptied each slot, and two more keys for confirming. */
export function assignPath(start: Layout, path: readonly string[]): readonly string[] {
  const [text, [first = "", ...rest]] = afterDraft(path);
  const layout = text === undefined ? start : decode(start.slots, start.roll, text);
  if (first === "end" || first === "accept") return [drafted(encode(layout)), "ok", ...rest];
  if (!toFill(layout.slots).some(({ slot }) => slot.id === first)) return path;
  const next = placingOn(layout, first) ? changed(layout, first, -1) : withOneMore(layout, first);
  return assignPath(start, [drafted(encode(next ?? layout)), ...rest]);
}

function afterDraft(path: readonly string[]): [string | undefined, readonly string[]] {
  const [first, ...rest] = path;
  return first?.startsWith("~") ? [first.slice(1), rest] : [undefined, path];
}
