import type { Person } from "../loopback/index.ts";

/** How far each seat has read its DMs. As on Discord, an edit makes nothing unread. */
export class DmInbox {
  /** A message id, by seat. */
  readonly #readUpTo: Map<string, string>;

  constructor(saved: Readonly<Record<string, string>> = {}) {
    this.#readUpTo = new Map(Object.entries(saved));
  }

  unread(seat: Person): number {
    const read = BigInt(this.#readUpTo.get(seat.id) ?? 0);
    return seat.sees(seat.dm).filter(({ id, onlyFor }) => !onlyFor && BigInt(id) > read).length;
  }

  markRead(seat: Person): void {
    const newest = seat.sees(seat.dm).at(-1);
    if (newest) this.#readUpTo.set(seat.id, newest.id);
  }

  toJSON(): Record<string, string> {
    return Object.fromEntries(this.#readUpTo);
  }
}
