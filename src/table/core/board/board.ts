import { seedHash } from "../../../engine/chance.ts";
import { drafted, goto, present } from "../../../engine/controls.ts";
import type { Step, Tone } from "../../../engine/flow.ts";
import { type Address, goTo } from "../../../engine/follow.ts";
import { playersOf } from "../../../engine/game.ts";
import { memoised, memoisedLast } from "../../../engine/memo.ts";
import type { Page } from "../../../engine/page.ts";
import { buttonFor, type Screen, type ScreenButton, screenOf } from "../../../engine/screen.ts";
import {
  ALWAYS,
  type BaseView,
  hostOf,
  isExtraSeat,
  NO_HOST,
  type PlayerId,
} from "../../../engine/seats.ts";
import { isEmpty, lines, md, nameOf, paragraphs } from "../../../engine/text.ts";
import { type Plain, plainJoined, t } from "../../../engine/words.ts";
import type { Effect } from "../model/effect.ts";
import { STEP } from "../model/step-ids.ts";
import type { Table } from "../model/table.ts";
import { viewAt } from "../model/table.ts";
import { isAwaited, isDue, NO_OTHER_TABLES } from "../reducer/absence.ts";
import { isEmptyLobby, isStopped, participants, seatsOf } from "../reducer/state.ts";
import { seatLabel, stepIdIn } from "./seat-names.ts";

export interface Wait {
  readonly player: PlayerId;
  /** Which step of which question, so that each is pinged for and reminded of once. */
  readonly question: string;
}

/** The public face of a table. */
export interface Board {
  readonly page: Page;
  /** None of them acts, so a stray tap on a board that has just moved is harmless. */
  readonly controls: readonly ScreenButton[];
  readonly waits: readonly Wait[];
  /** The waits, and the steps that nobody is hurried for. */
  readonly skippable: readonly Wait[];
}

interface Viewer {
  readonly view: BaseView;
  steps?: readonly Step<Effect>[];
}

const MOST_LOOKUPS = 2;
const TONES: readonly Tone[] = ["green", "blue", "grey", "red"];

export function tableButton(step: string, label: Plain, tone: Tone = "grey"): ScreenButton {
  return { kind: "button", to: { step, prompt: ALWAYS, path: [] }, label, tone };
}

/** Everyone shares the board, so its green button says what holds for whoever presses it. */
export const NEXT = tableButton(STEP.next, t`My next step`, "green");
export const MORE = tableButton(STEP.more, t`More`);

// Tables are never changed in place, and one action asks for the same things more than once.
export const boardOf: (table: Table) => Board = memoised(build);
// A table may wait for Discord for long, and its views and steps are large.
const viewersAt = memoisedLast(() => new Map<PlayerId | undefined, Viewer>());

function viewerAt(table: Table, player: PlayerId | undefined): Viewer {
  const viewers = viewersAt(table);
  const viewer = viewers.get(player) ?? { view: viewAt(table, player) };
  viewers.set(player, viewer);
  return viewer;
}

/** One seat's view. It is made once for each table. */
export function gameView(table: Table, player: PlayerId | undefined): BaseView {
  return viewerAt(table, player).view;
}

export function gameSteps(table: Table, player: PlayerId | undefined): readonly Step<Effect>[] {
  const viewer = viewerAt(table, player);
  viewer.steps ??= table.game.screens.steps(viewer.view, NO_OTHER_TABLES);
  return viewer.steps;
}

/** The game's steps for a person and their extra seats, by the ids that controls hold. Only to list. */
export function stepsOfPerson(table: Table, person: PlayerId): Step<Effect>[] {
  const extras = seatsOf(table.game, table.match.state, person).filter(isExtraSeat);
  return [person, ...extras].flatMap((seat) =>
    gameSteps(table, seat).map((step) => ({ ...step, id: stepIdIn(seat, step.id) })),
  );
}

/** The table's own questions for a player, which are asked ahead of the game's. */
export function tableQuestions(table: Table, player: PlayerId): Step<Effect>[] {
  return table.features.flatMap((feature) => feature.questions?.(table, player) ?? []);
}

/** Whether a step is brought to its owner unasked. */
export function isTurn(step: Step<unknown>): boolean {
  return isAwaited(step) || (step.timely === true && !step.disabledReason);
}

/** Those under the board's first button: what play waits for first, and then the ways on. */
export function nextSteps<A>(steps: readonly Step<A>[]): Step<A>[] {
  const urgency = [isAwaited, isTurn, isDue];
  const rank = (step: Step<A>): number => {
    const at = urgency.findIndex((is) => is(step));
    return at < 0 ? urgency.length + TONES.indexOf(step.tone) : at;
  };
  return steps
    .filter(
      (step) => isDue(step) || isTurn(step) || (step.place === "next" && !step.disabledReason),
    )
    .sort((a, b) => rank(a) - rank(b));
}

