import { goto, link, menu, panel } from "../../engine/controls.ts";
import type { Step } from "../../engine/flow.ts";
import { lines, listed, type Markdown, md, nameOf } from "../../engine/text.ts";
import type { Deed } from "../deeds.ts";
import { isDue } from "../match/absence.ts";
import { elsewhere, type Seat, type Visit } from "../visit.ts";
import { boardOf } from "./board.ts";
import { correctionSteps } from "./corrections.ts";
import { helpStep } from "./help.ts";
import { STEP } from "./ids.ts";
import { meStep } from "./me.ts";
import { safetySteps } from "./safety.ts";
import { seatSteps } from "./seats.ts";
import { settingsStep } from "./settings.ts";
import { type Next, tableStep } from "./step.ts";
import { storySteps } from "./story.ts";

/** Three rows, leaving one for the table's menu and one for safety and help. */
const MOST_LINKS = 15;

/** Everything that a caller may do now: the game's steps, then the table's. */
export function stepsFor(visit: Visit): Step<Deed>[] {
  const { seat } = visit;
  if (!seat) return [helpStep(visit), meStep(visit)];
  const own = seat.game.screens.steps(seat.view, { elsewhere: () => elsewhere(visit, seat) });
  const options = [
    ...storySteps(visit, seat),
    ...correctionSteps(visit, seat),
    ...seatSteps(visit, seat),
    settingsStep(seat),
    meStep(visit),
  ];
  const more = tableStep(STEP.more, "More", () => morePanel(seat, own, options));
  return [...own, ...options, ...safetySteps(seat), helpStep(visit), more];
}

function morePanel(seat: Seat, own: readonly Step<Deed>[], options: readonly Step<Deed>[]): Next {
  const { pause } = seat.table.match.manners;
  const offered = own.filter(
    ({ barred, place, tone }) => !barred && place !== "link" && (!pause || tone === "grey"),
  );
  const ids = new Set([...offered.filter(isDue), ...offered].map(({ id }) => id));
  const redLast = options
    .filter(({ barred }) => !barred)
    .sort((a, b) => Number(a.tone === "red") - Number(b.tone === "red"));
  return panel({ title: "What you can do now", text: situation(seat, offered) }, [
    ...[...ids].slice(0, MOST_LINKS).map(link),
    menu(
      "table",
      "Table options",
      redLast,
      ({ id, label }) => ({ value: id, label }),
      ({ id }) => goto(id),
    ),
    link(STEP.resume),
    link(STEP.safety),
    link(STEP.help),
  ]);
}

function situation({ table, player }: Seat, offered: readonly Step<Deed>[]): Markdown {
  const { page, waits } = boardOf(table);
  const due = offered.filter(isDue).map(({ label }) => md`**${label}**`);
  const others = [...new Set(waits.map((wait) => wait.player))].filter((each) => each !== player);
  return lines(
    page.title,
    due.length > 0 && md`Play is waiting for you: ${listed(due)}.`,
    due.length === 0 && others.length > 0 && md`Play is waiting for ${listed(others.map(nameOf))}.`,
  );
}
