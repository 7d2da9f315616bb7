import type { Log } from "../log.ts";
import { isStorageTrouble } from "../store/database.ts";
import { troubleOf } from "./trouble.ts";

/** Work in hand, so that stopping can wait for it and no failure goes unlogged. */
export class Tasks {
  readonly #running = new Set<Promise<void>>();
  readonly #log: Log;

  constructor(log: Log) {
    this.#log = log;
  }

  run(work: Promise<unknown>): void {
    const task: Promise<void> = work
      .then(undefined, (error: unknown) => this.report(error, "Some work failed"))
      .then(() => void this.#running.delete(task));
    this.#running.add(task);
  }

  /** Only a defect of ours is an error. */
  report(error: unknown, what: string, about: object = {}): void {
    const isOurs = troubleOf(error) === "defect" && !isStorageTrouble(error);
    this.#log[isOurs ? "error" : "warn"]({ err: error, ...about }, what);
  }

  async idle(): Promise<void> {
    while (this.#running.size > 0) await Promise.all(this.#running);
  }
}
