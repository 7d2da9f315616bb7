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

/** Its middle square is red above and blue below, and anything to either side is green. */
export function photo(width: number, height: number, format: string): Buffer {
  const canvas = createCanvas(width, height);
  const context = canvas.getContext("2d");
  const left = (width - height) / 2;
  for (const [colour, ...box] of [
    ["#00ff00", 0, 0, width, height],
    ["#ff0000", left, 0, height, height / 2],
    ["#0000ff", left, height / 2, height, height / 2],
  ]) {
    context.fillStyle = colour;
    context.fillRect(...box);
  }
  return canvas.toBuffer(`image/${format}`);
}

/** The start of a PNG that claims a size. */
export function pngHeader(width: number, height: number): Buffer {
  const header = Buffer.from(photo(2, 2, "png").subarray(0, 33));
  header.writeUInt32BE(width, 16);
  header.writeUInt32BE(height, 20);
  return header;
}

export async function pixelsOf(png: Uint8Array) {
  const image = await loadImage(png);
  const context = createCanvas(image.width, image.height).getContext("2d");
  context.drawImage(image, 0, 0);
  return context.getImageData(0, 0, image.width, image.height);
}

/** Someone standing: a red head, a green body and blue feet, each a square. */
export function standing(format = "png"): Buffer {
  const canvas = createCanvas(600, 1800);
  const context = canvas.getContext("2d");
  for (const [at, colour] of ["#ff0000", "#00ff00", "#0000ff"].entries()) {
    context.fillStyle = colour;
    context.fillRect(0, 600 * at, 600, 600);
  }
  return canvas.toBuffer(`image/${format}`);
}

/** Which pure colour a picture has at a point, given as shares of its sides. */
export async function colourAt(picture: Uint8Array, across = 0.5, down = 0.5) {
  const { data, width, height } = await pixelsOf(picture);
  const at = 4 * (width * Math.floor(down * height) + Math.floor(across * width));
  return ["red", "green", "blue"].find((_, pure) =>
    [0, 1, 2].every((channel) => Math.abs(data[at + channel] - (channel === pure ? 255 : 0)) < 20),
  );
}
