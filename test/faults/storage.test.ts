import Sqlite from "better-sqlite3";
import { describe, expect, onTestFinished, test } from "vitest";
import { type Club, wordsOf } from "../support/discord.ts";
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
  FOLLOW_UP,
  IN_STEP,
  POST,
  REVEAL,
  saying,
  toldTo,
} from "./support/scene.ts";

const sqlite = ({ bot }: Club) => bot.store.db.$client;

/** Another program's connection to the same file. */
function rival({ databasePath }: Club) {
  const connection = new Sqlite(databasePath);
  onTestFinished(() => void connection.close());
  return {
    lock: () => connection.exec("BEGIN IMMEDIATE"),
    unlock: () => connection.exec("ROLLBACK"),
  };
}

function expectRefused(club: Club, player) {
  const [, reference] = /can't save just now.*nothing has changed.*`(\w+)`/.exec(toldTo(player));
  expect(club.logged).toContainEqual(expect.objectContaining({ level: "warn", reference }));
}

test("a full disk refuses the action and keeps the game", async () => {
  const club = await atLastBid();
  const manx = club.players[2];
  sqlite(club).exec("VACUUM");
  sqlite(club).pragma("max_page_count = 1");
  // Pages have some room left, so the first few may still fit.
  let before;
  for (let line = 1; line <= 25 && !toldTo(manx).includes("can't save"); line++) {
    before = { position: club.position, state: club.state };
    await manx.command("pause", { line: `${line} ${"thunder ".repeat(11)}` });
  }
  expectRefused(club, manx);
  expect({ position: club.position, state: club.state }).toEqual(before);
  await manx.command("hand");
  expect(manx.reads).toMatch(CARD);

  sqlite(club).pragma("max_page_count = 1000000");
  await bidInChannel(club);
  await expectInStep(club);
  expect(saying(club, REVEAL)).toHaveLength(1);
});

test("a locked database refuses the action and keeps the game", async () => {
  const club = await atLastBid();
  const calico = club.players[1];
  const { position, state } = club;
  const { screen } = calico;
  const { lock, unlock } = rival(club);
  lock();
  await calico.press(CARD, screen);
  expectRefused(club, calico);
  expect({ position: club.position, state: club.state }).toEqual({ position, state });

  unlock();
  await calico.press(CARD, screen);
  await expectInStep(club);
  expect(saying(club, REVEAL)).toHaveLength(1);
});

test("a reveal is not sent again because its delivery could not be written down", async () => {
  const club = await atLastBid();
  const { lock, unlock } = rival(club);
  club.discord.faults.slow({ route: FOLLOW_UP, ms: 0, times: 1, when: () => Boolean(lock()) });
  await bidInChannel(club);
  await club.discord.until(
    () => club.logged.filter(({ trouble }) => trouble === "storage").length > 3,
  );
  unlock();
  await expectInStep(club);
});

describe("one damaged game", () => {
  /** Two tables with reminders due, each owed a reveal, and the first damaged while the bot is down. */
  async function twoTables(damage: string) {
    const club = await atLastBid();
    const calico = club.players[1];
    const other = club.discord.addChannel(club.guild);
    await deal(club, other);
    await bidAllButOne(club, other);
    sqlite(club).exec(`UPDATE tables SET settings = '{"pictures":false,"reminderHours":1}'`);
    club.discord.faults.refuse("missingPermissions", { route: POST, times: 2 });
    await bidByDm(club);
    await calico.press(CARD, dmOf(calico, other));
    await club.bot.stop();
    new Sqlite(club.databasePath).exec(damage).close();
    await club.start();

    expect(audit(club.discord, club.bot.store, other)).toEqual(IN_STEP);
    club.now += 2 * 60 * 60_000;
    club.bot.doChores();
    await club.bot.idle();
    expect(club.boardIn(other).content).toContain("gentle reminder");
    return club;
  }

  test.each([
    ["a state cut short", "state = substr(state, 1, 50)"],
    ["a state of the wrong shape", "state = json_set(state, '$.kittens', 7)"],
    ["an unknown game", "game = 'mouse-trap'"],
    ["a newer format", "format = 99"],
  ])("%s is left untouched, its players are told, and the rest play on", async (_, change) => {
    const club = await twoTables(`UPDATE tables SET ${change} WHERE key = 1`);
    const [tabby] = club.players;
    const row = club.bot.store.tables.byKey(1);
    await tabby.press("More", club.board);
    expect(tabby.reads).toContain("can't read this game");
    expect(club.logged).toContainEqual(
      expect.objectContaining({ channel: club.channel.id, level: "warn" }),
    );

    await tabby.command("game start", { game: "laser-kittens" });
    expect(wordsOf(club.board)).toContain("opens a table");
    expect(club.bot.store.tables.byKey(1)).toEqual(row);
  });

  test.each(["{", "null", '{"news":7}'])(
    "an outbox row of %s points to the story so far",
    async (body) => {
      const club = await twoTables(`UPDATE outbox SET body = '${body}' WHERE table_key = 1`);
      const [tabby] = club.players;
      await drained(club);
      expect(club.said).toContain("Some news could not be read");
      await (await tabby.press("More", club.board)).choose("The story so far");
      expect(tabby.reads).toContain(REVEAL);
    },
  );

  test("damaged notes cost a new board and new DMs", async () => {
    const club = await twoTables("UPDATE posts SET body = '{' WHERE table_key = 1");
    const [tabby] = club.players;
    const old = dmOf(tabby, club.channel);
    await tabby.command("scene join");
    await drained(club);
    expect(saying(club, REVEAL)).toHaveLength(1);
    for (const card of club.state.kittens[0].hand)
      expect(wordsOf(dmOf(tabby, club.channel))).toContain(card);
    expect(dmOf(tabby, club.channel).content).toBe(old.content);
  });

  test("a damaged reminder holds up neither play nor other reminders", async () => {
    const club = await twoTables(
      "UPDATE reminders SET waits = '{', due_at = 0 WHERE table_key = 1",
    );
    await club.players[0].command("scene join");
    await expectInStep(club);
  });
});
