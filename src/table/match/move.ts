import type { Chance } from "../../engine/chance.ts";
import { copyOf } from "../../engine/copy.ts";
import type { Game, Terms, Turn } from "../../engine/game.ts";
import type { PlayerId } from "../../engine/seats.ts";
import { type Markdown, md, nameOf } from "../../engine/text.ts";
import type { Actor, TableEvent, Told } from "./actions.ts";
import type { Match } from "./state.ts";

/** Carries a refusal out of a rule. It never leaves `advance`. */
export class Refused {
  readonly reason: Markdown;
  /** The game's own typed refusal, if it was the game that refused. */
  readonly refusal: Terms["refusal"] | undefined;

  constructor(reason: Markdown, refusal?: Terms["refusal"]) {
    this.reason = reason;
    this.refusal = refusal;
  }
}

/** One action under way, on a private copy of the match. */
export interface Move {
  readonly game: Game;
  readonly match: Match;
  readonly actor: Actor;
  readonly position: number;
  readonly chance: Chance;
  readonly told: Told[];
}

export function decline(reason: Markdown): never {
  throw new Refused(reason);
}

export function announce(move: Move, event: TableEvent): void {
  move.told.push({ by: "table", event });
}

export function actingPlayer({ actor }: Move): PlayerId {
  return actor.player ?? decline(md`Only someone at the table can do that.`);
}

/** The move as a game's rules see it. */
export function turnFor(move: Move, actor: PlayerId): Turn<Terms> {
  function refuse(refusal: Terms["refusal"]): never {
    throw new Refused(move.game.screens.explain(refusal), refusal);
  }
  return {
    actor,
    moderator: move.actor.moderator,
    away: move.match.manners.away,
    prompt: move.position,
    chance: move.chance,
    // Copied, since an event may hold a piece of the state that the rule goes on to change.
    tell: (event) => move.told.push({ by: "game", event: copyOf(event) }),
    whisper: (to, event) => move.told.push({ by: "game", event: copyOf(event), to }),
    refuse,
    forbid: (refusal) => refusal && refuse(refusal),
  };
}

export function hostOnly(game: Game, host: PlayerId): Markdown {
  return md`Only the ${game.hostTitle}, ${nameOf(host)}, can do that. Ask them.`;
}

export function requireHost({ game, match, actor }: Move): void {
  if (actor.player !== match.state.host) decline(hostOnly(game, match.state.host));
}

/** Seats and the game's end are a moderator's business too. */
export function requireAuthority(move: Move): void {
  if (!move.actor.moderator) requireHost(move);
}
