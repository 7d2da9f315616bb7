import { createHash } from "node:crypto";
import type { z } from "zod";

/** Copies plain JSON as storing it would, so play goes alike from memory and from the database. */
export function copyOf<T>(value: T): T {
  return JSON.parse(JSON.stringify(value)) as T;
}

/** The same text for the same data, however its keys were ordered. */
export function canonical(value: unknown): string {
  return JSON.stringify(value, (_, each: unknown) =>
    each && typeof each === "object" && !Array.isArray(each)
      ? Object.fromEntries(Object.entries(each).sort(([a], [b]) => (a < b ? -1 : 1)))
      : each,
  );
}

/** Reads stored JSON that a game can do without. If it is damaged there is none. */
export function tryParseJson<T>(schema: z.ZodType<T>, json: string | undefined): T | undefined {
  try {
    return json === undefined ? undefined : schema.parse(JSON.parse(json));
  } catch {
    return undefined;
  }
}

/** A few letters and digits that change when the value does. */
export function fingerprint(value: unknown, length: number): string {
  const hash = createHash("sha256")
    .update(JSON.stringify([value]))
    .digest();
  return hash.readUIntBE(0, 6).toString(36).padStart(length, "0").slice(-length);
}
