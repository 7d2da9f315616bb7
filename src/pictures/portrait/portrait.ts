/** Portraits as PNGs. Nothing here needs the store or a font, so a worker thread can use it too. */
import { createHash } from "node:crypto";
import { LRUCache } from "lru-cache";
import { isEmblem, PORTRAIT_SIZE, type Portrait } from "../../engine/portrait.ts";
import { loadSkia } from "../skia.ts";
import { Brush } from "./brush.ts";
import { drawCat } from "./cat.ts";
import { EMBLEMS } from "./emblems.ts";

const drawn = new LRUCache<string, Buffer>({
  maxSize: 2 ** 20,
  sizeCalculation: (png) => png.length,
});

/**
 * A key that is equal for portraits that look alike. It can name a file, or tell when an avatar is
 * outdated.
 */
export function portraitKey({ upload, figure, looks, details }: Portrait): string {
  return createHash("sha256")
    .update(upload ?? JSON.stringify([figure, looks, details]))
    .digest("hex")
    .slice(0, 16);
}

/**
 * Draws a portrait as a square of `PORTRAIT_SIZE`, which also reads when cut to a circle. The
 * buffer is cached, so don't write to it.
 */
export async function portraitPng(portrait: Portrait): Promise<Buffer> {
  if (portrait.upload) return Buffer.from(portrait.upload);
  const key = portraitKey(portrait);
  const png = drawn.get(key) ?? (await draw(portrait));
  drawn.set(key, png);
  return png;
}

/** Draws a portrait without caching it, as for an export. */
export async function portraitPngOnce(portrait: Portrait): Promise<Buffer> {
  return portrait.upload ? Buffer.from(portrait.upload) : draw(portrait);
}

async function draw({ figure, looks, details = {} }: Portrait): Promise<Buffer> {
  const skia = await loadSkia();
  const canvas = skia.createCanvas(PORTRAIT_SIZE, PORTRAIT_SIZE);
  const brush = new Brush(skia, canvas);
  if (isEmblem(figure)) EMBLEMS[figure](brush, looks);
  else drawCat(brush, { build: figure, looks, details });
  return canvas.encode("png");
}
