/** Tells a picture file that ends too soon. A decoder would draw what there is, and leave the rest blank. */

/** Each format by how it begins, with a walk that gives where its picture ends. */
const FORMATS: readonly (readonly [start: RegExp, endOf: (file: Buffer) => number])[] = [
  [/^\x89PNG/, endOfPng],
  [/^\xff\xd8\xff/, endOfJpeg],
  [/^GIF8/, endOfGif],
  [/^RIFF.{4}WEBP/s, (file) => 8 + file.readUInt32LE(4)],
];

/** Whether a PNG, JPEG, GIF or WebP lacks its end. More may follow that, as phones append a video. */
export function isCutOff(file: Buffer): boolean {
  const start = file.toString("latin1", 0, 12);
  const [, endOf] = FORMATS.find(([pattern]) => pattern.test(start)) ?? [];
  try {
    return endOf !== undefined && endOf(file) > file.length;
  } catch (error) {
    // The walk has read past the last byte.
    if (error instanceof RangeError) return true;
    throw error;
  }
}

function endOfPng(file: Buffer): number {
  for (let at = 8; ; ) {
    const isLast = file.toString("latin1", at + 4, at + 8) === "IEND";
    at += 12 + file.readUInt32BE(at);
    if (isLast) return at;
  }
}

/** Segments are stepped over, since one may hold a thumbnail that has an end of its own. */
function endOfJpeg(file: Buffer): number {
  for (let at = 2; ; ) {
    const marker = file.readUInt8(at) === 0xff ? file.readUInt8(at + 1) : 0;
    if (marker === 0xd9) return at + 2;
    const isSegment = marker >= 0xc0 && marker < 0xff && (marker < 0xd0 || marker > 0xd8);
    at += isSegment ? 2 + file.readUInt16BE(at + 2) : 1;
  }
}

function endOfGif(file: Buffer): number {
  const paletteAfter = (flags: number): number => (flags & 0x80 ? 3 * 2 ** ((flags & 7) + 1) : 0);
  let at = 13 + paletteAfter(file.readUInt8(10));
  for (;;) {
    const block = file.readUInt8(at);
    if (block === 0x21) at += 2;
    else if (block === 0x2c) at += 11 + paletteAfter(file.readUInt8(at + 9));
    else return at + 1;
    while (file.readUInt8(at) > 0) at += 1 + file.readUInt8(at);
    at++;
  }
}
