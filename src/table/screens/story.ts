import { button, confirm, panel } from "../../engine/controls.ts";
import type { Step } from "../../engine/flow.ts";
import { lines, md, paragraphs } from "../../engine/text.ts";
import type { Participant, RequestContext } from "../request/context.ts";
import { admin, type Operation } from "../request/intent.ts";
import { recap, recentStory } from "../storage/log.ts";
import { boardOf } from "./board.ts";
import { STEP } from "./ids.ts";
import { guardAuthority, guardNotOver, type Next, tableStep } from "./step.ts";

/** Enough to find a reveal that AutoMod kept from the channel, with room left for the board. */
const LATEST = { least: 3, most: 15, length: 2000 } as const;

/** Catching up on the story, keeping it, and being done with it. */
export function storySteps(context: RequestContext, participant: Participant): Step<Operation>[] {
  const disabledReason = guardAuthority(context, participant);
  return [
    tableStep(STEP.recap, "The story so far", () => recapPanel(context, participant)),
    tableStep(STEP.export, "Get the journal", () => admin({ kind: "export" })),
    tableStep(
      STEP.end,
      "End the game now",
      endPanel,
      guardNotOver(participant) ?? disabledReason,
      "red",
    ),
    tableStep(STEP.delete, "Erase this game", deletePanel, disabledReason, "red"),
  ];
}

function recapPanel({ services }: RequestContext, { table }: Participant): Next {
  const news = recentStory(services, table);
  const latest = news.slice(-LATEST.most).map(({ text }) => text);
  while (latest.length > LATEST.least && lines(...latest).markdown.length > LATEST.length)
    latest.shift();
  const { title, text, sections = [] } = boardOf(table).page;
  const page = {
    title: table.game.title,
    text: paragraphs(recap(news), latest.length > 0 && lines(md`**Latest**`, ...latest)),
    sections: [{ heading: title, text: text ?? md`` }, ...sections],
  };
  return panel(page, [
    button("repost", "Repost the table", "grey", () => admin({ kind: "status" })),
  ]);
}

function endPanel(): Next {
  const text = md`Play stops where it is, with no closing scene. The journal is kept.`;
  return confirm({ title: "End the game now?", text }, "End it", { table: { type: "end-now" } });
}

function deletePanel(): Next {
  const text = md`Its characters, log and journal go for good. \`/game export\` saves a copy first. Messages already in Discord stay.`;
  return confirm({ title: "Erase this game?", text }, "Erase it", { admin: { kind: "delete" } });
}
