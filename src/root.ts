import { createRequire } from "node:module";
import { dirname, join } from "node:path";

const ROOT = dirname(createRequire(import.meta.url).resolve("clowder/package.json"));

/** A file that ships with Clowder, found alike from a checkout and from an installed copy. */
export function shipped(...path: string[]): string {
  return join(ROOT, ...path);
}
