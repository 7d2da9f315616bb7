import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type Chance, chanceAt } from "../../src/engine/chance.ts";
import type { Game } from "../../src/engine/game.ts";
import { GAMES } from "../../src/games/catalog.ts";
import { type Loopback, startLoopback } from "../../src/practice/loopback/index.ts";
import { openStoreToRead, type Store } from "../../src/store/store.ts";
import type { Send } from "../../test/faults/support/party.ts";
import { Backups } from "./backups.ts";
import { BotProcess, DATABASE } from "./bot-process.ts";
import { type Findings, TIMEOUT_MS } from "./findings.ts";
import { SoakTable } from "./soak-table.ts";
import { leftInFiles } from "./traces.ts";
import { InteractionTracker } from "./tracker.ts";

const TABLES_PER_GAME = 2;
/** Longer than Discord's three seconds, so that only a kill leaves an interaction unanswered. */
const ACKNOWLEDGE_WITHIN_MS = 20_000;
const MOST_REQUESTS_BEFORE_KILL = 70;
/** Few enough that the program often dies while the backup is still copying. */
const MOST_REQUESTS_IN_BACKUP = 10;
/** After one kill in so many, the program stays down until Discord has forgotten its nonces. */
const LONG_OUTAGE = { odds: 3, ms: 3 * 60_000 } as const;
/** A guest asks to be erased after up to this many moves at their table. */
const MOST_MOVES_BEFORE_ERASURE = 45;
/** The program empties its write-ahead log on a timer, if it could not at once. */
const TIDY_WITHIN_MS = 15_000;
/** One kill in so many waits for a backup to begin. The daily one comes three seconds after the start. */
const BACKUP_EVERY = { byCommand: 8, daily: 30 } as const;

/** Plays every game at several tables at once, and kills the program again and again. */
export async function soak(
  kills: number,
  seed: string,
  findings: Findings,
  onKill?: (done: number) => void,
): Promise<void> {
  const discord = await startLoopback({ acknowledgeWithinMs: ACKNOWLEDGE_WITHIN_MS });
  const directory = mkdtempSync(join(tmpdir(), "clowder-soak-"));
  const run = new Run(discord, directory, seed, findings);
  try {
    for (let done = 1; done <= kills; done++) {
      await run.startAndKill(done);
      onKill?.(done);
    }
    await run.finish();
  } finally {
    await run.close();
    await discord.close();
    rmSync(directory, { recursive: true });
  }
}

class Run {
  readonly #discord: Loopback;
  readonly #directory: string;
  readonly #seed: string;
  readonly #chance: Chance;
  readonly #tracker = new InteractionTracker();
  readonly #tables: SoakTable[] = [];
  readonly #playing: SoakTable[];
  readonly #findings: Findings;
  readonly #backups: Backups;
  #program: BotProcess | undefined;

  constructor(discord: Loopback, directory: string, seed: string, findings: Findings) {
    this.#findings = findings;
    this.#discord = discord;
    this.#directory = directory;
    this.#seed = seed;
    this.#chance = chanceAt(seed, 0);
    this.#backups = new Backups(directory, chanceAt(seed, 0, "backups"), this.#tracker, findings);
    discord.addGuild();
    discord.watch((change) => this.#tracker.saw(change));
    this.#playing = GAMES.flatMap((game) =>
      Array.from({ length: TABLES_PER_GAME }, () => this.#seat(game)),
    );
  }

  async startAndKill(nth: number): Promise<void> {
    const chance = this.#chance;
    const daily = nth % BACKUP_EVERY.daily === 5 ? this.#backups.daily() : undefined;
    const backsUp = nth % BACKUP_EVERY.byCommand === 2;
    const program = this.#start();
    // Some processes die at the first message that they send, before any play.
    const cancelEarlyKill =
      chance.below(6) === 0 && !daily && !backsUp
        ? this.#killAtRequest(program, 1, /^(POST|PATCH)/)
        : undefined;
    await this.#discord.until(() => program.isLoggedIn || !program.isAlive, TIMEOUT_MS);
    // Otherwise play starts while the program is still catching up.
    const isAudited = cancelEarlyKill || chance.below(2) === 0;
    const changed = this.#tables.filter(({ hasChanged }) => hasChanged);
    if (program.isAlive) await this.#inspect(program, isAudited ? changed : []);
    cancelEarlyKill?.();
    const { counts } = this.#findings;
    if (program.isAlive)
      await this.#playUntilKilled(program, backsUp ? this.#backups.byCommand() : daily);
    else counts.killsInRecovery++;
    counts.kills++;
    await this.kill();
    await this.#reading((store) => {
      if (hasJobs(store)) counts.killsInErasure++;
      for (const table of this.#tables) table.checkBots(store);
    });
    if (chance.below(LONG_OUTAGE.odds) > 0) return;
    this.#discord.advance(LONG_OUTAGE.ms);
    counts.longOutages++;
  }

