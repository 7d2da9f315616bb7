import * as z from "zod";
import { DiscordError } from "../errors.ts";

export function parse<T>(schema: z.ZodType<T>, body: unknown): T {
  const result = schema.safeParse(body);
  if (result.success) return result.data;
  throw new DiscordError("invalidBody", result.error.issues);
}

/** A schema for text that Discord trims before it measures, so that spaces alone count as missing. */
export function trimmedText(most: number): z.ZodString {
  return z.string().trim().min(1).max(most);
}

export function distinct(values: readonly unknown[]): boolean {
  return new Set(values).size === values.length;
}

export const snowflake = z.string().regex(/^\d{1,20}$/, "Value is not snowflake.");
