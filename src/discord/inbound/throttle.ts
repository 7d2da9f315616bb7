const WINDOW_MS = 1000;

/** Holds each person to so many actions in any one second. */
export class Throttle {
  readonly perSecond: number;
  readonly #recent = new Map<string, number[]>();
  #sweptAt = 0;

  constructor(perSecond: number) {
    this.perSecond = perSecond;
  }

  admits(userId: string, now: number): boolean {
    const since = now - WINDOW_MS;
    if (this.#sweptAt <= since) this.#sweep(since, now);
    const times = (this.#recent.get(userId) ?? []).filter((time) => time > since);
    if (times.length >= this.perSecond) return false;
    this.#recent.set(userId, [...times, now]);
    return true;
  }

  #sweep(since: number, now: number): void {
    for (const [userId, times] of this.#recent) {
      if (times.every((time) => time <= since)) this.#recent.delete(userId);
    }
    this.#sweptAt = now;
  }
}
