import { z } from "zod";
import { GameRecord, RECORD_NAME, RECORD_VERSION, RecordEntry } from "../table/record/format.ts";
import { Failure } from "./terminal.ts";
import { decode, MIB, readAtMost } from "./text-file.ts";

/** For all of a record's parts together. */
export const MOST_RECORD_MIB = 128;
/** Far deeper than any game writes, and far short of what would overflow the stack. */
export const MOST_DEPTH = 64;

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
  const parts = paths.map((path): Part => {
    const bytes = readAtMost(path, room);
    if (!bytes) {
      throw new Failure(`${path} is too large: the limit is ${MOST_RECORD_MIB} MiB for a record.`);
    }
    room -= bytes.length;
    return { path, record: recordIn(path, jsonIn(path, bytes)) };
  });
  return join(parts);
}

function jsonIn(path: string, bytes: Uint8Array): unknown {
  const text = decode(bytes)?.trim();
  if (text === undefined) throw new Failure(`${path} is not text in UTF-8 or UTF-16.`);
  if (text === "") throw new Failure(`${path} is empty.`);
  if (!/^[[{]/.test(text)) throw notARecord(path);
  const { deepest, unclosed } = nestingOf(text);
  if (deepest > MOST_DEPTH) {
    throw new Failure(`${path} is nested too deeply: the limit is ${MOST_DEPTH} levels.`);
  }
  try {
    return JSON.parse(text);
  } catch (error) {
    // The parser's own message quotes the file.
    const at = / JSON at position (\d+)/.exec(String(error))?.[1];
    const near = at ? ` near line ${text.slice(0, Number(at)).split("\n").length}` : "";
    const hint = unclosed ? ", and looks cut short" : "";
    throw new Failure(`${path} is damaged: it is not valid JSON${near}${hint}.`);
  }
}

function nestingOf(json: string): { deepest: number; unclosed: boolean } {
  let [depth, deepest, inString] = [0, 0, false];
  for (let at = 0; at < json.length && deepest <= MOST_DEPTH; at++) {
    const letter = json[at];
    if (letter === '"') inString = !inString;
    else if (inString) at += letter === "\\" ? 1 : 0;
    else if (letter === "{" || letter === "[") deepest = Math.max(deepest, ++depth);
    else if (letter === "}" || letter === "]") depth--;
  }
  return { deepest, unclosed: depth > 0 };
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
    const field = z.core.toDotPath([...within, ...(result.error.issues[0]?.path ?? [])]);
    throw new Failure(`${path} is damaged: ${field.slice(0, 80)} is missing or not valid.`);
  }
  // Entry by entry, so that the first bad one ends the reading.
  const header = checked(Header, json);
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
