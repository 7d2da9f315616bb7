import type { LRUCache } from "lru-cache";
import type { Log } from "../../log.ts";
import type { Venue } from "../../table/table.ts";
import type { Grip } from "../answer.ts";
import type { Api } from "../api.ts";
import type { Illustrator } from "../illustrator.ts";
import type { Message } from "../message.ts";
import type { Tasks } from "../tasks.ts";
import { troubleOf } from "../trouble.ts";

/** What a delivery works with. */
export interface Round {
  readonly venue: Venue;
  readonly api: Api;
  readonly illustrator: Illustrator;
  readonly tasks: Tasks;
  readonly log: Log;
  /** By message id, for as long as their tokens live. They are never stored. */
  readonly grips: LRUCache<string, Grip>;
  /** Channels where the bot may not attach files. */
  readonly bare: LRUCache<string, true>;
  /** Channels that refused a plain post, so that only a reply can carry their messages. */
  readonly shut: LRUCache<string, true>;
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
    round.grips.delete(messageId);
    if (troubleOf(error) !== "token-dead") throw error;
  }
  return round.api.edit(channelId, messageId, message);
}
