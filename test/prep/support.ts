import { readFileSync } from "node:fs";
import { GAMES } from "../../src/games/catalog.ts";
import { deskOf, loadAction, revealAction } from "../../src/table/features/prep/desk.ts";
import { mistakeLines, readPack } from "../../src/table/features/prep/pack-reader.ts";
import { adventuresFor } from "../../src/table/features/prep/shelf.ts";
import { StoredMatch } from "../table/stored-match.ts";

export const EXAMPLE = readFileSync("packs/example.yaml", "utf8");
export const ADVENTURES = GAMES.flatMap((game) => adventuresFor(game));

export function reading(file: string | Uint8Array) {
  const read = readPack(Buffer.from(file), GAMES);
  return "pack" in read ? read.pack : mistakeLines(read.mistakes, 100).map(String);
}

/** A stored game whose host works at the desk. */
export class PreparedMatch extends StoredMatch {
  get desk() {
    return deskOf(this.services, this.stored);
  }

  load(entries) {
    return this.table(this.state.host, loadAction(this.game, this.desk, entries, this.view()));
  }

  reveal(name) {
    return this.table(
      this.state.host,
      revealAction(this.desk.find(({ entry }) => entry.name === name)),
    );
  }
}

/** The files that a player's latest interaction gave them. */
export function filesOf(server, player): string[] {
  return player.last
    .messages()
    .flatMap(({ attachments }) => attachments)
    .map(({ id }) => Buffer.from(server.discord.uploads.get(id)).toString());
}

const longest = (length, at) => `${at} `.padEnd(length, "x").replace(/x/g, "🐈");

/** As many foes as a desk holds, with every text at its limit, in characters of four bytes. */
export const LARGEST_DESK = Array.from({ length: 100 }, (_, at) => ({
  kind: "foe",
  name: longest(32, at),
  text: longest(1500, at),
  secret: longest(1000, at),
  words: Array.from({ length: 6 }, (__, nth) => longest(80, nth)),
}));
