import { seedHash } from "../../engine/chance.ts";
import { goto } from "../../engine/controls.ts";
import type { Step, Tone } from "../../engine/flow.ts";
import { goTo } from "../../engine/follow.ts";
import type { Page } from "../../engine/page.ts";
import { buttonFor, type Screen, type ScreenButton, screenOf } from "../../engine/screen.ts";
import { ALWAYS, type PlayerId } from "../../engine/seats.ts";
import { lines, md, nameOf } from "../../engine/text.ts";
import { isDue, NO_OTHER_TABLES } from "../reducer/absence.ts";
import { participants } from "../reducer/state.ts";
import type { Table } from "../storage/table.ts";
import { STEP } from "./ids.ts";

export interface Wait {
  readonly player: PlayerId;
  /** Which step of which question, so that each is pinged for and reminded of once. */
  readonly question: string;
}

/** The public face of a table. */
export interface Board {
  readonly page: Page;
  readonly controls: readonly ScreenButton[];
  readonly waits: readonly Wait[];
}

const MOST_BUTTONS = 24;
const TONES: readonly Tone[] = ["green", "blue", "grey", "red"];

export function tableButton(
  step: string,
  label: string,
  tone: Tone = "grey",
  prompt = ALWAYS,
): ScreenButton {
  return { kind: "button", to: { step, prompt, path: [] }, label, tone };
}

export const MORE = tableButton(STEP.more, "More");

export function gameSteps(
  { game, match }: Table,
  player: PlayerId | undefined,
): readonly Step<unknown>[] {
  return game.screens.steps(game.rules.view(match.state, player), NO_OTHER_TABLES);
}

/** One button for each step that is on the board: the ways forward first, each question's together. */
export function boardButtons(steps: readonly Step<unknown>[]): ScreenButton[] {
  const distinct = new Map<string, Step<unknown>>();
  for (const step of steps) {
    const key = `${step.id}:${step.prompt}`;
    if (
      (step.place === "board" || step.place === "next") &&
      !step.disabledReason &&
      !distinct.has(key)
    )
      distinct.set(key, step);
  }
  const byTone = [...distinct.values()].sort(
    (a, b) => TONES.indexOf(a.tone) - TONES.indexOf(b.tone),
  );
  const rank = ({ tone, prompt }: Step<unknown>): number =>
    tone === "green" || tone === "blue"
      ? byTone.findIndex((each) => each.prompt === prompt)
      : byTone.length;
  return byTone
    .toSorted((a, b) => rank(a) - rank(b))
    .slice(0, MOST_BUTTONS)
    .map(buttonFor);
}

// Tables are never changed in place, and one action asks for the same board more than once.
const boards = new WeakMap<Table, Board>();

export function boardOf(table: Table): Board {
  const board = boards.get(table) ?? build(table);
  boards.set(table, board);
  return board;
}

function build(table: Table): Board {
  const { game, match, row } = table;
  const { state, tableState } = match;
  const publicView = game.rules.view(state, undefined);
  const page = game.screens.board(publicView);
  const footnote = `${game.title} is by ${game.credit}. This bot is unofficial.\nSeed SHA-256: ${seedHash(row.seed)}`;

  if (state.stage === "over") {
    const text = lines(page.text, md`\`/game start\` opens a new game.`);
    return {
      page: { ...page, text, footnote },
      controls: [tableButton(STEP.export, "Get the journal"), MORE],
      waits: [],
    };
  }
  if (tableState.pause) {
    const { prompt } = tableState.pause;
    const text = md`Take a breath, and change or leave out whatever needs it. ${nameOf(state.host)} resumes when the table is ready.`;
    return {
      page: { title: "Play is paused", text },
      controls: [
        tableButton(STEP.resume, "Resume", "green", prompt),
        tableButton(STEP.safety, "Lines and veils"),
        MORE,
      ],
      waits: [{ player: state.host, question: `${STEP.resume}:${prompt}` }],
    };
  }

  const seats = participants(game, state).map((player) => ({
    player,
    steps: gameSteps(table, player),
  }));
  const seated = seats.flatMap(({ steps }) => steps);
  const onlookers = game.screens.steps(publicView, NO_OTHER_TABLES);
  // What play waits for comes first. In the lobby Join does, so that Begin never lands under a thumb.
  const everyStep =
    state.stage === "lobby"
      ? [...onlookers, ...seated]
      : [...seated.filter(isDue), ...seated, ...onlookers];
  const away =
    tableState.away.length > 0 ? `Away: ${tableState.away.map(nameOf).join(", ")}` : page.footnote;
  return {
    page: { ...page, footnote: state.stage === "lobby" ? footnote : away },
    controls: [...boardButtons(everyStep), MORE],
    waits: seats.flatMap(({ player, steps }) =>
      steps.filter(isDue).map(({ id, prompt }) => ({ player, question: `${id}:${prompt}` })),
    ),
  };
}

/** What a player's DM shows, if the game keeps one for them. */
export function directScreen({ game, match }: Table, player: PlayerId): Screen | undefined {
  const view = game.rules.view(match.state, player);
  const step = game.screens.dm?.step(view);
  if (!step) return undefined;
  const steps = game.screens.steps(view, NO_OTHER_TABLES);
  const destination = goTo(steps, goto(step));
  return destination?.stop.kind === "panel"
    ? screenOf(destination.stop, destination.at, undefined, steps)
    : undefined;
}
