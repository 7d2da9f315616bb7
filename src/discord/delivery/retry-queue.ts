import { isErrorKind, waitAskedBy } from "../rest/errors.ts";
import type { Failure, Tasks } from "../rest/tasks.ts";

/** With waits that double from a second, these span a little over an hour. */
const MOST_RETRIES = 12;

/** Sends what one table has waiting. After a failure or a restart it `isRetry`: an earlier message may have arrived without our knowing. */
export type Send = (table: number, isRetry: boolean) => Promise<void>;

interface Slot {
  running?: Promise<Failure | undefined> | undefined;
  /** Any number of requests that arrive during a send are served by one more. */
  next?: Send | undefined;
  /** Work that waits for the present send to end. */
  readonly between: (() => void)[];
  failures: number;
  timer?: NodeJS.Timeout;
}

/** Runs one send at a time for each table, so that one table's trouble delays no other. */
export class RetryQueue {
  readonly #slots = new Map<number, Slot>();
  /** The tables whose last send did not finish. */
  readonly #behind: Set<number>;
  readonly #send: Send;
  readonly #tasks: Tasks;
  readonly #firstWaitMs: number;
  #isStopped = false;

  constructor(send: Send, behind: readonly number[], tasks: Tasks, firstWaitMs: number) {
    this.#send = send;
    this.#behind = new Set(behind);
    this.#tasks = tasks;
    this.#firstWaitMs = firstWaitMs;
  }

  isBusy(table: number): boolean {
    return this.#slots.get(table)?.running !== undefined;
  }

  /** Its last send failed, and no retry is coming. */
  isStalled(table: number): boolean {
    return this.#behind.has(table) && !this.#slots.has(table);
  }

  /** Sends for a table, and resolves once it is idle, with any last failure. It never rejects. */
  run(table: number, send = this.#send): Promise<Failure | undefined> {
    const slot = this.#slots.get(table) ?? { between: [], failures: 0 };
    this.#slots.set(table, slot);
    clearTimeout(slot.timer);
    slot.next = send;
    if (!slot.running) {
      slot.running = this.#drain(table, slot);
      this.#tasks.run(slot.running);
    }
    return slot.running;
  }

  /** Does some work while nothing is being sent for a table: at once, or as the present send ends. */
  async between<T>(table: number, work: () => T): Promise<T> {
    const slot = this.#slots.get(table);
    if (!slot?.running) return work();
    return new Promise((resolve) => slot.between.push(() => resolve((async () => work())())));
  }

  /** Stops sending. What is left stays in the database for the next start. */
  stop(): void {
    this.#isStopped = true;
    for (const { timer } of this.#slots.values()) clearTimeout(timer);
  }

  async #drain(table: number, slot: Slot): Promise<Failure | undefined> {
    let failure: Failure | undefined;
    let cause: unknown;
    for (let send = slot.next; send; send = slot.next) {
      slot.next = undefined;
      try {
        await send(table, this.#behind.has(table));
        [failure, slot.failures] = [undefined, 0];
        this.#behind.delete(table);
      } catch (error) {
        cause = error;
        failure = this.#tasks.report(error, "A message could not be delivered", { table });
        this.#behind.add(table);
      }
      for (const work of slot.between.splice(0)) work();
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
