import { readFileSync, rmSync, writeFileSync } from "node:fs";
import * as z from "zod";
import { tryParseJson } from "../engine/json.ts";
import { unlessRefused } from "./copy.ts";

export const CRASHES_SUFFIX = ".crashes.json";
/** How many times running the process may die in a piece of work before that is set aside. */
export const MOST_CRASHES = 3;

const Counts = z.record(z.string(), z.int());

/** Counts how often the process has died during each piece of saved work, in a file beside the database. */
export class CrashCounter {
  readonly #path: string | undefined;
  readonly #counts: Map<string, number>;

  constructor(databasePath: string) {
    const path = databasePath === ":memory:" ? undefined : databasePath + CRASHES_SUFFIX;
    const saved = path && unlessRefused(() => readFileSync(path, "utf8"));
    this.#path = path;
    this.#counts = new Map(Object.entries(tryParseJson(Counts, saved) ?? {}));
  }

  of(name: string): number {
    return this.#counts.get(name) ?? 0;
  }

  /**
   * Does a piece of work. It counts a crash beforehand, and clears the count if the process
   * outlives it.
   */
  async during<T>(name: string, work: () => Promise<T>): Promise<T> {
    this.#counts.set(name, this.of(name) + 1);
    this.#save();
    try {
      return await work();
    } finally {
      this.forget(name);
    }
  }

  forget(name: string): void {
    this.#counts.delete(name);
    this.#save();
  }

  /** Writes the counts. The work matters more than they do, so a full disk is no failure. */
  #save(): void {
    const path = this.#path;
    if (!path) return;
    unlessRefused(() =>
      this.#counts.size > 0
        ? writeFileSync(path, JSON.stringify(Object.fromEntries(this.#counts)))
        : rmSync(path, { force: true }),
    );
  }
}
