import { existsSync, mkdirSync, readdirSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { backUpIfDue } from "../../src/program/daily-backups.ts";
import { inspect } from "../../src/program/inspection.ts";
import { longTest } from "../support/long-tests.ts";
import { openDiscord, scratch, useProgram } from "./program.ts";

const { clowder } = useProgram();
const HOUR = 60 * 60;

/** A folder with a database, a backup of the host's own, and daily ones of these ages in hours. */
function withBackups(...ages: number[]) {
  const directory = scratch();
  const folder = join(directory, "backups");
  mkdirSync(folder);
  const files = [
    ["clowder-2020-01-01.db", 9000],
    ...ages.map((age) => [`clowder-daily-${age}.db`, age]),
  ];
  for (const [name, age] of files) {
    writeFileSync(join(folder, name), "");
    utimesSync(join(folder, name), 0, Date.now() / 1000 - age * HOUR);
  }
  return {
    directory,
    database: join(directory, "clowder.db"),
    names: () => readdirSync(folder).sort(),
  };
}

const run = (database, keep, copy = async (_, target) => writeFileSync(target, "")) => {
  writeFileSync(database, "");
  return backUpIfDue(database, keep, new AbortController().signal, copy);
};

test("none is taken within a day of the last", async () => {
  expect(await run(withBackups(23).database, 7)).toBeUndefined();
});

test("after a day one is taken, and only the oldest daily ones go", async () => {
  const { database, names } = withBackups(25, 49, 73);
  await run(database, 3);
  expect(names()).toEqual([
    "clowder-2020-01-01.db",
    expect.stringMatching(/daily-\d{4}-\d\d-\d\d\.db/),
    "clowder-daily-25.db",
    "clowder-daily-49.db",
  ]);
});

test("one that fails costs none of the others", async () => {
  const { database, names } = withBackups(25, 49);
  await expect(run(database, 1, () => Promise.reject(new Error("No room")))).rejects.toThrow(
    "No room",
  );
  expect(names()).toHaveLength(3);
});

test("the bot takes one soon after it starts, and the doctor gives the newest one's age", async () => {
  const { settings, deal } = await openDiscord();
  const { directory } = withBackups(75);
  expect((await clowder(["doctor"], settings, directory).done).stdout).toContain(
    "Backups: the newest is 3 days old",
  );

  const bot = clowder([], settings, directory);
  await bot.says("Logged in");
  await deal();
  await bot.says("Took the daily backup");
  expect(inspect(bot.logged.find(({ file }) => file).file).pending).toBe(0);
  expect((await clowder(["doctor"], settings, directory).done).stdout).toContain(
    "the newest is 0 hours old",
  );
});

longTest("a failure is logged, play goes on, and BACKUP_DAYS=0 tries none", async () => {
  const [blocked, off] = [scratch(), scratch()];
  writeFileSync(join(blocked, "backups"), "Not a folder");
  const [first, second] = [await openDiscord(), await openDiscord()];
  const without = clowder([], { ...second.settings, BACKUP_DAYS: "0" }, off);
  await without.says("Logged in");
  const bot = clowder([], first.settings, blocked);
  await bot.says("The daily backup failed");
  await first.deal();
  expect(existsSync(join(off, "backups"))).toBe(false);
});
