/** The checks on seats that every game makes, and the characters who have left play. */

import { copyOf } from "./json.ts";
import { isSameName } from "./names.ts";
import {
  type BaseState,
  type Character,
  GUIDE,
  type Kept,
  NO_HOST,
  type PlayerId,
  type Prompt,
} from "./seats.ts";
import { type Markdown, md, nameOf } from "./text.ts";
import type { Plain } from "./words.ts";

export type SeatRefusal =
  | { why: "not-host"; host: PlayerId }
  | { why: "table-full"; max: number }
  | { why: "host-has-no-seat" | "already-seated" | "name-taken" | "too-many-characters" };

export interface Seats {
  /** The fewest players with whom play can begin, if more than one. */
  readonly min?: number;
  readonly max: number;
  /**
   * Whether the host is also a player. A host who plays may hold a seat, and sees no more than any
   * player. One who does not gives up their seat on becoming host, and may see the game's secrets.
   */
  readonly hostPlays: boolean;
  /**
   * The label of the entry that adds a seat. With this, one person, the host too, may hold several.
   */
  readonly addLabel?: Plain;
  /** That entry's label for someone who has a seat already. */
  readonly addAnotherLabel?: Plain;
}

/** The table's step that adds a seat, which a game's panels may link to. */
export const ADD_SEAT = "t.add";

/** How many characters a table keeps for each player. One menu holds them all. */
export const MOST_KEPT = 25;

type Hosted = Pick<BaseState, "host">;

export function guardHost({ host }: Hosted, player: PlayerId | undefined): SeatRefusal | undefined {
  return player === host ? undefined : { why: "not-host", host };
}

export function guardFreeSeat(
  { max, hostPlays }: Seats,
  { host }: Hosted,
  seated: readonly PlayerId[],
  player: PlayerId | undefined,
): SeatRefusal | undefined {
  if (player === host && !hostPlays) return { why: "host-has-no-seat" };
  if (seated.some((each) => each === player)) return { why: "already-seated" };
  return seated.length >= max ? { why: "table-full", max } : undefined;
}

/** Refuses a name that another character has. A player may keep their own character's name. */
export function guardName(
  characters: readonly Character[],
  name: string,
  player?: PlayerId,
): SeatRefusal | undefined {
  const isTaken = characters.some((each) => each.player !== player && isSameName(each.name, name));
  return isTaken ? { why: "name-taken" } : undefined;
}

/**
 * Adds a copy of a character to those that the table keeps. Call it for any character that a rule
 * takes out of play: only erasing destroys one.
 */
export function keepCharacter<C extends Character>(
  state: { kept: readonly Kept<C>[] },
  character: C,
  id: Prompt,
  { retired = false } = {},
): void {
  state.kept = [...state.kept, { id, character: copyOf(character), ...(retired && { retired }) }];
}

/** The kept characters, for a rule that changes them. Those shared with an earlier state are copied first. */
export function keptToChange<C extends Character>(state: { kept: readonly Kept<C>[] }): C[] {
  state.kept = state.kept.map((kept) => (Object.isFrozen(kept) ? copyOf(kept) : kept));
  return state.kept.map(({ character }) => character);
}

/** Takes a character from those that the table keeps, and gives a copy to play with. */
export function takeKept<C extends Character>(
  state: { kept: readonly Kept<C>[] },
  kept: Kept<C>,
): C {
  state.kept = state.kept.filter((other) => other !== kept);
  return copyOf(kept.character);
}

/** A player's characters who could come back, the latest to leave first. */
export function returnable<C extends Character>(
  { kept }: { readonly kept: readonly Kept<C>[] },
  player: PlayerId | undefined,
): Kept<C>[] {
  return kept.filter(({ character, retired }) => character.player === player && !retired).reverse();
}

export function onlyTheHost(hostTitle: Plain, host: PlayerId): Markdown {
  if (host === GUIDE)
    return md`I run this story, so that is mine to do. **My next step** has your choices.`;
  return host === NO_HOST
    ? md`Only the ${hostTitle} can do that, and this table has none. \`/game status\` offers the post.`
    : md`Only the ${hostTitle}, ${nameOf(host)}, can do that. Ask them.`;
}

const SEAT_REFUSALS: ReadonlySet<string> = new Set([
  "not-host",
  "table-full",
  "host-has-no-seat",
  "already-seated",
  "name-taken",
  "too-many-characters",
] satisfies SeatRefusal["why"][]);

export function isSeatRefusal(refusal: { why: string }): refusal is SeatRefusal {
  return SEAT_REFUSALS.has(refusal.why);
}

export function explainSeatRefusal(refusal: SeatRefusal, hostTitle: Plain): Markdown {
  switch (refusal.why) {
    case "not-host":
      return onlyTheHost(hostTitle, refusal.host);
    case "table-full":
      return md`All ${refusal.max} seats are taken. You can watch, and join if someone leaves.`;
    case "host-has-no-seat":
      return md`The ${hostTitle} runs the game, so has no character. \`/help\` shows what you can do.`;
    case "already-seated":
      return md`You already have a character. \`/sheet\` shows it.`;
    case "name-taken":
      return md`Another character has that name. Choose a different one.`;
    case "too-many-characters":
      return md`This game keeps ${MOST_KEPT} of your characters already. \`/join\` brings one of them back.`;
  }
}
