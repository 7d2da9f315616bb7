/** The panel that comes to a player unasked. Making it changes nothing. */

import { goto, link, panel, present } from "../../../engine/controls.ts";
import type { Goto } from "../../../engine/flow.ts";
import type { Address, Destination, Steps } from "../../../engine/follow.ts";
import { follow, goTo, stepsWithId } from "../../../engine/follow.ts";
import type { News } from "../../../engine/page.ts";
import type { Screen } from "../../../engine/screen.ts";
import { screenOf } from "../../../engine/screen.ts";
import { GUIDE, isBot, ownerOf } from "../../../engine/seats.ts";
import { Markdown } from "../../../engine/text.ts";
import { turnsOf } from "../board/board.ts";
import { compose } from "../board/compose.ts";
import { publicNews } from "../board/news.ts";
import type { Effect } from "../model/effect.ts";
import type { Participant, RequestContext } from "../model/request.ts";
import { STEP } from "../model/step-ids.ts";
import type { Table } from "../model/table.ts";
import { prepOf } from "../reducer/actions.ts";
import type { LoggedEvent } from "../reducer/events.ts";
import type { Entry } from "../storage/log.ts";
import { latestRun } from "../storage/log.ts";
import { isHere } from "./access.ts";
import { participantAt } from "./context.ts";
import { situationPage } from "./navigation.ts";
import { stepFinder } from "./steps.ts";

/** The panel at a destination, if there is one. */
export function panelAt(
  steps: Steps<Effect>,
  destination: Destination<Effect> | undefined,
): Screen | undefined {
  if (destination?.stop.kind !== "panel") return undefined;
  return screenOf(destination.stop, destination.at, destination.back, steps);
}

/** How much of the news a panel repeats. */
const ECHO = { lines: 2, length: 240, guided: 600 } as const;

/**
 * The last lines of the latest action's news. On a phone, a panel below them pushes them out of
 * sight. The guide's answer is the story itself, so more of that is repeated.
 */
export function latestLines({ services, participant }: RequestContext, table: Table): Markdown {
  const run = latestRun(services, table);
  const events = publicEvents(run);
  const isTold = run.some(
    ({ actor, action }) => actor === GUIDE || ("seat" in action && action.seat === GUIDE),
  );
  if (isTold) return guidesLines(table, run);
  // The panel that follows one's own roll shows its dice already.
  const isOwnRoll = ({ opens, topic = "" }: News): boolean =>
    opens === true && ownerOf(topic) === participant?.player;
  const opener = publicNews(table.game, events).findLast(({ opens }) => opens);
  const { text } = compose(table, opener && isOwnRoll(opener) ? [] : events);
  return new Markdown((language) => {
    const last = text.in(language).split("\n").slice(-ECHO.lines);
    while (last.join("\n").length > ECHO.length) last.shift();
    return last.join("\n");
  });
}

function publicEvents(entries: readonly Entry[]): LoggedEvent[] {
  return entries.flatMap(({ events }) => events.filter(({ to }) => !to));
}

/** As much as fits of all the news, or else of that without the stand-ins', or else of what was read out. */
function guidesLines(table: Table, run: readonly Entry[]): Markdown {
  const opening = run.findLastIndex(({ action }) => {
    const change = prepOf(action);
    return change?.type === "reveal" && change.card;
  });
  const standIns = run.findIndex(
    ({ actor, action }) => actor === GUIDE && prepOf(action)?.type === "try",
  );
  const own = run
    .slice(0, standIns < 0 ? undefined : standIns)
    .filter(({ actor }) => !isBot(actor) || actor === GUIDE);
  const read = publicEvents(run.slice(Math.max(0, opening))).filter(
    ({ event }) => event.type === "revealed",
  );
  const versions = [publicEvents(run), opening < 0 && publicEvents(own), read];
  return new Markdown((language) => {
    const texts = present(versions)
      .map((events) => compose(table, events).text.in(language))
      .filter(Boolean);
    const text = texts.find(({ length }) => length <= ECHO.guided) ?? texts.at(-1) ?? "";
    if (text.length <= ECHO.guided) return text;
    return `${text.slice(0, Math.max(0, text.lastIndexOf("\n", ECHO.guided))).trimEnd()}\n…`;
  });
}

/** What the board's first button would open. A form opens only at a press, so it gets a button. */
export function turnScreen(context: RequestContext, participant: Participant): Screen | undefined {
  const steps = stepFinder(context);
  const destination = goTo(steps, goto(STEP.next));
  if (destination?.stop.kind !== "form") return panelAt(steps, destination);
  const { at } = destination;
  const page = situationPage(participant, stepsWithId(steps, at.step));
  return screenOf(panel(page, [link(at.step)]), { ...at, path: [] }, undefined, steps);
}

/** A panel as it now stands, if its step is still open. */
export function redrawn(context: RequestContext, at: Address): Screen | undefined {
  const steps = stepFinder(context);
  return panelAt(steps, follow(steps, at));
}

/**
 * Where an action leads, or else its actor's turn. A turn that they have seen already is shown only
 * in place of a panel that would otherwise be finished.
 */
export function panelAfter(
  before: RequestContext,
  table: Table | undefined,
  next: Goto | undefined,
  isOnPanel: boolean,
): Screen | undefined {
  const { caller, participant: was } = before;
  const player = table?.members.find(({ userId }) => userId === caller.userId)?.player;
  const [turn] = player && table && isHere(table, caller) ? turnsOf(table, player) : [];
  const hasTurn = turn && (isOnPanel || !was || !turnsOf(was.table, was.player).includes(turn));
  if (!next && !hasTurn) return undefined;

  const participant = table && participantAt(table, caller);
  const context = { ...before, participant };
  const steps = stepFinder(context);
  const panel = next && panelAt(steps, goTo(steps, next));
  return panel ?? (hasTurn && participant ? turnScreen(context, participant) : undefined);
}
