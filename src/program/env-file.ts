import { statSync } from "node:fs";
import { parse } from "dotenv";
import { decode } from "../engine/decode.ts";
import { Failure } from "./terminal.ts";
import { MIB, readAtMost } from "./text-file.ts";

/** Pasting brings invisible characters along, and word processors curl quotes. */
export function cleanValue(value: string): string {
  return value
    .replace(/\p{Cf}/gu, "")
    .trim()
    .replace(/^["'“”‘’„](.*)["'“”‘’]$/, "$1")
    .trim();
}

/** The settings among `names` that have a value. No message repeats a line, which may hold a token. */
export function readEnvFile(path: string, names: readonly string[]): Record<string, string> {
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? true) return {};
  const bytes = readAtMost(path, MIB);
  if (!bytes) throw new Failure(`${path} is over the limit of 1 MiB.`);
  // An older Windows editor writes an accent in a comment as one byte.
  const text = decode(bytes) ?? bytes.toString("latin1");
  const found: Record<string, string> = {};
  // Line by line, since dotenv passes over what it doesn't understand without a word.
  for (const [at, line] of text
    .split(/\r\n|\r|\n/)
    .map(cleanValue)
    .entries()) {
    if (line === "" || line.startsWith("#")) continue;
    const where = `Line ${at + 1} of ${path}`;
    const [setting] = Object.entries(parse(line));
    if (!setting) throw new Failure(`${where} is not a setting. Write it as NAME=value.`);
    const [name, value] = [setting[0].toUpperCase(), cleanValue(setting[1])];
    if (value === "" || !names.includes(name)) continue;
    if ((found[name] ?? value) !== value) {
      throw new Failure(`${where} gives ${name} a second value. Keep only one.`);
    }
    found[name] = value;
  }
  return found;
}
