/** What a cat has, from its sheet, bond, special moves and statuses together. */

import type { GuardResult } from "../refusals.ts";
import { movesOf, sheetOf, slotsIn, statusNamed } from "../sheets/index.ts";
import type { Holder, Need, Status, Tally, Track, Trait } from "../sheets/types.ts";
import type { Cat, PublicState } from "../state.ts";
import { catIf } from "./lookup.ts";

/** A trait, or a slot, use or claim of one, with the cat that has it. */
export interface Owned<T> {
  readonly part: T;
  readonly holder: Holder;
  /** It belongs to a special move, and those are turned off. */
  readonly muted: boolean;
}

export function statusesOf(state: PublicState, cat: Cat): Owned<Status>[] {
  return cat.statuses.map(({ id, by }) => ({
    part: statusNamed(id),
    holder: { state, cat, other: catIf(state, by) },
    muted: false,
  }));
}

export function traitsOf(state: PublicState, cat: Cat): Owned<Trait>[] {
  const sheet = sheetOf(cat);
  const holder = { state, cat, other: catIf(state, cat.bond) };
  const statuses = statusesOf(state, cat);
  const muted = statuses.some(({ part }) => part.mutes);
  return [
    { part: sheet, holder, muted: false },
    ...(holder.other ? [{ part: sheet.bond, holder, muted: false }] : []),
    ...movesOf(cat).map((part) => ({ part, holder, muted })),
    ...statuses,
  ];
}

export function partsOf<T>(
  state: PublicState,
  cat: Cat,
  pick: (trait: Trait) => readonly T[] | undefined,
): Owned<T>[] {
  return traitsOf(state, cat).flatMap(({ part: trait, holder, muted }) =>
    (pick(trait) ?? []).map((part) => ({ part, holder, muted })),
  );
}

/** The sheet and the special moves, which are all that bring tracks and tallies. */
export function ownTraits(cat: Cat): Trait[] {
  return [sheetOf(cat), ...movesOf(cat)];
}

export function tracksOf(cat: Cat): Track[] {
  return ownTraits(cat)
    .flatMap(slotsIn)
    .flatMap(({ track }) => track ?? []);
}

export function talliesOf(cat: Cat): Tally[] {
  return ownTraits(cat).flatMap(({ tallies = [] }) => tallies);
}

export function guardNeeds({
  part,
  holder,
  muted,
}: Owned<{ id: string; needs?: readonly Need[] }>): GuardResult {
  const mute = muted && holder.cat.statuses.find(({ id }) => statusNamed(id).mutes);
  if (mute) return { why: "muted", status: mute.id };
  const need = part.needs?.findIndex(({ holds }) => !holds(holder)) ?? -1;
  return need < 0 ? undefined : { why: "unmet", part: part.id, need };
}

export function expire(cat: Cat, moment: NonNullable<Status["ends"]>[number]): void {
  cat.statuses = cat.statuses.filter(({ id }) => !statusNamed(id).ends?.includes(moment));
}
