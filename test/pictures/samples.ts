import { createCanvas, loadImage } from "@napi-rs/canvas";
import type { CardFace, Picture, Place } from "../../src/engine/picture.ts";

export const card = (face: CardFace, more = {}): Picture => ({
  kind: "cards",
  alt: "A card",
  rows: [{ label: "", cards: [{ face, ...more }] }],
});

export const spade = (rank: number, more = {}) => card({ rank, suit: "♠" }, more);

export const roll = (...pips: number[]): Picture => ({
  kind: "dice",
  alt: "A roll",
  dice: pips.map((each) => ({ pips: each, success: each > 3 })),
});

export const map = (...places: Place[]): Picture => ({
  kind: "map",
  alt: "A map",
  title: "The Gray City",
  places,
});

/** Read back by Skia, which shares nothing with our PNG writer. */
export async function decode(png: Buffer | undefined) {
  if (!png) throw new Error("No picture");
  const image = await loadImage(png);
  const { width, height } = image;
  const context = createCanvas(width, height).getContext("2d");
  context.drawImage(image, 0, 0);
  const bytes = Buffer.from(context.getImageData(0, 0, width, height).data);
  const pixels = Array.from(
    { length: width * height },
    (_, at) => `#${bytes.toString("hex", at * 4, at * 4 + 3)}`,
  );
  const opaque = bytes.every((byte, at) => at % 4 !== 3 || byte === 255);
  const count = (colour: string) => pixels.filter((pixel) => pixel === colour).length;
  /** How many separate patches of a colour there are, leaving out specks. */
  const patches = (colour: string, least = 60) => {
    const left = new Set(pixels.flatMap((pixel, at) => (pixel === colour ? [at] : [])));
    let found = 0;
    for (const first of left) {
      const patch = [first];
      left.delete(first);
      for (const at of patch)
        patch.push(...[at - 1, at + 1, at - width, at + width].filter((n) => left.delete(n)));
      if (patch.length >= least) found++;
    }
    return found;
  };
  return { width, height, pixels, opaque, count, patches };
}
