import { button, confirm, panel } from "../../engine/controls.ts";
import type { Step } from "../../engine/flow.ts";
import { lines, md, paragraphs } from "../../engine/text.ts";
import { type Deed, errand } from "../deeds.ts";
import { recap, recentStory } from "../history.ts";
import type { Seat, Visit } from "../visit.ts";
import { boardOf } from "./board.ts";
import { STEP } from "./ids.ts";
import { barNoAuthority, barOver, type Next, tableStep } from "./step.ts";

/** Enough to find a reveal that AutoMod kept from the channel, with room left for the board. */
const LATEST = { least: 3, most: 15, length: 2000 } as const;

/** Catching up on the story, keeping it, and being done with it. */
export function storySteps(visit: Visit, seat: Seat): Step<Deed>[] {
  const barred = barNoAuthority(visit, seat);
  return [
    tableStep(STEP.recap, "The story so far", () => recapPanel(visit, seat)),
    tableStep(STEP.export, "Get the journal", () => errand({ kind: "export" })),
    tableStep(STEP.end, "End the game now", endPanel, barOver(seat) ?? barred, "red"),
    tableStep(STEP.delete, "Erase this game", deletePanel, barred, "red"),
  ];
}

function recapPanel({ venue }: Visit, { table }: Seat): Next {
  const news = recentStory(venue, table);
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
    button("repost", "Repost the table", "grey", () => errand({ kind: "status" })),
  ]);
}

function endPanel(): Next {
  const text = md`Play stops where it is, with no closing scene. The journal is kept.`;
  return confirm({ title: "End the game now?", text }, "End it", { table: { type: "end-now" } });
}

function deletePanel(): Next {
  const text = md`Its characters, log and journal go for good. \`/game export\` saves a copy first. Messages already in Discord stay.`;
  return confirm({ title: "Erase this game?", text }, "Erase it", { errand: { kind: "delete" } });
}
