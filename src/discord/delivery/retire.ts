import type { Language } from "../../engine/language.ts";
import { md } from "../../engine/text.ts";
import type { OldBoard } from "../../table/core/storage/sent-messages.ts";
import type { Channel } from "../channel/channel.ts";
import { NO_PINGS, wordsOnly } from "../render/message.ts";
import { isErrorKind } from "../rest/errors.ts";

/** What is left of a board without news, where someone's panel is a reply to it. */
const MOVED = md`-# The table goes on below.`;

/**
 * Cuts old messages down to their news, or removes those that have none, newest first. It stops at the first that
 * Discord refuses, and gives those that are left for another day.
 */
export async function retire(
  channel: Channel,
  oldBoards: readonly OldBoard[],
  language: Language,
): Promise<OldBoard[]> {
  const left = [...oldBoards];
  for (const board of oldBoards.toReversed()) {
    try {
      await (board.news ? strip(channel, board) : putAway(channel, board, language));
    } catch (error) {
      if (isErrorKind(error, "uneditable", "forbidden", "locked")) break;
      if (!isErrorKind(error, "message-gone", "automod")) throw error;
    }
    left.pop();
  }
  return left;
}

/** Removes a board that has no news, or leaves a line of it for a panel that is its reply. */
async function putAway(
  channel: Channel,
  { messageId }: OldBoard,
  language: Language,
): Promise<void> {
  try {
    if (channel.hasReplyTo(messageId))
      return await strip(channel, { messageId, news: MOVED.in(language) });
  } catch (error) {
    // A second board would mislead everyone, and that panel is over an hour old.
    if (!isErrorKind(error, "uneditable")) throw error;
  }
  await channel.remove(messageId);
}

async function strip(channel: Channel, { messageId, news }: OldBoard): Promise<void> {
  try {
    await channel.edit(messageId, wordsOnly(news));
  } catch (error) {
    if (!isErrorKind(error, "automod")) throw error;
    // Its words have been blocked since it was posted, so they can only stay as they are.
    await channel.edit(messageId, { components: [], allowed_mentions: NO_PINGS });
  }
}
