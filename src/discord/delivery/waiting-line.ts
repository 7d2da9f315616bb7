import { setTimeout as sleep } from "node:timers/promises";
import type { Api } from "../rest/api.ts";
import type { Tasks } from "../rest/tasks.ts";

/** So long a wait for Discord's limit is no table's own burst. */
const LONG_WAIT_MS = 1000;
/** Enough stays queued that none of the limit goes unused. */
const QUEUED_MS = LONG_WAIT_MS / 2;
/** Time for one delivery to book its calls, and a bound so that the line always moves. */
const GAP_MS = { least: 5, most: 100 } as const;

/**
 * Deliveries that wait for room in Discord's limit. They are built only when their turn comes, so
 * a long line takes little memory, and each brings its table's latest news.
 */
export class WaitingLine {
  readonly #waiting = new Map<string, () => void>();
  readonly #api: Pick<Api, "waitMs">;
  readonly #tasks: Pick<Tasks, "run">;

  constructor(api: Pick<Api, "waitMs">, tasks: Pick<Tasks, "run">) {
    this.#api = api;
    this.#tasks = tasks;
  }

  get isNeeded(): boolean {
    return this.#waiting.size > 0 || this.#api.waitMs > LONG_WAIT_MS;
  }

  has(name: string): boolean {
    return this.#waiting.has(name);
  }

  /** Adds a delivery to the line. One that is in line already keeps its place. */
  join(name: string, start: () => void): void {
    const wasEmpty = this.#waiting.size === 0;
    this.#waiting.set(name, start);
    if (wasEmpty) this.#tasks.run(this.#admit());
  }

  /** Empties the line. What was waiting stays in the outbox for the next start. */
  clear(): void {
    this.#waiting.clear();
  }

  async #admit(): Promise<void> {
    for (const [name, start] of this.#waiting) {
      await sleep(Math.min(Math.max(this.#api.waitMs - QUEUED_MS, GAP_MS.least), GAP_MS.most));
      if (this.#waiting.delete(name)) start();
    }
  }
}
