/** Reads YAML as data alone, and within limits. */

import {
  type Document,
  isAlias,
  isMap,
  isScalar,
  isSeq,
  LineCounter,
  type Node,
  parseDocument,
  visit,
} from "yaml";
import { decode } from "../../../engine/decode.ts";
import { t } from "../../../engine/words.ts";
import { fieldName, PACK_LIMITS } from "./pack-format.ts";
import { pastLimits, TOO_LARGE, tooManyLines } from "./pack-limits.ts";
import { type Mistake, type Slip, slipOf, slipsIn, swallowedFields } from "./pack-mistakes.ts";

export type Path = readonly PropertyKey[];

export interface Yaml {
  readonly document: Document;
  /** The value at a path, through any aliases. */
  nodeAt(path: Path): unknown;
  /** The line of a field, or else of the nearest thing that holds it. */
  lineOf(path: Path): number;
  /** Those of these fields that have slipped into a text. */
  swallowed(fields: ReadonlySet<string>): Mistake[];
}

const MOST_ERRORS = 200;

export function readYaml(bytes: Uint8Array): Yaml | Mistake[] {
  if (bytes.length > PACK_LIMITS.bytes) return [{ problem: TOO_LARGE }];
  const saved = decode(bytes);
  if (saved === undefined)
    return [{ problem: t`This is not text that I can read. Save it as plain text, in UTF-8.` }];
  const tooLong = tooManyLines(saved);
  if (tooLong) return [tooLong];
  // Text that is copied from chat brings no-break spaces and a code fence with it.
  const text = saved
    .replace(/\r\n?/g, "\n")
    .replaceAll("\u00a0", " ")
    .replace(/^```\w* *$/gm, "");
  const excess = pastLimits(text);
  if (excess) return [excess];

  const lines = new LineCounter();
  const options = {
    schema: "core",
    resolveKnownTags: false,
    stringKeys: true,
    uniqueKeys: false,
    prettyErrors: false,
  } as const;
  const document: Document = parseDocument(text, {
    ...options,
    lineCounter: lines,
    logLevel: "error",
  });
  const lineAt = (offset = 0): number => lines.linePos(offset).line;
  const mistakesAt = (slips: readonly Slip[]): Mistake[] => {
    const byLine = new Map(
      slips.toReversed().map(([offset, problem]) => [lineAt(offset), problem]),
    );
    return [...byLine].sort(([a], [b]) => a - b).map(([line, problem]) => ({ line, problem }));
  };
  visit(document, {
    Pair(_, { key }) {
      if (isScalar(key)) key.value = fieldName(String(key.value));
    },
  });
  const errors = [...document.errors, ...document.warnings].slice(0, MOST_ERRORS);
  const mistakes = mistakesAt([
    ...errors.map((error) => slipOf(error, text)),
    ...slipsIn(document, text),
  ]);
  if (mistakes.length > 0) return mistakes;
  // A field that is left blank is left out.
  visit(document, {
    Pair: (_, { value }) =>
      !value || (isScalar(value) && value.source === "" && value.value === null)
        ? visit.REMOVE
        : undefined,
  });

  function walk(path: Path): { node: unknown; offset: number | undefined } {
    let node: unknown = document.contents;
    let offset = document.contents?.range?.[0];
    for (const part of path) {
      const pair = isMap(node)
        ? node.items.find(({ key }) => isScalar(key) && key.value === part)
        : undefined;
      const next = isSeq(node) ? node.items[Number(part)] : pair?.value;
      offset = ((pair?.key ?? next) as Node | undefined)?.range?.[0] ?? offset;
      node = isAlias(next) ? next.resolve(document) : next;
    }
    return { node, offset };
  }
  return {
    document,
    nodeAt: (path) => walk(path).node,
    lineOf: (path) => lineAt(walk(path).offset),
    swallowed: (fields) => mistakesAt(swallowedFields(document, text, fields)),
  };
}
