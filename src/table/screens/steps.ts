import { goto, link, menu, panel } from "../../engine/controls.ts";
import type { Step } from "../../engine/flow.ts";
import { lines, listed, type Markdown, md, nameOf } from "../../engine/text.ts";
import { isDue } from "../reducer/absence.ts";
import { elsewhere, type Participant, type RequestContext } from "../request/context.ts";
import type { Operation } from "../request/intent.ts";
import { boardOf } from "./board.ts";
import { correctionSteps } from "./corrections.ts";
import { helpStep } from "./help.ts";
import { STEP } from "./ids.ts";
import { meStep } from "./preferences.ts";
import { safetySteps } from "./safety.ts";
import { seatSteps } from "./seats.ts";
import { settingsStep } from "./settings.ts";
import { type Next, tableStep } from "./step.ts";
import { storySteps } from "./story.ts";

/** Three rows, leaving one for the table's menu and one for safety and help. */
const MOST_LINKS = 15;

/** Everything that a caller may do now: the game's steps, then the table's. */
export function stepsFor(context: RequestContext): Step<Operation>[] {
  const { participant } = context;
  if (!participant) return [helpStep(context), meStep(context)];
  const own = participant.game.screens.steps(participant.view, () =>
    elsewhere(context, participant),
  );
  const options = [
    ...storySteps(context, participant),
    ...correctionSteps(context, participant),
    ...seatSteps(context, participant),
    settingsStep(participant),
    meStep(context),
  ];
  const more = tableStep(STEP.more, "More", () => morePanel(participant, own, options));
  return [...own, ...options, ...safetySteps(participant), helpStep(context), more];
}

function morePanel(
  participant: Participant,
  own: readonly Step<Operation>[],
  options: readonly Step<Operation>[],
): Next {
  const { pause } = participant.table.match.tableState;
  const offered = own.filter(
    ({ disabledReason, place, tone }) =>
      !disabledReason && place !== "link" && (!pause || tone === "grey"),
  );
  const ids = new Set([...offered.filter(isDue), ...offered].map(({ id }) => id));
  const redLast = options
    .filter(({ disabledReason }) => !disabledReason)
    .sort((a, b) => Number(a.tone === "red") - Number(b.tone === "red"));
  return panel({ title: "What you can do now", text: situation(participant, offered) }, [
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

function situation({ table, player }: Participant, offered: readonly Step<Operation>[]): Markdown {
  const { page, waits } = boardOf(table);
  const due = offered.filter(isDue).map(({ label }) => md`**${label}**`);
  const others = [...new Set(waits.map((wait) => wait.player))].filter((each) => each !== player);
  return lines(
    page.title,
    due.length > 0 && md`Play is waiting for you: ${listed(due)}.`,
    due.length === 0 && others.length > 0 && md`Play is waiting for ${listed(others.map(nameOf))}.`,
  );
}
