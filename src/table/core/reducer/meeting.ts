/** When a table meets: a lobby's start, stopping for tonight, and the next time. */

import { present } from "../../../engine/controls.ts";
import { md } from "../../../engine/text.ts";
import { announce, type ReducerContext, refuseWith, requireAuthority } from "./context.ts";
import { type Match, participants } from "./state.ts";
import { wakeTime } from "./vote.ts";

const DAY = 24 * 60 * 60 * 1000;

function setMeeting(context: ReducerContext, at: number | undefined): void {
  requireAuthority(context);
  if (at === undefined) delete context.match.tableState.meeting;
  else if (at > context.now) context.match.tableState.meeting = at;
  else refuseWith(md`That time has passed. Give one that is still to come.`);
}

export function schedule(context: ReducerContext, at: number | undefined): void {
  const { tableState, state } = context.match;
  const earlier = tableState.meeting;
  setMeeting(context, at);
  if (at === earlier) refuseWith(md`That is already so. Nothing was changed.`);
  announce(context, { type: "scheduled", at, isStart: state.stage === "lobby" });
}

export const NOT_BEGUN = md`Play has not begun. To set when it starts, use \`/game settings\`.`;

/** Stops for tonight. With no time, it keeps any that was set. */
export function adjourn(context: ReducerContext, given: number | undefined): void {
  const { tableState, state } = context.match;
  const at = given ?? tableState.meeting;
  if (state.stage === "lobby") refuseWith(NOT_BEGUN);
  const isSame = tableState.adjourned && at === tableState.meeting;
  setMeeting(context, at);
  if (isSame && given !== undefined) refuseWith(md`That is already so. Nothing was changed.`);
  if (isSame)
    refuseWith(md`This game is adjourned already. \`/game adjourn next:\` names the next meeting.`);
  tableState.adjourned = true;
  announce(context, { type: "adjourned", at });
}

/** Calls a meeting that is due, before every action. One that is a day overdue calls nobody. */
export function callMeeting(context: ReducerContext): void {
  const { game, match, now } = context;
  const { tableState, state } = match;
  const { meeting } = tableState;
  if (meeting === undefined || now < meeting || state.stage === "over") return;
  delete tableState.meeting;
  delete tableState.adjourned;
  if (now - meeting < DAY)
    announce(context, { type: "meeting", players: participants(game, state) });
}

/** Play ends an adjournment, but not the plan to meet. A game that begins early has met. */
export function notePlay(
  { match: { tableState, state }, position }: ReducerContext,
  before: Match,
): void {
  delete tableState.adjourned;
  if (before.state.stage !== "lobby" || state.stage === "lobby") return;
  delete tableState.meeting;
  tableState.begun = position;
}

/** When the clock alone will next change something. */
export function nextWake(match: Match): number | undefined {
  const times = present([
    wakeTime(match),
    match.state.stage !== "over" && match.tableState.meeting,
  ]);
  return times.length > 0 ? Math.min(...times) : undefined;
}
