/** Cuts a long text into numbered files, each within Discord's limit on an upload. */

import type { Document } from "../core/model/operation.ts";

const TYPES = { md: "text/markdown", json: "application/json", html: "text/html" } as const;

/** Groups items so that none passes `room` bytes with its separators, unless one item does. */
export function pack(items: Iterable<string>, separator: string, room: number): Buffer[] {
  const parts: Buffer[] = [];
  let pieces: Buffer[] = [];
  let left = room;
  for (const item of items) {
    const piece = Buffer.from(separator + item);
    if (piece.length > left && pieces.length > 0) {
      parts.push(Buffer.concat(pieces));
      [pieces, left] = [[], room];
    }
    pieces.push(piece);
    left -= piece.length;
  }
  return [...parts, Buffer.concat(pieces)].map((part) => part.subarray(separator.length));
}

export function documentsOf(
  stem: string,
  extension: keyof typeof TYPES,
  parts: readonly Buffer[],
  frame: (at: number) => readonly [opening: string, closing: string],
): Document[] {
  return parts.map((part, at) => {
    const [opening, closing] = frame(at);
    const data = Buffer.alloc(Buffer.byteLength(opening + closing) + part.length);
    const start = data.write(opening);
    data.write(closing, start + part.copy(data, start));
    return {
      name: `${stem}${parts.length > 1 ? `-${at + 1}-of-${parts.length}` : ""}.${extension}`,
      contentType: TYPES[extension],
      data,
    };
  });
}
