import * as z from "zod";
import { type Plain, t, type Words } from "./words.ts";

export interface TextMark {
  /** It stays out of other people's exports, unless the table has been told it. */
  readonly isPrivate: boolean;
  readonly mayBeBlank?: boolean;
  readonly limit?: number;
}

const marks = new WeakMap<object, TextMark>();

/**
 * Free text in a state or an event: a player's words, or stock text that became theirs, such as a random
 * character's name. A replay allows stock text to have been reworded since.
 */
export const FreeText: z.ZodType<string> = z.string();
marks.set(FreeText, { isPrivate: false });

// Controls would scramble our own text, and the last two mark names.
const UNPRINTABLE = /[\p{Cc}\p{Cs}\ue000\ue001]/gu;
// So would direction overrides, which also come along when a name is copied from one of our messages.
const DIRECTIONS = /[\u202a-\u202e\u2066-\u2069]/g;
const LINE_BREAK = /\r\n|[\n\r\u2028\u2029]/;

/**
 * A text's length in code points. Every limit on a player's text counts code points, as Discord's
 * forms and options do.
 */
export function lengthOf(text: string): number {
  return [...text].length;
}

/**
 * Whether any of a text shows. Text can be made of fillers and blank Braille, which show as
 * nothing.
 */
export function isVisible(text: string): boolean {
  return /[^\p{C}\p{M}\p{Z}\p{Default_Ignorable_Code_Point}\u2800]/u.test(text);
}

/** One line of visible text. */
export function tidy(text: string): string {
  return text.replace(DIRECTIONS, "").replace(UNPRINTABLE, " ").replace(/\s+/g, " ").trim();
}

/** Visible text with its lines, and at most one blank line between paragraphs. */
export function tidyLines(text: string): string {
  return text
    .split(LINE_BREAK)
    .map(tidy)
    .join("\n")
    .replace(/\n{3,}/g, "\n\n")
    .trim();
}

const issues = new Map<string, Words>();

/**
 * Turns our words into a schema's message, which has to be a string. `issueWords` turns it back.
 */
export function issue(words: Words): string {
  issues.set(words.english, words);
  return words.english;
}

export function issueWords(message: string): Plain {
  return issues.get(message) ?? message;
}

/**
 * Text that a player writes: one line, or `multiline` for what a paragraph box takes.
 * Every such field of an action uses this, which is also
 * how a person's words are found when they ask to be erased.
 */
export function userText(
  what: Plain,
  limit: number,
  { blank = false, isPrivate = false, multiline = false } = {},
): z.ZodType<string> {
  const schema = z
    .string()
    .max(limit, issue(t`${what} can be at most ${limit} characters long.`))
    .overwrite(multiline ? tidyLines : tidy)
    .refine((text) => blank || isVisible(text), issue(t`${what} can't be empty.`));
  marks.set(schema, { isPrivate, mayBeBlank: blank, limit });
  return schema;
}

/** The lines of a form's box, for lists written one item a line. */
export function linesOf(text: string): string[] {
  return text.split(LINE_BREAK).map(tidy).filter(Boolean);
}

type Schema = z.core.$ZodType;

function optionFor(union: z.ZodUnion, value: unknown): Schema | undefined {
  const tag = union instanceof z.ZodDiscriminatedUnion ? union.def.discriminator : undefined;
  return union.options.find((option) =>
    tag && option instanceof z.ZodObject
      ? z.safeParse(option.shape[tag], Object(value)[tag]).success
      : z.safeParse(option, value).success,
  );
}

/** The keys that lead to a text, outermost first. */
export type TextPath = readonly string[];
export type TextChange = (text: string, mark: TextMark, path: TextPath) => string;

/** A copy of `value` in which each text that `schema` marks as free text has been through `change`. */
export function mapText<T>(
  schema: Schema | undefined,
  value: T,
  change: TextChange,
  path: TextPath = [],
): T {
  return mapStrings(schema, value, (leaf) => marks.get(leaf), change, path);
}

/** A copy of `value` in which each string whose schema has a mark has been through `change`. */
export function mapStrings<T, Mark>(
  schema: Schema | undefined,
  value: T,
  markOf: (schema: Schema) => Mark | undefined,
  change: (text: string, mark: Mark, path: TextPath) => string,
  path: TextPath = [],
): T {
  if (!schema) return value;
  const mark = markOf(schema);
  if (mark) return typeof value === "string" && value ? (change(value, mark, path) as T) : value;
  if (schema instanceof z.ZodUnion)
    return mapStrings(optionFor(schema, value), value, markOf, change, path);
  if (schema instanceof z.ZodArray && Array.isArray(value))
    return value.map((item, at) =>
      mapStrings(schema.element, item, markOf, change, [...path, String(at)]),
    ) as T;
  if ((schema instanceof z.ZodObject || schema instanceof z.ZodRecord) && value) {
    const at = (key: string): Schema | undefined =>
      schema instanceof z.ZodObject ? schema.shape[key] : schema.valueType;
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => [
        key,
        mapStrings(at(key), item, markOf, change, [...path, key]),
      ]),
    ) as T;
  }
  const { def } = schema._zod;
  return "innerType" in def && def.innerType instanceof z.ZodType
    ? mapStrings(def.innerType, value, markOf, change, path)
    : value;
}

/** Everything in `value` that `schema` marks as free text, or only what it marks as private. */
export function userTextIn(schema: Schema, value: unknown, { onlyPrivate = false } = {}): string[] {
  const found: string[] = [];
  mapText(schema, value, (text, { isPrivate }) => {
    if (isPrivate || !onlyPrivate) found.push(text);
    return text;
  });
  return found;
}
