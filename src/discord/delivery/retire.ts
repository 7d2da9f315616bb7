import type { Spent } from "../../table/core/storage/sent-messages.ts";
import type { Channel } from "../channel/channel.ts";
import { NO_PINGS, wordsOnly } from "../render/message.ts";
import { isErrorKind } from "../rest/errors.ts";

/**
 * Cuts old messages down to their news, or removes those that have none, newest first. It stops at the first that
 * Discord refuses, and gives those that are left for another day.
 */
export async function retire(channel: Channel, spent: readonly Spent[]): Promise<Spent[]> {
  const left = [...spent];
  for (const board of spent.toReversed()) {
    try {
      await strip(channel, board);
    } catch (error) {
      if (isErrorKind(error, "uneditable", "forbidden", "locked")) break;
      if (!isErrorKind(error, "message-gone", "automod")) throw error;
    }
    left.pop();
  }
  return left;
}

async function strip(channel: Channel, { messageId, remnant }: Spent): Promise<void> {
  if (!remnant) return channel.remove(messageId);
  try {
    await channel.edit(messageId, wordsOnly(remnant));
  } catch (error) {
    if (!isErrorKind(error, "automod")) throw error;
    // Its words have been blocked since it was posted, so they can only stay as they are.
    await channel.edit(messageId, { components: [], allowed_mentions: NO_PINGS });
  }
}
