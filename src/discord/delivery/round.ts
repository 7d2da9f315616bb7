import type { LRUCache } from "lru-cache";
import type { Log } from "../../log.ts";
import type { Venue } from "../../table/venue.ts";
import type { Grip } from "../answer.ts";
import type { Api } from "../api.ts";
import type { Illustrator } from "../illustrator.ts";
import type { Message } from "../message.ts";
import type { Tasks } from "../tasks.ts";
import { isTrouble } from "../trouble.ts";
import type { Notebook } from "./notebook.ts";
import { digestOf } from "./notes.ts";

/** What a delivery works with. */
export interface Round {
  readonly venue: Venue;
  readonly api: Api;
  readonly illustrator: Illustrator;
  readonly tasks: Tasks;
  readonly log: Log;
  readonly notebook: Notebook;
  /** By message id, for as long as their tokens live. They are never stored. */
  readonly grips: LRUCache<string, Grip>;
  /** Channels where the bot may not attach files. */
  readonly bare: LRUCache<string, true>;
}

/** Edits through an interaction's token if there is one, and otherwise as the bot. */
export async function editMessage(
  round: Round,
  channelId: string,
  messageId: string,
  message: Message,
): Promise<void> {
  const grip = round.grips.get(messageId);
  try {
    if (grip) return await grip.edit(message);
  } catch (error) {
    if (!isTrouble(error, "token-dead", "passing")) throw error;
    round.grips.delete(messageId);
  }
  return round.api.edit(channelId, messageId, message);
}

/**
 * Posts as the bot, and gives the message's id. Every attempt at one message has the same `nonce`,
 * even if play has moved on, so an earlier attempt that did arrive is brought up to date.
 */
export async function postMessage(
  { api }: Round,
  channelId: string,
  message: Message,
  nonce: string,
): Promise<string> {
  const { id, isStale } = await api.post(channelId, message, nonce);
  try {
    if (isStale) await api.edit(channelId, id, message);
    return id;
  } catch (error) {
    if (!isTrouble(error, "uneditable", "message-gone")) throw error;
    return (await api.post(channelId, message, digestOf(nonce, message.body))).id;
  }
}
