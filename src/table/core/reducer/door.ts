/** Who may take a seat. */

import { type Game, playersOf } from "../../../engine/game.ts";
import { explainSeatRefusal, MOST_KEPT, returnable } from "../../../engine/seating.ts";
import { hostOf, ownerOf, type PlayerId } from "../../../engine/seats.ts";
import { type Markdown, md, nameOf } from "../../../engine/text.ts";
import {
  actingPlayer,
  announce,
  forbid,
  NO_SEAT,
  type ReducerContext,
  refuseWith,
  requireAuthority,
  requireHost,
  ruleContext,
  seated,
} from "./context.ts";
import {
  type Door,
  including,
  type Match,
  participants,
  peoplesSeats,
  seatsOf,
  type TableState,
  without,
} from "./state.ts";

const MOST_ASKING = 10;

export const KICKED = md`You can join this table only if its host invites you.`;

export function seatsAt(game: Game, { seatLimit }: TableState): number {
  return seatLimit ?? game.seats.max;
}

export function guardSeatLimit(
  { seats: { min = 1, max }, title }: Game,
  seats: number,
): Markdown | undefined {
  return seats < min || seats > max
    ? md`**${title}** takes ${min} to ${max} players. Choose a number in that range.`
    : undefined;
}

export function limitSeats(context: ReducerContext, seats: number): void {
  const {
    game,
    match: { tableState },
  } = context;
  requireHost(context);
  forbid(guardSeatLimit(game, seats));
  if (seats === seatsAt(game, tableState)) refuseWith(md`That is already so. Nothing was changed.`);
  const { length } = peoplesSeats(game, context.match.state);
  if (seats < length) refuseWith(md`${length} seats are taken. Choose at least that many.`);
  if (seats < game.seats.max) tableState.seatLimit = seats;
  else delete tableState.seatLimit;
  announce(context, { type: "seat-limit", seats });
}

/** Who may take a seat just now. */
export function doorNow({ tableState: { door }, state }: Match): Exclude<Door, "lobby"> {
  if (door !== "lobby") return door;
  return state.stage === "lobby" ? "anyone" : "approved";
}

/** Why the door is shut to someone, if it is. */
export function guardDoor(
  game: Game,
  { tableState, state }: Match,
  seat: PlayerId,
): Markdown | undefined {
  const door = doorNow({ tableState, state });
  const { admitted, kicked, limited } = tableState;
  const player = ownerOf(seat);
  if (player !== hostOf(state) && kicked.includes(player)) return KICKED;
  const full = guardRoom(game, { tableState, state }, seat);
  if (full || player === hostOf(state)) return full;
  if (seatsOf(game, state, player).length > 0) {
    return limited.includes(player)
      ? md`One of your seats was freed, so you can take another only if the ${game.hostTitle} uses \`/game invite\`.`
      : undefined;
  }
  if (door === "anyone" || admitted.includes(player)) return undefined;
  return door === "approved"
    ? md`The ${game.hostTitle} approves each player here. \`/join\` asks them.`
    : md`This table is by invitation. Ask the ${game.hostTitle} to use \`/game invite\`.`;
}

/** Why the host's limit on seats keeps someone out. The game minds its own limit. */
export function guardRoom(
  game: Game,
  { tableState, state }: Match,
  player: PlayerId,
): Markdown | undefined {
  const { seatLimit: max } = tableState;
  const players = peoplesSeats(game, state);
  if (max === undefined || players.length < max || players.includes(player)) return undefined;
  return explainSeatRefusal({ why: "table-full", max }, game.hostTitle);
}

export function guardAskToJoin(match: Match, player: PlayerId): Markdown | undefined {
  const { admitted, kicked, knocking } = match.tableState;
  if (kicked.includes(player)) return KICKED;
  if (doorNow(match) !== "approved" || admitted.includes(player))
    return md`There is no need to ask here. \`/join\` shows what you can do.`;
  if (knocking.some((each) => each.player === player))
    return md`You have asked to join. I will ping you if you are let in.`;
  return knocking.length >= MOST_ASKING
    ? md`${MOST_ASKING} people are waiting for an answer already. Try again later.`
    : undefined;
}

export function askToJoin(context: ReducerContext): void {
  const { game, match } = context;
  const player = actingPlayer(context);
  if (participants(game, match.state).includes(player))
    refuseWith(md`You are at this table already.`);
  forbid(guardAskToJoin(match, player));
  match.tableState.knocking.push({ player, prompt: context.position });
  announce(context, { type: "knocked", player });
}

export function admit(tableState: TableState, player: PlayerId): void {
  tableState.admitted = including(tableState.admitted, player);
  tableState.kicked = without(tableState.kicked, player);
  tableState.knocking = tableState.knocking.filter((each) => each.player !== player);
}

/** Lets in someone who was making a character as play began. The request knows when they started. */
export function admitLateJoiner(context: ReducerContext): void {
  const { match } = context;
  const player = actingPlayer(context);
  if (match.tableState.door !== "lobby") refuseWith(NO_SEAT);
  forbid(guardAskToJoin(match, player));
  admit(match.tableState, player);
}

export function shutOut(tableState: TableState, player: PlayerId): void {
  tableState.admitted = without(tableState.admitted, player);
  tableState.kicked = including(tableState.kicked, player);
  tableState.knocking = tableState.knocking.filter((each) => each.player !== player);
  if (tableState.offer?.player === player) delete tableState.offer;
}

export function invite(context: ReducerContext, player: PlayerId): void {
  const { game, match } = context;
  requireAuthority(context);
  const { limited } = match.tableState;
  match.tableState.limited = without(limited, player);
  if (participants(game, match.state).includes(player) && !limited.includes(player))
    refuseWith(md`${nameOf(player)} is at this table already.`);
  admit(match.tableState, player);
  announce(context, { type: "invited", player });
}

export function setDoor(context: ReducerContext, door: Door): void {
  const { tableState } = context.match;
  requireHost(context);
  if (tableState.door === door) refuseWith(md`That is already so. Nothing was changed.`);
  tableState.door = door;
  announce(context, { type: "door", door });

  const players = tableState.knocking.map(({ player }) => player);
  const now = doorNow(context.match);
  if (players.length === 0 || now === "approved") return;
  tableState.knocking = [];
  if (now === "anyone") for (const player of players) admit(tableState, player);
  announce(context, { type: "knocks-answered", players, isOpen: now === "anyone" });
}

/** Tells someone who has asked to join that it is not to be for now. */
export function decline(context: ReducerContext, player: PlayerId): void {
  const { tableState } = context.match;
  requireAuthority(context);
  const others = tableState.knocking.filter((each) => each.player !== player);
  if (others.length === tableState.knocking.length)
    refuseWith(md`${nameOf(player)} is not waiting for an answer.`);
  tableState.knocking = others;
  announce(context, { type: "declined", player });
}

/** Checks the door on an action's result, since each game seats players by actions of its own. */
export function checkArrival(
  context: ReducerContext,
  before: Match,
  seat: PlayerId,
  isNewCharacter: boolean,
): void {
  const { game, match } = context;
  const player = ownerOf(seat);
  if (playersOf(game, before.state).includes(seat) || !seated(context).includes(seat)) return;
  forbid(guardDoor(game, before, seat));
  if (isNewCharacter && returnable(before.state, seat).length >= MOST_KEPT)
    ruleContext(context, player).refuse({ why: "too-many-characters" });
  if (seatsOf(game, before.state, player).length === 0)
    match.tableState.newcomers = including(match.tableState.newcomers, player);
}
