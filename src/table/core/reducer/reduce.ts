import type { z } from "zod";
import type { Chance } from "../../../engine/chance.ts";
import type { Game } from "../../../engine/game.ts";
import { copyOf } from "../../../engine/json.ts";
import { PlayerId } from "../../../engine/seats.ts";
import { md, nameOf } from "../../../engine/text.ts";
import { issue, issueWords } from "../../../engine/user-text.ts";
import { t } from "../../../engine/words.ts";
import { forgetDeparted, playAround, setAway, skip } from "./absence.ts";
import { type Actor, prepOf, TableAction } from "./actions.ts";
import { bringBack, numberCharacters } from "./characters.ts";
import {
  actingSeat,
  announce,
  GAME_OVER,
  type ReducerContext,
  refuseWith,
  requireAuthority,
  ruleContext,
} from "./context.ts";
import { adjust, setHouseRule, type Undoable, undo } from "./corrections.ts";
import { changeDesk } from "./desk.ts";
import { changeSchema } from "./desk-changes.ts";
import { checkArrival, holdDoor, invite, knock, limitSeats, setDoor } from "./door.ts";
import type { LoggedEvent } from "./events.ts";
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
import { applyFirstRules } from "./older-rules.ts";
import { addBoundary, dropBoundary, pause, resume } from "./safety.ts";
import { erase, kick, leave } from "./seating.ts";
import { carryOver } from "./sequel.ts";
import { type Match, openMatch } from "./state.ts";
import { termsOf } from "./terms.ts";
import { ageVote, closeVote, noteHostActed, vote } from "./vote.ts";

export interface Attempt {
  readonly actor: Actor;
  readonly action: TableAction;
  readonly position: number;
  readonly chance: Chance;
  readonly now: number;
  /** The rules that it is played under. */
  readonly version: number;
  /** Needed only for an undo. */
  readonly undoable?: Undoable | undefined;
}

/** An accepted action, as it was understood, and what came of it. */
export interface Transition {
  readonly action: TableAction;
  readonly match: Match;
  readonly events: readonly LoggedEvent[];
}

/** The one reducer. It leaves the match that it is given untouched, and throws `Refused` to refuse. */
export function reduce(game: Game, before: Match, attempt: Attempt): Transition {
  const { actor, position, chance, now, version } = attempt;
  const match = copyOf(before);
  const context: ReducerContext = {
    game,
    match,
    actor,
    position,
    chance,
    now,
    version,
    terms: termsOf(version),
    events: [],
  };
  const action = parseAction(game, attempt.action);
  requireOpen(context, action);
  if (version < 2) {
    if (!applyFirstRules(context, action)) apply(context, action, attempt.undoable);
  } else {
    ageVote(context);
    callMeeting(context);
    apply(context, action, attempt.undoable);
    if (action.type === "play" || action.type === "return")
      checkArrival(context, before, actingSeat(context, action.seat), action.type === "play");
    if (action.type === "play") notePlay(context, before);
    settleHost(context, before, action);
    ageVote(context);
    numberCharacters(context);
  }
  forgetDeparted(context);
  const isHeld = match.tableState.pause || match.tableState.vacancy;
  if (!isHeld && (version >= 2 || action.type !== "undo")) playAround(context);
  return { match, action, events: context.events };
}

function settleHost(context: ReducerContext, before: Match, { type }: TableAction): void {
  const { actor, match } = context;
  const isHost = [before.state.host, match.state.host].some((host) => host === actor.player);
  // A host who is erasing their data may never have looked at the table.
  if (isHost && type !== "erase") noteHostActed(context);
  if (Object.keys(match.tableState.ballots).length === 0) closeVote(context, "withdrawn");
  settleOffer(context);
  settleVacancy(context);
}

function parseAction(game: Game, raw: TableAction): TableAction {
  if (raw.type !== "play" && raw.type !== "prep") return parse(TableAction, raw);
  const credit = raw.writers && { writers: raw.writers };
  if (raw.type === "prep")
    return { type: "prep", prep: parse(changeSchema(game), raw.prep), ...credit };
  return {
    type: "play",
    ...credit,
    action: parse(game.rules.action, raw.action),
    ...(raw.seat && { seat: parse(PlayerId, raw.seat) }),
    ...(raw.prep && { prep: parse(changeSchema(game), raw.prep) }),
  };
}

function parse<T>(schema: z.ZodType<T>, value: unknown): T {
  const result = schema.safeParse(value, { error: plainly });
  if (result.success) return result.data;
  return refuseWith(
    md`${issueWords(result.error.issues[0]?.message ?? "")} Change it and try again.`,
  );
}

/** Words for a field that has no message of its own. */
function plainly(fault: z.core.$ZodRawIssue): string {
  const field = fault.path?.findLast((part) => typeof part === "string");
  if (field === undefined) return issue(t`I can't take that value.`);
  if (fault.code === "too_small")
    return issue(t`“${field}” needs at least ${Number(fault.minimum)}.`);
  if (fault.code === "too_big") return issue(t`“${field}” takes at most ${Number(fault.maximum)}.`);
  return issue(t`“${field}” can't take that value.`);
}

function requireOpen({ game, match }: ReducerContext, action: TableAction): void {
  const { type } = action;
  if (match.state.stage === "over" && !["undo", "erase", "restore"].includes(type))
    refuseWith(GAME_OVER);
  const isPlay = ["play", "skip", "return"].includes(type) || prepOf(action)?.type === "reveal";
  if (!isPlay) return;
  if (match.tableState.vacancy)
    refuseWith(
      md`Play waits until someone is the ${game.hostTitle}. \`/game status\` offers the post.`,
    );
  if (match.tableState.pause) {
    refuseWith(
      md`Play is paused. It goes on when the ${game.hostTitle}, ${nameOf(match.state.host)}, resumes it.`,
    );
  }
}

function apply(
  context: ReducerContext,
  action: TableAction,
  undoable: Undoable | undefined,
): unknown {
  const { game, match } = context;
  switch (action.type) {
    case "open":
      if (context.position > 0) refuseWith(md`This table is already open.`);
      if (action.language) match.state = openMatch(game, action.language).state;
      return announce(context, { type: "opened", host: match.state.host });
    case "language":
      return setLanguage(context, action.language);
    case "play":
      game.rules.act(
        match.state,
        action.action,
        ruleContext(context, actingSeat(context, action.seat)),
      );
      return action.prep && changeDesk(context, action.prep);
    case "prep":
      return changeDesk(context, action.prep);
    case "leave":
      return leave(context, action.seat);
    case "kick":
      return kick(context, action.player, action.seat);
    case "return":
      return bringBack(context, action);
    case "sequel":
      return carryOver(context, action);
    case "erase":
      return erase(context);
    case "door":
      return setDoor(context, action.door);
    case "invite":
      return invite(context, action.player);
    case "knock":
      return knock(context);
    case "hold-door":
      return holdDoor(context);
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
    case "skip":
      return skip(context, action.player);
    case "adjust":
      return adjust(context, action.counter, action.value);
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
    case "damaged":
    case "hand-over":
    case "ballot":
      return refuseWith(md`The table is now offered, with \`/game host\`, and has to be accepted.`);
    default:
      return action satisfies never;
  }
}
