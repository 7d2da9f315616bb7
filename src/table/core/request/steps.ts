import { goto, link, menu, panel, present, refuse } from "../../../engine/controls.ts";
import type { Step } from "../../../engine/flow.ts";
import { goTo, type Steps } from "../../../engine/follow.ts";
import { JOIN } from "../../../engine/game.ts";
import { PREP } from "../../../engine/prep.ts";
import { ownerOf } from "../../../engine/seats.ts";
import { lines, listed, type Markdown, md, nameOf } from "../../../engine/text.ts";
import { t } from "../../../engine/words.ts";
import { storySteps } from "../../features/book/recap-screen.ts";
import { bookLinks } from "../../features/book/screens.ts";
import { strikeStep } from "../../features/book/strike-screens.ts";
import { correctionSteps } from "../../features/corrections/screens.ts";
import { recoverStep } from "../../features/deletion/screens.ts";
import { helpStep } from "../../features/help/screens.ts";
import { tablesStep } from "../../features/lobby/screens.ts";
import { planSteps } from "../../features/meeting/screens.ts";
import { portraitStep } from "../../features/portraits/screens.ts";
import { preferencesStep, zoneStep } from "../../features/preferences/screens.ts";
import { deskSteps } from "../../features/prep/desk-screens.ts";
import { packsStep } from "../../features/prep/pack-screens.ts";
import { metStep, withReadyMade } from "../../features/prep/player-screens.ts";
import { safetyStep } from "../../features/safety/screens.ts";
import { hostSteps } from "../../features/seats/hosting.ts";
import { joinStep } from "../../features/seats/joining.ts";
import { tableQuestions } from "../../features/seats/questions.ts";
import { seatSteps } from "../../features/seats/seats.ts";
import { sequelStep } from "../../features/sequel/screens.ts";
import { serverStep } from "../../features/server/screens.ts";
import { settingsStep } from "../../features/settings/screens.ts";
import { speechSteps, spotlightStep } from "../../features/speech/screens.ts";
import { whispersStep } from "../../features/speech/whisper-screens.ts";
import { boardOf, isHeld, nextSteps } from "../board/board.ts";
import type { Operation } from "../model/effect.ts";
import { STEP } from "../model/step-ids.ts";
import { isAwaited } from "../reducer/absence.ts";
import { KICKED } from "../reducer/door.ts";
import { without } from "../reducer/state.ts";
import { guardVote } from "../reducer/vote.ts";
import { isKicked, otherTables, type Participant, type RequestContext } from "./context.ts";
import { addSeatStep, extraSeatSteps, nextForSeveral, roleName } from "./extra-seats.ts";
import { hasExtraSeat, stepInSeat } from "./seat-flows.ts";
import { type Next, tableStep } from "./table-step.ts";

/** Three rows less a free place, leaving one for the table's menu and one for safety and help. */
const MOST_LINKS = 14;
/** The ids of the table's steps, and of the game's in an extra seat. */
const NOT_OWN = /^t\.|~/;

/** Everything that a caller may do now: the game's steps, then the table's. */
export function stepsFor(context: RequestContext): Step<Operation>[] {
  const { participant } = context;
  if (!participant)
    return [
      helpStep(context),
      preferencesStep(context),
      zoneStep(),
      tablesStep(context),
      serverStep(context),
      recoverStep(context),
    ];
  const stepsOf = (acting: Participant): Step<Operation>[] => ownSteps(context, acting);
  const own = stepsOf(participant);
  const extras = extraSeatSteps(participant, stepsOf);
  const questions = questionsFor(participant);
  const prep = present([...deskSteps(context, participant), metStep(context, participant)]);
  const { adjourn, plans, when } = planSteps(context, participant);
  const options = [
    ...prep.filter(({ id }) => id === PREP),
    spotlightStep(context, participant),
    ...storySteps(context, participant),
    ...correctionSteps(context, participant),
    ...seatSteps(context, participant),
    ...addSeatStep(participant, stepsOf),
    ...hostSteps(context, participant),
    portraitStep(context, participant),
    adjourn,
    sequelStep(context, participant),
    recoverStep(context),
    settingsStep(context, participant),
    preferencesStep(context),
  ];
  const playable = [
    ...questions,
    ...unheld(participant, [...own, ...prep.filter(({ id }) => id !== PREP)]),
  ];
  const steps: Step<Operation>[] = [
    ...questions,
    ...own,
    ...extras,
    ...options,
    ...prep.filter(({ id }) => id !== PREP),
    packsStep(context, participant),
    ...speechSteps(context, participant),
    whispersStep(context, participant),
    ...bookLinks(context, participant),
    strikeStep(context, participant),
    plans,
    when,
    zoneStep(),
    tablesStep(context),
    serverStep(context),
    safetyStep(participant),
    helpStep(context),
    tableStep(STEP.more, t`More`, () => morePanel(participant, playable, options)),
    nextStep(
      participant,
      () => own,
      (): Step<Operation>[] => steps,
    ),
  ];
  return steps;
}

