import { recent } from "../rest/recent.ts";

const MOST_KNOWN = 20_000;

/**
 * Which of our messages are replies to which. Discord draws a follow-up as a reply to its
 * interaction's first response, and heads it with an error once that is removed.
 */
export class Replies {
  readonly #parents = recent<string, string>(MOST_KNOWN);
  /** By message id, how many replies it has. One that was removed has `-1`. */
  readonly #counts = recent<string, number>(MOST_KNOWN);

  /** By message id, what to do when it gets a reply. */
  readonly #watchers = recent<string, () => void>(MOST_KNOWN);

  /** Calls back once, when a message next has a reply. The message that it `replaces` is let go. */
  watch(parent: string, replaces: string | undefined, then: () => void): void {
    if (replaces) this.#watchers.delete(replaces);
    this.#watchers.set(parent, then);
  }

  /** Takes up a note, from before a restart, that a message has a reply. */
  recall(parent: string): void {
    if (!this.#counts.has(parent)) this.expect(parent);
  }

  /** Notes a reply that is on its way, or is still to come. */
  expect(parent: string): void {
    this.#count(parent, 1);
  }

  /** Names the reply that was expected. It has no id if it could not be sent. */
  arrived(parent: string, messageId: string | undefined): void {
    if (messageId) this.#parents.set(messageId, parent);
    else this.#count(parent, -1);
    if (!messageId) return;
    const then = this.#watchers.get(parent);
    this.#watchers.delete(parent);
    then?.();
  }

  removed(messageId: string): void {
    const parent = this.#parents.get(messageId);
    if (parent) this.#count(parent, -1);
    this.#parents.delete(messageId);
    this.#counts.set(messageId, -1);
  }

  hasReplyTo(messageId: string): boolean {
    return (this.#counts.get(messageId) ?? 0) > 0;
  }

  isRemoved(messageId: string): boolean {
    return this.#counts.get(messageId) === -1;
  }

  #count(parent: string, change: number): void {
    const count = this.#counts.get(parent) ?? 0;
    if (parent && count >= 0) this.#counts.set(parent, Math.max(0, count + change));
  }
}
