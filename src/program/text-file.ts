import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { causeOf, Failure } from "./terminal.ts";

export const MIB = 2 ** 20;

/** A pipe or a device has no size, so reading also stops one byte past the limit. */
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

/** UTF-16 without a mark shows by its zero bytes, since these files begin with plain letters. */
function encodingOf([first, second]: Uint8Array): string {
  if (first === 0 || (first === 0xfe && second === 0xff)) return "utf-16be";
  if (second === 0 || (first === 0xff && second === 0xfe)) return "utf-16le";
  return "utf-8";
}

/** Reads UTF-8 or UTF-16, and drops a byte-order mark. Bytes that are neither give nothing. */
export function decode(bytes: Uint8Array): string | undefined {
  try {
    const text = new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
    return text.includes("\0") ? undefined : text.replace(/^\ufeff+/, "");
  } catch {
    return undefined;
  }
}
