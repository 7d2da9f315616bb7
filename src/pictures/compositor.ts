/** Prints scenes by copying ready-made sprites, so that most pictures never touch the canvas. */
import { setImmediate as nextTurn } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import { loadCanvas } from "./canvas.ts";
import { CLEAR, indexOf } from "./palette.ts";
import { encodePng } from "./png.ts";
import type { Scene, Sprite, Stamp } from "./scene.ts";

/**
 * The size of the sprite cache. Every card, die and part of the map takes about 3 MB, and the rest
 * is for names.
 */
const SPRITE_BYTES = 5 * 2 ** 20;

export class Compositor {
  readonly #sprites = new LRUCache<string, Uint8Array>({
    maxSize: SPRITE_BYTES,
    sizeCalculation: (pixels, key) => pixels.length + key.length,
  });
  #sheet = new Uint8Array();

  /** Prints a scene as a PNG. The sheet is reused, so wait for one scene before printing the next. */
  async compose(scene: Scene): Promise<Buffer> {
    const stride = scene.width + 1;
    const length = stride * scene.height;
    if (this.#sheet.length < length) this.#sheet = new Uint8Array(length);
    const sheet = this.#sheet.subarray(0, length).fill(indexOf(scene.ground));
    for (let at = 0; at < length; at += stride) sheet[at] = 0;
    for (const stamp of scene.stamps) {
      const { key, width, height } = stamp.sprite;
      const id = `${width}x${height} ${key}`;
      copy(this.#sprites.get(id) ?? (await this.#draw(id, stamp.sprite)), stamp, sheet, stride);
    }
    return encodePng(scene, sheet);
  }

  clear(): void {
    this.#sprites.clear();
    this.#sheet = new Uint8Array();
  }

  async #draw(id: string, sprite: Sprite): Promise<Uint8Array> {
    const canvas = await loadCanvas();
    // One sprite a turn, so that a picture full of new ones holds up no interaction.
    await nextTurn();
    const pixels = canvas.render(sprite);
    this.#sprites.set(id, pixels);
    return pixels;
  }
}

/** Copies a sprite onto the sheet. It may hang off the foot, but off no other side. */
function copy(pixels: Uint8Array, stamp: Stamp, sheet: Uint8Array, stride: number): void {
  const { width, height, ground } = stamp.sprite;
  const rows = Math.min(height, sheet.length / stride - stamp.y);
  for (let row = 0; row < rows; row++) {
    const from = row * width;
    const to = (stamp.y + row) * stride + 1 + stamp.x;
    if (ground) sheet.set(pixels.subarray(from, from + width), to);
    else
      for (let column = 0; column < width; column++) {
        const pixel = pixels[from + column] ?? CLEAR;
        if (pixel !== CLEAR) sheet[to + column] = pixel;
      }
  }
}
