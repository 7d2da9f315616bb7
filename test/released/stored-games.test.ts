import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { chanceAt } from "../../src/engine/chance.ts";
import { RULES_VERSION } from "../../src/engine/game.ts";
import { GAMES } from "../../src/games/catalog.ts";
import { buttonsOf } from "../../src/practice/loopback/index.ts";
import { shipped } from "../../src/root.ts";
import { EventComparer } from "../../src/table/record/compare.ts";
import { GameRecord } from "../../src/table/record/format.ts";
import { verify } from "../../src/table/record/verify.ts";
import { Player, startTestServer } from "../support/discord.ts";
import { cases } from "../support/long-tests.ts";
import { playAsNewcomers } from "../support/newcomer.ts";

const FIXTURES = shipped("test", "fixtures");

describe.each(cases(readdirSync(FIXTURES)))("as stored by %s", (version) => {
  const read = (name) => JSON.parse(readFileSync(join(FIXTURES, version, name), "utf8"));

  describe.each(["laser-kittens", "gray-city", "magical-kitties"])("%s", (game) => {
    test("a game saved in mid-question opens, its posted buttons work, and it plays on and exports", async () => {
      const server = await startTestServer({
        people: 0,
        discord: { restore: read("discord.json") },
        prepare: ({ databasePath }) =>
          copyFileSync(join(FIXTURES, version, "clowder.db"), databasePath),
      });
      server.channel = server.discord.channels().find(({ name }) => name === game);
      server.players = server.discord.people().map((person) => new Player(server, person));
      const [{ board, position }, [host]] = [server, server.players];
      expect(server.waitingFor).not.toEqual([]);

      const grey = buttonsOf(board).filter(({ style }) => style === 2);
      for (const { label } of grey)
        expect((await host.press(label, board)).reads).not.toContain("out of date");
      await playAsNewcomers(
        server,
        chanceAt("on", 0),
        () => server.position >= position + 20 || server.state.stage === "over",
      );
      expect(server.discord.current(board)?.components ?? []).toEqual([]);

      await (await host.command("game end", { now: true })).command("game export");
      const files = host.last.messages().flatMap(({ attachments }) => attachments);
      const { id } = files.find(({ filename }) => filename.endsWith(".json"));
      const record = server.discord.uploads.get(id);
      expect(verify(GameRecord.parse(JSON.parse(Buffer.from(record).toString())), GAMES).ok).toBe(
        true,
      );
    });

    test("its exported record verifies", () => {
      expect(verify(GameRecord.parse(read(`${game}-record.json`)), GAMES)).toMatchObject({
        ok: true,
        notReplayed: undefined,
      });
    });
  });
});

describe("after a rewording", () => {
  const recordOf = (game) =>
    GameRecord.parse(
      JSON.parse(readFileSync(join(FIXTURES, "0.1.0-corrections", `${game}-record.json`), "utf8")),
    );

  const released = ["laser-kittens", "gray-city", "magical-kitties"];

  test.each(GAMES.filter(({ id }) => released.includes(id)))(
    "a released record of $title replays with other labels for actions, counters and house rules",
    (game) => {
      const other = ({ label, ...rest }) => ({ ...rest, label: `${label}, reworded` });
      const reworded = {
        ...game,
        houseRules: game.houseRules?.map((rule) => ({
          ...other(rule),
          options: rule.options.map(other),
        })),
        screens: {
          ...game.screens,
          actionLabel: () => "did something",
          counterLabel: () => "a number",
        },
      };
      expect(verify(recordOf(game.id), [reworded])).toMatchObject({
        ok: true,
        notReplayed: undefined,
      });
    },
  );

  test("stock text may differ from a record's, but only in one way throughout", () => {
    const cry = (text) => ({
      by: "game",
      event: { type: "described", who: { player: "p1", name: "Ramen" }, description: text },
    });
    const comparer = new EventComparer(GAMES[0]);
    const agrees = (recorded, replayed, description = "Typed") =>
      comparer.agrees(
        {
          rules: RULES_VERSION,
          action: { type: "play", action: { type: "describe", description } },
          events: [cry(recorded)],
        },
        [cry(replayed)],
      );
    expect([agrees("Old words", "New words"), agrees("Other words", "New words")]).toEqual([
      true,
      false,
    ]);
    expect(agrees("Forged", "Typed")).toBe(false);
  });
});
