import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import Sqlite from "better-sqlite3";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { GAMES } from "../../src/games/catalog.ts";
import { buttonsOf } from "../../src/practice/loopback/index.ts";
import { backup, restore } from "../../src/program/backup.ts";
import { createServices } from "../../src/table/core/model/services.ts";
import { logOf } from "../../src/table/core/storage/log.ts";
import { readTable } from "../../src/table/core/storage/tables.ts";
import { recordOf } from "../../src/table/history/record.ts";
import { verify } from "../../src/table/history/verify.ts";
import { FEATURES } from "../../src/table/index.ts";
import { startTestServer, type TestServer } from "../support/discord.ts";
import { cases } from "../support/long-tests.ts";
import { labelsOf, wordsOf } from "../support/messages.ts";
import { eraseAtOnce } from "../table/stored-match.ts";
import { audit } from "./support/audit.ts";
import { atElection, CARD, drained, saying } from "./support/scene.ts";

const LOST = "went back to a backup";

/** Takes a backup now, and gives the ways to put it back. */
function backUp(server: TestServer) {
  const file = join(server.directory, `backup-${server.position}.db`);
  vi.stubEnv("DATABASE_PATH", server.databasePath);
  onTestFinished(() => void vi.unstubAllEnvs());
  // Neither their words nor their hold on signals is wanted in the test's own process.
  const quietly = (work: () => void) => {
    const spies = [vi.spyOn(process.stdout, "write"), vi.spyOn(process, "on")];
    for (const spy of spies) spy.mockReturnValue(true);
    try {
      work();
    } finally {
      for (const spy of spies) spy.mockRestore();
    }
  };
  quietly(() => backup(file, false));
  const by = (putBack: () => void) => async () => {
    await server.bot.stop();
    quietly(putBack);
    await server.start();
    await drained(server);
  };
  return {
    restore: by(() => restore(file)),
    copy: by(() => copyFileSync(file, server.databasePath)),
  };
}

async function inLobby() {
  const server = await startTestServer();
  await server.players[0].command("game start", { game: "laser-kittens" });
  for (const player of server.players) await player.command("join", { character: "random" });
  return server;
}

const hands = ({ state }: TestServer) => state.kittens.map(({ hand }) => hand);

function recordAt({ bot: { store }, channel }: TestServer) {
  const services = createServices(store, GAMES, FEATURES);
  const table = readTable(services, store.tables.latestIn(channel.id));
  const shown = { ...table, settings: { ...table.settings, seedShown: true } };
  const [{ gzipped }] = recordOf(shown, logOf(services, table), "p1", "record", 2 ** 24);
  return JSON.parse(gunzipSync(gzipped).toString());
}

describe("after a restore", () => {
  test.each(["restore", "copy"] as const)(
    "by %s, the board and DMs are redrawn, once",
    async (way) => {
      const server = await atElection();
      const [tabby] = server.players;
      const saved = backUp(server);
      await tabby.command("captain", { premise: "Snow in the garden" });
      await tabby.press(CARD);
      await saved[way]();
      expect(server.board.content).toContain("gone back to a backup");
      expect(audit(server.discord, server.bot.store, server.channel).problems).toEqual([]);
      if (way === "restore")
        expect(server.posts.filter((it) => it.components.length > 0)).toHaveLength(1);

      const { position } = server;
      await server.restart();
      expect(server.position).toBe(position);
      expect(saying(server, "gone back")).toHaveLength(1);
    },
  );

  test("no DM shows a hand that was dealt since, and every deal is a new one", async () => {
    const server = await inLobby();
    const saved = backUp(server);
    const deals = new Set();
    for (let times = 0; times < 3; times++) {
      const late = server.addPlayer(`Latecomer ${times}`);
      await late.command("join", { character: "random" });
      await server.players[0].command("game begin");
      deals.add(JSON.stringify(hands(server)));
      expect(late.dms).toHaveLength(1);
      await saved.restore();
      expect(late.dms).toEqual([]);
      for (const { dms } of server.players) expect(dms.map(wordsOf).join()).not.toMatch(CARD);
    }
    expect(deals.size).toBe(3);
  });

  test("controls from the lost play are outdated, and older ones work, through two restores", async () => {
    const server = await atElection();
    const [tabby, calico, manx] = server.players;
    const propose = (player) => player.command("captain", { premise: `${player.name}'s idea` });
    const next = (player, board) => player.does(player.person.press(board, buttonsOf(board)[0]));
    const oldest = server.board;
    const first = backUp(server);
    await propose(calico);
    const lostUndo = (await tabby.command("undo")).screen;
    const undoIt = () => tabby.does(tabby.person.press(lostUndo, buttonsOf(lostUndo)[0]));
    await first.restore();

    await propose(manx);
    const { position, board: between } = server;
    expect((await undoIt()).reads).toContain(LOST);
    expect(server.position).toBe(position);

    const second = backUp(server);
    await propose(calico);
    const lostBoard = server.board;
    await second.restore();
    expect((await undoIt()).reads).toContain(LOST);
    expect((await next(tabby, lostBoard)).reads).toContain(LOST);
    for (const board of [oldest, between, server.board])
      expect((await next(tabby, board)).reads).not.toContain(LOST);
    await tabby.press("Pass");
    expect(server.position).toBe(position + 2);
  });

  test("the record verifies, and not with another salt", async () => {
    const server = await inLobby();
    const [tabby] = server.players;
    await backUp(server).restore();
    await tabby.command("game begin");
    await tabby.command("game end", { now: true });
    if (server.state.stage !== "over") await tabby.press(/^End/);
    const { posts } = server;
    await backUp(server).restore();
    expect(server.posts.map(({ id }) => id)).toEqual(posts.map(({ id }) => id));

    const record = recordAt(server);
    expect(verify(record, GAMES)).toMatchObject({ ok: true, notReplayed: undefined });
    record.entries.find(({ action }) => action.type === "restore").action.salt = "0".repeat(32);
    expect(verify(record, GAMES).ok).toBe(false);
  });
});

