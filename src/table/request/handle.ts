/** One interaction from start to finish: where it leads, what it does, and what its caller sees. */
import type { Act, Form, Step } from "../../engine/flow.ts";
import {
  type Address,
  type Destination,
  type Entries,
  follow,
  goTo,
  submit,
} from "../../engine/follow.ts";
import { type Screen, type ScreenForm, screenOf } from "../../engine/screen.ts";
import { type Markdown, md } from "../../engine/text.ts";
import type { Result } from "../admin/operations.ts";
import { noGame, notNow, outdated, refusalScreen } from "../screens/refusals.ts";
import { stepsFor } from "../screens/steps.ts";
import { participantAt, type RequestContext } from "./context.ts";
import type { Intent, Operation } from "./intent.ts";
import { isDoubleClick, type Origin, perform } from "./perform.ts";

export type Request = Origin &
  (
    | { readonly intent: Intent }
    | {
        readonly address: Address;
        /** What was entered, if this hands in a form. */
        readonly entries?: Entries | undefined;
      }
  );

export type Reply =
  | { readonly kind: "look" | "refused" | "outdated"; readonly screen: Screen }
  | { readonly kind: "form"; readonly form: ScreenForm }
  /** It has been done already: a redelivery, or the second half of a double click. */
  | { readonly kind: "repeat" }
  | ({ readonly kind: "done"; readonly screen: Screen | undefined } & Extract<
      Result,
      { ok: true }
    >);

export function respond(context: RequestContext, request: Request): Reply {
  const { services, participant } = context;
  if (services.store.log.has(request.interactionId)) return { kind: "repeat" };
  if (participant && request.press && isDoubleClick(services, participant, request.press))
    return { kind: "repeat" };

  if ("intent" in request) {
    const { intent } = request;
    if (intent.kind === "act") return carryOut(context, intent, request);
    if (intent.kind === "refuse") return refused(context, intent.reason);
    const steps = stepsFor(context);
    const destination = goTo(steps, intent);
    if (destination) return show(context, steps, destination, request);
    return refused(context, participant ? notNow(participant) : noGame(context));
  }

  const { address, entries } = request;
  const steps = stepsFor(context);
  const destination = follow(steps, address);
  if (!destination) return stale(context, address, entries);
  const { stop } = destination;
  if (!entries) return show(context, steps, destination, request);
  if (stop.kind === "refuse") return refused(context, stop.reason, written(entries));
  const answer = stop.kind === "form" ? submit(stop, entries) : undefined;
  if (!answer) return stale(context, address, entries);
  const words = written(entries, stop.kind === "form" ? stop : undefined);
  return answer.kind === "act"
    ? carryOut(context, answer, request, words)
    : refused(context, answer.reason, words);
}

function show(
  context: RequestContext,
  steps: readonly Step<Operation>[],
  { stop, at, back }: Destination<Operation>,
  origin: Origin,
): Reply {
  switch (stop.kind) {
    case "act":
      return carryOut(context, stop, origin);
    case "refuse":
      return refused(context, stop.reason);
    case "form":
      return { kind: "form", form: { to: at, title: stop.title, fields: stop.fields } };
    case "panel":
      return { kind: "look", screen: screenOf(stop, at, back, steps) };
  }
}

function carryOut(
  context: RequestContext,
  { action, next }: Act<Operation>,
  origin: Origin,
  words: string[] = [],
): Reply {
  const { interactionId, press } = origin;
  const result = perform(context, action, { interactionId, press });
  if (!result.ok) return refused(context, result.reason, words);

  const { table, receipt } = result;
  const steps = next
    ? stepsFor({ ...context, participant: table && participantAt(table, context.caller) })
    : [];
  const destination = next && goTo(steps, next);
  const screen =
    destination?.stop.kind === "panel"
      ? { ...screenOf(destination.stop, destination.at, destination.back, steps), text: receipt }
      : receipt && { text: receipt, controls: [] };
  return { ...result, kind: "done", screen };
}

function refused(context: RequestContext, reason: Markdown, words: string[] = []): Reply {
  return { kind: "refused", screen: refusalScreen(context, reason, words) };
}

function stale(context: RequestContext, address: Address, entries: Entries | undefined): Reply {
  const gone = context.unreadable
    ? noGame(context)
    : md`That game has been erased. \`/game start\` opens a new one.`;
  const reason = context.participant ? outdated(context.participant, address) : gone;
  return { kind: "outdated", screen: refusalScreen(context, reason, written(entries ?? {})) };
}

/** What was typed into a form, to hand back if it is refused. */
function written(entries: Entries, form?: Form<Operation>): string[] {
  const isChoice = (key: string): boolean =>
    form?.fields.some((field) => field.key === key && field.kind === "choice") ?? false;
  return Object.entries(entries).flatMap(([key, [text]]) => (text && !isChoice(key) ? [text] : []));
}
