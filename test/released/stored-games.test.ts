import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { describe, expect, test } from "vitest";
import { GENERATION } from "../../src/discord/render/custom-id.ts";
import { chanceAt } from "../../src/engine/chance.ts";
import { RULES_VERSION } from "../../src/engine/game.ts";
import { GAMES } from "../../src/games/catalog.ts";
import { buttonsOf } from "../../src/practice/loopback/index.ts";
import { shipped } from "../../src/root.ts";
import { savedJobs } from "../../src/table/core/storage/jobs.ts";
import { logOf } from "../../src/table/core/storage/log.ts";
import { readTable } from "../../src/table/core/storage/tables.ts";
import { upgradeEntry } from "../../src/table/core/storage/upgrade-entry.ts";
import { EventComparer } from "../../src/table/history/compare.ts";
import { GameRecord } from "../../src/table/history/record-format.ts";
import { verify } from "../../src/table/history/verify.ts";
import { exported } from "../book/files.ts";
import { scratch } from "../program/program.ts";
import { labelsOf, Player, startTestServer } from "../support/discord.ts";
import { cases } from "../support/long-tests.ts";
import { playAsNewcomers } from "../support/newcomer.ts";
import { eraseAtOnce, newServices } from "../table/stored-match.ts";

const FIXTURES = shipped("test", "fixtures");

/** Writes what versions before 0.5.0 did when a channel was deleted. */
function endAsReleasesDid(path: string, channelId: string) {
  const old = new Sqlite(path);
  const { key } = old
    .prepare("SELECT max(key) AS key FROM tables WHERE channel_id = ?")
    .get(channelId);
  old
    .prepare(
      `INSERT INTO log (table_key, position, at, moderator, rules, type, action, draws, told)
      SELECT table_key, position + 1, at, 1, rules, 'end-now', '{"type":"end-now"}', '[]', '[{"by":"table","event":{"type":"ended"}}]'
      FROM log WHERE table_key = ? ORDER BY position DESC LIMIT 1`,
    )
    .run(key);
  old
    .prepare(
      "UPDATE tables SET position = position + 1, state = json_set(state, '$.stage', 'over') WHERE key = ?",
    )
    .run(key);
  old.close();
}

describe.each(cases(readdirSync(FIXTURES)))("as stored by %s", (version) => {
  const read = (name) => JSON.parse(readFileSync(join(FIXTURES, version, name), "utf8"));

  describe.each(["laser-kittens", "gray-city", "magical-kitties"])("%s", (game) => {
    test("a game saved in mid-question opens, its old buttons lead to new ones, and it plays on and exports", async () => {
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

      const dms = () => (game === "laser-kittens" ? server.players.flatMap((it) => it.dms) : []);
      const oldButtons = () =>
        [server.board, ...dms()]
          .flatMap(buttonsOf)
          .filter(({ custom_id }) => !custom_id.startsWith(`${GENERATION}:`));
      // News that was waiting when the game was stored has brought a new board already.
      const wasWaiting = version === "0.1.0-corrections" && game !== "gray-city";
      if (!wasWaiting && version < "0.4.0") {
        await host.does(host.person.press(board, oldButtons()[0]));
        expect(host.reads).toContain("out of date");
        expect(labelsOf(host.screen)).toContain("More");
        expect(server.position).toBe(position);
      }
      expect(oldButtons()).toEqual([]);
      expect((await host.press("More", server.board)).reads).toContain("What you can do now");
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

    test("a game that was ended for its deleted channel waits for another", async () => {
      const { messages, channels, ...discord } = read("discord.json");
      const gone = channels.find(({ name }) => name === game).id;

      const server = await startTestServer({
        people: 0,
        discord: {
          restore: {
            ...discord,
            channels: channels.filter(({ id }) => id !== gone),
            messages: messages.filter(({ channelId }) => channelId !== gone),
          },
        },
        prepare({ databasePath }) {
          copyFileSync(join(FIXTURES, version, "clowder.db"), databasePath);
          if (version < "0.5.0") endAsReleasesDid(databasePath, gone);
        },
      });
      const [host] = server.discord.people().map((person) => new Player(server, person));
      await server.discord.until(() =>
        host.dms.some((dm) => labelsOf(dm).includes("Show the game")),
      );
      await server.bot.idle();
      server.channel = server.discord.addChannel(server.discord.guilds()[0]);
      await (await host.command("game move", { table: game.slice(0, 4) })).press("Move it here");
      expect(server.state.stage).toBe("playing");

      await host.command("game end", { now: true });
      const { json, md } = await exported(server, host);
      expect(md.match(/\*The end\.\*/g)).toHaveLength(1);
      expect(verify(GameRecord.parse(JSON.parse(json)), GAMES)).toMatchObject({
        ok: true,
        notReplayed: undefined,
      });
    });

    test("its games ask after Begin, count their bytes, and lose nobody else's words to an erasure", () => {
      const path = join(scratch(), "clowder.db");
      copyFileSync(join(FIXTURES, version, "clowder.db"), path);
      const services = newServices(path);
      const { store } = services;
      const tables = () =>
        store.tables
          .allKeys()
          .map((key) => readTable(services, store.tables.byKey(key)))
          .filter((table) => table.game.id === game);
      const sheets = ({ game: { rules }, match }) =>
        rules
          .characters(match.state)
          .flatMap(({ player, name, look, talents }) =>
            player === "p2" ? [] : { name, look, talents },
          );
      for (const table of tables()) {
        const chosen = [...logOf(services, table)].findLast(({ action }) => action.type === "door");
        expect(table.match.tableState.door).toBe(chosen?.action.door ?? "lobby");
        expect(store.usage.total(table.row.key)).toBeGreaterThan(table.row.position * 20);
      }

      const before = tables().map(sheets);
      eraseAtOnce(services, tables()[0].members[1].userId);
      expect(tables().map(sheets)).toEqual(before);
      expect(tables().map(({ settings }) => settings.redacted)).not.toContain(true);
      store.close();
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

test("a sequel that 0.2.0 opened keeps its writers, and takes the usual door", () => {
  const setting = { house: { situations: ["Ours", "A moth"], npcs: ["Gran"] } };
  const authors = [
    { player: "p2", texts: ["A moth"] },
    { player: "p3", texts: ["Gran", "Bobbin"] },
  ];
  const stored = {
    type: "sequel",
    setting,
    characters: [],
    door: "anyone",
    admitted: [],
    kicked: [],
  };
  const game = GAMES.find(({ id }) => id === "laser-kittens");
  const { action } = upgradeEntry(
    game,
    { rules: 2, action: { ...stored, authors }, events: [] },
    () => undefined,
  );
  expect(action).toEqual({
    ...stored,
    door: "lobby",
    writers: { "setting.house.situations.1": "p2", "setting.house.npcs.0": "p3" },
  });
});

test("an export that 0.2.0 left unfinished still goes to whom it was for", () => {
  const path = join(scratch(), "clowder.db");
  copyFileSync(join(FIXTURES, "0.2.0", "clowder.db"), path);
  const old = new Sqlite(path);
  for (const reader of ["p9", undefined])
    old
      .prepare("INSERT INTO jobs (name, body) VALUES (?, ?)")
      .run(`export ${reader}`, JSON.stringify({ kind: "export", table: 1, reader, userId: "7" }));
  old.close();
  const { store } = newServices(path);
  expect(savedJobs(store).map(({ isPrivate }) => isPrivate)).toEqual([true, false]);
  store.close();
});
