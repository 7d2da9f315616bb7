/** Reads YAML as data alone, and within limits. */

import {
  CST,
  type Document,
  isAlias,
  isMap,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  type Node,
  Parser,
  parseDocument,
  visit,
  type YAMLError,
} from "yaml";
import { decode } from "../../engine/decode.ts";
import { clip } from "../../engine/text.ts";
import { tidy } from "../../engine/user-text.ts";
import { type Plain, t, type Words } from "../../engine/words.ts";
import { PACK_LIMITS } from "./pack-format.ts";

export interface Mistake {
  readonly line?: number | undefined;
  /** Such as `scenes[2].name`, counting from 1. */
  readonly field?: string | undefined;
  readonly problem: Plain;
}

export type Path = readonly PropertyKey[];

export interface Yaml {
  readonly document: Document;
  /** The value at a path, through any aliases. */
  nodeAt(path: Path): unknown;
  /** The line of a field, or else of the nearest thing that holds it. */
  lineOf(path: Path): number;
}

const ADVICE: Partial<Record<YAMLError["code"], Words>> = {
  TAB_AS_INDENT: t`Indent with spaces, not tabs.`,
  DUPLICATE_KEY: t`This field is given twice. If a new entry starts here, put “- ” before it.`,
  BLOCK_AS_IMPLICIT_KEY: t`Check the indentation. Text that holds “: ” needs quotes around it.`,
  MULTIPLE_DOCS: t`A pack is one document. Remove this “---”.`,
  TAG_RESOLVE_FAILED: t`A pack takes no tags. Text that starts with “!” needs quotes around it.`,
};

/** Counts as it goes, so that a file made to be slow is refused before it is built. */
function pastLimits(text: string): Mistake | undefined {
  const { pieces, depth, aliases } = PACK_LIMITS;
  const lines = new LineCounter();
  const parser = new Parser(lines.addNewLine);
  const counts = { pieces: 0, aliases: 0 };
  let previous = "";
  lines.addNewLine(0);
  for (const piece of new Lexer().lex(text)) {
    Array.from(parser.next(piece));
    counts.pieces++;
    if (previous !== CST.SCALAR && CST.tokenType(piece) === "alias") counts.aliases++;
    previous = piece;
    const problem =
      (counts.pieces > pieces &&
        t`A pack can have at most ${pieces} keys, values and other pieces of YAML.`) ||
      (counts.aliases > aliases && t`A pack can have at most ${aliases} aliases.`) ||
      (parser.stack.length > depth && t`A pack can be nested at most ${depth} deep.`);
    if (problem) return { line: lines.linePos(parser.offset).line, problem };
  }
  return undefined;
}

export function readYaml(bytes: Uint8Array): Yaml | Mistake[] {
  if (bytes.length > PACK_LIMITS.bytes) return [{ problem: TOO_LARGE }];
  // Text that is copied from chat brings no-break spaces and a code fence with it.
  const text = decode(bytes)
    ?.replace(/\r\n?/g, "\n")
    .replaceAll("\u00a0", " ")
    .replace(/^```\w* *$/gm, "");
  if (text === undefined)
    return [{ problem: t`This is not text that I can read. Save it as plain text, in UTF-8.` }];
  const excess = pastLimits(text);
  if (excess) return [excess];

  const lines = new LineCounter();
  const options = {
    schema: "core",
    resolveKnownTags: false,
    stringKeys: true,
    prettyErrors: false,
  } as const;
  const document: Document = parseDocument(text, {
    ...options,
    lineCounter: lines,
    logLevel: "error",
  });
  const lineAt = (offset = 0): number => lines.linePos(offset).line;
  const mistakes = [...document.errors, ...document.warnings].map(
    ({ pos, code, message }): Mistake => ({
      line: lineAt(pos[0]),
      problem: ADVICE[code] ?? t`This is not valid YAML: ${clip(tidy(message), 120)}.`,
    }),
  );
  visit(document, {
    // A field that is left blank is left out.
    Pair: (_, { value }) =>
      !value || (isScalar(value) && value.source === "" && value.value === null)
        ? visit.REMOVE
        : undefined,
    Alias(_, alias) {
      if (!alias.resolve(document))
        mistakes.push({
          line: lineAt(alias.range?.[0]),
          problem: t`Text that starts with “*” needs quotes around it.`,
        });
    },
  });
  if (mistakes.length > 0)
    return mistakes.filter(
      ({ line }, at) => mistakes.findIndex((other) => other.line === line) === at,
    );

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
  };
}

export const TOO_LARGE = t`A pack can be at most ${PACK_LIMITS.bytes / 2 ** 20} MiB.`;