/** The questions that a person's panel is brought to, in any of their seats, the most pressing first. */
export function turnsOf(table: Table, person: PlayerId): string[] {
  const { game, match } = table;
  if (match.state.stage === "over") return [];
  const plays = !isStopped(table) && participants(game, match.state).includes(person);
  return [tableQuestions(table, person), plays ? stepsOfPerson(table, person) : []]
    .flatMap((steps) => nextSteps(steps.filter(isTurn)))
    .map(({ id, prompt }) => `${id}:${prompt}`);
}

function build(table: Table): Board {
  const { game, match } = table;
  const { state, tableState } = match;
  const page = game.screens.board(viewerAt(table, undefined).view);
  const credit = t`${game.title} is by ${game.credit}. This bot is unofficial.`;
  if (isEmptyLobby(game, match)) {
    const text = md`\`/game start\` opens a new game, and \`/tables\` has your earlier ones.`;
    return {
      page: { title: t`This lobby is closed`, text },
      controls: [MORE],
      waits: [],
      skippable: [],
    };
  }
  if (state.stage === "over") {
    return {
      page: {
        ...page,
        text: lines(page.text, md`\`/game start\` opens a new game.`),
        footnote: credit,
      },
      controls: present([
        tableButton(STEP.export, t`Get the storybook`, "green"),
        game.sequel && tableButton(STEP.sequel, t`Play a sequel`),
        MORE,
      ]),
      waits: [],
      skippable: [],
    };
  }

  const playing = new Set([...playersOf(game, state), hostOf(state), tableState.offer?.player]);
  const people = new Set(
    present([...playersOf(game, state), ...participants(game, state), tableState.offer?.player]),
  );
  const seats = [...people].map((player) => ({
    player,
    steps: [
      ...tableQuestions(table, player),
      ...(isStopped(table) || !playing.has(player) ? [] : gameSteps(table, player)),
    ],
  }));
  const questions = (counts: (step: Step<unknown>) => boolean): Wait[] =>
    seats.flatMap(({ player, steps }) =>
      steps.filter(counts).map(({ id, prompt }) => ({ player, question: `${id}:${prompt}` })),
    );
  const [waits, skippable] = [questions(isAwaited), questions(isDue)];
  if (isStopped(table)) {
    const controls = [NEXT, tableButton(STEP.safety, t`Lines and veils`), MORE];
    return { page: stoppedPage(table), controls, waits, skippable };
  }

  const isLobby = state.stage === "lobby";
  const lookups = gameSteps(table, undefined)
    .filter(({ place }) => place === "board")
    .map(buttonFor);
  const away =
    tableState.away.length > 0 &&
    t`Away: ${plainJoined(
      ", ",
      tableState.away.map((seat) =>
        tableState.lent?.includes(seat)
          ? t`${seatLabel(table, seat)} (a stand-in plays)`
          : seatLabel(table, seat),
      ),
    )}`;
  const above = lines(...table.features.map((feature) => feature.boardText?.(table)));
  return {
    page: {
      ...page,
      text: isEmpty(above) ? page.text : paragraphs(above, page.text),
      footnote: isLobby ? credit : away || page.footnote,
    },
    controls: isLobby
      ? [
          NEXT,
          tableButton(STEP.join, t`Join`, "blue"),
          ...lookups.slice(0, 1),
          fairDice(table),
          MORE,
        ]
      : [NEXT, tableButton(STEP.narrate, t`Narrate`), ...lookups.slice(0, MOST_LOOKUPS), MORE],
    waits,
    skippable,
  };
}

/** The button holds the seed's hash, which is so in a public message before the first draw. */
function fairDice({ row }: Table): ScreenButton {
  const to = { step: STEP.fairDice, prompt: ALWAYS, path: [drafted(seedHash(row.seed))] };
  return { kind: "button", to, label: t`Fair dice`, tone: "grey" };
}

function stoppedPage({ game: { hostTitle }, match: { state } }: Table): Page {
  return hostOf(state) === NO_HOST
    ? {
        title: t`This table needs a new ${hostTitle}`,
        text: md`Play waits until one of the players takes the post.`,
      }
    : {
        title: t`Play is paused`,
        text: md`Take a breath, and change or leave out whatever needs it. ${nameOf(hostOf(state))} resumes when the table is ready.`,
      };
}

/** What a player's DM shows, if the game keeps one for them. */
export function dmScreen(table: Table, player: PlayerId): Screen | undefined {
  const step = table.game.screens.dm?.step(viewerAt(table, player).view);
  if (!step) return undefined;
  const steps = gameSteps(table, player);
  const destination = goTo(steps, goto(step));
  return destination?.stop.kind === "panel"
    ? screenOf(destination.stop, destination.at, undefined, steps)
    : undefined;
}

/** Every question that a private panel could answer has closed. */
export function isOutdated(table: Table, player: PlayerId, controls: readonly Address[]): boolean {
  const answers = controls.filter(({ prompt }) => prompt !== ALWAYS);
  if (answers.length === 0) return false;
  const open = [...tableQuestions(table, player), ...stepsOfPerson(table, player)].filter(
    (step) => !step.disabledReason,
  );
  return !answers.some(({ step, prompt }) =>
    open.some((each) => each.id === step && each.prompt === prompt),
  );
}
