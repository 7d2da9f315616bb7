import { statSync } from "node:fs";
import { parse } from "dotenv";
import { Failure } from "./terminal.ts";
import { MIB, readAtMost, textOf } from "./text-file.ts";

const INVISIBLE = /\p{Cf}/gu;
const SETTING = /^(?:export\s+)?([\w.-]+)(?:\s*=|:\s)/;
/** A comment, or a name with no value. */
const SAYS_NOTHING = /^(?:#|[\w.-]+\s*=\s*(?:""|'')?(?:\s*#.*)?$)/;

/** Strips what pasting brings along: invisible characters, spaces, and straight or curled quotes. */
export function cleanValue(value: string): string {
  return value
    .replace(INVISIBLE, "")
    .trim()
    .replace(/^["'“”‘’„](.*)["'“”‘’]$/, "$1")
    .trim();
}

/** Reads a `.env` file, with its names in capitals. A missing file, or a folder, has no settings. */
export function readEnvFile(path: string, names: readonly string[]): Record<string, string> {
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? true) return {};
  const bytes = readAtMost(path, MIB);
  if (!bytes) throw new Failure(`${path} is over the limit of 1 MiB.`);
  // The example's empty lines must not overrule a line that is pasted above them.
  const lines = textOf(path, bytes)
    .replace(INVISIBLE, "")
    .split(/\r\n?|\n/)
    .map((line) => (SAYS_NOTHING.test(line.trim()) ? "" : line.trim()));
  refuseAmbiguous(path, lines, names);
  const settings = Object.entries(parse(lines.join("\n")));
  return Object.fromEntries(settings.map(([name, value]) => [name.toUpperCase(), value]));
}

/** Refuses the lines that dotenv would pass over without a word. No message repeats one, as it may hold a token. */
function refuseAmbiguous(path: string, lines: readonly string[], names: readonly string[]): void {
  const given = new Map<string, string>();
  for (const [at, line] of lines.entries()) {
    const name = SETTING.exec(line)?.[1]?.toUpperCase() ?? "";
    const where = `Line ${at + 1} of ${path}`;
    if (line && !name) throw new Failure(`${where} is not a setting. Write it as NAME=value.`);
    if (names.includes(name) && (given.get(name) ?? line) !== line)
      throw new Failure(`${where} gives ${name} a second value. Keep only one.`);
    given.set(name, line);
  }
}
