/** How the table's rules 1 to 3 differ from today's. They serve only to replay old logs. */

import { canonical } from "../../../engine/json.ts";
import type { PlayerId } from "../../../engine/seats.ts";
import { forgetDeparted, playAround } from "./absence.ts";
import { prepOf } from "./actions.ts";
import { apply, type playTurn, settleAction, settleSeats, type Turn } from "./apply.ts";
import { freeSeat, keepUnmade } from "./characters.ts";
import {
  actingPlayer,
  announce,
  forbid,
  NO_SEAT,
  type ReducerContext,
  refuseWith,
  requireAuthority,
  seated,
} from "./context.ts";
import { goBack, type UndoEffect, undoEffect, welcomeBack } from "./corrections.ts";
import type { PrepChange } from "./desk-changes.ts";
import { callMeeting } from "./meeting.ts";
import { liftBoundary } from "./safety.ts";
import { isStopped, type Match, preparedAt, without } from "./state.ts";
import { ageVote, castVote, closeVote, guardVote, HOUR, VOTE_WAIT_HOURS } from "./vote.ts";

/** What takes the place of `playTurn`, by the rules' version. */
export const OLDER_RULES: Readonly<Record<number, typeof playTurn>> = {
  1(given, turn) {
    // Names that differed only in, say, their kind of apostrophe were told apart.
    const context: ReducerContext = {
      ...given,
      overlooks: ({ why }) => why.endsWith("name-taken"),
    };
    applyRules1(context, turn);
    forgetDeparted(context);
    if (!isStopped(context) && turn.action.type !== "undo") playAround(context);
  },
  2(context, turn) {
    ageVoteByRules2(context);
    callMeeting(context);
    applyRules2(context, turn);
    // The usual door stayed open after Begin.
    const { tableState, state } = turn.before;
    const door = tableState.door === "lobby" ? "anyone" : tableState.door;
    settleAction(context, { ...turn, before: { state, tableState: { ...tableState, door } } });
    ageVoteByRules2(context);
    settleSeats(context);
  },
  3(context, turn) {
    // Nobody was told that a vote had carried.
    ageVote(context);
    callMeeting(context);
    applyRules3(context, turn);
    settleAction(context, turn);
    ageVote(context);
    settleSeats(context);
  },
};

/** Applies rules 3, in which a change of door sent away, untold, whoever was waiting at it. */
function applyRules3(context: ReducerContext, turn: Turn): void {
  if (turn.action.type === "door") context.match.tableState.knocking = [];
  apply(context, turn);
}

/** As `undoEffect`. Leaving could be undone, and under rules 1 so could a change of host. */
export function undoEffectUnder(
  version: number,
  before: Match,
  transition: Parameters<typeof undoEffect>[1],
): UndoEffect {
  const effect = undoEffect(before, transition);
  const { action, match } = transition;
  const isNewHost = before.state.host !== match.state.host;
  const wasUndoable = isNewHost
    ? version < 2 && action.type !== "undo" && action.type !== "erase"
    : version < 3 && action.type === "leave";
  if (!wasUndoable) return effect;
  return canonical(before.state) === canonical(match.state) ? "none" : "push";
}

/**
 * Applies rules 2, in which anyone could remove a line or veil, a vote ran while the table rested,
 * and an undo brought back a leaver.
 */
function applyRules2(context: ReducerContext, turn: Turn): void {
  const { game, match } = context;
  const { action, undoable } = turn;
  if (action.type === "drop-boundary") {
    const { kind, text } = action;
    liftBoundary(context, action);
    announce(context, { type: "boundary-dropped", kind, text });
  } else if (action.type === "vote") {
    forbid(guardVote(game, match, actingPlayer(context)));
    castVote(context, action.player, VOTE_WAIT_HOURS);
  } else if (action.type === "undo") {
    const undone = goBack(context, action.position, undoable);
    keepUnmade(context, undone, action.position, ({ id, character }) =>
      match.state.kept.some((each) => each.id === id && each.character.player === character.player),
    );
    welcomeBack(context, undone, undoable);
  } else {
    applyRules3(context, turn);
    openDesk(context, prepOf(action));
  }
}

/**
 * Opens the desk as older rules did: it went to each new host, and the table saw an edit to a
 * revealed entry at once.
 */
function openDesk(
  { game, match: { state } }: ReducerContext,
  change: PrepChange | undefined,
): void {
  for (const item of preparedAt(game, state)) delete item.knownTo;
  for (const slot of state.desk ?? []) {
    const entry = slot.told && change?.type === "put" && change.entries[slot.nth]?.entry;
    delete slot.told;
    if (entry && slot.met) slot.met = { name: entry.name, portrait: entry.portrait ?? "stranger" };
  }
}

/** Ages a vote by rules 2, in which every vote ripened in a day and lapsed in a week. */
function ageVoteByRules2(context: ReducerContext): void {
  const { vote } = context.match.tableState;
  if (!vote) return;
  const hours = (context.now - vote.openedAt) / HOUR;
  if (hours >= 7 * 24) closeVote(context, "lapsed");
  else vote.isRipe ||= hours >= VOTE_WAIT_HOURS;
}

/** Applies rules 1, in which no character was kept, and a host was made at once. */
function applyRules1(context: ReducerContext, turn: Turn): void {
  const { action } = turn;
  if (action.type === "kick" || action.type === "hand-over") requireAuthority(context);
  if (action.type === "leave") unseat(context, "left", actingPlayer(context));
  else if (action.type === "kick") unseat(context, "kicked", action.player);
  else if (action.type === "hand-over") makeHost(context, action.player);
  else if (action.type === "ballot") ballot(context, action.player);
  else if (action.type === "undo") goBack(context, action.position, turn.undoable);
  else applyRules2(context, turn);
}

function unseat(context: ReducerContext, type: "left" | "kicked", player: PlayerId): void {
  const { tableState, state } = context.match;
  if (!seated(context).includes(player)) refuseWith(NO_SEAT);
  announce(context, { type, player });
  freeSeat(context, player, { keep: false });
  const others = seated(context);
  const successor = others.find((other) => !tableState.away.includes(other)) ?? others[0];
  if (player === state.host && successor) makeHost(context, successor);
}

function makeHost(context: ReducerContext, player: PlayerId): void {
  announce(context, { type: "handed-over", player });
  context.match.state.host = player;
  context.match.tableState.ballots = {};
  if (!context.game.seats.hostPlays && seated(context).includes(player))
    freeSeat(context, player, { keep: false });
}

function ballot(context: ReducerContext, player: PlayerId): void {
  const { tableState, state } = context.match;
  const voter = actingPlayer(context);
  const guests = without(seated(context), state.host);
  if (!guests.includes(voter) || !guests.includes(player)) refuseWith(NO_SEAT);
  tableState.ballots[voter] = player;
  const voters = guests.filter((other) => other === voter || !tableState.away.includes(other));
  const votes = voters.filter((other) => tableState.ballots[other] === player).length;
  const needed = Math.floor(voters.length / 2) + 1;
  announce(context, { type: "balloted", voter, player, votes, needed });
  if (votes >= needed) makeHost(context, player);
}
