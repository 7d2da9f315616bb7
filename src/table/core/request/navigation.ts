import { goto, link, menu, panel, present, refuse } from "../../../engine/controls.ts";
import type { Step } from "../../../engine/flow.ts";
import { goTo, type Steps } from "../../../engine/follow.ts";
import { ownerOf } from "../../../engine/seats.ts";
import { lines, listed, type Markdown, md, nameOf } from "../../../engine/text.ts";
import { t } from "../../../engine/words.ts";
import { boardOf, nextSteps, tableQuestions } from "../board/board.ts";
import { roleName } from "../board/seat-names.ts";
import type { Effect } from "../model/effect.ts";
import { isKicked, type Participant } from "../model/request.ts";
import { STEP } from "../model/step-ids.ts";
import { isAwaited } from "../reducer/absence.ts";
import { KICKED } from "../reducer/door.ts";
import { isStopped, without } from "../reducer/state.ts";
import { guardVote } from "../reducer/vote.ts";
import { nextForSeveral } from "./extra-seats.ts";
import { hasExtraSeat } from "./seat-flows.ts";
import { type Next, tableStep } from "./table-step.ts";

/** Three rows less a free place, leaving one for the table's menu and one for safety and help. */
const MOST_LINKS = 14;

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
  return tableStep(STEP.next, t`Next step`, () => {
    const questions = questionsFor(participant);
    if (questions.length > 0) return nextFlow(participant, questions, all);
    if (isKicked(participant)) return refuse(KICKED);
    const usual = (): Next => nextFlow(participant, openNow(participant, own()), all);
    const isPlain = !hasExtraSeat(participant) || isStopped(participant.table);
    return isPlain ? usual() : nextForSeveral(participant, all, usual);
  });
}

/** What the board's first button opens, the table's own questions first. It never acts by itself. */
function nextFlow(
  participant: Participant,
  playable: readonly Step<Effect>[],
  all: Steps<Effect>,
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

export function morePanel(
  participant: Participant,
  playable: readonly Step<Effect>[],
  options: readonly Step<Effect>[],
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
