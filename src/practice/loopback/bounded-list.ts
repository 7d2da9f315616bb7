/** A list that forgets its oldest entries, at constant cost. */
export class BoundedList<T> {
  #entries: T[] = [];
  readonly #most: number;

  constructor(most: number) {
    this.#most = most;
  }

  add(entry: T): void {
    if (this.#entries.push(entry) > 2 * this.#most) this.#entries = this.list();
  }

  list(): T[] {
    return this.#entries.slice(Math.max(0, this.#entries.length - this.#most));
  }

  clear(): void {
    this.#entries = [];
  }
}
