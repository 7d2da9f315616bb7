import { button, confirm, link, panel } from "../../../engine/controls.ts";
import type { Step } from "../../../engine/flow.ts";
import { bold, lines, listed, md, paragraphs, timestamp } from "../../../engine/text.ts";
import type { Participant, RequestContext } from "../../request/context.ts";
import { admin, type Operation } from "../../request/intent.ts";
import { previously, recentNews } from "../../story/lately.ts";
import { boardOf } from "../board/board.ts";
import { STEP } from "../ids.ts";
import { guardAuthority, guardNotOver, type Next, tableStep } from "../step.ts";
import { bookSteps } from "./book.ts";
import { missedPanel } from "./missed.ts";

/** Enough to find a reveal that AutoMod kept from the channel, with room left for the board. */
const LATEST = { least: 3, most: 15, length: 2000 } as const;

const MOST_NAMED = 10;

/** Catching up on the story, keeping it, and being done with it. */
export function storySteps(context: RequestContext, participant: Participant): Step<Operation>[] {
  const disabledReason = guardAuthority(context, participant);
  return [
    tableStep(STEP.recap, "The story so far", () => recapPanel(context, participant)),
    tableStep(STEP.missed, "What I missed", () => missedPanel(context, participant)),
    ...bookSteps(context, participant),
    tableStep(STEP.export, "Get the journal", () => admin({ kind: "export", withSeed: false })),
    tableStep(
      STEP.end,
      "End the game now",
      endPanel,
      guardNotOver(participant) ?? disabledReason,
      "red",
    ),
    tableStep(
      STEP.delete,
      "Erase this game",
      () => deletePanel(context, participant),
      disabledReason,
      "red",
    ),
  ];
}

function recapPanel({ services }: RequestContext, { table }: Participant): Next {
  const news = recentNews(services, table);
  const latest = news.slice(-LATEST.most).map(({ text }) => text);
  while (latest.length > LATEST.least && lines(...latest).english.length > LATEST.length)
    latest.shift();
  const { title, text, sections = [] } = boardOf(table).page;
  const page = {
    title: table.game.title,
    text: paragraphs(
      previously(services, table),
      latest.length > 0 && lines(md`**Latest**`, ...latest),
    ),
    sections: [{ heading: title, text: text ?? md`` }, ...sections],
  };
  return panel(page, [
    button("repost", "Repost the table", "grey", () => admin({ kind: "status" })),
    link(STEP.missed),
    link(STEP.summary),
  ]);
}

function endPanel(): Next {
  const text = md`Play stops where it is, with no closing scene. The journal is kept.`;
  return confirm({ title: "End the game now?", text }, "End it", { table: { type: "end-now" } });
}

/** It names the game, since with the latest erased, the same command reaches the one before. */
function deletePanel({ services }: RequestContext, { game, table }: Participant): Next {
  const { state } = table.match;
  const opened = services.store.log.at(table.row.key, 0)?.at ?? table.row.playedAt;
  const characters = [
    ...game.rules.characters(state),
    ...state.kept.map(({ character }) => character),
  ];
  const names = characters.slice(0, MOST_NAMED).map(bold);
  const text = lines(
    state.stage === "over"
      ? md`This is the **finished** game that was opened ${timestamp(opened, "f")}.`
      : md`This is the game **in progress**, opened ${timestamp(opened, "f")}.`,
    names.length > 0 &&
      md`It holds ${listed([...names, characters.length > MOST_NAMED && "others"])}.`,
    md`Its characters, log and journal go for good, with its board and DMs. \`/game export\` saves a copy first.`,
  );
  return confirm({ title: `Erase ${game.title}?`, text }, "Erase it", {
    admin: { kind: "delete" },
  });
}
