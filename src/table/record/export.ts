import type { PlayerId } from "../../engine/seats.ts";
import type { Entry } from "../storage/log.ts";
import type { Table } from "../storage/table.ts";
import { journalOf } from "./journal.ts";
import { recordOf } from "./record.ts";

export interface Document {
  readonly name: string;
  readonly text: string;
}

/** The journal and the record, each split into numbered parts if it passes `limit` bytes. */
export function exportOf(
  table: Table,
  log: readonly Entry[],
  reader: PlayerId,
  limit: number,
): Document[] {
  const { entries, ...header } = recordOf(table, log, reader);
  // An entry a line keeps the file small, and still readable.
  const opening = `${JSON.stringify(header, undefined, 2).slice(0, -2)},\n  "entries": [\n`;
  const closing = "\n  ]\n}\n";
  const room = limit - Buffer.byteLength(opening + closing);
  const records = pack(
    entries.map((entry) => `    ${JSON.stringify(entry)}`),
    ",\n",
    room,
  );
  const journals = pack(journalOf(table, log), "\n\n", limit - 1);
  return [
    ...named(
      `${table.game.id}-journal`,
      "md",
      journals.map((text) => `${text}\n`),
    ),
    ...named(
      `${table.game.id}-record`,
      "json",
      records.map((text) => opening + text + closing),
    ),
  ];
}

function pack(items: readonly string[], separator: string, room: number): string[] {
  const parts: string[][] = [];
  let left = 0;
  for (const item of items) {
    const size = Buffer.byteLength(item + separator);
    if (size > left) {
      parts.push([]);
      left = room;
    }
    parts.at(-1)?.push(item);
    left -= size;
  }
  return parts.map((part) => part.join(separator));
}

function named(stem: string, extension: string, texts: readonly string[]): Document[] {
  return texts.map((text, at) => ({
    name: `${stem}${texts.length > 1 ? `-${at + 1}-of-${texts.length}` : ""}.${extension}`,
    text,
  }));
}
