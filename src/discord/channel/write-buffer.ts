import type { Store } from "../../store/store.ts";
import { isErrorKind } from "../rest/errors.ts";

type Entry = () => void;

/** Writes down what was delivered. What the database refuses is kept, so that nothing is sent again. */
export class WriteBuffer {
  readonly #store: Store;
  readonly #unsaved = new Map<number, readonly Entry[]>();

  constructor(store: Store) {
    this.#store = store;
  }

  write(table: number, entry: Entry): void {
    this.#save(table, [...(this.#unsaved.get(table) ?? []), entry]);
  }

  /** Saves what was kept back, or throws. Call it before reading a table's sent messages. */
  catchUp(table: number): void {
    const entries = this.#unsaved.get(table);
    if (entries) this.#save(table, entries);
  }

  #save(table: number, entries: readonly Entry[]): void {
    this.#unsaved.delete(table);
    try {
      this.#store.transactionNoSync(() => {
        for (const entry of entries) entry();
      });
    } catch (error) {
      if (isErrorKind(error, "storage")) this.#unsaved.set(table, entries);
      throw error;
    }
  }
}
