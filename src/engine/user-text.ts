import { z } from "zod";

const userTextSchemas = new WeakSet<object>();

// Controls and direction overrides would scramble our own text; the last two mark names.
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069\ue000\ue001]/gu;

/** Text can be made of fillers and blank Braille, which show as nothing. */
export function isVisible(text: string): boolean {
  return /[^\p{C}\p{M}\p{Z}\p{Default_Ignorable_Code_Point}\u2800]/u.test(text);
}

/** One line of visible text. */
export function tidy(text: string): string {
  return text.replace(UNPRINTABLE, " ").replace(/\s+/g, " ").trim();
}

/**
 * Text that a player writes, as one line. Every such field of an action uses this, which is also
 * how a person's words are found when they ask to be erased.
 */
export function userText(what: string, limit: number, { blank = false } = {}): z.ZodType<string> {
  const schema = z
    .string()
    .max(limit, `${what} can be at most ${limit} characters long.`)
    .overwrite(tidy)
    .refine((text) => blank || isVisible(text), `${what} can't be empty.`);
  userTextSchemas.add(schema);
  return schema;
}

/** The lines of a form's box, for lists written one item a line. */
export function linesOf(text: string): string[] {
  return text.split(/\r?\n/).map(tidy).filter(Boolean);
}

/** Everything in `value` that `schema` marks as a player's words. */
export function userTextIn(schema: z.core.$ZodType, value: unknown): string[] {
  if (userTextSchemas.has(schema)) return typeof value === "string" && value ? [value] : [];
  if (schema instanceof z.ZodUnion) {
    const option = schema.options.find((each) => z.safeParse(each, value).success);
    return option ? userTextIn(option, value) : [];
  }
  if (schema instanceof z.ZodArray && Array.isArray(value)) {
    return value.flatMap((item) => userTextIn(schema.element, item));
  }
  if (value && typeof value === "object") {
    const entries = Object.entries(value);
    if (schema instanceof z.ZodRecord) {
      return entries.flatMap(([, item]) => userTextIn(schema.valueType, item));
    }
    if (schema instanceof z.ZodObject) {
      return entries.flatMap(([key, item]) =>
        key in schema.shape ? userTextIn(schema.shape[key], item) : [],
      );
    }
  }
  const { def } = schema._zod;
  return "innerType" in def && def.innerType instanceof z.ZodType
    ? userTextIn(def.innerType, value)
    : [];
}
