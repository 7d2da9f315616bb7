/** One interaction from start to finish: where it leads, what it does, and what its caller sees. */

import type { Act } from "../../../engine/flow.ts";
import {
  type Address,
  type Destination,
  follow,
  goTo,
  type Steps,
} from "../../../engine/follow.ts";
import { basisOf, type Entries, filledIn, submit } from "../../../engine/forms.ts";
import { JOIN } from "../../../engine/game.ts";
import { type Screen, screenOf } from "../../../engine/screen.ts";
import { type Markdown, paragraphs } from "../../../engine/text.ts";
import { heldBack } from "../../features/prep/desk.ts";
import { atTable, type Intent, type Operation } from "../model/effect.ts";
import { STEP } from "../model/step-ids.ts";
import { Refused, refuseWith } from "../reducer/context.ts";
import { commitIfAccepted } from "../storage/commit.ts";
import { isFromLostPlay } from "../storage/tables.ts";
import { isAtTable, participantAt, type RequestContext } from "./context.ts";
import { loadDraft, saveDraft } from "./drafts.ts";
import { type Origin, perform } from "./perform.ts";
import {
  CHANGED,
  notNow,
  RESTORED,
  refusalScreen,
  whatWasWritten,
  whyOutdated,
} from "./refusals.ts";
import type { Result } from "./result.ts";
import { stepFinder } from "./steps.ts";
import { hostsLookup } from "./whoever.ts";

/** A pressed button, a choice in a menu, or a form handed in. */
export interface Press extends Origin {
  readonly address: Address;
  readonly form?: { readonly entries: Entries; readonly basis: string } | undefined;
  /** The table's id and log position when the control was drawn. */
  readonly drawn?: { readonly table: string; readonly stamp: number };
  /** The control is on a private panel. */
  readonly isPrivate: boolean;
}

export type Request = Press | (Origin & { readonly intent: Intent });

/** Far more actions than can come between the two halves of a double click. */
const DOUBLE_CLICK_SPAN = 12;

export function handle(context: RequestContext, request: Request): Result {
  if (isRepeat(context, request)) return { kind: "repeat" };
  try {
    return "intent" in request
      ? pursue(context, request.intent, request)
      : press(withDoorHeld(context, request), request);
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

/** It is in the log, or the same person's last action came from this very control and still stands. */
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
  const operation = intent.kind === "act" && "admin" in intent.action && intent.action.admin;
  const text = operation && "text" in operation && operation.text;
  return text ? whatWasWritten({ text: [text] }) : undefined;
}

/** Someone who was making a character as play began needs nobody's approval to finish. */
function withDoorHeld(
  context: RequestContext,
  { address, drawn, form, isPrivate }: Press,
): RequestContext {
  const { services, caller, participant } = context;
  if (!participant || !drawn || address.step !== JOIN || !(isPrivate || form)) return context;
  const { table, player, members } = participant;
  if (drawn.stamp >= (table.match.tableState.begun ?? 0) || isAtTable(participant)) return context;
  const actor = { player, moderator: false };
  const held = commitIfAccepted(services, table, { actor, action: { type: "hold-door" }, members });
  return { ...context, participant: participantAt(held, caller) };
}

function pursue(context: RequestContext, intent: Intent, origin: Origin): Result {
  if (intent.kind === "act") return carryOut(context, intent, { ...origin, also: intent.also });
  if (intent.kind === "refuse") refuseWith(intent.reason);
  const steps = stepFinder(context);
  return show(context, steps, goTo(steps, intent) ?? refuseWith(notNow(context)), origin);
}

function press(context: RequestContext, request: Press): Result {
  const { address, form } = request;
  if (address.step === STEP.dismiss) return { kind: "done", pendingTables: [] };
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

/** A control that is drawn away from its table has no stamp, but still names its question. */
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
  steps: Steps<Operation>,
  { stop, at, back }: Destination<Operation>,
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

function carryOut(context: RequestContext, asked: Act<Operation>, origin: Origin): Result {
  const intent = heldBack(context, asked.action) ?? asked;
  if (intent.kind === "refuse") refuseWith(intent.reason);
  const { action, next } = intent;
  const result = perform(context, action, { ...origin, next });
  if (result.kind !== "done" || result.threadName) return result;
  const { table, receipt, question } = result;
  const steps = next
    ? stepFinder({ ...context, participant: table && participantAt(table, context.caller) })
    : [];
  const panel = next && panelAt(steps, goTo(steps, next));
  const screen = panel ? { ...panel, text: receipt } : receipt && { text: receipt, controls: [] };
  if (!question) return { screen, ...result };
  const controls = [...question.controls, ...(screen?.controls ?? [])];
  return { ...result, screen: { ...screen, text: paragraphs(receipt, question.text), controls } };
}

function panelAt(
  steps: Steps<Operation>,
  destination: Destination<Operation> | undefined,
): Screen | undefined {
  if (destination?.stop.kind !== "panel") return undefined;
  return screenOf(destination.stop, destination.at, destination.back, steps);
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
