import { hostOf } from "../../../engine/seats.ts";
import { md } from "../../../engine/text.ts";
import { forgetDeparted, lend, markAway, playAround, setAway, skip } from "./absence.ts";
import type { TableAction } from "./actions.ts";
import { bringBack, numberCharacters } from "./characters.ts";
import {
  actingSeat,
  announce,
  type ReducerContext,
  refuseWith,
  requireAuthority,
  requireBot,
  ruleContext,
} from "./context.ts";
import { adjust, setHouseRule, type Undoable, undo } from "./corrections.ts";
import { changeDesk } from "./desk.ts";
import {
  admitLateJoiner,
  askToJoin,
  checkArrival,
  decline,
  invite,
  limitSeats,
  setDoor,
} from "./door.ts";
import { askOracle, callGuide, dismissGuide, drawTwist } from "./guide.ts";
import {
  dropOffer,
  offerHost,
  settleOffer,
  settleVacancy,
  shareDesk,
  takeHost,
} from "./hosting.ts";
import { setLanguage } from "./language.ts";
import { adjourn, callMeeting, notePlay, schedule } from "./meeting.ts";
import { followPlan } from "./plan.ts";
import { addBoundary, dropBoundary, pause, resume } from "./safety.ts";
import { ban, erase, leave, takeSeat } from "./seating.ts";
import { carryOver } from "./sequel.ts";
import { addStandIn, dropStandIn, remark, takeOver } from "./stand-ins.ts";
import { isStopped, type Match, openMatch } from "./state.ts";
import { ageVote, closeVote, noteHostActed, tellIfCarried, vote } from "./vote.ts";

/** An action, with what it is played on. */
export interface Turn {
  readonly before: Match;
  readonly action: TableAction;
  readonly undoable: Undoable | undefined;
}

/** Applies an action, with all that the clock does before it and all that follows from it. */
export function playTurn(context: ReducerContext, turn: Turn): void {
  ageVote(context);
  callMeeting(context);
  apply(context, turn);
  settleAction(context, turn);
  ageVote(context);
  tellIfCarried(context, turn.before);
  settleSeats(context);
  followPlan(context);
}

export function settleAction(context: ReducerContext, { before, action }: Turn): void {
  if (action.type === "play" || action.type === "return")
    checkArrival(context, before, actingSeat(context, action.seat), action.type === "play");
  if (action.type === "play") notePlay(context, before);
  settleHost(context, before, action);
}

export function settleSeats(context: ReducerContext): void {
  numberCharacters(context);
  forgetDeparted(context);
  if (!isStopped(context)) playAround(context);
}

function settleHost(context: ReducerContext, before: Match, { type }: TableAction): void {
  const { actor, match } = context;
  const isHost = [hostOf(before.state), hostOf(match.state)].some((host) => host === actor.player);
  // A host who is erasing their data may never have looked at the table.
  if (isHost && type !== "erase") noteHostActed(context);
  if (Object.keys(match.tableState.ballots).length === 0) closeVote(context, "withdrawn");
  settleOffer(context);
  settleVacancy(context);
}

export function apply(context: ReducerContext, { action, undoable }: Turn): unknown {
  const { game, match } = context;
  switch (action.type) {
    case "open":
      if (context.position > 0) refuseWith(md`This table is already open.`);
      if (action.language) match.state = openMatch(game, action.language).state;
      return announce(context, { type: "opened", host: hostOf(match.state) });
    case "language":
      return setLanguage(context, action.language);
    case "play":
      game.rules.act(
        match.state,
        action.action,
        ruleContext(context, actingSeat(context, action.seat)),
      );
      return action.prep && changeDesk(context, action.prep, action.seat);
    case "prep":
      return changeDesk(context, action.prep, action.seat);
    case "leave":
      return leave(context, action.seat);
    case "kick":
    case "free-seat":
      return takeSeat(context, action);
    case "return":
      return bringBack(context, action);
    case "sequel":
      return carryOver(context, action);
    case "erase":
      return erase(context);
    case "ban":
      return ban(context, action.player);
    case "door":
      return setDoor(context, action.door);
    case "invite":
      return invite(context, action.player);
    case "knock":
      return askToJoin(context);
    case "decline":
      return decline(context, action.player);
    case "hold-door":
      return admitLateJoiner(context);
    case "seat-limit":
      return limitSeats(context, action.seats);
    case "schedule":
      return schedule(context, action.at);
    case "adjourn":
      return adjourn(context, action.at);
    case "offer-host":
      return offerHost(context, action);
    case "share-desk":
      return shareDesk(context, action.forGood);
    case "drop-offer":
      return dropOffer(context);
    case "take-host":
      return takeHost(context);
    case "vote":
      return vote(context, action.player);
    case "check-in":
      return undefined;
    case "away":
      return setAway(context, action.away, action.seat);
    case "mark-away":
      return markAway(context, action.player);
    case "skip":
      return skip(context, action.player);
    case "lend":
      return lend(context);
    case "add-stand-in":
      return addStandIn(context);
    case "drop-stand-in":
      return dropStandIn(context, action.player);
    case "take-over":
      return takeOver(context, action.player);
    case "remark":
      return remark(context, action);
    case "guide":
      return action.isOn ? callGuide(context) : dismissGuide(context);
    case "oracle":
      return askOracle(context, action);
    case "twist":
      return drawTwist(context);
    case "adjust":
      adjust(context, action.counter, action.value);
      return action.prep && changeDesk(context, action.prep);
    case "house-rule":
      return setHouseRule(context, action.rule, action.value);
    case "undo":
      return undo(context, action.position, undoable);
    case "pause":
      return pause(context);
    case "resume":
      return resume(context);
    case "boundary":
      return addBoundary(context, action);
    case "drop-boundary":
      return dropBoundary(context, action);
    case "end-now":
      requireAuthority(context);
      match.state.stage = "over";
      return announce(context, { type: "ended" });
    case "restore":
      match.tableState.salt = action.salt;
      return match.state.stage === "over" || announce(context, { type: "restored" });
    case "reopen":
      requireBot(context);
      match.state.stage = action.stage;
      return undefined;
    case "damaged":
    case "hand-over":
    case "ballot":
      return refuseWith(md`The table is now offered, with \`/game host\`, and has to be accepted.`);
    default:
      return action satisfies never;
  }
}
