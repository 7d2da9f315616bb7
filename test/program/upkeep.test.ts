import {
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  watch,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { describe, expect, test } from "vitest";
import { menusOf } from "../../src/practice/loopback/index.ts";
import { SAMPLES } from "../../src/program/samples.ts";
import { shipped } from "../../src/root.ts";
import { DatabaseRefused, openDatabase } from "../../src/store/database.ts";
import { openStore } from "../../src/store/store.ts";
import { checkBody } from "../practice/openapi.ts";
import { longTest } from "../support/long-tests.ts";
import { wordsOf } from "../support/messages.ts";
import {
  contentsOf,
  eventually,
  expectPlainFailure,
  openDiscord,
  scratch,
  useProgram,
} from "./program.ts";

const { clowder } = useProgram();

function withDatabase() {
  const directory = scratch();
  const path = join(directory, "clowder.db");
  const store = openStore(path);
  store.people.prefer("1", { dms: false, reminders: true });
  store.close();
  return { directory, path };
}

function peopleIn(path) {
  const client = new Sqlite(path, { fileMustExist: true });
  const rows = client.prepare("SELECT user_id FROM people").pluck().all();
  client.close();
  return rows;
}

describe("backup and restore", () => {
  longTest(
    "a backup of a running bot restores after a crash, and play goes on from it",
    async () => {
      const { discord, channel, people, settings, deal } = await openDiscord();
      const [[tabby], directory] = [people, scratch()];
      const here = (...args) => clowder(args, settings, directory);
      const first = here();
      await first.says("Logged in");
      await deal();
      await tabby.command(channel, "captain", { premise: "Before the backup" });
      expect((await here("backup", "copies/one.db").done).stdout).toContain("Backed up 1 game");
      expect(statSync(join(directory, "copies/one.db")).mode & 0o077).toBe(0);
      await people[1].command(channel, "captain", { premise: "After the backup" });
      expectPlainFailure(await here("restore", "copies/one.db").done, "Stop the bot first");

      await first.stop("SIGKILL");
      const { stdout } = await here("restore", "copies/one.db").done;
      expect(stdout).toContain("Restored 1 game");
      expect(readFileSync(stdout.match(/is now (.*)\.\n/)[1], "utf8")).toContain(
        "After the backup",
      );
      await here().says("Logged in");
      await people[2].command(channel, "captain", { premise: "Afresh" });
      const board = await eventually(() =>
        discord
          .messages(channel)
          .map(wordsOf)
          .find((words) => words.includes("Afresh")),
      );
      expect(board).toContain("Before the backup");
      expect(board).not.toContain("After the backup");
    },
  );

  longTest("a backup replaces a file only when told to, and never the database", async () => {
    const { directory, path } = withDatabase();
    const backup = (...args) => clowder(["backup", ...args], {}, directory).done;
    writeFileSync(join(directory, "notes"), "mine");
    symlinkSync(path, join(directory, "link"));
    const before = contentsOf(directory);
    expectPlainFailure(await backup("notes"), "already exists");
    for (const name of ["./clowder.db", "clowder.db-wal", "link"]) {
      expectPlainFailure(await backup(name, "--force"), "belongs to the database itself");
    }
    expectPlainFailure(await backup("notes/x"), "can't be copied");
    expectPlainFailure(await clowder(["restore", "notes"], {}, directory).done, "not a database");
    expect(contentsOf(directory)).toEqual(before);
    expect((await backup("notes", "--force")).status).toBe(0);
    expect(peopleIn(join(directory, "notes"))).toEqual(["1"]);
  });

  test("a backup clears what a killed one left, and no other file", async () => {
    const { directory, path } = withDatabase();
    const dead = clowder(["--version"]);
    await dead.done;
    const left = [
      `monday.db.partial-${dead.child.pid}`,
      `monday.db.partial-${dead.child.pid}-journal`,
    ];
    const kept = [`running.db.partial-${process.pid}`, `film.partial-${dead.child.pid}`];
    for (const name of [...left, kept[0]]) cpSync(path, join(directory, name));
    writeFileSync(join(directory, kept[1]), "Somebody else's download");
    expect((await clowder(["backup", "tuesday.db"], {}, directory).done).status).toBe(0);
    expect(readdirSync(directory).sort()).toEqual(["clowder.db", ...kept, "tuesday.db"].sort());
  });

  longTest("a backup that is told to stop leaves no half of a copy", async () => {
    const { directory, path } = withDatabase();
    new Sqlite(path).exec("CREATE TABLE ballast AS SELECT zeroblob(40000000)").close();
    const run = clowder(["backup", "copy.db"], {}, directory);
    const watcher = watch(
      directory,
      (_, name) => name.includes("partial") && run.child.kill("SIGINT"),
    );
    await run.done;
    watcher.close();
    expect(run.child.killed).toBe(true);
    expect(readdirSync(directory).sort()).toEqual(["clowder.db", "copy.db"]);
  });

  test("with no database there is nothing to back up, and none is made", async () => {
    const directory = scratch();
    expectPlainFailure(await clowder(["backup", "x"], {}, directory).done, "There is no database");
    expect(readdirSync(directory)).toEqual([]);
  });
});

test("a second bot is refused, by any name for the database, until the first is killed", async () => {
  const [{ discord, settings }, directory] = [await openDiscord(), scratch()];
  const first = clowder([], settings, directory);
  await first.says("Logged in");
  const DATABASE_PATH = join(scratch(), "link.db");
  symlinkSync(join(directory, "clowder.db"), DATABASE_PATH);
  for (const more of [{}, { DATABASE_PATH }])
    expectPlainFailure(
      await clowder([], { ...settings, ...more }, directory).done,
      "Another Clowder",
    );
  expect(discord.gateway.identifies).toBe(1);
  expect((await clowder(["doctor"], settings, directory).done).status).toBe(0);

  await first.stop("SIGKILL");
  await clowder([], settings, directory).says("Logged in");
});

describe("migrations", () => {
  function withMigration(sql) {
    const folder = scratch();
    cpSync(shipped("migrations"), folder, { recursive: true });
    const path = join(folder, "meta", "_journal.json");
    const journal = JSON.parse(readFileSync(path, "utf8"));
    journal.entries.push({ ...journal.entries[0], when: 9e12, tag: "next" });
    writeFileSync(path, JSON.stringify(journal));
    writeFileSync(join(folder, "next.sql"), sql);
    return folder;
  }
  const copiesIn = (directory) => readdirSync(directory).filter((it) => it.includes(".before-"));

  test("a backup is taken before one, and the older version can open only that", () => {
    const { directory, path } = withDatabase();
    openDatabase(path).$client.close();
    expect(copiesIn(directory)).toEqual([]);
    openDatabase(path, withMigration("DELETE FROM people")).$client.close();
    const [copy] = copiesIn(directory);
    expect([peopleIn(path), peopleIn(join(directory, copy))]).toEqual([[], ["1"]]);
    expect(() => openDatabase(path)).toThrow("newer Clowder");
    openDatabase(join(directory, copy)).$client.close();
  });

  test("one that keeps failing loses nothing, and keeps one backup", () => {
    const { directory, path } = withDatabase();
    const folder = withMigration("DELETE FROM people;--> statement-breakpoint\nPURR");
    for (const _ of [1, 2]) expect(() => openDatabase(path, folder)).toThrow(DatabaseRefused);
    expect(peopleIn(path)).toEqual(["1"]);
    expect(copiesIn(directory)).toHaveLength(1);
  });

  test("a newer database is untouched even with the log of a crash beside it", () => {
    const [{ directory, path }, crashed] = [withDatabase(), scratch()];
    const newer = openDatabase(path, withMigration("DELETE FROM people"));
    cpSync(directory, crashed, { recursive: true });
    newer.$client.close();
    const lasting = () => contentsOf(crashed).filter(([name]) => !name.endsWith("-shm"));
    const before = lasting();
    expect(() => openDatabase(join(crashed, "clowder.db"))).toThrow("newer Clowder");
    expect(lasting()).toEqual(before);
  });
});

describe("doctor", () => {
  longTest(
    "it prints the invite link and changes nothing, before and after a first start",
    async () => {
      const [{ discord, settings }, directory] = [await openDiscord(), scratch()];
      const { status, stdout } = await clowder(["doctor"], settings, directory).done;
      expect([status, stdout]).toEqual([0, expect.stringContaining("the next start registers")]);
      expect(Object.fromEntries(new URL(stdout.match(/https:.*/)[0]).searchParams)).toEqual({
        client_id: discord.bot.id,
        scope: "bot applications.commands",
        // View, send, embed, attach, read history, webhooks, make threads, and send in them.
        permissions: String(
          [10, 11, 14, 15, 16, 29, 35, 38].reduce((sum, bit) => sum + 2 ** bit, 0),
        ),
      });
      expect(discord.log.requests.filter(({ route }) => !route.startsWith("GET"))).toEqual([]);
      expect(discord.gateway.identifies).toBe(0);
      expect(existsSync(join(directory, "clowder.db"))).toBe(false);

      const bot = clowder([], settings, directory);
      await bot.says("Logged in");
      await bot.stop();
      const before = contentsOf(directory);
      expect(stdout).toMatch(/ok +Message Content: off/);
      discord.messageContent = true;
      const after = await clowder(["doctor"], settings, directory).done;
      expect(after.stdout).toMatch(/ok +Message Content: on/);
      expect(after.stdout).toMatch(/is sound, with 0 games.*999 of.*are registered/s);
      expect(contentsOf(directory)).toEqual(before);
    },
  );

  longTest("--channel posts each sample, says which Discord refused, and leaves none", async () => {
    const { discord, channel, settings } = await openDiscord({ checkBody });
    const doctor = (id = channel.id) => clowder(["doctor", "--channel", id], settings).done;
    const posted = [];
    discord.watch(({ kind, message }) => kind === "created" && posted.push(message));
    discord.faults.rateLimit({ route: /^POST/, retryAfterMs: 0, times: 3 });
    const { status, stdout } = await doctor();
    expect([status, stdout.match(/Discord took it/g).length]).toEqual([0, SAMPLES.length]);
    expect(stdout).toMatch(/has an avatar.*a paw.*has an avatar.*discordapp\.com\/emojis\//s);
    expect(posted.flatMap(({ webhook }) => webhook?.avatarId ?? [])).toEqual([
      discord.webhooks(channel)[0].avatarId,
      discord.emojis()[0].id,
    ]);
    expect(posted.flatMap(menusOf)).not.toEqual([]);
    expect(posted.flatMap(({ attachments }) => attachments.map((it) => it.filename))).toEqual(
      expect.arrayContaining(["dice.png", "journal.md"]),
    );

    discord.deny(channel, ["AttachFiles"]);
    const refused = await doctor();
    expectPlainFailure(refused, "problems");
    expect(refused.stdout).toMatch(/ok +News.*PROBLEM +A picture: .*50013.*ok +An edit/s);
    expect(discord.messages(channel)).toEqual([]);
    expect((await doctor("123456789012345678")).stdout).toMatch(/PROBLEM +Channel: .*10003/);
  });

  longTest("it reports every problem, and still gives the link when it can", async () => {
    const [{ settings }, directory] = [await openDiscord(), scratch()];
    writeFileSync(join(directory, "clowder.db"), "purr".repeat(1000));
    const doctor = (wrong) => clowder(["doctor"], { ...settings, ...wrong }, directory).done;
    const lost = await doctor({ DISCORD_GUILD_ID: "123456789012345678" });
    expectPlainFailure(lost, "2 problems");
    expect(lost.stdout).toMatch(/PROBLEM +Database.*PROBLEM +Commands.*oauth2\/authorize/s);
    expect((await doctor({ DISCORD_TOKEN: "stale" })).stdout).toMatch(/PROBLEM +Token: .*refused/);
  });
});
