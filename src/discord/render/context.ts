import { isolated } from "../../engine/direction.ts";
import type { PlayerId } from "../../engine/seats.ts";
import { clip, escapeText, head, type Markdown, withNames } from "../../engine/text.ts";
import { inLanguage, type Plain } from "../../engine/words.ts";
import type { Reader } from "../../table/core/storage/reader.ts";
import { GENERATION } from "./custom-id.ts";
import { undecorated } from "./decoration.ts";

/** What turns a screen into one table's message. */
export interface RenderContext extends Reader {
  readonly table: string;
  readonly stamp: number;
  readonly colour: number;
  /** In plain text: players' lines that have emoji, and keep them. */
  readonly written?: readonly string[];
  name(player: PlayerId): string;
}

/** What a digest needs beside a screen: how it is read, and which generation of controls it has. */
export function styleOf({ language, plainText }: Reader): unknown[] {
  return [language, plainText, GENERATION];
}

function styled(text: string, { plainText, written }: RenderContext): string {
  return plainText ? undecorated(text, written) : text;
}

export function formatted(text: Markdown, render: RenderContext): string {
  const words = styled(text.in(render.language), render);
  return withNames(words, (player) => escapeText(render.name(player)));
}

function oneLine(text: Plain, render: RenderContext): string {
  const words = styled(inLanguage(text, render.language), render);
  return withNames(words, render.name).replace(/\n+/g, " ");
}

/** Text for labels and the like, which Discord shows exactly as they are. */
export function plain(text: Plain, limit: number, render: RenderContext): string {
  return clip(isolated(oneLine(text, render)), limit);
}

/** Text for titles, which are plain text to us but Markdown to Discord. */
export function heading(text: Plain, limit: number, render: RenderContext): string {
  return clip(escapeText(oneLine(text, render)), limit);
}

/** Breaks text into pieces that fit, between lines where it can. */
export function pieces(text: string, limit: number): string[] {
  const found: string[] = [];
  let rest = text;
  while (rest.length > limit) {
    const breaks = [rest.lastIndexOf("\n", limit), rest.lastIndexOf(" ", limit)];
    const at = breaks.find((index) => index > 0) ?? head(rest, limit).length;
    found.push(rest.slice(0, at));
    rest = rest.slice(at).trimStart();
  }
  return [...found, rest].filter((piece) => piece.trim() !== "");
}
