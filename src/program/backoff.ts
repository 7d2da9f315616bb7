import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import * as z from "zod";
import type { Log } from "../log.ts";

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

/** Failures in a row that cost no wait. */
const FREE_FAILURES = 3;
const FIRST_WAIT_MS = 5000;
/** The longest wait for each shard, which makes 96 logins a day. */
const LONGEST_WAIT_MS = 15 * MINUTE;
/**
 * The longest wait after a start that never reached the gateway. It spent no login, and its cause
 * may pass at any moment.
 */
const LONGEST_WAIT_WITHOUT_LOGIN_MS = MINUTE;
/** How long a run must last to count as no failed start, however it ends. */
const STEADY_AFTER_MS = 10 * MINUTE;
/**
 * Logins in a day that cost no wait. A kill leaves no word of its cause, so only a day's worth
 * shows a loop.
 */
const FREE_LOGINS = 400;

const StartHistory = z.object({
  /** A digest of the settings that the failures happened under. */
  settings: z.string(),
  failures: z.int().nonnegative(),
  failedAt: z.number(),
  failedAfterLogin: z.boolean(),
  /** The last day's logins, but for those that ended in a clean stop. */
  logins: z.array(z.number()),
  shards: z.int().positive(),
});
type StartHistory = z.infer<typeof StartHistory>;

function read(path: string): StartHistory | undefined {
  try {
    return StartHistory.parse(JSON.parse(readFileSync(path, "utf8")));
  } catch {
    return undefined;
  }
}

/** Slows a crash loop, across processes: Discord resets a token that logs in 1,000 times a day. */
export class Backoff {
  readonly path: string;
  readonly #log: Log;
  readonly #now: () => number;
  readonly #history: StartHistory;
  #loginAt: number | undefined;

  constructor(databasePath: string, settings: object, log: Log, now: () => number = Date.now) {
    this.path = `${databasePath}.starts.json`;
    this.#log = log;
    this.#now = now;
    const digest = createHash("sha256").update(JSON.stringify(settings)).digest("hex").slice(0, 16);
    const saved = read(this.path);
    this.#history = {
      ...{ failedAt: 0, failedAfterLogin: false, shards: 1, ...saved },
      settings: digest,
      failures: saved?.settings === digest ? saved.failures : 0,
      logins: saved?.logins.filter((at) => Math.abs(now() - at) < DAY) ?? [],
    };
  }

  /** How long this start must wait. Time spent stopped counts towards it. */
  waitMs(): number {
    const { failures, failedAt, failedAfterLogin, logins, shards } = this.#history;
    const left = (wait: number, since: number): number => wait - Math.max(0, this.#now() - since);
    const longest = LONGEST_WAIT_MS * shards;
    const doubled = Math.min(
      FIRST_WAIT_MS * 2 ** (failures - FREE_FAILURES - 1),
      failedAfterLogin ? longest : LONGEST_WAIT_WITHOUT_LOGIN_MS,
    );
    return Math.max(
      0,
      failures > FREE_FAILURES ? left(doubled, failedAt) : 0,
      logins.length * shards > FREE_LOGINS ? left(longest, logins.at(-1) ?? 0) : 0,
    );
  }

  /** Counts a login. It is written beforehand, since the process may not live to say how it went. */
  loggingIn(): void {
    this.#loginAt = this.#now();
    this.#save({ logins: [...this.#history.logins, this.#loginAt] });
  }

  loggedIn(shards: number): void {
    if (shards !== this.#history.shards) this.#save({ shards });
  }

  failed(): void {
    const failedAt = this.#now();
    const wasSteady = failedAt - (this.#loginAt ?? failedAt) >= STEADY_AFTER_MS;
    const failures = wasSteady ? 0 : this.#history.failures + 1;
    this.#save({ failures, failedAt, failedAfterLogin: this.#loginAt !== undefined });
  }

  stoppedCleanly(): void {
    if (this.#loginAt === undefined) return;
    this.#save({ failures: 0, logins: this.#history.logins.slice(0, -1) });
  }

  #save(changes: Partial<StartHistory>): void {
    Object.assign(this.#history, changes);
    try {
      // In place, since a full disk has no room for a second copy.
      writeFileSync(this.path, JSON.stringify(this.#history));
    } catch (error) {
      this.#log.warn({ err: error }, "The count of starts could not be saved");
    }
  }
}
