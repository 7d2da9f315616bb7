/** One interaction from start to finish: where it leads, what it does, and what its caller sees. */

import { goto } from "../../../engine/controls.ts";
import type { Act, Goto } from "../../../engine/flow.ts";
import { type Destination, follow, goTo, type Steps } from "../../../engine/follow.ts";
import { basisOf, filledIn, submit } from "../../../engine/forms.ts";
import { SCENE_CARD } from "../../../engine/plan.ts";
import { PREP } from "../../../engine/prep.ts";
import { type Screen, screenOf } from "../../../engine/screen.ts";
import { lines, type Markdown, paragraphs } from "../../../engine/text.ts";
import { t } from "../../../engine/words.ts";
import { tableButton } from "../board/board.ts";
import type { Visit } from "../model/effect.ts";
import { atTable, type Effect, type Intent, tableActionOf } from "../model/effect.ts";
import type { Origin, Press, RequestContext } from "../model/request.ts";
import { STEP } from "../model/step-ids.ts";
import { isFromLostPlay } from "../model/table.ts";
import { Refused, refuseWith } from "../reducer/context.ts";
import { enqueue, enqueueDms } from "../storage/outbox.ts";
import { sentBoard } from "../storage/sent-messages.ts";
import { isRemote } from "./access.ts";
import { loadContext } from "./context.ts";
import { loadDraft, saveDraft } from "./drafts.ts";
import { admittingLateJoiner } from "./late-joiner.ts";
import { type Asking, perform } from "./perform.ts";
import {
  CHANGED,
  notNow,
  notReached,
  OUT_OF_DATE,
  RESTORED,
  refusalScreen,
  whatWasWritten,
  whyOutdated,
} from "./refusals.ts";
import { NOTHING_DONE, type Result } from "./result.ts";
import { stepFinder } from "./steps.ts";
import { latestLines, panelAfter, panelAt } from "./turn.ts";
import { hostsLookup } from "./whoever.ts";

export type Request = Press | (Origin & { readonly intent: Intent });

/** Far more actions than can come between the two halves of a double click. */
const DOUBLE_CLICK_SPAN = 60;

export function handle(context: RequestContext, request: Request): Result {
  if (isRepeat(context, request)) return { kind: "repeat" };
  try {
    return "intent" in request
      ? pursue(context, request.intent, request)
      : press(admittingLateJoiner(context, request), request);
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    const { reason } = error;
    const screen =
      "intent" in request
        ? refusalScreen(context, reason, typedIn(request.intent))
        : afterRefusal(context, request, reason);
    return { kind: "refused", screen };
  }
}

/** Whether it was done already: it is in the log, or the same person's last action came from this very control and still stands. */
function isRepeat({ services: { store }, participant }: RequestContext, request: Request): boolean {
  if (store.log.has(request.interactionId) || store.passages.has(request.interactionId))
    return true;
  if (!participant || !request.press) return false;
  const { key, position } = participant.table.row;
  // Nothing from before the control was drawn can have come from it.
  const stamp = ("drawn" in request && request.drawn?.stamp) || 0;
  if (stamp === position) return false;
  const recent = store.log.pressesSince(key, Math.max(stamp, position - DOUBLE_CLICK_SPAN));
  return (
    recent.find(({ actor, type }) => actor === participant.player || type === "undo")?.press ===
    request.press
  );
}

/** The prose in a refused command, to hand back so that it is not lost. */
function typedIn(intent: Intent): Markdown | undefined {
  const input = intent.kind === "act" && "operation" in intent.action && intent.action.input;
  const { text } = Object(input);
  return typeof text === "string" ? whatWasWritten({ text: [text] }) : undefined;
}

function pursue(context: RequestContext, intent: Intent, origin: Origin): Result {
  if (intent.kind === "act") return carryOut(context, intent, { ...origin, also: intent.also });
  if (intent.kind === "refuse") refuseWith(intent.reason);
  const steps = stepFinder(context);
  return show(context, steps, goTo(steps, intent) ?? refuseWith(notNow(context)), origin);
}

function press(context: RequestContext, request: Press): Result {
  const { address, form } = request;
  if (!address.step) return notUnderstood(context, request);
  if (address.step === STEP.dismiss) return NOTHING_DONE;
  if (isLost(context, request))
    return {
      kind: "outdated",
      screen: refusalScreen(context, RESTORED, whatWasWritten(form?.entries)),
    };
  if (address.step === STEP.draft) return takeUpDraft(context, request);
  const lookup = !request.isPrivate && hostsLookup(context, address);
  if (lookup) return pursue(context, lookup, request);

  const steps = stepFinder(context);
  const destination = follow(steps, address);
  if (!destination) return outdated(context, request);
  const { stop, at, back, isChanged } = destination;
  if (isChanged && stop.kind === "panel") {
    const text = paragraphs(CHANGED, whatWasWritten(form?.entries));
    return { kind: "outdated", screen: { ...screenOf(stop, at, back, steps), text } };
  }
  if (!form || stop.kind === "refuse") return show(context, steps, destination, request);
  const answer = stop.kind === "form" ? submit(stop, form.entries, form.basis) : undefined;
  if (!answer) return outdated(context, request);
  return answer.kind === "act" ? carryOut(context, answer, request) : refuseWith(answer.reason);
}

