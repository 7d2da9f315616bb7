/**
 * Points a stack trace from the bundle back into the sources. Node can do so itself, but then keeps
 * every source map in memory, parsed.
 */
import { readFileSync } from "node:fs";

const BUNDLE = new URL(".", import.meta.url).href;
/** The compiled program has no folder in its name, since its bytecode holds that name. */
const FRAME = /(file:\S+\.js|(?<=[( ])program\.js):(\d+):(\d+)/g;
const BASE64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const DIGITS = Int8Array.from({ length: 128 }, (_, code) =>
  BASE64.indexOf(String.fromCharCode(code)),
);

interface SourceMap {
  readonly sources: readonly string[];
  readonly mappings: string;
}

/** The frames that have been looked up, since an outage repeats the same few. */
const known = new Map<string, string>();

/** Rewrites each frame as its source's file and line. One that has no map stays as it is. */
export function inSources(stack: string, folder = BUNDLE): string {
  const maps = new Map<string, SourceMap | undefined>();
  return stack.replace(FRAME, (frame, file: string, line: string, column: string) => {
    const url = file.startsWith("file:") ? file : folder + file;
    if (!url.startsWith(folder)) return frame;
    if (!known.has(frame)) {
      if (!maps.has(url)) maps.set(url, readMap(url));
      const map = maps.get(url);
      known.set(frame, (map && sourceAt(map, Number(line) - 1, Number(column) - 1)) ?? frame);
    }
    return known.get(frame) ?? frame;
  });
}

function readMap(url: string): SourceMap | undefined {
  try {
    return JSON.parse(readFileSync(new URL(`${url}.map`), "utf8"));
  } catch {
    return undefined;
  }
}

/** Adds up a map's segments as far as one place, as ECMA-426 lays them out, and keeps none. */
function sourceAt(
  { sources, mappings }: SourceMap,
  line: number,
  column: number,
): string | undefined {
  // The bundle's column, the source, its line, its column and a name.
  const totals = [0, 0, 0, 0, 0];
  let [row, field, value, shift] = [0, 0, 0, 0];
  for (let at = 0; at < mappings.length && row <= line; at++) {
    const digit = DIGITS[mappings.charCodeAt(at)] ?? -1;
    if (digit < 0) {
      field = 0;
      if (mappings[at] === ";") [row, totals[0]] = [row + 1, 0];
      continue;
    }
    value += (digit & 31) << shift;
    shift += 5;
    if (digit & 32) continue;
    const total = (totals[field] ?? 0) + (value & 1 ? -(value >> 1) : value >> 1);
    if (row === line && field === 0 && total > column) break;
    totals[field++] = total;
    value = shift = 0;
  }
  const [, source = 0, sourceLine = 0] = totals;
  const path = sources[source]?.replace(/^(\.\.\/)+/, "");
  return path && `${path}:${sourceLine + 1}`;
}
