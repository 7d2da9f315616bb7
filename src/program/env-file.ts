import { statSync } from "node:fs";
import { parse } from "dotenv";
import { Failure } from "./terminal.ts";
import { MIB, readAtMost, textOf } from "./text-file.ts";

const INVISIBLE = /\p{Cf}/gu;

/** Strips what pasting brings along: invisible characters, spaces, and straight or curled quotes. */
export function cleanValue(value: string): string {
  return value
    .replace(INVISIBLE, "")
    .trim()
    .replace(/^["'“”‘’„](.*)["'“”‘’]$/, "$1")
    .trim();
}

/** Reads a `.env` file, with its names in capitals. A missing file, or a folder, has no settings. */
export function readEnvFile(path: string): Record<string, string> {
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? true) return {};
  const bytes = readAtMost(path, MIB);
  if (!bytes) throw new Failure(`${path} is over the limit of 1 MiB.`);
  const settings = Object.entries(parse(textOf(path, bytes).replace(INVISIBLE, "")));
  return Object.fromEntries(settings.map(([name, value]) => [name.toUpperCase(), value]));
}
