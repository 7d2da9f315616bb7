/**
 * Which characters a font holds. The canvas won't say, and takes any that are missing from the
 * machine's own fonts.
 */
import { brotliDecompressSync } from "node:zlib";

/** Runs of code points. */
export type Ranges = readonly (readonly [first: number, last: number])[];

export function holds(ranges: Ranges, character: string): boolean {
  const point = character.codePointAt(0) ?? 0;
  return ranges.some(([first, last]) => point >= first && point <= last);
}

function offsets(count: number, first: number, size: number): number[] {
  return Array.from({ length: count }, (_, at) => first + at * size);
}

function cmapOfTrueType(font: Buffer): Buffer | undefined {
  const entry = offsets(font.readUInt16BE(4), 12, 16).find(
    (at) => font.toString("latin1", at, at + 4) === "cmap",
  );
  return entry === undefined ? undefined : font.subarray(font.readUInt32BE(entry + 8));
}

/** WOFF2 knows the common tables by number. */
const TAG = { cmap: 0, glyf: 10, loca: 11, spelledOut: 63 } as const;

/** A directory of lengths, and then every table in one compressed stream. */
function cmapOfWoff2(font: Buffer): Buffer | undefined {
  let at = 48;
  const readLength = (sofar = 0): number => {
    const byte = font.readUInt8(at++);
    const value = sofar * 128 + (byte & 127);
    return byte & 128 ? readLength(value) : value;
  };
  let [cmap, offset] = [-1, 0];
  for (let left = font.readUInt16BE(12); left > 0; left--) {
    const flags = font.readUInt8(at++);
    const [tag, transform] = [flags & 63, flags >> 6];
    if (tag === TAG.spelledOut) at += 4;
    if (tag === TAG.cmap) cmap = offset;
    const length = readLength();
    const isTransformed = transform !== (tag === TAG.glyf || tag === TAG.loca ? 3 : 0);
    offset += isTransformed ? readLength() : length;
  }
  if (cmap < 0) return undefined;
  return brotliDecompressSync(font.subarray(at, at + font.readUInt32BE(20))).subarray(cmap);
}

/** Reads a TrueType or WOFF2 font's `cmap`: format 12 if it has one, or else format 4. */
export function charactersOf(font: Buffer): Ranges {
  const cmap = font.toString("latin1", 0, 4) === "wOF2" ? cmapOfWoff2(font) : cmapOfTrueType(font);
  if (!cmap) throw new Error("The font has no character map");
  const tables = offsets(cmap.readUInt16BE(2), 4, 8).map((at) =>
    cmap.subarray(cmap.readUInt32BE(at + 4)),
  );
  const full = tables.find((table) => table.readUInt16BE(0) === 12);
  if (full)
    return offsets(full.readUInt32BE(12), 16, 12).map((at) => [
      full.readUInt32BE(at),
      full.readUInt32BE(at + 4),
    ]);
  const basic = tables.find((table) => table.readUInt16BE(0) === 4);
  if (!basic) throw new Error("The font has no Unicode map");
  const bytes = basic.readUInt16BE(6);
  // The last segment only marks the end.
  return offsets(bytes / 2 - 1, 14, 2).map((at) => [
    basic.readUInt16BE(at + bytes + 2),
    basic.readUInt16BE(at),
  ]);
}