/** Offers the current step, and has the table's board and DMs drawn again with today's controls. */
function notUnderstood(context: RequestContext, { form }: Press): Result {
  const { services, participant } = context;
  const table = participant?.table;
  if (table && !isRemote(context) && sentBoard(services.store, table.row.key))
    services.store.transactionNoSync(() => {
      enqueue(services, table, { events: [] });
      enqueueDms(services, table);
    });
  const screen = refusalScreen(context, OUT_OF_DATE, whatWasWritten(form?.entries));
  const controls = table ? screen.controls : [...screen.controls, tableButton(STEP.help, t`Rules`)];
  return { kind: "outdated", screen: { ...screen, controls } };
}

/** Whether a restore took back the control's play. One that is drawn away from its table has no stamp, but still names its question. */
function isLost({ participant }: RequestContext, { drawn, address }: Press): boolean {
  if (!participant || !drawn?.table) return false;
  return isFromLostPlay(participant.table, drawn.table, Math.max(drawn.stamp, address.prompt));
}

function takeUpDraft(context: RequestContext, request: Press): Result {
  const draft = loadDraft(context, request.address);
  if (!draft) return outdated(context, request);
  if (draft.kind === "choices") {
    const intent = draft.intents[Number(request.address.path[1])];
    if (!intent) return outdated(context, request);
    const result = pursue(context, intent, request);
    const key = context.participant?.table.row.key;
    if (result.kind === "done" && key !== undefined)
      context.services.store.drafts.drop(key, context.caller.userId);
    return result;
  }
  if (draft.kind === "action")
    return carryOut(context, atTable(draft.action, draft.next), {
      ...request,
      agreed: draft.basis,
      also: draft.also,
    });
  const { address, entries, basis } = draft;
  const stop = follow(stepFinder(context), address)?.stop;
  if (stop?.kind !== "form") return outdated(context, { ...request, form: draft });
  return {
    kind: "form",
    form: { to: address, title: stop.title, fields: filledIn(stop.fields, entries), basis },
  };
}

function show(
  context: RequestContext,
  steps: Steps<Effect>,
  { stop, at, back }: Destination<Effect>,
  origin: Origin,
): Result {
  switch (stop.kind) {
    case "act":
      return carryOut(context, stop, origin);
    case "refuse":
      return refuseWith(stop.reason);
    case "form":
      return {
        kind: "form",
        form: { to: at, title: stop.title, fields: stop.fields, basis: basisOf(stop) },
      };
    case "panel":
      return { kind: "look", screen: screenOf(stop, at, back, steps) };
  }
}

function carryOut(
  context: RequestContext,
  asked: Act<Effect>,
  origin: Asking & Partial<Press>,
): Result {
  const intent = intercepted(context, asked);
  if (intent.kind === "refuse") refuseWith(intent.reason);
  const { action } = intent;
  if ("visit" in action) return atOtherTable(context, action, origin);
  // Away from the board, nothing else would show that it worked.
  const next =
    intent.next ?? (tableActionOf(action) && isRemote(context) ? goto(STEP.game) : undefined);
  const result = perform(context, action, { ...origin, next, also: intent.also ?? origin.also });
  if (result.kind !== "done") return result;
  const { table, receipt, screen: question } = result;
  const panel = panelAfter(context, table, next, origin.isPrivate === true);
  const isPlay =
    table &&
    panel &&
    (tableActionOf(action)?.type === "play" || panel.at?.step === STEP.choices) &&
    panel.at?.step !== PREP &&
    panel.at?.step !== SCENE_CARD;
  const above = isPlay ? lines(latestLines(context, table), receipt) : receipt;
  const screen = panel ? { ...panel, text: above } : receipt && { text: receipt, controls: [] };
  if (!question) return { ...result, screen };
  if (!next)
    return { ...result, screen: { ...question, text: paragraphs(receipt, question.text) } };
  const controls = [...question.controls, ...(screen?.controls ?? [])];
  const text = paragraphs(receipt, question.text);
  return { ...result, screen: { ...screen, ...question, text, controls } };
}

function atOtherTable(
  { services, caller, chat }: RequestContext,
  { visit, intent }: Visit,
  { interactionId }: Origin,
): Result {
  const context = { ...loadContext(services, caller, visit), chat };
  if (!context.participant) refuseWith(notReached(context));
  return { context, ...handle(context, { interactionId, intent }) };
}

function intercepted(context: RequestContext, asked: Act<Effect>): Exclude<Intent, Goto> {
  for (const feature of context.services.features) {
    const instead = feature.intercept?.(context, asked.action);
    if (instead)
      return instead.kind === "act" ? { ...instead, next: instead.next ?? asked.next } : instead;
  }
  return asked;
}

/** The panel that was pressed, to try again; or a way back into the form, with what was typed. */
function afterRefusal(
  context: RequestContext,
  { address, form, isPrivate }: Press,
  reason: Markdown,
): Screen {
  const { participant } = context;
  const steps = stepFinder(context);
  if (!form) {
    const parent = { ...address, path: address.path.slice(0, -1) };
    const panel = isPrivate && address.path.length > 0 && panelAt(steps, follow(steps, parent));
    return panel ? { ...panel, text: reason } : refusalScreen(context, reason);
  }
  const stop = follow(steps, address)?.stop;
  const opened = stop?.kind === "form" ? stop : undefined;
  // A draft names its writer, which a line or veil must not.
  const canRetry = participant && opened && address.step !== STEP.safety;
  const retry = canRetry
    ? saveDraft(context, participant.table, { kind: "form", address, ...form })
    : undefined;
  return refusalScreen(context, reason, whatWasWritten(form.entries, opened), retry);
}

function outdated(context: RequestContext, { address, form }: Press): Result {
  const screen = refusalScreen(
    context,
    whyOutdated(context, address),
    whatWasWritten(form?.entries),
  );
  return { kind: "outdated", screen };
}
