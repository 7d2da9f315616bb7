import { recent } from "../rest/recent.ts";

const MOST_PEOPLE = 10_000;
/** Discord waits no longer for an answer, so a press that has had none by then has caused no redraw. */
const UNANSWERED_MS = 3000;

/**
 * Tells the second half of a double tap: a press that comes before its person has had time to see
 * what their last one drew.
 */
export class DoubleTaps {
  readonly #windowMs: number;
  readonly #now: () => number;
  /** By user id, the span of time in which a press does nothing. */
  readonly #spans = recent<string, { from: number; until: number }>(MOST_PEOPLE);

  /** A window of 0 catches none. */
  constructor(windowMs: number, now: () => number) {
    this.#windowMs = windowMs;
    this.#now = now;
  }

  isSecondHalf(userId: string): boolean {
    const [span, now] = [this.#spans.get(userId), this.#now()];
    // The clock may have been set back.
    return span !== undefined && span.from <= now && now < span.until;
  }

  /** Notes a press that is yet to be answered. */
  pressed(userId: string): void {
    this.#start(userId, UNANSWERED_MS);
  }

  /** Notes that it has been answered, perhaps by a form, which draws nothing under the thumb. */
  answered(userId: string): void {
    this.#spans.delete(userId);
  }

  redrawn(userId: string): void {
    this.#start(userId, this.#windowMs);
  }

  #start(userId: string, ms: number): void {
    const from = this.#now();
    if (this.#windowMs > 0) this.#spans.set(userId, { from, until: from + ms });
  }
}
