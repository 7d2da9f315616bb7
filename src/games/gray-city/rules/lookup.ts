import { isKnownTo } from "../../../engine/desk-index.ts";
import { refuseIf } from "../../../engine/guards.ts";
import { copyOf } from "../../../engine/json.ts";
import type { PlayerId } from "../../../engine/seats.ts";
import type { Who } from "../events.ts";
import type { GuardResult } from "../refusals.ts";
import type { Cat, Extra, PublicState, State } from "../state.ts";
import type { RuleContext } from "./context.ts";

export function catIf({ cats }: PublicState, player: string | undefined): Cat | undefined {
  return cats.find((cat) => cat.player === player);
}

export function actingCat(state: PublicState, context: RuleContext): Cat {
  return catIf(state, context.actor) ?? context.refuse(catless(state, context.actor));
}

export function namedCat(state: PublicState, player: PlayerId, context: RuleContext): Cat {
  return catIf(state, player) ?? context.refuse({ why: "no-such-cat" });
}

export function catless(
  { host }: PublicState,
  player: PlayerId | undefined,
): NonNullable<GuardResult> {
  return { why: player === host ? "mc-has-no-cat" : "no-cat" };
}

export function othersOf({ cats }: PublicState, cat: Pick<Cat, "player">): Cat[] {
  return cats.filter(({ player }) => player !== cat.player);
}

/** Whether a cat is still in the story, and its player is not away. */
export function isAtHand({ fate, player }: Cat, { away }: RuleContext): boolean {
  return !fate && !away.includes(player);
}

export function players({ cats, bereaved }: PublicState): PlayerId[] {
  return [...cats.map(({ player }) => player), ...bereaved];
}

export function who({ player, name, sheet }: Cat): Who {
  return { player, name, sheet };
}

/** A cat for an event that words its sheet, or these of its moves, which homebrew may have defined. */
export function whoInFull(cat: Cat, named: readonly string[] = []): Who {
  if (!cat.homebrew) return who(cat);
  // The id of a move's part starts with the move's.
  const ids = named.map((id) => id.split("-")[0]);
  const moves = cat.homebrew.moves.filter(({ id }) => ids.includes(id));
  return { ...who(cat), homebrew: copyOf({ sheets: cat.homebrew.sheets, moves }) };
}

export function guardBegun({ stage }: PublicState): GuardResult {
  return refuseIf(stage === "lobby", "not-begun");
}

export function guardScene(state: PublicState): GuardResult {
  return guardBegun(state) ?? refuseIf(!state.scene, "no-scene");
}

/** The supporting characters whose motives this person may know. */
export function knownCast({ cast, host }: State, person: PlayerId | undefined): Extra[] {
  return cast.filter((extra) => isKnownTo(extra, host, person));
}
