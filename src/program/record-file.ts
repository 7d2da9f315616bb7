import { statSync } from "node:fs";
import * as z from "zod";
import { toDotPath } from "zod/v4/core";
import {
  GameRecord,
  type LongRecord,
  RECORD_NAME,
  RECORD_VERSION,
  RecordEntry,
} from "../table/history/record-format.ts";
import { Failure } from "./terminal.ts";
import { MIB, readAtMost, textOf } from "./text-file.ts";

/** The limit for one file. The bot writes at most 10 MiB, which saving as UTF-16 doubles. */
const MOST_FILE_MIB = 32;
/** The limit for all of a record's parts. A table's log may take 64 MiB, and its record six times that. */
const MOST_RECORD_MIB = 512;

const FormatTag = z.looseObject({
  format: z.literal(RECORD_NAME),
  version: z.unknown().optional(),
});
const Header = GameRecord.extend({ entries: z.array(z.unknown()).min(1) });

interface Source {
  readonly path: string;
  /** Only of a pipe, which can't be read again. */
  readonly bytes?: Uint8Array;
}

/** All that is kept of a file while others are read. */
interface Part {
  readonly source: Source;
  readonly header: Omit<GameRecord, "entries">;
  readonly first: number;
  readonly last: number;
}

/** Reads one record from its parts, which may come in any order. It holds one part at a time. */
export function readRecord(paths: readonly string[]): LongRecord {
  const parts = inOrder(sourcesOf(paths).map(partOf));
  return {
    ...(parts.at(-1) as Part).header,
    entries: {
      *[Symbol.iterator]() {
        for (const { source } of parts) {
          // Each is let go as it is given, so that none is held while the next part is parsed.
          const left = recordFrom(source).entries.reverse();
          for (let entry = left.pop(); entry; entry = left.pop()) yield entry;
        }
      },
    },
  };
}

/** Measures every file before any is parsed, so that too large a record is refused at once. */
function sourcesOf(paths: readonly string[]): Source[] {
  let room = MOST_RECORD_MIB * MIB;
  return paths.map((path) => {
    const bytes = bytesOf(path, Math.min(room, MOST_FILE_MIB * MIB));
    room -= bytes.length;
    return statSync(path).isFile() ? { path } : { path, bytes };
  });
}

function bytesOf(path: string, limit = MOST_FILE_MIB * MIB): Uint8Array {
  const bytes = readAtMost(path, limit);
  if (bytes) return bytes;
  throw new Failure(
    `${path} is too large: the limit is ${MOST_FILE_MIB} MiB for a file, and ${MOST_RECORD_MIB} MiB for all of a record's parts.`,
  );
}

function recordFrom({ path, bytes = bytesOf(path) }: Source): GameRecord {
  return recordIn(path, jsonIn(path, bytes));
}

function partOf(source: Source): Part {
  const { entries, ...header } = recordFrom(source);
  return { source, header, first: entries[0]?.position ?? 0, last: entries.at(-1)?.position ?? 0 };
}

function jsonIn(path: string, bytes: Uint8Array): unknown {
  const text = textOf(path, bytes).trim();
  if (text === "") throw new Failure(`${path} is empty.`);
  if (!text.startsWith("{")) throw notARecord(path);
  try {
    return JSON.parse(text);
  } catch (error) {
    // The parser's own message quotes the file.
    const at = / JSON at position (\d+)/.exec(String(error))?.[1];
    const near = at ? ` near line ${text.slice(0, Number(at)).split("\n").length}` : "";
    const hint = text.endsWith("}") ? "" : ", and looks cut short";
    throw new Failure(`${path} is damaged: it is not valid JSON${near}${hint}.`);
  }
}

function notARecord(path: string): Failure {
  return new Failure(`${path} is not a Clowder record. Give the .json file from /game export.`);
}

function recordIn(path: string, json: unknown): GameRecord {
  const tag = FormatTag.safeParse(json);
  if (!tag.success) throw notARecord(path);
  const { version } = tag.data;
  if (typeof version === "number" && version > RECORD_VERSION) {
    throw new Failure(
      `${path} is a version ${version} record, from a newer Clowder. This one reads version ${RECORD_VERSION}, so upgrade it.`,
    );
  }
  function checked<T>(schema: z.ZodType<T>, value: unknown, ...within: PropertyKey[]): T {
    const result = schema.safeParse(value);
    if (result.success) return result.data;
    const field = toDotPath([...within, ...(result.error.issues[0]?.path ?? [])]);
    throw new Failure(`${path} is damaged: ${field.slice(0, 80)} is missing or not valid.`);
  }
  const header = checked(Header, json);
  // Entry by entry, so that the first bad one ends the reading.
  const entries = header.entries.map((entry, at) => checked(RecordEntry, entry, "entries", at));
  return { ...header, entries };
}

/** Sorts the parts, and refuses any that does not belong. */
function inOrder(parts: readonly Part[]): Part[] {
  const heading = ({ header }: Part): string =>
    JSON.stringify([header.game, header.seed, header.length, header.redacted]);
  const sorted = parts.toSorted((a, b) => a.first - b.first);
  for (const [at, part] of sorted.entries()) {
    const earlier = sorted[at - 1];
    if (!earlier) continue;
    const both = `${earlier.source.path} and ${part.source.path}`;
    if (part.header.seedHash !== earlier.header.seedHash) {
      throw new Failure(`${both} are records of different games. Check each by itself.`);
    }
    if (heading(part) !== heading(earlier)) {
      throw new Failure(`${both} are not parts of the same export.`);
    }
    if (part.first <= earlier.last) {
      throw new Failure(`${both} hold the same entries. Give each part once.`);
    }
  }
  return sorted;
}
