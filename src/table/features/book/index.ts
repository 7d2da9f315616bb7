import type { Feature } from "../../core/model/feature.ts";
import {
  ALLOW_CHAT,
  CHAT,
  lobbyText,
  STRUCK_AUTHORS,
  tellLateJoiner,
  WOVEN_NOTICE,
} from "./chat-settings.ts";
import { EXPORT_GAME, POST_BOOK } from "./export-operations.ts";
import { fairDiceStep } from "./fair-dice.ts";
import { KEEP_MESSAGE, TAKE_OUT } from "./keeping.ts";
import { REPOST_BOARD, recapStep, storySteps } from "./recap-screen.ts";
import { bookLinks } from "./screens.ts";
import { STRIKE, STRUCK_NOTICE } from "./strike.ts";
import { strikeStep } from "./strike-screens.ts";
import { SUM_UP, SUMMARY_NOTICE } from "./summaries.ts";

export { CHAT, isWoven, ownChatButton } from "./chat-settings.ts";
export { EXPORT_GAME } from "./export-operations.ts";
export { type Export, type ExportOrder, exportOf } from "./files/export.ts";
export { KEEP_MESSAGE } from "./keeping.ts";
export { REPOST_BOARD, wantsChat } from "./recap-screen.ts";
export { withSummary } from "./screens.ts";
export { leftOutText } from "./story/left-out.ts";
export { previously } from "./story/recap.ts";
export { toPassage, toWordsOf } from "./strike-screens.ts";
export { SUMMARY_LIMIT } from "./summaries.ts";

/** The story as it is read back: recaps, the journal and the storybook, and what goes in them. */
export const book: Feature = {
  steps: (context, participant) => ({
    story: storySteps(context, participant),
    linked: [
      recapStep(context, participant),
      fairDiceStep(participant),
      ...bookLinks(context, participant),
      strikeStep(context, participant),
    ],
  }),
  operations: [
    REPOST_BOARD,
    EXPORT_GAME,
    POST_BOOK,
    KEEP_MESSAGE,
    TAKE_OUT,
    SUM_UP,
    STRIKE,
    ALLOW_CHAT,
  ],
  notices: [SUMMARY_NOTICE, STRUCK_NOTICE, WOVEN_NOTICE],
  settings: [CHAT],
  values: [STRUCK_AUTHORS],
  // Summaries and kept chat are passages, which `speech` erases.
  erase: "nothing",
  carry: "nothing",
  boardText: lobbyText,
  afterAction: tellLateJoiner,
};
