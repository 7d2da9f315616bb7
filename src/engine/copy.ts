/** Copies plain JSON as storing it would, so play goes alike from memory and from the database. */
export function copyOf<T>(value: T): T {
  return JSON.parse(JSON.stringify(value)) as T;
}
