import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { decode } from "../engine/decode.ts";
import { causeOf, Failure } from "./terminal.ts";

export const MIB = 2 ** 20;

/** Decodes a file's bytes, and refuses them if they are no text. */
export function textOf(path: string, bytes: Uint8Array): string {
  const text = decode(bytes);
  if (text !== undefined) return text;
  throw new Failure(
    `${path} is not text in UTF-8, or in UTF-16 with a byte-order mark. Save it as UTF-8.`,
  );
}

/**
 * Reads a file, or gives nothing if it is over the limit. A pipe or a device has no size, so reading
 * also stops one byte past the limit.
 */
export function readAtMost(path: string, limit: number): Buffer | undefined {
  let file: number | undefined;
  try {
    file = openSync(path, "r");
    if (fstatSync(file).size > limit) return undefined;
    const chunks: Buffer[] = [];
    for (let left = limit + 1; left > 0; ) {
      const chunk = Buffer.allocUnsafe(Math.min(left, MIB / 16));
      const length = readSync(file, chunk);
      if (length === 0) return Buffer.concat(chunks);
      chunks.push(chunk.subarray(0, length));
      left -= length;
    }
    return undefined;
  } catch (error) {
    throw new Failure(`${path} can't be read: ${causeOf(error)}.`);
  } finally {
    if (file !== undefined) closeSync(file);
  }
}
