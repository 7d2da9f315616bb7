/** Portraits as PNGs. Nothing here needs the store or a font, so the worker can use it too. */
import { createHash } from "node:crypto";
import { LRUCache } from "lru-cache";
import { isEmblem, PORTRAIT_SIZE, type Portrait } from "../../engine/portrait.ts";
import { loadSkia } from "../skia.ts";
import { Brush } from "./brush.ts";
import { drawCat } from "./cat.ts";
import { drawHeadwear } from "./details.ts";
import { drawPaw, EMBLEMS } from "./emblems.ts";
import { drawFramed } from "./framing.ts";

const drawn = new LRUCache<string, Buffer>({
  maxSize: 2 ** 20,
  sizeCalculation: (png) => png.length,
});

/** A key that is equal for portraits that look alike, and changes with the picture. */
export function portraitKey({ upload, framing, figure, looks, details }: Portrait): string {
  const hash = createHash("sha256");
  if (upload) hash.update(upload).update(framing ?? "");
  // The narrator is the same at every table.
  else hash.update(JSON.stringify([figure, figure !== "narrator" && looks, details]));
  return hash.digest("hex").slice(0, 16);
}

/**
 * Draws a portrait as a square of `PORTRAIT_SIZE`, which also reads when cut to a circle. The
 * buffer is cached, so don't write to it.
 */
export async function portraitPng(portrait: Portrait): Promise<Buffer> {
  const key = portraitKey(portrait);
  const png = drawn.get(key) ?? (await portraitPngOnce(portrait));
  drawn.set(key, png);
  return png;
}

/** Draws a portrait without caching it, as for an export. */
export async function portraitPngOnce(
  { upload, framing, figure, looks, details = {} }: Portrait,
  size: number = PORTRAIT_SIZE,
): Promise<Buffer> {
  const skia = await loadSkia();
  const canvas = skia.createCanvas(size, size);
  if (upload) {
    const image = await skia.loadImage(Buffer.from(upload));
    drawFramed(canvas, image, framing);
  } else if (isEmblem(figure)) {
    const brush = new Brush(skia, canvas);
    EMBLEMS[figure](brush, looks);
    drawHeadwear(brush, details);
  } else drawCat(new Brush(skia, canvas), { build: figure, looks, details });
  return canvas.encode("png");
}

/** Draws the avatar of a voice that has no portrait. */
export async function pawPng(): Promise<Buffer> {
  const skia = await loadSkia();
  const canvas = skia.createCanvas(PORTRAIT_SIZE, PORTRAIT_SIZE);
  drawPaw(new Brush(skia, canvas));
  return canvas.encode("png");
}