  /** Lets one more process finish what is left, with no help from any player. */
  async finish(): Promise<void> {
    const [discord, findings, tables] = [this.#discord, this.#findings, this.#tables];
    const daily = this.#backups.daily(false);
    const program = this.#start();
    await discord.until(() => program.isLoggedIn, TIMEOUT_MS);
    await this.#inspect(program, tables);
    await this.#backups.finish(daily);
    await this.#reading((store) => {
      this.#backups.check(store);
      for (const table of tables) table.tally(store);
    });
    const erased = tables.flatMap((table) => table.erased);
    const left = (): string[] => leftInFiles(join(this.#directory, DATABASE), erased);
    await discord
      .until(() => left().length === 0, TIDY_WITHIN_MS)
      .catch(() => findings.problems.add(`The database's files still hold ${left().join(", ")}`));
    const posts = tables
      .flatMap(({ channels }) => channels)
      .flatMap((each) => discord.messages(each));
    findings.add({
      tables: tables.length,
      interactions: this.#tracker.interactions,
      actions: this.#tracker.actions,
      botMoves: this.#tracker.botMoves,
      savedButUnacknowledged: this.#tracker.unacknowledged,
      messages: posts.filter(({ onlyFor }) => !onlyFor).length,
    });
  }

  async kill(): Promise<void> {
    this.#program?.kill();
    await this.#program?.ended;
  }

  async close(): Promise<void> {
    await this.kill();
    await this.#backups.close();
  }

  #start(): BotProcess {
    this.#program = new BotProcess(this.#discord, this.#directory, (problem) =>
      this.#findings.problems.add(problem),
    );
    return this.#program;
  }

  #seat(game: Game): SoakTable {
    const chance = chanceAt(this.#seed, this.#tables.length + 1);
    const isAlive = (): boolean => this.#program?.isAlive === true;
    const send: Send = async (interact, control) => {
      // Nobody is there to hear a form that is handed in just after the kill.
      if (!isAlive()) return { kind: "expired" };
      const outcome = await interact();
      this.#tracker.sent(outcome, control);
      return outcome;
    };
    const around = { discord: this.#discord, findings: this.#findings, send, isAlive };
    const table = new SoakTable(around, game, chance, chance.below(MOST_MOVES_BEFORE_ERASURE));
    this.#tables.push(table);
    return table;
  }

  /** With `backup`, the countdown to the kill starts once that is copying. */
  async #playUntilKilled(program: BotProcess, backup?: Promise<void>): Promise<void> {
    const chance = this.#chance;
    const again = this.#tracker.redeliverable(40);
    for (const outcome of chance.sample(again, Math.min(6, again.length))) {
      outcome.redeliver();
      this.#findings.counts.redelivered++;
    }
    // Half die as a request reaches Discord, which carries it out, and half a moment after one.
    const delayMs = chance.below(2) * (1 + chance.below(30));
    const requests = 1 + chance.below(backup ? MOST_REQUESTS_IN_BACKUP : MOST_REQUESTS_BEFORE_KILL);
    const armed = Promise.resolve(backup).then(() =>
      this.#killAtRequest(program, requests, /./, delayMs),
    );
    const play = async (_: SoakTable, at: number): Promise<void> => {
      while (program.isAlive) {
        const { isRetired, party } = this.#playing[at];
        if (isRetired) this.#playing[at] = this.#seat(party.game);
        await this.#playing[at].move();
        await sleep(0);
      }
    };
    await Promise.all([...this.#playing.map(play), this.#expire()]);
    const lift = await armed;
    lift();
  }

  #killAtRequest(program: BotProcess, count: number, route: RegExp, delayMs = 0): () => void {
    let left = count;
    const when = (): boolean => {
      if (--left !== 0) return false;
      if (delayMs > 0) setTimeout(() => program.kill(), delayMs);
      else program.kill();
      return false;
    };
    return this.#discord.faults.slow({ ms: 0, route, when });
  }

  /** Once the program is dead, what it left unanswered fails. */
  async #expire(): Promise<void> {
    await this.#program?.ended;
    await sleep(10);
    this.#discord.advance(ACKNOWLEDGE_WITHIN_MS + 1);
  }

  /** Checks the log, and then these tables once the program has nothing left to do. */
  #inspect(program: BotProcess, tables: readonly SoakTable[]): Promise<void> {
    return this.#reading(async (store) => {
      const { lost, doubled } = this.#tracker.check(store);
      for (const each of lost) this.#findings.lost.add(each);
      for (const each of doubled) this.#findings.doubled.add(each);
      this.#backups.check(store);
      if (tables.length === 0) return;
      await this.#discord.until(() => isIdle(store) || !program.isAlive, TIMEOUT_MS);
      if (program.isAlive) for (const table of tables) table.audit(store);
    });
  }

  /** A reader can't tidy up after a kill, which is left to the program. */
  async #reading<T>(look: (store: Store) => T | Promise<T>): Promise<T> {
    const store = openStoreToRead(join(this.#directory, DATABASE));
    try {
      return await look(store);
    } finally {
      store.close();
    }
  }
}

function hasJobs({ jobs }: Store): boolean {
  return jobs.all().length > 0 || jobs.firstPatch() !== undefined;
}

function isIdle(store: Store): boolean {
  return !hasJobs(store) && store.outbox.backlog() + store.outbox.deletions().length === 0;
}
