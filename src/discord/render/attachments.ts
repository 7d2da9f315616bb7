import type { Picture } from "../../engine/picture.ts";
import { withNames } from "../../engine/text.ts";
import type { Log } from "../../log.ts";
import type { PictureQueue } from "../../pictures/queue.ts";
import type { MessageHandle } from "../reply/responder.ts";
import { NO_PINGS, type Upload } from "./message.ts";

/** Puts pictures on messages. Every message stands without one, so nothing here fails or is retried. */
export class PictureAttacher {
  readonly #pictureQueue: PictureQueue;
  readonly #log: Log;
  /** The picture that each message is waiting for. A later screen overrules it. */
  readonly #pending = new Map<string, Picture>();

  constructor(pictureQueue: PictureQueue, log: Log) {
    this.#pictureQueue = pictureQueue;
    this.#log = log;
  }

  async uploads(picture: Picture | undefined): Promise<Upload[]> {
    const data = picture && (await this.#pictureQueue.paint(picture));
    if (!picture || !data) return [];
    const alt = withNames(picture.alt, () => "a player");
    return [{ name: `${picture.kind}.png`, data, contentType: "image/png", alt }];
  }

  /** Adds a picture to a reply that has gone out, so that drawing never delays an answer. */
  async add(handle: MessageHandle, picture: Picture | undefined): Promise<void> {
    if (!picture) return;
    const { messageId } = handle;
    if (messageId) this.#pending.set(messageId, picture);
    try {
      const uploads = await this.uploads(picture);
      const isCurrent = !messageId || this.#pending.get(messageId) === picture;
      if (isCurrent && uploads.length > 0)
        await handle.edit({ body: { allowed_mentions: NO_PINGS }, uploads });
    } catch (error) {
      this.#log.debug({ err: error }, "A picture was left out");
    } finally {
      if (this.#pending.get(messageId) === picture) this.#pending.delete(messageId);
    }
  }

  /** The message is about to show something else. */
  cancel(messageId: string): void {
    this.#pending.delete(messageId);
  }
}
