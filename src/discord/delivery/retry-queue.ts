import { isErrorKind, waitAskedBy } from "../rest/errors.ts";
import type { Failure, Tasks } from "../rest/tasks.ts";

/** With waits that double from a second, these span a little over an hour. */
const MOST_RETRIES = 12;

/** After a failure or a restart `isRetry`: an earlier message may have arrived without our knowing. */
export type Job = (table: number, isRetry: boolean) => Promise<void>;

interface Lane {
  running?: Promise<Failure | undefined> | undefined;
  /** Any number of requests that arrive during a job are served by one more. */
  next?: Job | undefined;
  failures: number;
  timer?: NodeJS.Timeout;
}

/** Runs one job at a time for each table, so that one table's trouble delays no other. */
export class RetryQueue {
  readonly #queue = new Map<number, Lane>();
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
    return this.#queue.get(table)?.running !== undefined;
  }

  /** Its last job failed, and no retry is coming. */
  isStalled(table: number): boolean {
    return this.#behind.has(table) && !this.#queue.has(table);
  }

  /** Resolves once the lane is idle again, with its last job's failure if any. It never rejects. */
  run(table: number, job = this.#job): Promise<Failure | undefined> {
    const lane = this.#queue.get(table) ?? { failures: 0 };
    this.#queue.set(table, lane);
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
    for (const { timer } of this.#queue.values()) clearTimeout(timer);
  }

  async #drain(table: number, lane: Lane): Promise<Failure | undefined> {
    let failure: Failure | undefined;
    let cause: unknown;
    for (let job = lane.next; job; job = lane.next) {
      lane.next = undefined;
      try {
        await job(table, this.#behind.has(table));
        [failure, lane.failures] = [undefined, 0];
        this.#behind.delete(table);
      } catch (error) {
        cause = error;
        failure = this.#tasks.report(error, "A message could not be delivered", { table });
        this.#behind.add(table);
      }
    }
    lane.running = undefined;
    const mayPass = failure && isErrorKind(cause, "transient", "storage");
    if (mayPass && lane.failures < MOST_RETRIES && !this.#isStopped) {
      const wait = Math.max(this.#firstWaitMs * 2 ** lane.failures++, waitAskedBy(cause));
      lane.timer = setTimeout(() => void this.run(table), wait);
    } else {
      // Any debt stays, and the table's next visitor brings it out.
      this.#queue.delete(table);
    }
    return failure;
  }
}
