/** Every adventure, played by people who press only green. */

import fs from "node:fs";
import { describe, test } from "vitest";
import { chanceAt } from "../../src/engine/chance.ts";
import { GAMES } from "../../src/games/catalog.ts";
import { adventuresOf } from "../../src/table/features/prep/adventures.ts";
import { exported } from "../book/files.ts";
import { startTestServer } from "../support/discord.ts";
import { playByGreen } from "../support/green.ts";

const ADVENTURES = GAMES.flatMap((game) =>
  adventuresOf(game).map(({ file, pack }) => ({ game, pack, id: file.match(/([\w-]+)\.yaml/)[1] })),
);

describe.each(ADVENTURES)("$id", ({ game, pack, id }) => {
  test("x", async () => {
    const server = await startTestServer({ players: 3 });
    const [host] = server.players;
    await host.command("game start", { game: game.id, pack: id });
    await host.press("Load it");
    for (const player of server.players.slice(game.seats.hostPlays ? 0 : 1))
      await player.command("join", { character: "random" });
    try {
      await playByGreen(server, chanceAt(id, 1), 1500);
    } finally {
      fs.writeFileSync(`/tmp/${id}.txt`, server.transcript());
    }
    fs.writeFileSync(`/tmp/${id}.md`, (await exported(server, host)).md);
  }, 100000);
});
