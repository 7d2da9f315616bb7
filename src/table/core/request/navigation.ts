import { button, goto, link, panel, present, refuse } from "../../../engine/controls.ts";
import type { Link, Step } from "../../../engine/flow.ts";
import type { Steps } from "../../../engine/follow.ts";
import type { Page } from "../../../engine/page.ts";
import { hostOf, ownerOf } from "../../../engine/seats.ts";
import { lines, listed, type Markdown, md, nameOf } from "../../../engine/text.ts";
import type { Plain } from "../../../engine/words.ts";
import { t } from "../../../engine/words.ts";
import { boardOf, NEXT, nextSteps, tableQuestions } from "../board/board.ts";
import { roleName } from "../board/seat-names.ts";
import type { Effect } from "../model/effect.ts";
import { isHost, isKicked, type Participant } from "../model/request.ts";
import { STEP } from "../model/step-ids.ts";
import { isAwaited } from "../reducer/absence.ts";
import { GAME_OVER } from "../reducer/context.ts";
import { KICKED } from "../reducer/door.ts";
import { isStopped, without } from "../reducer/state.ts";
import { guardVote } from "../reducer/vote.ts";
import { nextForSeveral } from "./extra-seats.ts";
import { leadOf } from "./lead.ts";
import { hasExtraSeat } from "./seat-flows.ts";
import { guardHost, type Next, tableStep } from "./table-step.ts";

/** The most of a game's steps that one panel lists. */
const MOST_LINKS = 14;
/** How many steps fit in a host's More, beside its menus. */
const ROOM_IN_MORE = 7;

export function questionsFor({ table, player }: Participant): Step<Effect>[] {
  return table.match.state.stage === "over" ? [] : tableQuestions(table, player);
}

/** Those that can be taken now. While play is stopped, one can only look things up. */
export function openNow({ table }: Participant, steps: readonly Step<Effect>[]): Step<Effect>[] {
  return steps.filter(({ tone }) => !isStopped(table) || tone === "grey");
}

export function nextStep(
  participant: Participant,
  own: () => readonly Step<Effect>[],
  all: Steps<Effect>,
): Step<Effect> {
  return tableStep(
    STEP.next,
    NEXT.label,
    () => {
      const questions = questionsFor(participant);
      if (questions.length > 0) return nextFlow(participant, questions, all);
      if (isKicked(participant)) return refuse(KICKED);
      const usual = (): Next => nextFlow(participant, openNow(participant, own()), all);
      const isPlain = !hasExtraSeat(participant) || isStopped(participant.table);
      return isPlain ? usual() : nextForSeveral(participant, all, usual);
    },
    undefined,
    "green",
  );
}

/** What the board's first button opens, the table's own questions first. It never acts by itself. */
function nextFlow(
  participant: Participant,
  playable: readonly Step<Effect>[],
  all: Steps<Effect>,
): Next {
  const next = nextSteps(playable);
  const around = waysRound(participant);
  const lead = around.length === 0 && leadOf(next, all, (id) => id);
  if (lead) return lead;
  const ids = [...new Set([...next.map(({ id }) => id), ...around])];
  if (ids.length === 0) return goto(STEP.more);
  return panel(situationPage(participant, next), ids.slice(0, MOST_LINKS).map(link));
}

/** What can be done when play waits for someone who is away. */
function waysRound(participant: Participant): string[] {
  const { game, table, player } = participant;
  const { away } = table.match.tableState;
  if (away.length === 0) return [];
  const host = hostOf(table.match.state);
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

/** The page that says where play stands for a person, above buttons to their next steps. */
export function situationPage(participant: Participant, next: readonly Step<Effect>[]): Page {
  const { table } = participant;
  const mayBegin = table.match.state.stage === "lobby" && isHost(participant);
  const text = lines(
    situation(participant, next),
    mayBegin && md`Let everyone who is playing join before you begin.`,
  );
  return { title: boardOf(table).page.title, text };
}

export function morePanel(participant: Participant, playable: readonly Step<Effect>[]): Next {
  const { page, controls } = boardOf(participant.table);
  const onBoard = controls.map(({ to }) => to.step);
  const offered = playable.filter(
    ({ id, disabledReason, place }) => !disabledReason && place !== "link" && !onBoard.includes(id),
  );
  const ids = new Set([...nextSteps(offered), ...offered].map(({ id }) => id));
  const text = lines(page.title, situation(participant, offered));
  const first = hasExtraSeat(participant) ? [STEP.playAs] : [];
  const isHeldUp = boardOf(participant.table).waits.some(
    ({ player }) => ownerOf(player) !== participant.player,
  );
  if (isHeldUp && first.length + ids.size < ROOM_IN_MORE) ids.add(STEP.skip);
  const menus = [STEP.recap, STEP.ownSeat, STEP.manage, STEP.safety, STEP.help];
  return panel(
    { title: t`What you can do now`, text },
    [...[...first, ...ids].slice(0, MOST_LINKS), ...menus].map(link),
  );
}

/** Buttons for the steps of a menu that can be taken now. What destroys comes last. */
export function menuLinks(steps: readonly Step<Effect>[]): Link[] {
  return steps
    .filter(({ disabledReason }) => !disabledReason)
    .sort((a, b) => Number(a.tone === "red") - Number(b.tone === "red"))
    .map(({ id }) => link(id));
}

export const BACK_TO_MORE = button<Effect>("back", t`Back`, "grey", () => goto(STEP.more));

/** A menu one level below More. An empty one is not offered. */
export function menuStep(
  participant: Participant,
  id: string,
  title: Plain,
  steps: readonly Step<Effect>[],
): Step<Effect> {
  const links = menuLinks(steps);
  const refusal = links.length === 0 ? (guardHost(participant) ?? GAME_OVER) : undefined;
  return tableStep(id, title, () => panel({ title }, [...links, BACK_TO_MORE]), refusal);
}

function situation({ table, player }: Participant, offered: readonly Step<Effect>[]): Markdown {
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
