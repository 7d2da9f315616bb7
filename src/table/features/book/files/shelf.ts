import { Spool } from "../../../history/spool.ts";

/** A list of plain data that is kept compressed, and read back an item at a time. */
export class Shelf<T> implements Iterable<T> {
  readonly #spool = new Spool();

  add(item: T): void {
    this.#spool.add(`${JSON.stringify(item)}\n`);
  }

  *[Symbol.iterator](): Generator<T> {
    for (const text of this.#spool.texts())
      for (const line of text.split("\n")) if (line) yield JSON.parse(line) as T;
  }
}
