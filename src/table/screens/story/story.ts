import { button, confirm, link, panel } from "../../../engine/controls.ts";
import type { Step } from "../../../engine/flow.ts";
import { bold, lines, listed, md, paragraphs, timestamp } from "../../../engine/text.ts";
import { inContext, t } from "../../../engine/words.ts";
import { isShared, RECOVERY_DAYS } from "../../admin/recovery.ts";
import { type Participant, type RequestContext, readerLanguage } from "../../request/context.ts";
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
    tableStep(STEP.recap, t`The story so far`, () => recapPanel(context, participant)),
    tableStep(STEP.missed, t`What I missed`, () => missedPanel(context, participant)),
    ...bookSteps(context, participant),
    tableStep(STEP.export, t`Get the journal`, () => admin({ kind: "export", withSeed: false })),
    tableStep(
      STEP.end,
      t`End the game now`,
      endPanel,
      guardNotOver(participant) ?? disabledReason,
      "red",
    ),
    tableStep(
      STEP.delete,
      t`Delete this game`,
      () => deletePanel(context, participant),
      disabledReason,
      "red",
    ),
  ];
}

function recapPanel(context: RequestContext, { table }: Participant): Next {
  const { services } = context;
  const language = readerLanguage(context);
  const news = recentNews(services, table);
  const latest = news.slice(-LATEST.most).map(({ text }) => text);
  while (latest.length > LATEST.least && lines(...latest).in(language).length > LATEST.length)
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
    button("repost", t`Repost the table`, "grey", () => admin({ kind: "status" })),
    link(STEP.missed),
    link(STEP.summary),
  ]);
}

function endPanel(): Next {
  const text = md`Play stops where it is, with no closing scene. The journal is kept.`;
  return confirm({ title: t`End the game now?`, text }, t`End it`, { table: { type: "end-now" } });
}

/** It names the game, since with the latest erased, the same command reaches the one before. */
function deletePanel({ services, caller }: RequestContext, { game, table }: Participant): Next {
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
      md`It holds ${listed([...names, characters.length > MOST_NAMED && inContext("the last of a list of characters")`others`])}.`,
    isShared(table, caller.userId)
      ? md`It disappears now, and after ${RECOVERY_DAYS} days its characters, log and journal go for good. Until then anyone who has hosted it, or a moderator, can bring it back.`
      : md`Its characters, log and journal go for good, with its board and DMs. \`/game export\` saves a copy first.`,
  );
  return confirm({ title: t`Delete ${game.title}?`, text }, t`Delete it`, {
    admin: { kind: "delete" },
  });
}
