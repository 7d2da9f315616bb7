import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type Chance, chanceAt } from "../../src/engine/chance.ts";
import { GAMES } from "../../src/games/catalog.ts";
import { type Loopback, startLoopback } from "../../src/practice/loopback/index.ts";
import { openStore } from "../../src/store/store.ts";
import { audit } from "../../test/faults/support/audit.ts";
import { Party } from "../../test/faults/support/party.ts";
import { BotProcess, compileInto, DATABASE } from "./bot-process.ts";
import { InteractionTracker } from "./tracker.ts";

const TABLES_PER_GAME = 2;
/** Longer than Discord's three seconds, so that only a kill leaves an interaction unanswered. */
const ACKNOWLEDGE_WITHIN_MS = 20_000;
const TIMEOUT_MS = 90_000;
const MOST_REQUESTS_BEFORE_KILL = 240;

export interface Counts {
  kills: number;
  /** Of those, while it was delivering what the last process left in the outbox. */
  killsInRecovery: number;
  tables: number;
  interactions: number;
  actions: number;
  savedButUnacknowledged: number;
  redelivered: number;
  lost: string[];
  appliedTwice: string[];
  /** Missing news, stale boards and hands, logs that don't replay, and errors in the program. */
  problems: string[];
  messages: number;
  messagesTwice: number;
  strayBoards: number;
}

/** Plays every game at several tables at once, and kills the program again and again. */
export async function soak(
  kills: number,
  seed: string,
  onKill?: (done: number) => void,
): Promise<Counts> {
  const discord = await startLoopback({ acknowledgeWithinMs: ACKNOWLEDGE_WITHIN_MS });
  const directory = mkdtempSync(join(tmpdir(), "clowder-soak-"));
  const run = new Run(discord, directory, seed);
  try {
    compileInto(directory);
    for (let done = 1; done <= kills; done++) {
      await run.startAndKill();
      onKill?.(done);
    }
    return await run.finish();
  } finally {
    await run.kill();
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
  readonly #parties: Party[] = [];
  readonly #playing: Party[];
  readonly #found = {
    lost: new Set<string>(),
    doubled: new Set<string>(),
    problems: new Set<string>(),
  };
  readonly #counts = { kills: 0, killsInRecovery: 0, redelivered: 0 };
  #program: BotProcess | undefined;

  constructor(discord: Loopback, directory: string, seed: string) {
    this.#discord = discord;
    this.#directory = directory;
    this.#seed = seed;
    this.#chance = chanceAt(seed, 0);
    discord.addGuild();
    discord.watch((change) => this.#tracker.saw(change));
    this.#playing = GAMES.flatMap((game) =>
      Array.from({ length: TABLES_PER_GAME }, () => this.#seat(game)),
    );
  }

  async startAndKill(): Promise<void> {
    const chance = this.#chance;
    const program = this.#start();
    // Some processes die at the first message that they send, before any play.
    const cancelEarlyKill =
      chance.below(6) === 0 ? this.#killAtRequest(program, 1, /^(POST|PATCH)/) : undefined;
    await this.#discord.until(() => program.isLoggedIn || !program.isAlive, TIMEOUT_MS);
    // Otherwise play starts while the program is still catching up.
    if (program.isAlive)
      await this.#inspect(program, cancelEarlyKill || chance.below(2) === 0 ? this.#playing : []);
    cancelEarlyKill?.();
    if (program.isAlive) await this.#playUntilKilled(program);
    else this.#counts.killsInRecovery++;
    this.#counts.kills++;
    await this.kill();
  }

  /** Lets one more process empty the outbox, with no help from any player. */
  async finish(): Promise<Counts> {
    const discord = this.#discord;
    const program = this.#start();
    await discord.until(() => program.isLoggedIn, TIMEOUT_MS);
    const audits = await this.#inspect(program, this.#parties);
    const posts = this.#parties.flatMap(({ channel }) => discord.messages(channel));
    return {
      ...this.#counts,
      tables: audits.length,
      interactions: this.#tracker.interactions,
      actions: this.#tracker.actions,
      savedButUnacknowledged: this.#tracker.unacknowledged,
      lost: [...this.#found.lost],
      appliedTwice: [...this.#found.doubled],
      problems: [...this.#found.problems],
      messages: posts.filter(({ onlyFor }) => !onlyFor).length,
      messagesTwice: audits.reduce((sum, { twice }) => sum + twice, 0),
      strayBoards: audits.reduce((sum, { strays }) => sum + strays, 0),
    };
  }

  async kill(): Promise<void> {
    this.#program?.kill();
    await this.#program?.ended;
  }

  #start(): BotProcess {
    this.#program = new BotProcess(this.#discord, this.#directory, (problem) =>
      this.#found.problems.add(problem),
    );
    return this.#program;
  }

  #seat(game: Party["game"]): Party {
    const [discord, chance] = [this.#discord, chanceAt(this.#seed, this.#parties.length + 1)];
    const party = new Party(
      discord,
      discord.guilds()[0],
      game,
      chance,
      async (interact, control) => {
        // Nobody is there to hear a form that is handed in just after the kill.
        if (!this.#program?.isAlive) return { kind: "expired" };
        const outcome = await interact();
        this.#tracker.sent(outcome, control);
        return outcome;
      },
    );
    this.#parties.push(party);
    return party;
  }

  async #playUntilKilled(program: BotProcess): Promise<void> {
    const chance = this.#chance;
    const again = this.#tracker.redeliverable(40);
    for (const outcome of chance.sample(again, Math.min(6, again.length))) {
      outcome.redeliver();
      this.#counts.redelivered++;
    }
    // Half die as a request reaches Discord, which carries it out, and half a moment after one.
    const delayMs = chance.below(2) * (1 + chance.below(30));
    const lift = this.#killAtRequest(
      program,
      1 + chance.below(MOST_REQUESTS_BEFORE_KILL),
      /./,
      delayMs,
    );
    const play = async (_: Party, at: number): Promise<void> => {
      while (program.isAlive) {
        if (this.#playing[at].isOver) this.#playing[at] = this.#seat(this.#playing[at].game);
        await this.#playing[at].move();
        await sleep(0);
      }
    };
    await Promise.all([...this.#playing.map(play), this.#expire()]);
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

  /** Checks the log, and then these parties' channels and DMs once the outbox is empty. */
  async #inspect(
    program: BotProcess,
    parties: readonly Party[],
  ): Promise<ReturnType<typeof audit>[]> {
    const store = openStore(join(this.#directory, DATABASE));
    try {
      const { lost, doubled } = this.#tracker.check(store);
      for (const each of lost) this.#found.lost.add(each);
      for (const each of doubled) this.#found.doubled.add(each);
      if (parties.length === 0) return [];
      await this.#discord.until(() => store.outbox.backlog() === 0 || !program.isAlive, TIMEOUT_MS);
      if (!program.isAlive) return [];
      return parties
        .filter(({ channel }) => store.tables.latestIn(channel.id))
        .map(({ channel }) => {
          const found = audit(this.#discord, store, channel);
          for (const each of found.problems)
            this.#found.problems.add(`#${channel.name} ${channel.id}: ${each}`);
          return found;
        });
    } finally {
      store.close();
    }
  }
}
