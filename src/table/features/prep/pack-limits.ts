/** Refuses a file that is made to be slow, before any of it is built. */

import { CST, Lexer, LineCounter, Parser } from "yaml";
import { type Plain, t } from "../../../engine/words.ts";
import { PACK_LIMITS } from "./pack-format.ts";
import { BACKSLASH, type Mistake } from "./pack-mistakes.ts";

export const TOO_LARGE = t`A pack can be at most ${PACK_LIMITS.bytes / 2 ** 20} MiB.`;

const MOST_BAD_ESCAPES = 100;

/**
 * Refuses a pack of too many lines. It looks at the text as it was saved, since even tidying a
 * million blank lines takes a while.
 */
export function tooManyLines(text: string): Mistake | undefined {
  const { lines } = PACK_LIMITS;
  if (text.split(/\r\n?|\n/, lines + 1).length <= lines) return undefined;
  return { problem: t`A pack can have at most ${lines} lines, blank ones included.` };
}

export function pastLimits(text: string): Mistake | undefined {
  const { pieces, depth, aliases, stretch } = PACK_LIMITS;
  const lines = new LineCounter();
  const parser = new Parser(lines.addNewLine);
  const counts = { pieces: 0, aliases: 0, escapes: 0 };
  const problemWith = (piece: string, isPlain: boolean): Plain | false => {
    if (piece.length > stretch)
      return t`This is far longer than any text in a pack can be. Check for a quote that is left open.`;
    const type = isPlain ? undefined : CST.tokenType(piece);
    if (type === "alias") counts.aliases++;
    if (type === "double-quoted-scalar")
      CST.resolveAsScalar({ type, source: piece, offset: 0, indent: 0 }, true, (_, code) => {
        if (code === "BAD_DQ_ESCAPE") counts.escapes++;
      });
    Array.from(parser.next(piece));
    return (
      (++counts.pieces > pieces &&
        t`A pack can have at most ${pieces} keys, values and other pieces of YAML.`) ||
      (counts.aliases > aliases && t`A pack can have at most ${aliases} aliases.`) ||
      (counts.escapes > MOST_BAD_ESCAPES && BACKSLASH) ||
      (parser.stack.length > depth && t`A pack can be nested at most ${depth} deep.`)
    );
  };
  let previous = "";
  lines.addNewLine(0);
  for (const piece of new Lexer().lex(text)) {
    const problem = problemWith(piece, previous === CST.SCALAR);
    if (problem) return { line: lines.linePos(parser.offset).line, problem };
    previous = piece;
  }
  return undefined;
}
