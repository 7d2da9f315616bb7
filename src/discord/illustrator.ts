import type { Picture } from "../engine/picture.ts";
import { withNames } from "../engine/text.ts";
import type { Log } from "../log.ts";
import type { Painter } from "../pictures/painter.ts";
import type { Grip } from "./answer.ts";
import { NO_PINGS, type Upload } from "./message.ts";

/** Puts pictures on messages. Every message stands without one, so nothing here fails or is retried. */
export class Illustrator {
  readonly #painter: Painter;
  readonly #log: Log;
  /** The picture that each message is waiting for. A later screen overrules it. */
  readonly #pending = new Map<string, Picture>();

  constructor(painter: Painter, log: Log) {
    this.#painter = painter;
    this.#log = log;
  }

  async uploads(picture: Picture | undefined): Promise<Upload[]> {
    const data = picture && (await this.#painter.paint(picture));
    if (!picture || !data) return [];
    const alt = withNames(picture.alt, () => "a player");
    return [{ name: `${picture.kind}.png`, data, contentType: "image/png", alt }];
  }

  /** Adds a picture to a reply that has gone out, so that drawing never delays an answer. */
  async add(grip: Grip, picture: Picture | undefined): Promise<void> {
    if (!picture) return;
    const { messageId } = grip;
    if (messageId) this.#pending.set(messageId, picture);
    try {
      const uploads = await this.uploads(picture);
      const isCurrent = !messageId || this.#pending.get(messageId) === picture;
      if (isCurrent && uploads.length > 0)
        await grip.edit({ body: { allowed_mentions: NO_PINGS }, uploads });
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
