import { GAMES } from "../games/catalog.ts";
import { kindsOf } from "../table/core/reducer/desk-kinds.ts";
import {
  mistakeLines,
  PACK_LIMITS,
  packJsonSchema,
  readPack,
  TOO_LARGE,
} from "../table/features/prep/index.ts";

import { counted, Failure, print, printError } from "./terminal.ts";
import { readAtMost } from "./text-file.ts";

const MOST_MISTAKES = 200;

export function checkPack(path: string): void {
  const bytes = readAtMost(path, PACK_LIMITS.bytes);
  const reading = bytes ? readPack(bytes, GAMES) : { mistakes: [{ problem: TOO_LARGE }] };
  if ("mistakes" in reading) {
    printError(...mistakeLines(reading.mistakes, MOST_MISTAKES).map(String));
    throw new Failure(`${path} has ${counted(reading.mistakes.length, "mistake")}.`);
  }
  const { game, entries } = reading.pack;
  print(
    `This is a sound pack for ${game.title}.`,
    ...kindsOf(game).flatMap(({ id, heading }) => {
      const names = entries.flatMap(({ kind, name }) => (kind === id ? name : []));
      return names.length > 0 ? `${heading}: ${names.join(" · ")}` : [];
    }),
  );
}

export function printPackSchema(): void {
  print(...JSON.stringify(packJsonSchema(GAMES), undefined, 2).split("\n"));
}
