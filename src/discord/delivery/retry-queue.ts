import { isErrorKind, waitAskedBy } from "../rest/errors.ts";
import type { Failure, Tasks } from "../rest/tasks.ts";

/** With waits that double from a second, these span a little over an hour. */
const MOST_RETRIES = 12;

/** After a failure or a restart `isRetry`: an earlier message may have arrived without our knowing. */
export type Job = (table: number, isRetry: boolean) => Promise<void>;

interface Slot {
  running?: Promise<Failure | undefined> | undefined;
  /** Any number of requests that arrive during a job are served by one more. */
  next?: Job | undefined;
  failures: number;
  timer?: NodeJS.Timeout;
}

/** Runs one job at a time for each table, so that one table's trouble delays no other. */
export class RetryQueue {
  readonly #slots = new Map<number, Slot>();
  /** The tables whose last job did not finish. */
  readonly #behind: Set<number>;
  readonly #job: Job;
  readonly #tasks: Tasks;
  readonly #firstWaitMs: number;
  #isStopped = false;

  constructor(job: Job, behind: readonly number[], tasks: Tasks, firstWaitMs: number) {
    this.#job = job;
    this.#behind = new Set(behind);
    this.#tasks = tasks;
    this.#firstWaitMs = firstWaitMs;
  }

  isBusy(table: number): boolean {
    return this.#slots.get(table)?.running !== undefined;
  }

  /** Its last job failed, and no retry is coming. */
  isStalled(table: number): boolean {
    return this.#behind.has(table) && !this.#slots.has(table);
  }

  /** Resolves once the table is idle again, with its last job's failure if any. It never rejects. */
  run(table: number, job = this.#job): Promise<Failure | undefined> {
    const slot = this.#slots.get(table) ?? { failures: 0 };
    this.#slots.set(table, slot);
    clearTimeout(slot.timer);
    slot.next = job;
    if (!slot.running) {
      slot.running = this.#drain(table, slot);
      this.#tasks.run(slot.running);
    }
    return slot.running;
  }

  /** What is still to send stays in the database for the next start. */
  stop(): void {
    this.#isStopped = true;
    for (const { timer } of this.#slots.values()) clearTimeout(timer);
  }

  async #drain(table: number, slot: Slot): Promise<Failure | undefined> {
    let failure: Failure | undefined;
    let cause: unknown;
    for (let job = slot.next; job; job = slot.next) {
      slot.next = undefined;
      try {
        await job(table, this.#behind.has(table));
        [failure, slot.failures] = [undefined, 0];
        this.#behind.delete(table);
      } catch (error) {
        cause = error;
        failure = this.#tasks.report(error, "A message could not be delivered", { table });
        this.#behind.add(table);
      }
    }
    slot.running = undefined;
    const mayPass = failure && isErrorKind(cause, "transient", "storage", "uneditable");
    if (mayPass && slot.failures < MOST_RETRIES && !this.#isStopped) {
      const wait = Math.max(this.#firstWaitMs * 2 ** slot.failures++, waitAskedBy(cause));
      slot.timer = setTimeout(() => void this.run(table), wait);
    } else {
      // Anything unsent stays, and the table's next interaction brings it out.
      this.#slots.delete(table);
    }
    return failure;
  }
}
