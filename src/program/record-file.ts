import { getHeapStatistics } from "node:v8";
import { z } from "zod";
import { decode } from "../engine/decode.ts";
import {
  GameRecord,
  RECORD_NAME,
  RECORD_VERSION,
  RecordEntry,
} from "../table/history/record-format.ts";
import { Failure } from "./terminal.ts";
import { MIB, readAtMost } from "./text-file.ts";

/** For all of a record's parts together. */
const MOST_RECORD_MIB = 128;
/** Far deeper than any game writes, and far short of what would overflow the stack. */
const MOST_DEPTH = 64;

/** For one entry, or for all the fields above the entries, leaving out their texts. Far more than any game writes. */
const MOST_ENTRY_KIB = 256;
/** What parsed JSON takes in memory, at worst, for each character, container, member and new name. */
const BYTES = { character: 2, container: 80, member: 24, name: 400 } as const;
/** The part of the heap's limit that is for short-lived objects, and room for a replay. */
const RESERVED_MIB = 64;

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
  const { heap_size_limit: limit, used_heap_size: used } = getHeapStatistics();
  const heap = { room: limit - used - RESERVED_MIB * MIB };
  const parts = paths.map((path): Part => {
    const bytes = readAtMost(path, room);
    if (!bytes) {
      throw new Failure(`${path} is too large: the limit is ${MOST_RECORD_MIB} MiB for a record.`);
    }
    room -= bytes.length;
    return { path, record: recordIn(path, jsonIn(path, bytes, heap)) };
  });
  return join(parts);
}

function jsonIn(path: string, bytes: Uint8Array, heap: { room: number }): unknown {
  const text = decode(bytes)?.trim();
  if (text === undefined) throw new Failure(`${path} is not text in UTF-8 or UTF-16.`);
  if (text === "") throw new Failure(`${path} is empty.`);
  if (!text.startsWith("{")) throw notARecord(path);
  const { deepest, unclosed, memory } = shapeOf(text, heap.room);
  if (deepest > MOST_DEPTH) {
    throw new Failure(`${path} is nested too deeply: the limit is ${MOST_DEPTH} levels.`);
  }
  heap.room -= memory;
  if (heap.room < 0) {
    throw new Failure(
      `${path} holds too much for the memory that Node allows. If it is a real record, raise that with NODE_OPTIONS=--max-old-space-size=MIB.`,
    );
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

/** It stops once the text is too deep, or would take more than `room` bytes. */
function shapeOf(
  json: string,
  room: number,
): { deepest: number; unclosed: boolean; memory: number } {
  let memory = json.length * BYTES.character;
  let [depth, deepest, inString, stringAt] = [0, 0, false, 0];
  const names = new Set<string>();
  for (let at = 0; at < json.length && deepest <= MOST_DEPTH && memory <= room; at++) {
    const letter = json[at];
    if (letter === '"') {
      inString = !inString;
      if (inString) stringAt = at;
    } else if (inString) at += letter === "\\" ? 1 : 0;
    else if (letter === "{" || letter === "[") {
      deepest = Math.max(deepest, ++depth);
      memory += BYTES.container;
    } else if (letter === ":") {
      const known = names.size;
      memory += BYTES.member + (names.add(json.slice(stringAt, at)).size - known) * BYTES.name;
    } else if (letter === ",") memory += BYTES.member;
    else if (letter === "}" || letter === "]") depth--;
  }
  return { deepest, unclosed: depth > 0, memory };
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
    // Each fault found takes memory too.
    const frame = JSON.stringify(value, (_, part: unknown) =>
      typeof part === "string" ? "" : part,
    );
    if (frame.length > MOST_ENTRY_KIB * 1024) {
      const what = z.core.toDotPath(within) || "its heading";
      throw new Failure(`${path} is damaged: ${what} is past the limit of ${MOST_ENTRY_KIB} KiB.`);
    }
    const result = schema.safeParse(value);
    if (result.success) return result.data;
    const field = z.core.toDotPath([...within, ...(result.error.issues[0]?.path ?? [])]);
    throw new Failure(`${path} is damaged: ${field.slice(0, 80)} is missing or not valid.`);
  }
  // Entry by entry, so that the first bad one ends the reading.
  const { entries } = Object(json);
  const isList = Array.isArray(entries);
  const header = checked(Header, {
    ...tag.data,
    entries: isList ? entries.slice(0, 1).fill(0) : 0,
  });
  // In place, so that the record is never held twice.
  for (const [at, entry] of entries.entries())
    entries[at] = checked(RecordEntry, entry, "entries", at);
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
