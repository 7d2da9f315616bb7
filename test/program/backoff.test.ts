import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createLog } from "../../src/log.ts";
import { Backoff } from "../../src/program/backoff.ts";
import { longTest } from "../support/long-tests.ts";
import { scratch } from "./program.ts";

const [SECOND, MINUTE, DAY] = [1000, 60_000, 86_400_000];

/** A supervisor that starts the bot again at once. Each start reads the count from the disk. */
function supervisor(shards = 1) {
  const path = join(scratch(), "clowder.db");
  const host = {
    path,
    now: Date.UTC(2030, 0, 1),
    /** Gives the seconds that the start waited. */
    run(ending, { lasting = 0, settings = {} } = {}) {
      const backoff = new Backoff(path, settings, createLog("silent"), () => host.now);
      const waitMs = backoff.waitMs();
      host.now += waitMs;
      if (ending !== "refused") {
        backoff.loggingIn();
        backoff.loggedIn(shards);
      }
      host.now += lasting;
      if (ending === "stopped") backoff.stoppedCleanly();
      else if (ending !== "killed") backoff.failed();
      return waitMs / SECOND;
    },
    runs: (count, ending) => Array.from({ length: count }, () => host.run(ending)),
  };
  return host;
}

test("crashes wait from the fifth start on, doubling up to fifteen minutes", () => {
  const waits = [0, 0, 0, 0, 5, 10, 20, 40, 80, 160, 320, 640, 900, 900];
  expect(supervisor().runs(14, "crashed")).toEqual(waits);
});

test("starts that never log in wait a minute at most", () => {
  expect(supervisor().runs(10, "refused")).toEqual([0, 0, 0, 0, 5, 10, 20, 40, 60, 60]);
});

test.each([
  ["crashed", SECOND, 1],
  ["crashed", 10 * MINUTE, 1],
  ["crashed", 10 * MINUTE, 8],
  ["killed", SECOND, 1],
  ["killed", 2 * MINUTE, 1],
  ["killed", SECOND, 4],
])(
  "a loop of %s after %i ms, on %i shards, stays near half the limit",
  (ending, lasting, shards) => {
    const host = supervisor(shards);
    const [end, logins] = [host.now + 2 * DAY, []];
    while (host.now < end) {
      host.run(ending, { lasting });
      logins.push(host.now);
    }
    const inDayFrom = (start) => logins.filter((at) => at >= start && at < start + DAY).length;
    // 400 free logins, and then one start each quarter of an hour for each shard.
    expect(Math.max(...logins.map(inDayFrom)) * shards).toBeLessThanOrEqual(400 + 96 + shards);
  },
);

longTest("clean stops never wait, nor do two hundred kills", () => {
  expect(new Set(supervisor().runs(500, "stopped"))).toEqual(new Set([0]));
  expect(new Set(supervisor(2).runs(201, "killed"))).toEqual(new Set([0]));
});

test("a corrected setting, a clean stop, a steady run or time spent stopped ends the wait", () => {
  const failing = () => {
    const host = supervisor();
    host.runs(8, "crashed");
    return host;
  };
  expect(failing().run("crashed")).toBe(80);
  expect(failing().run("crashed", { settings: { token: "new" } })).toBe(0);
  for (const mend of [
    (host) => host.run("stopped"),
    (host) => host.run("crashed", { lasting: 10 * MINUTE }),
  ]) {
    const host = failing();
    mend(host);
    expect(host.runs(4, "crashed")).toEqual([0, 0, 0, 0]);
  }
  const host = failing();
  host.now += 70 * SECOND;
  expect(host.run("crashed")).toBe(10);
});

test("a clock set back adds nothing to the wait, and a damaged count is none", () => {
  const host = supervisor();
  host.runs(4, "crashed");
  host.now -= 30 * DAY;
  expect(host.run("crashed")).toBe(5);
  writeFileSync(`${host.path}.starts.json`, '{"failu');
  expect(host.run("crashed")).toBe(0);
});
