/** Writes PNGs with a palette. The canvas writes only full colour, at many times the cost. */
import { promisify } from "node:util";
import { deflate } from "node:zlib";
// zlib has a crc32 of its own only from Node 20.15.
import crc32 from "crc-32";
import type { Size } from "./geometry.ts";
import { PALETTE } from "./palette.ts";

const compress = promisify(deflate);

function chunk(type: string, data: Uint8Array): Buffer {
  const bytes = Buffer.allocUnsafe(data.length + 12);
  bytes.writeUInt32BE(data.length);
  bytes.write(type, 4, "latin1");
  bytes.set(data, 8);
  bytes.writeInt32BE(crc32.buf(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

const SIGNATURE = Buffer.from("\x89PNG\r\n\x1a\n", "latin1");
const COLOURS = chunk("PLTE", Uint8Array.from(PALETTE.flat()));
const END = chunk("IEND", new Uint8Array());
const BIT_DEPTH = 8;
const INDEXED = 3;

/** Encodes scanlines as a PNG. Each is a zero (no filter), then a palette index for each pixel. */
export async function encodePng({ width, height }: Size, scanlines: Uint8Array): Promise<Buffer> {
  const header = Buffer.alloc(13);
  header.writeUInt32BE(width, 0);
  header.writeUInt32BE(height, 4);
  header.set([BIT_DEPTH, INDEXED], 8);
  // Above level 3, zlib takes about four times as long to save a quarter of the bytes.
  const data = await compress(scanlines, { level: 3 });
  const parts = [SIGNATURE, chunk("IHDR", header), COLOURS, chunk("IDAT", data), END];
  // Not Buffer.concat: a small picture in the cache would keep a whole slab of Node's pool alive.
  const png = Buffer.alloc(parts.reduce((length, part) => length + part.length, 0));
  let at = 0;
  for (const part of parts) at += part.copy(png, at);
  return png;
}
