/** Carries out an operation. Every route to an action comes through here, so each is asked alike. */

import type { Goto } from "../../../engine/flow.ts";
import type { Warning } from "../../../engine/game.ts";
import type { ScreenButton } from "../../../engine/screen.ts";
import { ownerOf } from "../../../engine/seats.ts";
import { isEmpty, lines, md } from "../../../engine/text.ts";
import { runAdminOperation } from "../../admin/operations.ts";
import {
  keepZone,
  onlyTime,
  readCallersTime,
  timeQuestion,
  zoneQuestion,
} from "../../features/meeting/scheduling.ts";
import { deskQuestion } from "../../features/seats/hosting.ts";
import { newsOf } from "../board/news.ts";
import type { AdminOperation, Operation, Question, TypedTime } from "../model/effect.ts";
import { isAnonymous, type TableAction } from "../reducer/actions.ts";
import { refuseWith } from "../reducer/context.ts";
import { commit, commitIfAccepted, prepare } from "../storage/commit.ts";
import { noteMentions } from "../storage/mentions.ts";
import { isLatest } from "../storage/tables.ts";
import {
  inSeat,
  isAtTable,
  type Participant,
  participantAt,
  type RequestContext,
} from "./context.ts";
import { actionBasis, saveDraft } from "./drafts.ts";
import { noGame, OUT_OF_DATE, SUPERSEDED, warningScreen } from "./refusals.ts";
import { doneAt, type Result } from "./result.ts";

export interface Origin {
  readonly interactionId: string;
  /** A digest of the control and what was entered in it. A command has none. */
  readonly press?: string | undefined;
  /** The `actionBasis` on which the caller has agreed to this action. */
  readonly agreed?: string;
  /** Where the action leads, which has to outlast a warning. */
  readonly next?: Goto | undefined;
  /** What is done with the action, which has to outlast one too. */
  readonly also?: AdminOperation | undefined;
}

/** Makes all of an operation's changes in one transaction, or throws `Refused` and makes none. */
export function perform(context: RequestContext, operation: Operation, origin: Origin): Result {
  const { services, caller, mentions } = context;
  return services.store.transaction(() => {
    const result = run(context, operation, origin);
    const table = result.kind === "done" && !result.anonymous ? result.table : undefined;
    const writer = table?.members.find(({ userId }) => userId === caller.userId);
    if (table && writer) noteMentions(services, table, writer.player, mentions);
    return result;
  });
}

function run(context: RequestContext, operation: Operation, origin: Origin): Result {
  const key = context.participant?.table.row.key;
  if (key !== undefined && context.services.held.has(key))
    refuseWith(
      md`I am erasing something from this game, and that changed nothing. Try again in a moment.`,
    );
  if ("type" in operation) return act(context, { type: "play", action: { ...operation } }, origin);
  if ("ask" in operation) return ask(context, operation.ask);
  if ("table" in operation) return act(context, operation.table, origin);
  if (operation.admin.kind === "time") return setTime(context, operation.admin, origin);
  if (operation.admin.kind === "which-zone")
    return { kind: "look", screen: zoneQuestion(context, operation.admin) };
  const done = runAdminOperation(context, operation.admin, origin.interactionId);
  const { table } = done;
  const player = context.participant?.player;
  if (!table?.match.tableState.vote || table.match.state.host !== player) return done;
  // Asking for the board, or changing a setting, also shows that the host is here.
  const actor = { player, moderator: false };
  const answered = commitIfAccepted(context.services, table, {
    actor,
    action: { type: "check-in" },
  });
  return {
    ...done,
    table: answered,
    pendingTables: [...new Set([...done.pendingTables, table.row.key])],
  };
}

function ask(context: RequestContext, { title, text, choices }: Question): Result {
  const { table } = context.participant ?? refuseWith(noGame(context));
  const saved = saveDraft(context, table, {
    kind: "choices",
    intents: choices.map(({ intent }) => intent),
  });
  const controls = choices.map(
    ({ label }, at): ScreenButton => ({
      kind: "button",
      to: { ...saved, path: [...saved.path, String(at)] },
      label,
      tone: "blue",
      acts: () => true,
    }),
  );
  return { kind: "look", screen: { page: { title, text }, controls } };
}

function setTime(context: RequestContext, time: TypedTime, origin: Origin): Result {
  const { what, text } = time;
  const { table } = context.participant ?? refuseWith(noGame(context));
  const whichZone = time.zone && keepZone(context, time);
  if (whichZone) return ask(context, whichZone);
  const reading = readCallersTime(context, text);
  const at = onlyTime(reading);
  return at
    ? act(context, { type: what, at }, origin)
    : { kind: "look", screen: timeQuestion(context, table, what, text, reading) };
}

function act(context: RequestContext, action: TableAction, origin: Origin): Result {
  const { services, caller } = context;
  const participant = context.participant ?? refuseWith(noGame(context));
  const { game, player, members, table: before } = participant;
  const anonymous = isAnonymous(action);
  if (anonymous && !isAtTable(participant))
    refuseWith(md`Only those at the table can do that. \`/join\` takes a seat.`);
  if (action.type === "undo" && !isLatest(services, before)) refuseWith(SUPERSEDED);

  const { interactionId, press, agreed, next, also } = origin;
  const actor = { player, moderator: caller.moderator };
  const prepared = prepare(services, before, { interactionId, press, actor, action, members });
  const question = deskQuestion(participant, prepared.action);
  if (question) return ask(context, question);
  const seat = action.type === "play" ? action.seat : undefined;
  const warning = stakesOf(inSeat(participant, seat ?? player), prepared.action);
  const basis = (warning || agreed) && actionBasis(participant, warning);
  if (basis && basis !== agreed) {
    if (!warning) refuseWith(OUT_OF_DATE);
    const yes = saveDraft(context, before, {
      kind: "action",
      action: prepared.action,
      next,
      also,
      basis,
    });
    return { kind: "look", screen: warningScreen(warning, yes, agreed !== undefined) };
  }

  if (agreed) services.store.drafts.drop(before.row.key, caller.userId);
  const table = commit(services, before, prepared);
  if (also)
    runAdminOperation(
      { ...context, participant: participantAt(table, caller) },
      also,
      interactionId,
    );
  const receipt = lines(
    ...prepared.events
      .filter(({ to }) => to && ownerOf(to) === player)
      .map((event) => newsOf(game, event).text),
    anonymous && md`Done. Nobody is told that it was you, and I keep no note of it.`,
  );
  return { anonymous, receipt: isEmpty(receipt) ? undefined : receipt, ...doneAt(table) };
}

function stakesOf(
  { game: { screens }, view }: Participant,
  action: TableAction,
): Warning | undefined {
  if (action.type === "play") return screens.stakes?.(view, action.action);
  if (action.type === "skip") return screens.skipStakes?.(view, action.player);
  if (action.type === "adjust") return screens.counterStakes?.(view, action.counter, action.value);
  return undefined;
}
