import { setTimeout as sleep } from "node:timers/promises";

/** Discord's second, and a margin for the network. */
const WINDOW_MS = 1050;
/** Long enough that one table's burst does not look like a crowd. */
const BUSY_OVER_SECONDS = 10;

/**
 * Keeps calls within a limit a second, and spaces out those that have to wait. The REST client
 * would let a whole second's go at once, which holds up every interaction that arrives meanwhile.
 */
export class Pacer {
  readonly #limit: number;
  readonly #callsWhenBusy: number;
  readonly #now: () => number;
  /** When the latest calls were made, or will be, oldest first. */
  readonly #times: number[] = [];

  constructor(limit: number, now = (): number => performance.now()) {
    this.#limit = Math.ceil(limit);
    this.#callsWhenBusy = Math.ceil((limit / 2) * BUSY_OVER_SECONDS);
    this.#now = now;
  }

  /** Over half of the limit has lately been in use. */
  get isBusy(): boolean {
    const oldest = this.#times.at(-this.#callsWhenBusy);
    return oldest !== undefined && this.#now() - oldest < BUSY_OVER_SECONDS * 1000;
  }

  /** How long a call would wait if it were made now. */
  get waitMs(): number {
    const now = this.#now();
    return this.#nextTime(now) - now;
  }

  /** Books a call, and gives how many milliseconds it must wait. */
  book(): number {
    const now = this.#now();
    const at = this.#nextTime(now);
    if (this.#times.push(at) > this.#callsWhenBusy) this.#times.shift();
    return at - now;
  }

  async wait(): Promise<void> {
    const ms = this.book();
    if (ms > 0) await sleep(ms);
  }

  #nextTime(now: number): number {
    const last = this.#times.at(-1) ?? now;
    const oldest = this.#times.at(-this.#limit) ?? Number.NEGATIVE_INFINITY;
    return Math.max(oldest + WINDOW_MS, last > now ? last + WINDOW_MS / this.#limit : now);
  }
}
