/** Who can appear in a table's story: to speak, to have a portrait, to be listed in its book. */
import type { Likeness } from "./portrait.ts";
import { type BaseState, type Character, ownerOf, type PlayerId } from "./seats.ts";

export interface CastMember {
  /**
   * Letters, digits, `.` and `-`; at most 24. It lasts through a rename and a spell out of play,
   * and no later member of this cast has it.
   */
  readonly id: string;
  /** Plain text, and a player's own. */
  readonly name: string;
  /** `playing` and `kept` are players' characters. Whoever runs the scene speaks for the rest. */
  readonly role: "playing" | "kept" | "supporting" | "narrator";
  readonly player?: PlayerId | undefined;
  /** Plain text: a player's own description, if there is one that this viewer may read. */
  readonly about?: string | undefined;
  readonly likeness: Likeness;
}

/** A player's character, and its entry in the cast before the game has added to it. */
export interface CastCharacter<C extends Character = Character> {
  readonly member: CastMember;
  readonly character: C;
}

/** The table's step for changing a portrait, which a sheet can link to. */
export const PORTRAIT_STEP = "t.portrait";

export const NARRATOR: CastMember = {
  id: "narrator",
  name: "Narrator",
  role: "narrator",
  likeness: { figure: "narrator" },
};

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

/** It is in play, in one of this person's seats. */
export function isPlayedBy({ role, player }: CastMember, person: PlayerId): boolean {
  return role === "playing" && player !== undefined && ownerOf(player) === person;
}

/** Those on the host's desk whom the table has met. A stranger has the emblem of any creature. */
export function metCast({ desk = [] }: BaseState): CastMember[] {
  return desk.flatMap(({ id, met }) =>
    met
      ? {
          id: `prep.${id}`,
          name: met.name,
          role: "supporting",
          likeness: { figure: met.portrait === "stranger" ? "foe" : met.portrait },
        }
      : [],
  );
}
