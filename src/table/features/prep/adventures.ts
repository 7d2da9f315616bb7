/** The adventures that ship. Their files are English, and the catalogue translates them. */
import { existsSync, readdirSync, readFileSync } from "node:fs";
import type { Game } from "../../../engine/game.ts";
import { ENGLISH, type Language } from "../../../engine/language.ts";
import { memoised } from "../../../engine/memo.ts";
import { mapText, userTextIn } from "../../../engine/user-text.ts";
import { shippedWords } from "../../../engine/words.ts";
import { shipped } from "../../../root.ts";
import { entrySchema } from "../../core/reducer/desk-kinds.ts";
import { type Pack, writePack } from "./pack-format.ts";
import { mistakeLines, type PackResult, readPack } from "./pack-reader.ts";

interface Adventure {
  /** `packs/adventures/GAME/NAME.yaml`. */
  readonly file: string;
  readonly pack: Pack;
}

const adventures = new WeakMap<Game, readonly Adventure[]>();

export const hasAdventures = memoised((game: Game): boolean => existsSync(shipped(folderOf(game))));

function folderOf({ id }: Game): string {
  return `packs/adventures/${id}`;
}

/** A game's shipped adventures, which are read when they are first wanted. */
export function adventuresOf(game: Game): readonly Adventure[] {
  const known = adventures.get(game);
  if (known) return known;
  const folder = folderOf(game);
  const names = hasAdventures(game) ? readdirSync(shipped(folder)) : [];
  const found = names
    .filter((name) => name.endsWith(".yaml"))
    .sort()
    .map((name): Adventure => {
      const file = `${folder}/${name}`;
      const reading = readPack(readFileSync(shipped(file)), [game]);
      if ("mistakes" in reading)
        throw new Error(`${file}: ${mistakeLines(reading.mistakes, 1)[0]}`);
      return { file, pack: reading.pack };
    });
  adventures.set(game, found);
  return found;
}

/**
 * A shipped pack in a language. It is checked as an uploaded pack is, since a translation can pass
 * a limit or repeat a name.
 */
export function translated(pack: Pack, language: Language = ENGLISH): PackResult {
  if (language === ENGLISH) return { pack };
  const { game } = pack;
  const entries = pack.entries.map((entry) =>
    mapText(entrySchema(game), entry, (text) => shippedWords(text).in(language)),
  );
  return readPack(Buffer.from(writePack({ game, entries })), [game]);
}

/** Every text in them that a player reads, for the catalogue. */
export function shippedTexts(games: readonly Game[]): { file: string; text: string }[] {
  return games.flatMap(adventuresOf).flatMap(({ file, pack: { game, entries } }) => {
    const texts = entries.flatMap((entry) => userTextIn(entrySchema(game), entry));
    return [...new Set(texts)].map((text) => ({ file, text }));
  });
}

/** What keeps any of them from loading in a language, in English. */
export function shippedMistakes(games: readonly Game[], language: Language): string[] {
  return games.flatMap(adventuresOf).flatMap(({ file, pack }) => {
    const reading = translated(pack, language);
    const mistakes = "mistakes" in reading ? reading.mistakes : [];
    return mistakes.map(({ field = "pack", problem }) => `${file}, ${field}: ${problem}`);
  });
}
