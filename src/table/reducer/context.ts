import type { Chance } from "../../engine/chance.ts";
import type { Game, GameTypes, RuleContext } from "../../engine/game.ts";
import { copyOf } from "../../engine/json.ts";
import { explainSeatRefusal, isSeatRefusal } from "../../engine/seating.ts";
import type { PlayerId } from "../../engine/seats.ts";
import { type Markdown, md, nameOf } from "../../engine/text.ts";
import type { Actor } from "./actions.ts";
import type { LoggedEvent, TableEvent } from "./events.ts";
import type { Match } from "./state.ts";

/** Carries a refusal out of a rule. It never leaves `advance`. */
export class Refused {
  readonly reason: Markdown;
  /** The game's own typed refusal, if it was the game that refused. */
  readonly refusal: GameTypes["refusal"] | undefined;

  constructor(reason: Markdown, refusal?: GameTypes["refusal"]) {
    this.reason = reason;
    this.refusal = refusal;
  }
}

/** One action under way, on a private copy of the match. */
export interface ReducerContext {
  readonly game: Game;
  readonly match: Match;
  readonly actor: Actor;
  readonly position: number;
  readonly chance: Chance;
  readonly now: number;
  readonly version: number;
  readonly events: LoggedEvent[];
}

export function refuseWith(reason: Markdown): never {
  throw new Refused(reason);
}

export function announce(context: ReducerContext, event: TableEvent): void {
  context.events.push({ by: "table", event });
}

export function actingPlayer({ actor }: ReducerContext): PlayerId {
  return actor.player ?? refuseWith(md`Only someone at the table can do that.`);
}

/** The move as a game's rules see it. */
export function ruleContext(context: ReducerContext, actor: PlayerId): RuleContext<GameTypes> {
  function refuse(refusal: GameTypes["refusal"]): never {
    const { screens, hostTitle } = context.game;
    const reason = isSeatRefusal(refusal)
      ? explainSeatRefusal(refusal, hostTitle)
      : screens.explain(refusal);
    throw new Refused(reason, refusal);
  }
  return {
    actor,
    moderator: context.actor.moderator,
    away: context.match.tableState.away,
    prompt: context.position,
    version: context.version,
    chance: context.chance,
    // Copied, since an event may hold a piece of the state that the rule goes on to change.
    emit: (event) => context.events.push({ by: "game", event: copyOf(event) }),
    emitTo: (to, event) => context.events.push({ by: "game", event: copyOf(event), to }),
    refuse,
    forbid: (refusal) => refusal && refuse(refusal),
  };
}

export function hostOnly(game: Game, host: PlayerId): Markdown {
  return md`Only the ${game.hostTitle}, ${nameOf(host)}, can do that. Ask them.`;
}

export function requireHost({ game, match, actor }: ReducerContext): void {
  if (actor.player !== match.state.host) refuseWith(hostOnly(game, match.state.host));
}

/** Seats and the game's end are a moderator's business too. */
export function requireAuthority(context: ReducerContext): void {
  if (!context.actor.moderator) requireHost(context);
}
