import Sqlite from "better-sqlite3";
import { describe, expect, onTestFinished, test } from "vitest";
import type { TestServer } from "../support/discord.ts";
import { cases, longTest } from "../support/long-tests.ts";
import { wordsOf } from "../support/messages.ts";
import { audit } from "./support/audit.ts";
import {
  atLastBid,
  bidAllButOne,
  bidByDm,
  bidInChannel,
  CARD,
  deal,
  dmOf,
  drained,
  expectInStep,
  IN_STEP,
  POST,
  REVEAL,
  saying,
  toldTo,
} from "./support/scene.ts";

const sqlite = ({ bot }: TestServer) => bot.store.db.$client;

/** Another program's connection to the same file. */
function rival({ databasePath }: TestServer) {
  const connection = new Sqlite(databasePath);
  onTestFinished(() => void connection.close());
  return {
    lock: () => connection.exec("BEGIN IMMEDIATE"),
    unlock: () => connection.exec("ROLLBACK"),
  };
}

function expectRefused(server: TestServer, player) {
  const [, reference] = /can't save just now.*nothing has changed.*`(\w+)`/.exec(toldTo(player));
  expect(server.logged).toContainEqual(expect.objectContaining({ level: "warn", reference }));
}

test("a full disk refuses the action and keeps the game", async () => {
  const server = await atLastBid();
  const manx = server.players[2];
  sqlite(server).exec("VACUUM");
  sqlite(server).pragma("max_page_count = 1");
  // Pages have some room left, so the first few may still fit.
  let before;
  for (let line = 1; line <= 25 && !toldTo(manx).includes("can't save"); line++) {
    before = { position: server.position, state: server.state };
    await manx.command("pause", { line: `${line} ${"thunder ".repeat(11)}` });
  }
  expectRefused(server, manx);
  expect({ position: server.position, state: server.state }).toEqual(before);
  await manx.command("hand");
  expect(manx.reads).toMatch(CARD);

  sqlite(server).pragma("max_page_count = 1000000");
  await bidInChannel(server);
  await expectInStep(server);
  expect(saying(server, REVEAL)).toHaveLength(1);
});

longTest("a locked database refuses the action and keeps the game", async () => {
  const server = await atLastBid();
  const calico = server.players[1];
  const { position, state } = server;
  const { screen } = calico;
  const { lock, unlock } = rival(server);
  lock();
  await calico.press(CARD, screen);
  expectRefused(server, calico);
  expect({ position: server.position, state: server.state }).toEqual({ position, state });

  unlock();
  await calico.press(CARD, screen);
  await expectInStep(server);
  expect(saying(server, REVEAL)).toHaveLength(1);
});

test("a reveal is not sent again because its delivery could not be written down", async () => {
  const server = await atLastBid();
  const { lock, unlock } = rival(server);
  server.discord.faults.slow({
    route: POST,
    channel: server.channel,
    ms: 0,
    times: 1,
    when: () => Boolean(lock()),
  });
  await bidInChannel(server);
  await server.discord.until(
    () => server.logged.filter(({ kind }) => kind === "storage").length > 3,
  );
  unlock();
  await expectInStep(server);
});

describe("one damaged game", () => {
  /** Two tables with reminders due, each with a reveal to send, and the first damaged while the bot is down. */
  async function twoTables(damage: string) {
    const server = await atLastBid();
    const calico = server.players[1];
    const other = server.discord.addChannel(server.guild);
    await deal(server, other);
    await bidAllButOne(server, other);
    sqlite(server).exec(`UPDATE tables SET settings = '{"pictures":false,"reminderHours":1}'`);
    server.discord.faults.refuse("missingPermissions", { route: POST, times: 2 });
    await bidByDm(server);
    await calico.press(CARD, dmOf(calico, other));
    await server.bot.stop();
    new Sqlite(server.databasePath).exec(damage).close();
    await server.start();

    expect(audit(server.discord, server.bot.store, other)).toEqual(IN_STEP);
    server.now += 2 * 60 * 60_000;
    server.bot.runDueTasks();
    await server.bot.idle();
    expect(server.boardIn(other).content).toContain("gentle reminder");
    return server;
  }

  test.each(
    cases([
      ["a state cut short", "state = substr(state, 1, 50)"],
      ["a state of the wrong shape", "state = json_set(state, '$.kittens', 7)"],
      ["an unknown game", "game = 'mouse-trap'"],
      ["a newer format", "format = 99"],
    ]),
  )("%s is left untouched, its players are told, and the rest play on", async (_, change) => {
    const server = await twoTables(`UPDATE tables SET ${change} WHERE key = 1`);
    const [tabby] = server.players;
    const row = server.bot.store.tables.byKey(1);
    await tabby.press("More", server.board);
    expect(tabby.reads).toContain("can't read this game");
    expect(server.logged).toContainEqual(
      expect.objectContaining({ channel: server.channel.id, level: "warn" }),
    );

    await tabby.command("game start", { game: "laser-kittens" });
    expect(wordsOf(server.board)).toContain("opens a table");
    expect(server.bot.store.tables.byKey(1)).toEqual(row);
  });

  test.each(cases(["{", "null", '{"news":7}']))(
    "an outbox row of %s points to the story so far",
    async (body) => {
      const server = await twoTables(`UPDATE outbox SET body = '${body}' WHERE table_key = 1`);
      const [tabby] = server.players;
      await drained(server);
      expect(server.said).toContain("Some news could not be read");
      await tabby.press("The latest news");
      expect(tabby.reads).toContain(REVEAL);
    },
  );

  test("damaged notes cost a new board and new DMs", async () => {
    const server = await twoTables("UPDATE posts SET body = '{' WHERE table_key = 1");
    const [tabby] = server.players;
    const old = dmOf(tabby, server.channel);
    await tabby.command("scene join");
    await drained(server);
    expect(saying(server, REVEAL)).toHaveLength(1);
    for (const card of server.state.kittens[0].hand)
      expect(wordsOf(dmOf(tabby, server.channel))).toContain(card);
    expect(dmOf(tabby, server.channel).content).toBe(old.content);
  });

  longTest("a damaged reminder holds up neither play nor other reminders", async () => {
    const server = await twoTables(
      "UPDATE reminders SET waits = '{', due_at = 0 WHERE table_key = 1",
    );
    await server.players[0].command("scene join");
    await expectInStep(server);
  });
});