test.each(["the next tick", "the next start"])(
  "words erased while a backup is reading leave the files at %s",
  async (when) => {
    const server = await atElection();
    const calico = server.players[1];
    await calico.command("captain", { premise: "A secret marmalade" });
    const reader = new Sqlite(server.databasePath, { readonly: true });
    onTestFinished(() => void reader.close());
    reader.exec("BEGIN; SELECT count(*) FROM log");
    eraseAtOnce(createServices(server.bot.store, GAMES, FEATURES), calico.id);
    server.bot.store.truncateWal();
    const wal = () => readFileSync(`${server.databasePath}-wal`, "latin1");
    server.bot.runDueTasks();
    await server.bot.idle();
    expect(wal()).toContain("marmalade");

    if (when.includes("start")) await server.bot.stop();
    reader.exec("COMMIT");
    if (when.includes("start")) await server.start();
    else server.bot.runDueTasks();
    await server.bot.idle();
    expect(wal()).not.toContain("marmalade");
    expect(readFileSync(server.databasePath, "latin1")).not.toContain("marmalade");
  },
);

test.each(["restore", "copy"])(
  "a person erased since a backup stays erased after its %s",
  async (way) => {
    const server = await inLobby();
    const [tabby, calico] = server.players;
    await tabby.command("game begin");
    await calico.command("captain", { premise: "A purple zeppelin" });
    const putBack = backUp(server);
    await calico.erasesData();
    const requests = server.discord.log.requests.length;
    await putBack[way]();

    const { store } = server.bot;
    expect(store.tables.keysWithMember(calico.id)).toEqual([]);
    expect(JSON.stringify([server.state, store.log.since(1, 0)])).not.toContain("zeppelin");
    expect(JSON.stringify(server.discord.log.requests.slice(requests))).not.toMatch(
      /zeppelin|Calico/,
    );
    expect([calico.dms, server.state.kittens.length]).toEqual([[], 2]);
    expect(readFileSync(`${server.databasePath}.erased`, "utf8")).not.toContain(calico.id);
  },
);

test("someone who erased their data before a backup, and came back, is left alone", async () => {
  const server = await inLobby();
  const [, calico] = server.players;
  await calico.erasesData();
  await calico.command("join", { character: "random" });
  await backUp(server).restore();
  expect(server.state.kittens).toHaveLength(3);
});

test.each(cases(["is still there", "has been deleted"]))(
  "a game that has moved since its backup has one board, where its first channel %s",
  async (fate) => {
    const server = await inLobby();
    const [{ discord, channel: first }, [tabby]] = [server, server.players];
    const second = discord.addChannel(server.guild);
    const move = async () =>
      (await tabby.command("game move", { table: "laser" }, second)).press("Move it here");
    const { restore } = backUp(server);
    await move();
    if (fate === "has been deleted") discord.deleteChannel(first);
    await restore();
    await discord.quiet();
    expect(labelsOf(server.boardIn(second))).toEqual(["Where is it now?"]);
    if (fate === "has been deleted") {
      await move();
      server.channel = second;
    }
    await tabby.press("Begin");
    expect(server.state.stage).toBe("playing");
  },
);
