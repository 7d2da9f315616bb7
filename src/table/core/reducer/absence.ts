import type { Step } from "../../../engine/flow.ts";
import type { Game, GameTypes, OtherTables } from "../../../engine/game.ts";
import { type BaseState, ownerOf, type PlayerId } from "../../../engine/seats.ts";
import type { Markdown } from "../../../engine/text.ts";
import { md, nameOf } from "../../../engine/text.ts";
import { whichSeat } from "./characters.ts";
import {
  actingPlayer,
  announce,
  forbid,
  NO_SEAT,
  type ReducerContext,
  refuseWith,
  requireAuthority,
  ruleContext,
  seated,
} from "./context.ts";
import { NO_STAND_INS } from "./stand-ins.ts";
import type { Match } from "./state.ts";
import { peoplesSeats, rolesOf, seatsOf, unplayed, without } from "./state.ts";

export const NO_OTHER_TABLES: OtherTables<GameTypes> = () => [];

export function isDue({ due, disabledReason }: Step<unknown>): boolean {
  return due === true && !disabledReason;
}

export function isAwaited(step: Step<unknown>): boolean {
  return isDue(step) && !step.unhurried;
}

export function dueSteps(game: Game, state: BaseState, player: PlayerId): Step<unknown>[] {
  return game.screens.steps(game.rules.view(state, player), NO_OTHER_TABLES).filter(isDue);
}

/** Marks the actor away, or back. Without a `seat`, it is for all that the actor plays. */
export function setAway(context: ReducerContext, away: boolean, seat: PlayerId | undefined): void {
  const { tableState, state } = context.match;
  const player = actingPlayer(context);
  const roles = rolesOf(context.game, state, player).filter((role) => !seat || role === seat);
  if (roles.length === 0) refuseWith(NO_SEAT);
  if (roles.every((role) => tableState.away.includes(role) === away)) {
    refuseWith(
      away
        ? md`You are already away. \`/preferences\` brings you back.`
        : md`You are not away, so just play on.`,
    );
  }
  const others = tableState.away.filter((each) => !roles.includes(each));
  tableState.away = away ? [...others, ...roles] : others;
  const waits = away && roles.some((role) => !seated(context).includes(role));
  announce(context, {
    type: "away",
    player,
    away,
    ...(waits && { waits }),
    ...(seat && whichSeat(context, seat)),
  });
}

/** Marks a silent player away in all their seats. They come back by their own word. */
export function markAway(context: ReducerContext, player: PlayerId): void {
  const { tableState, state } = context.match;
  requireAuthority(context);
  const seats = seatsOf(context.game, state, player).filter(
    (seat) => !tableState.away.includes(seat),
  );
  if (seats.length === 0) refuseWith(md`${nameOf(player)} is away already, or has no seat.`);
  tableState.away.push(...seats);
  announce(context, { type: "marked-away", player });
}

/** Marks the actor away, and has a stand-in play their seats until they are back. */
export function lend(context: ReducerContext): void {
  const {
    game,
    match: { tableState, state },
  } = context;
  const player = actingPlayer(context);
  forbid(guardLend(game, context.match, player));
  tableState.away = [...new Set([...tableState.away, ...rolesOf(game, state, player)])];
  tableState.lent = [...new Set([...(tableState.lent ?? []), ...seatsOf(game, state, player)])];
  announce(context, { type: "lent", player });
}

export function guardLend(
  game: Game,
  { tableState, state }: Match,
  person: PlayerId,
): Markdown | undefined {
  const seats = seatsOf(game, state, person);
  if (!game.standIns) return NO_STAND_INS;
  if (seats.length === 0) return NO_SEAT;
  return seats.every((seat) => tableState.lent?.includes(seat))
    ? md`That is already so. Nothing was changed.`
    : undefined;
}

export function skip(context: ReducerContext, player: PlayerId): void {
  const { game, match } = context;
  requireAuthority(context);
  if (dueSteps(game, match.state, player).length === 0) {
    refuseWith(md`Play is not waiting for ${nameOf(player)}. \`/game status\` shows who is next.`);
  }
  announce(context, { type: "skipped", player, ...whichSeat(context, player) });
  // What would wait for someone who is away does not wait once the host has asked.
  const away = without(unplayed(match.tableState), player);
  if (!game.rules.skip?.(match.state, player, { ...ruleContext(context, player), away })) {
    refuseWith(
      md`That step can't be taken for ${nameOf(player)}. Wait for them, or use \`/game host\` or \`/game kick\`.`,
    );
  }
}

/**
 * Ends the absence of any whom an undo or a hand-over has taken from the table, since they could
 * never say that they are back.
 */
export function forgetDeparted({ game, match: { tableState, state } }: ReducerContext): void {
  tableState.away = tableState.away.filter((player) =>
    rolesOf(game, state, ownerOf(player)).includes(player),
  );
  const lent = tableState.lent?.filter((seat) => tableState.away.includes(seat));
  if (lent?.length) tableState.lent = lent;
  else delete tableState.lent;
}

/** Settles what waits for those who are away. */
export function playAround(context: ReducerContext): void {
  const { game, match } = context;
  const away = unplayed(match.tableState);
  const isAway = (player: PlayerId): boolean => match.tableState.away.includes(player);
  if (peoplesSeats(game, match.state).every(isAway)) return;
  // Each question once, or an election that only absent players may stand in would never stop.
  const settled = new Set<string>();
  const settleOne = (player: PlayerId): boolean => {
    const questions = dueSteps(game, match.state, player).map(
      ({ id, prompt }) => `${id}:${prompt}`,
    );
    const key = `${player} ${questions.join()}`;
    if (questions.length === 0 || settled.has(key)) return false;
    settled.add(key);
    return game.rules.skip?.(match.state, player, ruleContext(context, player)) ?? false;
  };
  while (match.state.stage !== "over" && away.some(settleOne));
}
