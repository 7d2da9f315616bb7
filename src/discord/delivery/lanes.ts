import { isStorageTrouble } from "../../store/database.ts";
import type { Tasks } from "../tasks.ts";
import { troubleOf } from "../trouble.ts";

/** With waits that double from a second, these span a little over an hour. */
const MOST_RETRIES = 12;

type Job = () => Promise<void>;

interface Lane {
  running?: Promise<void> | undefined;
  /** Any number of requests that arrive during a job are served by one more. */
  next?: Job | undefined;
  failures: number;
  timer?: NodeJS.Timeout;
}

/** Runs one job at a time for each table, so that one table's trouble delays no other. */
export class Lanes {
  readonly #lanes = new Map<number, Lane>();
  readonly #retry: (table: number) => Promise<void>;
  readonly #tasks: Tasks;
  readonly #firstWaitMs: number;
  #isStopped = false;

  constructor(retry: (table: number) => Promise<void>, tasks: Tasks, firstWaitMs: number) {
    this.#retry = retry;
    this.#tasks = tasks;
    this.#firstWaitMs = firstWaitMs;
  }

  isBusy(table: number): boolean {
    return this.#lanes.get(table)?.running !== undefined;
  }

  /** Resolves once the lane is idle again. It never rejects. */
  run(table: number, job: Job = () => this.#retry(table)): Promise<void> {
    const lane = this.#lanes.get(table) ?? { failures: 0 };
    this.#lanes.set(table, lane);
    clearTimeout(lane.timer);
    lane.next = job;
    if (!lane.running) {
      lane.running = this.#drain(table, lane);
      this.#tasks.run(lane.running);
    }
    return lane.running;
  }

  /** What is still owed stays in the database for the next start. */
  stop(): void {
    this.#isStopped = true;
    for (const { timer } of this.#lanes.values()) clearTimeout(timer);
  }

  async #drain(table: number, lane: Lane): Promise<void> {
    let mayPass = false;
    for (let job = lane.next; job; job = lane.next) {
      lane.next = undefined;
      try {
        await job();
        [mayPass, lane.failures] = [false, 0];
      } catch (error) {
        mayPass = troubleOf(error) === "passing" || isStorageTrouble(error);
        this.#tasks.report(error, "A message could not be delivered", { table });
      }
    }
    lane.running = undefined;
    // Otherwise the debt stays, and the table's next action carries it.
    if (mayPass && lane.failures < MOST_RETRIES && !this.#isStopped) {
      lane.timer = setTimeout(() => void this.run(table), this.#firstWaitMs * 2 ** lane.failures++);
    } else {
      this.#lanes.delete(table);
    }
  }
}
