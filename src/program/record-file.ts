import { z } from "zod";
import { toDotPath } from "zod/v4/core";
import {
  GameRecord,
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

interface Part {
  readonly path: string;
  readonly record: GameRecord;
}

/** Reads one record from its parts, which may come in any order. */
export function readRecord(paths: readonly string[]): GameRecord {
  let room = MOST_RECORD_MIB * MIB;
  // All are read before any is parsed, so that too large a record is refused at once.
  const files = paths.map((path) => {
    const bytes = readAtMost(path, Math.min(room, MOST_FILE_MIB * MIB));
    if (!bytes) {
      throw new Failure(
        `${path} is too large: the limit is ${MOST_FILE_MIB} MiB for a file, and ${MOST_RECORD_MIB} MiB for all of a record's parts.`,
      );
    }
    room -= bytes.length;
    return { path, bytes };
  });
  return join(
    files.map(({ path, bytes }) => ({ path, record: recordIn(path, jsonIn(path, bytes)) })),
  );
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

function join(parts: readonly Part[]): GameRecord {
  const start = ({ record }: Part): number => record.entries[0]?.position ?? 0;
  const heading = ({ record }: Part): string =>
    JSON.stringify([record.game, record.seed, record.length, record.redacted]);
  const sorted = parts.toSorted((a, b) => start(a) - start(b));
  const last = sorted.reduce((earlier, part) => {
    const both = `${earlier.path} and ${part.path}`;
    if (part.record.seedHash !== earlier.record.seedHash) {
      throw new Failure(`${both} are records of different games. Check each by itself.`);
    }
    if (heading(part) !== heading(earlier)) {
      throw new Failure(`${both} are not parts of the same export.`);
    }
    if (start(part) <= (earlier.record.entries.at(-1)?.position ?? 0)) {
      throw new Failure(`${both} hold the same entries. Give each part once.`);
    }
    return part;
  });
  return { ...last.record, entries: sorted.flatMap(({ record }) => record.entries) };
}
