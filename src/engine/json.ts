import { createHash } from "node:crypto";
import type * as z from "zod";

/** Copies plain JSON as storing it would, so play goes alike from memory and from the database. */
export function copyOf<T>(value: T): T {
  return copied(value) as T;
}

function copied(value: unknown): unknown {
  // Adding 0 turns -0 into 0.
  if (typeof value === "number") return Number.isFinite(value) ? value + 0 : null;
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => copied(item) ?? null);
  if (Object.getPrototypeOf(value) !== Object.prototype) return JSON.parse(JSON.stringify(value));
  const copy: Record<string, unknown> = { ...value };
  for (const key in copy) {
    const item = copy[key];
    if (item === undefined) delete copy[key];
    else if (typeof item !== "string") copy[key] = copied(item);
  }
  return copy;
}

/** Freezes plain JSON all the way down, so that it is safe to share. */
export function frozen<T>(value: T): T {
  if (!Object.isFrozen(value)) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

/** Whether two values would be stored as the same data, however their keys were ordered. */
export function isSameJson(a: unknown, b: unknown): boolean {
  if (a === b || typeof a !== "object" || typeof b !== "object" || !a || !b) return a === b;
  if (Array.isArray(a) || Array.isArray(b)) {
    const isAlike = Array.isArray(a) && Array.isArray(b) && a.length === b.length;
    return isAlike && a.every((item, at) => isSameJson(item, b[at]));
  }
  const [left, right]: Record<string, unknown>[] = [Object(a), Object(b)];
  for (const key in left) if (!isSameJson(left[key], right?.[key])) return false;
  for (const key in right) if (right[key] !== undefined && left?.[key] === undefined) return false;
  return true;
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
