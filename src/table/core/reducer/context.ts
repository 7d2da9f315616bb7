import type { Chance } from "../../../engine/chance.ts";
import { type Game, type GameTypes, playersOf, type RuleContext } from "../../../engine/game.ts";
import { copyOf } from "../../../engine/json.ts";
import { explainSeatRefusal, isSeatRefusal, onlyTheHost } from "../../../engine/seating.ts";
import {
  GUIDE,
  hostOf,
  isGuided,
  isStandIn,
  MINDER,
  ownerOf,
  type PlayerId,
} from "../../../engine/seats.ts";
import { type Markdown, md } from "../../../engine/text.ts";
import type { Actor } from "./actions.ts";
import type { LoggedEvent, TableEvent } from "./events.ts";
import type { Match } from "./state.ts";
import { participants, unplayed } from "./state.ts";

/** Thrown by a rule or an operation that refuses. The request's handler shows it to the caller. */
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
  /** Tells the refusals that older rules did not make. */
  overlooks?(refusal: GameTypes["refusal"]): boolean;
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

/** The seat that an action is for: the actor's own, unless it names another of theirs. */
export function actingSeat(context: ReducerContext, seat: PlayerId | undefined): PlayerId {
  const player = actingPlayer(context);
  if (seat === undefined || seat === player) return player;
  return mayActFor(context, player, seat)
    ? seat
    : refuseWith(md`That seat is not yours. \`/join\` takes one.`);
}

function mayActFor(
  { game, match: { state, tableState } }: ReducerContext,
  player: PlayerId,
  seat: PlayerId,
): boolean {
  if (player === MINDER) return tableState.lent?.includes(seat) === true;
  // A stand-in who runs a scene reads it from the host's plan.
  if (isStandIn(player)) return seat === state.host;
  if (seat === GUIDE) return isGuided(state) && participants(game, state).includes(player);
  return game.seats.addLabel !== undefined && ownerOf(seat) === player;
}

/** The action as a game's rules see it. */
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
    away: unplayed(context.match.tableState),
    prompt: context.position,
    version: context.version,
    chance: context.chance,
    // Copied, since an event may hold a piece of the state that the rule goes on to change.
    emit: (event) => context.events.push({ by: "game", event: copyOf(event) }),
    emitTo: (to, event) => context.events.push({ by: "game", event: copyOf(event), to }),
    refuse,
    forbid(refusal) {
      if (refusal && !context.overlooks?.(refusal)) refuse(refusal);
    },
  };
}

export function requireHost({ game, match, actor }: ReducerContext): void {
  if (actor.player !== hostOf(match.state))
    refuseWith(onlyTheHost(game.hostTitle, hostOf(match.state)));
}

/** Seats and the game's end are a moderator's business too. */
export function requireAuthority(context: ReducerContext): void {
  if (!context.actor.moderator) requireHost(context);
}

export function requireBot({ actor }: ReducerContext): void {
  if (actor.player) refuseWith(md`Only the bot does that.`);
}

export function seated({ game, match }: ReducerContext): readonly PlayerId[] {
  return playersOf(game, match.state);
}

export function forbid(reason: Markdown | undefined): void {
  if (reason) refuseWith(reason);
}

export const NO_SEAT = md`You have no seat at this table. \`/join\` takes one.`;
export const GAME_OVER = md`This game is over. \`/game export\` keeps its story, and \`/game start\` opens another.`;
