/** Who can appear in a table's story: to speak, to have a portrait, to be listed in its book. */

import type { CastPortrait } from "./desk-index.ts";
import type { Language } from "./language.ts";
import { byName, named } from "./names.ts";
import type { Likeness } from "./portrait.ts";
import { type BaseState, type Character, ownerOf, type PlayerId } from "./seats.ts";
import { type Plain, t } from "./words.ts";

export interface CastMember {
  /**
   * Names the member in controls: at most 24 letters, digits, `.` and `-`. It lasts through a
   * rename and a spell out of play, and no later member of this cast has it.
   */
  readonly id: string;
  /** The member's name, as plain text and a player's own. */
  readonly name: string;
  /**
   * The member's part in the story. `playing` and `kept` are players' characters. Whoever runs the
   * scene speaks for the rest.
   */
  readonly role: "playing" | "kept" | "supporting" | "narrator";
  readonly player?: PlayerId | undefined;
  /** Plain text: a player's own description, if there is one that this viewer may read. */
  readonly about?: string | undefined;
  readonly likeness: Likeness;
  /** The names under which a host may have prepared this very character on their desk. */
  readonly preparedAs?: readonly string[];
  /** Their id as one of the desk's cast, once the table has met them there too. */
  readonly deskId?: string;
}

/** A player's character, and its entry in the cast before the game has added to it. */
export interface CastCharacter<C extends Character = Character> {
  readonly member: CastMember;
  readonly character: C;
}

/** The table's step for changing a portrait, which a sheet can link to. */
export const PORTRAIT_STEP = "t.portrait";

export const NARRATOR = {
  id: "narrator",
  name: t`Narrator`,
  role: "narrator",
  likeness: { figure: "narrator" },
} as const;

/** The narrator as one of a cast, whose names are strings. */
export function narratorIn(language: Language): CastMember {
  return { ...NARRATOR, name: NARRATOR.name.in(language) };
}

export function shownName({ role, name }: CastMember): Plain {
  return role === "narrator" ? NARRATOR.name : name;
}

export function castIdOf({ player, serial }: Character): string {
  return serial === undefined ? player : `${player}.${serial}`;
}

export function castCharacter<C extends Character>(
  character: C,
  role: "playing" | "kept",
): CastCharacter<C> {
  const { name, player } = character;
  const likeness: Likeness = { figure: "cat" };
  return { character, member: { id: castIdOf(character), name, role, player, likeness } };
}

/** Whether a member of the cast is in play, in one of this person's seats. */
export function isPlayedBy({ role, player }: CastMember, person: PlayerId): boolean {
  return role === "playing" && player !== undefined && ownerOf(player) === person;
}

export function deskCastId(slotId: number): string {
  return `prep.${slotId}`;
}

/** One of the cast on the host's desk. */
export function deskCastMember(
  slotId: number,
  { name, portrait = "stranger" }: { name: string; portrait?: CastPortrait | undefined },
): CastMember {
  const likeness: Likeness =
    portrait === "stranger" ? { figure: "creature", isGuess: true } : { figure: portrait };
  return { id: deskCastId(slotId), name, role: "supporting", likeness };
}

/** The ids under which a member may have spoken, or been given a portrait. */
export function idsOf({ id, deskId }: CastMember): string[] {
  return deskId ? [id, deskId] : [id];
}

/**
 * A game's own cast, with those on the host's desk whom the table has met. Someone who is in both
 * is one member.
 */
export function withMetCast(own: readonly CastMember[], { desk = [] }: BaseState): CastMember[] {
  const met = desk.flatMap(({ id, met }) => (met ? deskCastMember(id, met) : []));
  const joined = own.map((member): CastMember => {
    const twin = member.preparedAs?.flatMap((name) => named(met, name, byName) ?? [])[0];
    if (!twin) return member;
    const { figure } = (twin.likeness.isGuess ? member : twin).likeness;
    return { ...member, deskId: twin.id, likeness: { ...member.likeness, figure } };
  });
  return [...joined, ...met.filter(({ id }) => !joined.some(({ deskId }) => deskId === id))];
}
