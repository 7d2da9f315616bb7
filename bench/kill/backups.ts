import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, rmSync, statSync, utimesSync } from "node:fs";
import { basename, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Chance } from "../../src/engine/chance.ts";
import { shipped } from "../../src/root.ts";
import { isBackup } from "../../src/store/copy.ts";
import { openStoreToRead, type Store } from "../../src/store/store.ts";
import { BackupFolder } from "./backup-folder.ts";
import { DATABASE } from "./bot-process.ts";
import { type Findings, TIMEOUT_MS } from "./findings.ts";
import { type InteractionTracker, interactionsIn } from "./tracker.ts";

const TWO_DAYS_MS = 48 * 60 * 60_000;
/** A copy is killed up to this long after it begins, and longer for each megabyte of the database. */
const KILL_WITHIN_MS = { least: 4, perMegabyte: 10 } as const;

interface Taken {
  readonly name: string;
  /** How many interactions had been answered before it started. */
  readonly startedAfter: number;
  readonly holds: ReadonlySet<string>;
}

/** Has backups taken, kills some, and checks every one that gets its final name. */
export class Backups {
  readonly #directory: string;
  readonly #chance: Chance;
  readonly #tracker: InteractionTracker;
  readonly #findings: Findings;
  readonly #own: BackupFolder;
  readonly #daily: BackupFolder;
  readonly #unchecked: Taken[] = [];
  readonly #running: Promise<unknown>[] = [];
  #commands = 0;
  #hasCopied = false;

  constructor(directory: string, chance: Chance, tracker: InteractionTracker, findings: Findings) {
    this.#directory = directory;
    this.#chance = chance;
    this.#tracker = tracker;
    this.#findings = findings;
    const folder = (name: string, count: "backups" | "dailyBackups"): BackupFolder =>
      new BackupFolder(
        join(directory, name),
        () => tracker.interactions,
        (path, startedAfter) => {
          findings.counts[count]++;
          this.#read(path, startedAfter);
        },
      );
    this.#own = folder("copies", "backups");
    this.#daily = folder("backups", "dailyBackups");
  }

  /** Runs `clowder backup`, and resolves once it is copying. */
  byCommand(mayKill = true): Promise<void> {
    const target = join(this.#own.path, `${++this.#commands}.db`);
    const copying = this.#meet(this.#own, mayKill, "backupsKilled");
    const child = spawn(process.execPath, [shipped("dist", "src", "main.js"), "backup", target], {
      cwd: this.#directory,
      env: { DATABASE_PATH: DATABASE },
      stdio: ["ignore", "ignore", "inherit"],
    });
    const ended = once(child, "exit").then(([status, signal]) => {
      if (signal !== "SIGKILL" && (status !== 0 || !existsSync(target)))
        this.#findings.problems.add(`Backup ${basename(target)} failed, with status ${status}`);
      this.#own.look();
      rmSync(target, { force: true });
      this.#own.look();
    });
    this.#running.push(ended);
    return Promise.race([copying, ended]);
  }

  /** Makes the daily backup due for the next process, and resolves once it is copying. */
  daily(mayKill = true): Promise<void> {
    const then = new Date(Date.now() - TWO_DAYS_MS);
    for (const path of this.#daily.backups) utimesSync(path, then, then);
    return this.#meet(this.#daily, mayKill, "dailyBackupsKilled");
  }

  /** Holds the latest backups to the live database, which they must have left sound. */
  check(live: Store): void {
    const { lost, problems } = this.#findings;
    if (!this.#hasCopied) return;
    this.#hasCopied = false;
    const verdict = integrityOf(live);
    if (verdict !== "ok") problems.add(`The live database is damaged: ${verdict}`);
    if (isBackup(live.db.$client)) problems.add("The live database is marked as a backup");
    const stored = interactionsIn(live);
    for (const { name, startedAfter, holds } of this.#unchecked.splice(0))
      for (const id of this.#tracker.acknowledged(startedAfter))
        if (stored.has(id) && !holds.has(id)) lost.add(`interaction ${id}, from backup ${name}`);
  }

  /** Lets a last backup of each kind run to its end, which must clear what the kills left. */
  async finish(dailyCopy: Promise<void>): Promise<void> {
    await Promise.all(this.#running);
    await Promise.all([this.byCommand(false), dailyCopy]);
    await Promise.all(this.#running);
    const left = (): string[] => [...this.#own.leftovers, ...this.#daily.leftovers];
    for (const end = Date.now() + TIMEOUT_MS / 6; left().length > 0 && Date.now() < end; )
      await sleep(20);
    for (const path of left()) this.#findings.problems.add(`${basename(path)} is left for good`);
    this.#daily.look();
  }

  async close(): Promise<void> {
    await Promise.all(this.#running);
    this.#own.close();
    this.#daily.close();
  }

  /** Waits for a folder's next copy, and kills half of them. */
  async #meet(
    folder: BackupFolder,
    mayKill: boolean,
    count: "backupsKilled" | "dailyBackupsKilled",
  ): Promise<void> {
    const copy = await folder
      .nextCopy(TIMEOUT_MS)
      .catch(() => void this.#findings.problems.add(`No backup began in ${basename(folder.path)}`));
    this.#hasCopied = true;
    if (!copy || !mayKill || this.#chance.below(2) === 0) return;
    const megabytes = statSync(join(this.#directory, DATABASE)).size / 2 ** 20;
    const { least, perMegabyte } = KILL_WITHIN_MS;
    await sleep(this.#chance.below(least + Math.round(megabytes * perMegabyte)));
    // While its file is there, the id is still that of the soak's own copier.
    if (!existsSync(copy.path)) return;
    process.kill(copy.pid, "SIGKILL");
    this.#findings.counts[count]++;
  }

  #read(path: string, startedAfter: number): void {
    const name = basename(path);
    let store: Store | undefined;
    this.#hasCopied = true;
    try {
      store = openStoreToRead(path);
      const verdict = integrityOf(store);
      if (verdict !== "ok") throw new Error(verdict);
      this.#unchecked.push({ name, startedAfter, holds: interactionsIn(store) });
    } catch (error) {
      this.#findings.problems.add(`Backup ${name} is damaged: ${error}`);
    } finally {
      store?.close();
    }
  }
}

function integrityOf({ db }: Store): string {
  return String(db.$client.pragma("integrity_check", { simple: true }));
}
