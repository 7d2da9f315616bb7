/** Cuts a long text into numbered files, each within Discord's limit on an upload. */

import type { Document } from "../core/model/operation.ts";
import { Spool } from "./spool.ts";

const TYPES = { md: "text/markdown", json: "application/json", html: "text/html" } as const;

/** A file that stays compressed until it is sent. */
export interface PackedDocument extends Omit<Document, "data"> {
  /** Its bytes once unpacked. */
  readonly size: number;
  readonly gzipped: Uint8Array;
}

/** Groups items so that none passes `room` bytes with its separators, unless one item does. */
export function pack(items: Iterable<string>, separator: string, room: number): Spool[] {
  const parts: Spool[] = [];
  for (const item of items) {
    let part = parts.at(-1);
    if (part && part.bytes + Buffer.byteLength(item) + 2 * separator.length <= room)
      part.add(separator);
    else {
      part = new Spool();
      parts.push(part);
    }
    part.add(item);
  }
  return parts.length > 0 ? parts : [new Spool()];
}

export function documentsOf(
  stem: string,
  extension: keyof typeof TYPES,
  parts: readonly Spool[],
  frame: (at: number) => readonly [opening: string, closing: string],
): PackedDocument[] {
  return parts.map((part, at) => {
    const [opening, closing] = frame(at);
    return {
      name: `${stem}${parts.length > 1 ? `-${at + 1}-of-${parts.length}` : ""}.${extension}`,
      contentType: TYPES[extension],
      size: Buffer.byteLength(opening + closing) + part.bytes,
      gzipped: part.gzipped(opening, closing),
    };
  });
}
