/** Portraits as PNGs. Nothing here needs the store or a font, so a worker thread can use it too. */
import { createHash } from "node:crypto";
import { type Looks, PORTRAIT_SIZE, type Portrait } from "../../engine/portrait.ts";
import { oval } from "../shapes.ts";
import { loadSkia } from "../skia.ts";

const FUR: Record<Looks["coat"], string> = {
  ginger: "#ee9440",
  slate: "#74809a",
  cream: "#f4dcb0",
  black: "#33323f",
  brown: "#9c7350",
  white: "#fbf7f0",
  tawny: "#d1a25e",
  silver: "#bcc3cf",
  chocolate: "#63402f",
  lilac: "#b7a2bd",
};

/** Equal for portraits that look alike, so it can name a file or tell when an avatar is outdated. */
export function portraitKey({ upload, ...drawing }: Portrait): string {
  return createHash("sha256")
    .update(upload ?? JSON.stringify(drawing))
    .digest("hex")
    .slice(0, 16);
}

/** A square of `PORTRAIT_SIZE`, which also reads when cut to a circle. Don't write to the buffer. */
export async function portraitPng({ upload, looks }: Portrait): Promise<Buffer> {
  if (upload) return Buffer.from(upload);
  const skia = await loadSkia();
  const canvas = skia.createCanvas(PORTRAIT_SIZE, PORTRAIT_SIZE);
  const context = canvas.getContext("2d");
  const fill = (colour: string, path: string): void => {
    context.fillStyle = colour;
    context.fill(new skia.Path2D(path));
  };
  fill("#4f8f8b", "M0 0H256V256H0Z");
  fill(FUR[looks.coat], "M56 40L104 76H152L200 40L208 128C216 232 40 232 48 128Z");
  fill("#191b26", `${oval(96, 134, 10, 14)}${oval(160, 134, 10, 14)}M118 160H138L128 172Z`);
  return canvas.encode("png");
}
