import { copyFileSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { chanceAt } from "../../src/engine/chance.ts";
import { GAMES } from "../../src/games/catalog.ts";
import { shipped } from "../../src/root.ts";
import { verify } from "../../src/table/history/verify.ts";
import { Player, startTestServer } from "../support/discord.ts";
import { followGreen } from "../support/green.ts";

const path = (version, name) => shipped("test", "fixtures", version, name);
const versions = readdirSync(shipped("test", "fixtures")).filter((version) =>
  existsSync(path(version, "guided-record.json")),
);

test.each(versions)("a guided game of %s verifies, and one under way plays on", async (version) => {
  const read = (name) => JSON.parse(readFileSync(path(version, name), "utf8"));
  expect(verify(read("guided-record.json"), GAMES)).toMatchObject({
    ok: true,
    notReplayed: undefined,
  });

  const server = await startTestServer({
    people: 0,
    discord: { restore: read("discord.json") },
    prepare: ({ databasePath }) => copyFileSync(path(version, "clowder.db"), databasePath),
  });
  server.channel = server.discord.channels().find(({ name }) => name === "guided");
  server.players = server.discord.people().map((person) => new Player(server, person));
  const chance = chanceAt(version, 0);
  for (let turn = 0; turn < 30 && server.state.scenes < 3; turn++)
    await followGreen(server, server.players[2], chance);
  expect(server.state.scenes).toBe(3);
});
