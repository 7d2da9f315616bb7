import { button, link, panel } from "../../../engine/controls.ts";
import type { Step } from "../../../engine/flow.ts";
import type { Screen } from "../../../engine/screen.ts";
import { lines, md } from "../../../engine/text.ts";
import { t } from "../../../engine/words.ts";
import { boardOf } from "../../core/board/board.ts";
import type { Effect } from "../../core/model/effect.ts";
import { type Changes, invoke } from "../../core/model/operation.ts";
import type { Participant, RequestContext } from "../../core/model/request.ts";
import { STEP } from "../../core/model/step-ids.ts";
import { refuseWith } from "../../core/reducer/context.ts";
import { isHere, isOwner } from "../../core/request/access.ts";
import { readerLanguage } from "../../core/request/context.ts";
import { BACK_TO_MORE, menuLinks } from "../../core/request/navigation.ts";
import { tableOperation } from "../../core/request/operations.ts";
import { SUPERSEDED } from "../../core/request/refusals.ts";
import { featureSteps } from "../../core/request/steps.ts";
import { type Next, tableStep } from "../../core/request/table-step.ts";
import { isLatest } from "../../core/storage/tables.ts";
import { isWoven } from "./chat-settings.ts";
import { EXPORT_GAME } from "./export-operations.ts";
import { missedPanel } from "./missed-screen.ts";
import { bookSteps } from "./screens.ts";
import { recentNews } from "./story/lately.ts";
import { previously } from "./story/recap.ts";

/** Enough to find a reveal that AutoMod kept from the channel, with room left for the board. */
const LATEST = { least: 3, most: 15, length: 2000 } as const;

/** Posts the board afresh, under a recap. */
export const REPOST_BOARD = tableOperation("repost-board", status);

/** **Story**: the story so far, above every feature's ways to read it and tell it. */
export function recapStep(context: RequestContext, participant: Participant): Step<Effect> {
  return tableStep(STEP.recap, t`Story`, () => recapPanel(context, participant));
}

/** Whether a screen would tell more with the table's latest chat. An onlooker may not be allowed to read that. */
export function wantsChat({ participant, caller }: RequestContext, { at }: Screen): boolean {
  if (!participant || (at?.step !== STEP.recap && at?.step !== STEP.missed)) return false;
  return isWoven(participant.table) && isOwner(participant.table, caller.userId);
}

/** Catching up on the story, and keeping it. */
export function storySteps(context: RequestContext, participant: Participant): Step<Effect>[] {
  return [
    tableStep(STEP.latest, t`The latest news`, () => latestPanel(context, participant)),
    tableStep(STEP.missed, t`What I missed`, () => missedPanel(context, participant)),
    ...bookSteps(context, participant),
    tableStep(STEP.export, t`Get the storybook`, () => invoke(EXPORT_GAME, { withSeed: false })),
  ];
}

function recapPanel(context: RequestContext, { table }: Participant): Next {
  const text = previously(context.services, table, context.chat) ?? md`Nothing has been told yet.`;
  return panel({ title: table.game.title, text }, [
    ...menuLinks(featureSteps(context)("story")),
    BACK_TO_MORE,
  ]);
}

/** The latest news with the board, for when either is out of sight. */
function latestPanel(context: RequestContext, { table }: Participant): Next {
  const { services } = context;
  const language = readerLanguage(context);
  const news = recentNews(services, table);
  const latest = news.slice(-LATEST.most).map(({ text }) => text);
  while (latest.length > LATEST.least && lines(...latest).in(language).length > LATEST.length)
    latest.shift();
  const { title, text, sections = [] } = boardOf(table).page;
  const page = {
    title: t`The latest news`,
    text: lines(...latest),
    sections: [{ heading: title, text: text ?? md`` }, ...sections],
  };
  return panel(page, [
    isHere(table, context.caller) &&
      button("repost", t`Repost the table`, "grey", () => invoke(REPOST_BOARD, undefined)),
    link(STEP.recap),
  ]);
}

function status({ services }: RequestContext, { table, player }: Participant): Changes {
  if (!isLatest(services, table)) refuseWith(SUPERSEDED);
  return { table, news: { events: [], repost: "status", actor: player }, staleDms: [table] };
}
