import type { z } from "zod";

/** Reads stored JSON that a game can do without. If it is damaged there is none. */
export function salvage<T>(schema: z.ZodType<T>, json: string | undefined): T | undefined {
  try {
    return json === undefined ? undefined : schema.parse(JSON.parse(json));
  } catch {
    return undefined;
  }
}
