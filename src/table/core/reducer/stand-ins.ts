/** Seats that the bot plays: adding one, dropping one, and a person's taking one over. */

import type { Game } from "../../../engine/game.ts";
import { playersOf } from "../../../engine/game.ts";
import { explainSeatRefusal, guardFreeSeat, guardName, takeKept } from "../../../engine/seating.ts";
import type { BaseState } from "../../../engine/seats.ts";
import { isStandIn, MINDER, PlayerId } from "../../../engine/seats.ts";
import { TEMPERAMENTS, temperamentOf } from "../../../engine/stand-ins.ts";
import type { Markdown } from "../../../engine/text.ts";
import { md } from "../../../engine/text.ts";
import { mapStrings } from "../../../engine/user-text.ts";
import type { ActionOf } from "./actions.ts";
import { characterOf, stepOut } from "./characters.ts";
import type { ReducerContext } from "./context.ts";
import {
  actingPlayer,
  announce,
  forbid,
  refuseWith,
  requireAuthority,
  requireHost,
  ruleContext,
} from "./context.ts";
import { guardDoor } from "./door.ts";
import type { Occasion } from "./events.ts";
import type { Match, TableState } from "./state.ts";
import { including, standInsAt } from "./state.ts";

/** A stand-in's id has room for no higher number. */
const LAST_NUMBER = 9999;

export const NO_STAND_INS = md`This game has no stand-ins.`;
const NO_SUCH_STAND_IN = md`That stand-in is no longer at the table.`;

/** How many more seats a game needs before it can be played. */
export function seatsLacking(game: Game, state: BaseState): number {
  return Math.max(0, (game.seats.min ?? 1) - playersOf(game, state).length);
}

export function guardAddStandIn(game: Game, { state, tableState }: Match): Markdown | undefined {
  const {
    seats: { max },
    hostTitle,
  } = game;
  if (!game.standIns) return NO_STAND_INS;
  if (playersOf(game, state).length >= max)
    return explainSeatRefusal({ why: "table-full", max }, hostTitle);
  const isUsedUp = (tableState.lastStandIn ?? 0) + 2 * TEMPERAMENTS.length > LAST_NUMBER;
  return isUsedUp || standInsAt(game, state).length >= TEMPERAMENTS.length
    ? md`This table has all the stand-ins that it can.`
    : undefined;
}

/** Seats a stand-in. One that has played here before comes back with its character. */
export function addStandIn(context: ReducerContext): void {
  const { game, match } = context;
  const { state } = match;
  requireHost(context);
  forbid(guardAddStandIn(game, match));
  const taken = standInsAt(game, state).map(temperamentOf);
  const isFree = (seat: PlayerId): boolean => !taken.includes(temperamentOf(seat));
  const kept = state.kept.findLast(
    ({ character: { player, name }, retired }) =>
      isStandIn(player) &&
      isFree(player) &&
      !retired &&
      !guardName(game.rules.characters(state), name),
  );
  const player = kept?.character.player ?? newStandIn(context, isFree);
  if (kept) game.rules.restore(state, takeKept(state, kept), ruleContext(context, player));
  else if (game.standIns) game.rules.act(state, game.standIns.join, ruleContext(context, player));
  announce(context, {
    type: "stood-in",
    player,
    character: characterOf(context, player)?.name ?? "",
  });
}

/** A new id, whose temperament is by chance one that is free. */
function newStandIn(
  { match: { state, tableState }, chance }: ReducerContext,
  isFree: (seat: PlayerId) => boolean,
): PlayerId {
  // A sequel starts with characters whose stand-ins it has not numbered.
  const last = Math.max(
    tableState.lastStandIn ?? numberOf(MINDER),
    ...state.kept.map(({ character: { player } }) => (isStandIn(player) ? numberOf(player) : 0)),
  );
  const player = chance.pick(TEMPERAMENTS.map((_, at) => `b${last + 1 + at}`).filter(isFree));
  tableState.lastStandIn = numberOf(player);
  return player;
}

function numberOf(bot: PlayerId): number {
  return Number(bot.slice(1));
}

function requireStandIn({ game, match }: ReducerContext, player: PlayerId): void {
  if (!standInsAt(game, match.state).includes(player)) refuseWith(NO_SUCH_STAND_IN);
}

export function dropStandIn(context: ReducerContext, player: PlayerId): void {
  requireAuthority(context);
  requireStandIn(context, player);
  stepOut(context, player);
}

/** Why a person can't take over any stand-in, the door aside. */
export function guardTakeOver(
  game: Game,
  state: BaseState,
  person: PlayerId,
): Markdown | undefined {
  const refusal = guardFreeSeat(
    { ...game.seats, max: Number.POSITIVE_INFINITY },
    state,
    playersOf(game, state),
    person,
  );
  return refusal && explainSeatRefusal(refusal, game.hostTitle);
}

/** Gives the actor a stand-in's seat as it stands: its character, its cards and whatever waits for it. */
export function takeOver(context: ReducerContext, standIn: PlayerId): void {
  const { game, match } = context;
  const player = actingPlayer(context);
  const { name } = characterOf(context, standIn) ?? refuseWith(NO_SUCH_STAND_IN);
  requireStandIn(context, standIn);
  forbid(guardTakeOver(game, match.state, player) ?? guardDoor(game, match, player));
  const { kept, plan } = match.state;
  const renamed = (seat: PlayerId): PlayerId => (seat === standIn ? player : seat);
  const isSeat = (schema: unknown): boolean => schema === PlayerId;
  match.state = { ...mapStrings(game.rules.state, match.state, isSeat, renamed), kept };
  if (plan) {
    if (plan.trying) plan.trying.awaited = plan.trying.awaited.map(renamed);
    match.state.plan = { ...plan, ...(plan.last && { last: renamed(plan.last) }) };
  }
  match.tableState.newcomers = including(match.tableState.newcomers, player);
  announce(context, { type: "taken-over", player, character: name });
}

export function remarkKey(standIn: PlayerId, occasion: Occasion, nth: number): string {
  return `${temperamentOf(standIn)}.${occasion}.${nth}`;
}

export function remark(
  context: ReducerContext,
  { occasion, nth, topic }: ActionOf<"remark">,
): void {
  const player = actingPlayer(context);
  requireStandIn(context, player);
  const { name: character } = characterOf(context, player) ?? refuseWith(NO_SUCH_STAND_IN);
  noteSaid(context.match.tableState, remarkKey(player, occasion, nth));
  announce(context, {
    type: "remarked",
    player,
    character,
    occasion,
    nth,
    ...(topic && { topic }),
  });
}

/** How many remarks and twists pass before one may come again. */
const MEMORY = 40;

export function noteSaid(tableState: TableState, key: string): void {
  tableState.said = [...(tableState.said ?? []), key].slice(-MEMORY);
}
