import { randomBytes } from "node:crypto";
import type { Log } from "../../log.ts";
import { type ErrorKind, errorKind } from "./errors.ts";

export interface Failure {
  readonly kind: ErrorKind;
  /** Finds it in the log. */
  readonly reference: string;
}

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

  /** Logs a failure under a new reference. Only a defect of ours is an error. */
  report(error: unknown, what: string, about: object = {}): Failure {
    const failure = { kind: errorKind(error), reference: randomBytes(4).toString("hex") };
    const level = failure.kind === "defect" ? "error" : "warn";
    this.#log[level]({ err: error, ...failure, ...about }, what);
    return failure;
  }

  async idle(): Promise<void> {
    while (this.#running.size > 0) await Promise.all(this.#running);
  }
}
