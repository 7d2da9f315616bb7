/** Carries out an effect. Every route to an action comes through here, so each is asked alike. */

import type { Goto } from "../../../engine/flow.ts";
import type { Warning } from "../../../engine/game.ts";
import type { ScreenButton } from "../../../engine/screen.ts";
import { ownerOf } from "../../../engine/seats.ts";
import { isEmpty, lines, md } from "../../../engine/text.ts";

import { newsOf } from "../board/news.ts";
import type { Invocation, LocalEffect, Question } from "../model/effect.ts";
import {
  inSeat,
  isAtTable,
  type Origin,
  type Participant,
  type RequestContext,
} from "../model/request.ts";
import type { Table } from "../model/table.ts";
import { isAnonymous, type TableAction } from "../reducer/actions.ts";
import { refuseWith } from "../reducer/context.ts";
import { commit, prepare } from "../storage/commit.ts";
import { noteMentions } from "../storage/mentions.ts";
import { isRemote, whereabouts } from "./access.ts";
import { participantAt } from "./context.ts";
import { actionBasis, saveDraft } from "./drafts.ts";
import { runOperation } from "./operations.ts";
import { noGame, OUT_OF_DATE, warningScreen } from "./refusals.ts";
import { NOTHING_DONE, type Result } from "./result.ts";

/** A request for an effect, with all that has to outlast a warning. */
export interface Asking extends Origin {
  /** The `actionBasis` on which the caller has agreed to this action. */
  readonly agreed?: string;
  /** Where the action leads. */
  readonly next?: Goto | undefined;
  /** What is done with the action. */
  readonly also?: Invocation | undefined;
}

export const BEING_ERASED = md`I am erasing something from this game, and that changed nothing. Try again in a moment.`;

/** Makes all of an effect's changes in one transaction, or throws `Refused` and makes none. */
export function perform(context: RequestContext, effect: LocalEffect, asking: Asking): Result {
  const { services, caller, participant, mentions } = context;
  if (participant && services.locked.has(participant.table.row.key)) refuseWith(BEING_ERASED);
  return services.store.transaction(() => {
    const result = run(context, effect, asking);
    const table = result.kind === "done" && !result.isAnonymous ? result.table : undefined;
    const writer = table?.members.find(({ userId }) => userId === caller.userId);
    if (table && writer) noteMentions(services, table, writer.player, mentions);
    return result;
  });
}

function run(context: RequestContext, effect: LocalEffect, asking: Asking): Result {
  if ("type" in effect) return act(context, { type: "play", action: { ...effect } }, asking);
  if ("table" in effect) return act(context, effect.table, asking);
  if ("ask" in effect) return ask(context, effect.ask);
  const result = runOperation(context, effect, asking.interactionId);
  return "instead" in result ? run(context, result.instead, asking) : result;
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
    }),
  );
  return { kind: "look", screen: { page: { title, text }, controls } };
}

function act(context: RequestContext, action: TableAction, asking: Asking): Result {
  const { services, caller } = context;
  const participant = context.participant ?? refuseWith(noGame(context));
  const { game, player, members, table: before } = participant;
  const anonymous = isAnonymous(action);
  if (anonymous && !isAtTable(participant))
    refuseWith(md`Only those at the table can do that. \`/join\` takes a seat.`);
  if (isRemote(context) && !isDoneRemotely(before, action))
    refuseWith(whereabouts(services, before));

  const { interactionId, press, agreed, next, also } = asking;
  const actor = { player, moderator: caller.moderator };
  const prepared = prepare(services, before, { interactionId, press, actor, action, members });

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
    runOperation({ ...context, participant: participantAt(table, caller) }, also, interactionId);
  const receipt = lines(
    ...prepared.events
      .filter(({ to }) => to && ownerOf(to) === player)
      .map((event) => newsOf(game, event).text),
    anonymous && md`Done. Nobody is told that it was you, and I keep no note of it.`,
  );
  return {
    ...NOTHING_DONE,
    table,
    pendingTables: [table.row.key],
    isAnonymous: anonymous,
    receipt: isEmpty(receipt) ? undefined : receipt,
  };
}

/** Whether an action can be taken away from the game's channel. Only an end is undone there. */
function isDoneRemotely({ match }: Table, { type }: TableAction): boolean {
  if (type === "undo") return match.state.stage === "over";
  return ["offer-host", "drop-offer", "take-host", "leave", "end-now"].includes(type);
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
