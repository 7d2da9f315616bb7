/** One interaction from start to finish: where it leads, what it does, and what its caller sees. */
import type { Act, Form, Step } from "../engine/flow.ts";
import {
  type Address,
  type Arrival,
  type Entries,
  follow,
  visit as goTo,
  submit,
} from "../engine/follow.ts";
import { type Screen, type ScreenForm, screenOf } from "../engine/screen.ts";
import { type Markdown, md } from "../engine/text.ts";
import type { Deed, Wish } from "./deeds.ts";
import type { Result } from "./errands.ts";
import { isDoubleClick, type Origin, perform } from "./perform.ts";
import { noGame, notNow, outdated, refusalScreen } from "./screens/refusals.ts";
import { stepsFor } from "./screens/steps.ts";
import { seatAt, type Visit } from "./visit.ts";

export type Request = Origin &
  (
    | { readonly wish: Wish }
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

export function respond(visit: Visit, request: Request): Reply {
  const { venue, seat } = visit;
  if (venue.store.log.has(request.interactionId)) return { kind: "repeat" };
  if (seat && request.press && isDoubleClick(venue, seat, request.press)) return { kind: "repeat" };

  if ("wish" in request) {
    const { wish } = request;
    if (wish.kind === "act") return carryOut(visit, wish, request);
    if (wish.kind === "refuse") return refused(visit, wish.reason);
    const steps = stepsFor(visit);
    const arrival = goTo(steps, wish);
    if (arrival) return show(visit, steps, arrival, request);
    return refused(visit, seat ? notNow(seat) : noGame(visit));
  }

  const { address, entries } = request;
  const steps = stepsFor(visit);
  const arrival = follow(steps, address);
  if (!arrival) return stale(visit, address, entries);
  const { stop } = arrival;
  if (!entries) return show(visit, steps, arrival, request);
  if (stop.kind === "refuse") return refused(visit, stop.reason, written(entries));
  const answer = stop.kind === "form" ? submit(stop, entries) : undefined;
  if (!answer) return stale(visit, address, entries);
  const words = written(entries, stop.kind === "form" ? stop : undefined);
  return answer.kind === "act"
    ? carryOut(visit, answer, request, words)
    : refused(visit, answer.reason, words);
}

function show(
  visit: Visit,
  steps: readonly Step<Deed>[],
  { stop, at, back }: Arrival<Deed>,
  origin: Origin,
): Reply {
  switch (stop.kind) {
    case "act":
      return carryOut(visit, stop, origin);
    case "refuse":
      return refused(visit, stop.reason);
    case "form":
      return { kind: "form", form: { to: at, title: stop.title, fields: stop.fields } };
    case "panel":
      return { kind: "look", screen: screenOf(stop, at, back, steps) };
  }
}

function carryOut(
  visit: Visit,
  { action, next }: Act<Deed>,
  origin: Origin,
  words: string[] = [],
): Reply {
  const { interactionId, press } = origin;
  const result = perform(visit, action, { interactionId, press });
  if (!result.ok) return refused(visit, result.reason, words);

  const { table, receipt } = result;
  const steps = next ? stepsFor({ ...visit, seat: table && seatAt(table, visit.caller) }) : [];
  const arrival = next && goTo(steps, next);
  const screen =
    arrival?.stop.kind === "panel"
      ? { ...screenOf(arrival.stop, arrival.at, arrival.back, steps), text: receipt }
      : receipt && { text: receipt, controls: [] };
  return { ...result, kind: "done", screen };
}

function refused(visit: Visit, reason: Markdown, words: string[] = []): Reply {
  return { kind: "refused", screen: refusalScreen(visit, reason, words) };
}

function stale(visit: Visit, address: Address, entries: Entries | undefined): Reply {
  const gone = visit.unreadable
    ? noGame(visit)
    : md`That game has been erased. \`/game start\` opens a new one.`;
  const reason = visit.seat ? outdated(visit.seat, address) : gone;
  return { kind: "outdated", screen: refusalScreen(visit, reason, written(entries ?? {})) };
}

/** What was typed into a form, to hand back if it is refused. */
function written(entries: Entries, form?: Form<Deed>): string[] {
  const isChoice = (key: string): boolean =>
    form?.fields.some((field) => field.key === key && field.kind === "choice") ?? false;
  return Object.entries(entries).flatMap(([key, [text]]) => (text && !isChoice(key) ? [text] : []));
}