/** Finds what `stepsFor` lists. Most presses stay among the game's steps, and never list the table's. */
export function stepFinder(context: RequestContext): Steps<Operation> {
  const { participant } = context;
  if (!participant) return stepsFor(context);
  let listed: readonly Step<Operation>[] | undefined;
  let all: readonly Step<Operation>[] | undefined;
  const own = (id?: string): Step<Operation>[] => {
    listed ??= listedByGame(context, participant);
    return listed
      .filter((step) => id === undefined || step.id === id)
      .map((step) => fitted(context, participant, step));
  };
  const find = (id: string): readonly Step<Operation>[] => {
    if (id === STEP.next) return [nextStep(participant, own, find)];
    if (!NOT_OWN.test(id)) return own(id);
    all ??= stepsFor(context);
    return all;
  };
  return find;
}

/** The game's steps for one seat. */
function ownSteps(context: RequestContext, participant: Participant): Step<Operation>[] {
  return listedByGame(context, participant).map((step) => fitted(context, participant, step));
}

function listedByGame(
  context: RequestContext,
  participant: Participant,
): readonly Step<Operation>[] {
  return participant.game.screens.steps(participant.view, () => otherTables(context, participant));
}

/** A game's step, with what the table adds to it. */
function fitted(
  context: RequestContext,
  participant: Participant,
  step: Step<Operation>,
): Step<Operation> {
  return stepInSeat(
    participant,
    step.id === JOIN ? joinStep(participant, withReadyMade(context, participant, step)) : step,
  );
}

function questionsFor({ table, player }: Participant): Step<Operation>[] {
  return table.match.state.stage === "over" ? [] : tableQuestions(table, player);
}

/** While play is held, one can only look things up. */
function unheld({ table }: Participant, steps: readonly Step<Operation>[]): Step<Operation>[] {
  return steps.filter(({ tone }) => !isHeld(table) || tone === "grey");
}

function nextStep(
  participant: Participant,
  own: () => readonly Step<Operation>[],
  all: Steps<Operation>,
): Step<Operation> {
  return tableStep(STEP.next, t`Next step`, () => {
    const questions = questionsFor(participant);
    if (questions.length > 0) return nextFlow(participant, questions, all);
    if (isKicked(participant)) return refuse(KICKED);
    const usual = (): Next => nextFlow(participant, unheld(participant, own()), all);
    const isPlain = !hasExtraSeat(participant) || isHeld(participant.table);
    return isPlain ? usual() : nextForSeveral(participant, all, usual);
  });
}

/** What the board's first button opens, the table's own questions first. It never acts by itself. */
function nextFlow(
  participant: Participant,
  playable: readonly Step<Operation>[],
  all: Steps<Operation>,
): Next {
  const next = nextSteps(playable);
  const ids = [...new Set([...next.map(({ id }) => id), ...waysRound(participant)])];
  const [only, other] = ids;
  if (!only) return goto(STEP.more);
  const kind = next.length > 0 && !other && goTo(all, goto(only))?.stop.kind;
  if (kind === "panel" || kind === "form") return goto(only);
  const { page } = boardOf(participant.table);
  return panel(
    { title: page.title, text: situation(participant, next) },
    ids.slice(0, MOST_LINKS).map(link),
  );
}

/** What can be done when play waits for someone who is away. */
function waysRound(participant: Participant): string[] {
  const { game, table, player } = participant;
  const { away } = table.match.tableState;
  if (away.length === 0) return [];
  const { host } = table.match.state;
  const missing = boardOf(table).waits.flatMap((wait) =>
    away.includes(wait.player) ? wait.player : [],
  );
  if (player !== host)
    return missing.includes(host) && !guardVote(game, table.match, player) ? [STEP.ballot] : [];
  return present([
    missing.includes(host) && STEP.handOver,
    missing.some((each) => each !== host) && STEP.skip,
  ]);
}

function morePanel(
  participant: Participant,
  playable: readonly Step<Operation>[],
  options: readonly Step<Operation>[],
): Next {
  const offered = playable.filter(
    ({ disabledReason, place }) => !disabledReason && place !== "link",
  );
  const ids = new Set([...nextSteps(offered), ...offered].map(({ id }) => id));
  const redLast = options
    .filter(({ disabledReason }) => !disabledReason)
    .sort((a, b) => Number(a.tone === "red") - Number(b.tone === "red"));
  const text = lines(boardOf(participant.table).page.title, situation(participant, offered));
  const first = hasExtraSeat(participant) ? [STEP.playAs] : [];
  return panel({ title: t`What you can do now`, text }, [
    ...[...first, ...ids].slice(0, MOST_LINKS).map(link),
    menu(
      "table",
      t`Table options`,
      redLast,
      ({ id, label }) => ({ value: id, label }),
      ({ id }) => goto(id),
    ),
    link(STEP.safety),
    link(STEP.help),
    link(STEP.whispers),
  ]);
}

function situation({ table, player }: Participant, offered: readonly Step<Operation>[]): Markdown {
  const due = offered.filter(isAwaited).map(({ label }) => md`**${label}**`);
  const others = without(
    [...new Set(boardOf(table).waits.map((wait) => ownerOf(wait.player)))],
    player,
  );
  const own = boardOf(table).waits.filter(
    (wait) => wait.player !== player && ownerOf(wait.player) === player,
  );
  due.push(...own.map((wait) => md`**${roleName(table, wait.player)}**`));
  if (due.length > 0) return md`Play is waiting for you: ${listed(due)}`;
  return others.length > 0 ? md`Play is waiting for ${listed(others.map(nameOf))}.` : md``;
}
