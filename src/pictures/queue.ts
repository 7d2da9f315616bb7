import { createHash } from "node:crypto";
import { setImmediate as nextTurn } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import type { WordedPicture } from "../engine/picture.ts";
import { cardScene } from "./cards.ts";
import { Compositor } from "./compositor.ts";
import { diceScene, rollsScene } from "./dice.ts";
import { mapScene } from "./map/map.ts";
import type { Scene } from "./scene.ts";

export interface PictureQueueOptions {
  /** The most bytes of finished pictures to keep. Zero keeps none. */
  readonly cacheBytes?: number;
  /** The most different pictures that may wait, counting the one being drawn. */
  readonly backlog?: number;
  /** Told why a picture could not be drawn. By default, the first failure is a process warning. */
  readonly onError?: (error: unknown) => void;
}

/** Turns pictures into PNGs, one at a time, between the bot's other work. */
export class PictureQueue {
  readonly #compositor = new Compositor();
  readonly #waiting = new Map<string, Promise<Buffer | undefined>>();
  readonly #cache: LRUCache<string, Buffer>;
  readonly #backlog: number;
  readonly #onError: (error: unknown) => void;
  #last: Promise<unknown> = Promise.resolve();
  #closed = false;

  constructor({ cacheBytes = 2 ** 20, backlog = 32, onError }: PictureQueueOptions = {}) {
    this.#cache = new LRUCache({
      maxSize: Math.max(1, cacheBytes),
      sizeCalculation: (png) => png.length,
    });
    this.#backlog = backlog;
    this.#onError = onError ?? warnOnce();
  }

  /**
   * Draws a picture as a PNG. It gives nothing if the queue is too busy, is closed or cannot draw
   * it, since every message stands without one. Equal pictures share a buffer, so don't write to
   * it.
   */
  paint(picture: WordedPicture): Promise<Buffer | undefined> {
    if (this.#closed) return Promise.resolve(undefined);
    const key = keyOf(picture);
    const known = this.#cache.get(key) ?? this.#waiting.get(key);
    if (known || this.#waiting.size >= this.#backlog) return Promise.resolve(known);
    const draw = (): Promise<Buffer | undefined> => this.#draw(key, picture);
    const png = this.#last.then(draw, draw);
    this.#waiting.set(key, png);
    this.#last = png;
    return png;
  }

  /** Finishes the pictures already asked for, then lets go of their memory. */
  async close(): Promise<void> {
    this.#closed = true;
    await Promise.allSettled(this.#waiting.values());
    this.#cache.clear();
    this.#compositor.clear();
  }

  async #draw(key: string, picture: WordedPicture): Promise<Buffer | undefined> {
    try {
      await nextTurn();
      const png = await this.#compositor.compose(sceneOf(picture));
      this.#cache.set(key, png);
      return png;
    } catch (error) {
      this.#onError(error);
      return undefined;
    } finally {
      this.#waiting.delete(key);
    }
  }
}

function keyOf(picture: WordedPicture): string {
  return createHash("sha256")
    .update(JSON.stringify({ ...picture, alt: undefined }))
    .digest("base64");
}

function sceneOf(picture: WordedPicture): Scene {
  switch (picture.kind) {
    case "cards":
      return cardScene(picture.rows);
    case "dice":
      return diceScene(picture.dice);
    case "rolls":
      return rollsScene(picture.rows);
    case "map":
      return mapScene(picture.title, picture.places);
  }
}

function warnOnce(): (error: unknown) => void {
  let warned = false;
  return (error) => {
    if (!warned) process.emitWarning(`A picture was left out: ${String(error)}`);
    warned = true;
  };
}
