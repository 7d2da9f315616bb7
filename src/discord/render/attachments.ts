import type { Picture, WordedPicture } from "../../engine/picture.ts";
import { withNames } from "../../engine/text.ts";
import { t, worded } from "../../engine/words.ts";
import type { Log } from "../../log.ts";
import type { PictureQueue } from "../../pictures/queue.ts";
import type { MessageHandle, Upload } from "../rest/message.ts";
import type { RenderContext } from "./context.ts";
import { NO_PINGS } from "./message.ts";

/** A reply has three seconds, and most pictures take a few milliseconds. */
const REPLY_WAITS_MS = 250;

/** A picture as one reader gets it. */
export function wordedPicture(
  picture: Picture | undefined,
  { language }: Pick<RenderContext, "language">,
): WordedPicture | undefined {
  const shown = worded(picture, language);
  return shown && { ...shown, alt: withNames(shown.alt, () => t`a player`.in(language)) };
}

/** Puts pictures on messages. Every message stands without one, so nothing here fails or is retried. */
export class PictureAttacher {
  readonly #pictureQueue: PictureQueue;
  readonly #log: Log;
  readonly #replyWaitsMs: number;
  /** The picture that each message is waiting for. A later screen overrules it. */
  readonly #pending = new Map<string, WordedPicture>();

  constructor(pictureQueue: PictureQueue, log: Log, replyWaitsMs = REPLY_WAITS_MS) {
    this.#pictureQueue = pictureQueue;
    this.#log = log;
    this.#replyWaitsMs = replyWaitsMs;
  }

  async uploads(picture: WordedPicture | undefined): Promise<Upload[]> {
    const data = picture && (await this.#pictureQueue.paint(picture));
    if (!picture || !data) return [];
    return [{ name: `${picture.kind}.png`, data, contentType: "image/png", alt: picture.alt }];
  }

  /** A picture's files, for a reply. If it is late there are none, and drawing goes on for `add`. */
  uploadsInTime(picture: WordedPicture | undefined): Promise<Upload[] | undefined> {
    return new Promise((resolve, reject) => {
      const late = setTimeout(resolve, this.#replyWaitsMs, undefined);
      this.uploads(picture)
        .then(resolve, reject)
        .finally(() => clearTimeout(late));
    });
  }

  /** Adds a picture to a reply that has gone out. */
  async add(handle: MessageHandle, picture: WordedPicture | undefined): Promise<void> {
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

  /** Drops the picture that a message is waiting for, since it is about to show something else. */
  cancel(messageId: string): void {
    this.#pending.delete(messageId);
  }
}
