/** In the pseudo-language every message is in full-width letters, so an ordinary word has escaped. */
import { expect, test } from "vitest";
import { chanceAt } from "../../src/engine/chance.ts";
import { LANGUAGES, PSEUDO } from "../../src/engine/language.ts";
import { GAMES } from "../../src/games/catalog.ts";
import { CAST_NAMES } from "../../src/games/gray-city/content.ts";
import { SHEETS } from "../../src/games/gray-city/sheets/index.ts";
import { READY_KITTENS } from "../../src/games/laser-kittens/content.ts";
import { NAMES } from "../../src/games/magical-kitties/ideas.ts";
import { labelsOf, openGame, wordsOf } from "../support/discord.ts";
import { EVERY_GAME } from "../support/games.ts";
import { cases, runLength } from "../support/long-tests.ts";
import { playAsNewcomers } from "../support/newcomer.ts";
import { yarnTug } from "../yarn-tug/index.ts";
import { textsOf, tour } from "./tour.ts";

const wordsIn = (text: string) => text.match(/[a-z]{2,}/gi) ?? [];

const ALLOWED = new Set(
  [
    ...EVERY_GAME.flatMap(({ title, credit }) => [title, credit]),
    ...Object.values(LANGUAGES),
    ...Object.values(READY_KITTENS).map(({ name }) => name),
    ...SHEETS.flatMap(({ names }) => names),
    ...CAST_NAMES,
    ...NAMES,
    // What the tests' people are called, and type.
    "Tabby Calico Manx Siamese Cat Words words",
    // From CLDR, which has no pseudo-language.
    "and or January UTC en-XA Honolulu",
  ].flatMap((text) => (typeof text === "string" ? wordsIn(text) : [])),
);

/** Commands in code, Discord's own codes, addresses and hashes are the same in every language. */
function escapesIn(texts: string[]) {
  const found = new Map();
  for (const line of texts.flatMap((text) => text.split("\n"))) {
    const words = wordsIn(line.replace(/`[^`]*`|<[@#t][^>]*>|https:\S+|[\da-f]{64}/g, " "));
    const escaped = words.filter((word) => !ALLOWED.has(word)).join(" ");
    if (escaped) found.set(escaped, `${escaped}: ${line.normalize("NFKC")}`);
  }
  return [...found.values()];
}

function escapesOnTour(game, seed, rounds) {
  const { table, shown } = tour(game, PSEUDO, seed, rounds);
  const texts = shown.flatMap((each) => textsOf(each, table, PSEUDO).map(([, text]) => text));
  const book = table.book.replace(/<style>.*?<\/style>|<[^>]*>|&#?\w+;/gs, " ");
  return {
    texts,
    escapes: escapesIn([...texts, table.journal, book]),
  };
}

test.each(cases(GAMES, "magical-kitties"))(
  "no screen, form, picture or book of $title has escaped the catalogue",
  (game) => {
    for (const seed of cases(["a", "b"])) {
      const { texts, escapes } = escapesOnTour(game, seed, runLength(5, 15));
      expect(new Set(texts).size).toBeGreaterThan(250);
      expect(escapes).toEqual([]);
    }
  },
);

test("a game that leaves its labels as bare strings is caught", () => {
  expect(escapesOnTour(yarnTug, "a", 1).escapes.join("\n")).toMatch(/^First to: /m);
});

test.each(cases(GAMES))("nothing that Discord shows of $title has escaped", async ({ id }) => {
  const server = await openGame(id, { people: 4, locale: PSEUDO });
  const texts = new Set<string>();
  const isDone = () => {
    const seen = server.players.flatMap(({ person, dms }) => [
      ...person.sees(server.channel),
      ...dms,
    ]);
    for (const message of seen) {
      const alts = message.attachments.map(({ description = "" }) => description);
      for (const text of [wordsOf(message), ...labelsOf(message), ...alts]) texts.add(text);
    }
    return server.position >= runLength(30, 80) || server.state.stage === "over";
  };
  await playAsNewcomers(server, chanceAt("pseudo", 0), isDone);
  for (const command of ["tables", "help", "game status", "pause", "game export"]) {
    await server.players[0].command(command);
    isDone();
  }
  expect(texts.size).toBeGreaterThan(30);
  expect(escapesIn([...texts])).toEqual([]);
});
