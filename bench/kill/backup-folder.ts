import { existsSync, mkdirSync, readdirSync, statSync, watch } from "node:fs";
import { join } from "node:path";

const LOOK_EVERY_MS = 20;

/** A copy that is being written, and the process that writes it. */
export interface Copying {
  readonly path: string;
  readonly pid: number;
}

/** Watches a folder that backups are written to. */
export class BackupFolder {
  readonly path: string;
  readonly #now: () => number;
  readonly #onBackup: (path: string, startedAfter: number) => void;
  readonly #timer = setInterval(() => this.look(), LOOK_EVERY_MS);
  /** By inode, which a copy keeps when it gets its final name. */
  #files = new Map<number, { startedAfter: number; isFinal: boolean }>();
  #lookedAt = 0;

  /** `onBackup` hears of each file under a final name, and the last `now` at which it was not begun. */
  constructor(
    path: string,
    now: () => number,
    onBackup: (path: string, startedAfter: number) => void,
  ) {
    this.path = path;
    this.#now = now;
    this.#onBackup = onBackup;
    mkdirSync(path);
  }

  get backups(): string[] {
    return this.#paths().filter(isFinal);
  }

  get leftovers(): string[] {
    return this.#paths().filter((path) => !isFinal(path));
  }

  look(): void {
    const now = this.#now();
    const before = this.#files;
    const found = this.#paths().map((path) => ({
      path,
      inode: statSync(path, { throwIfNoEntry: false })?.ino,
    }));
    // One was renamed or removed meanwhile.
    if (found.some(({ inode }) => inode === undefined)) return;
    this.#files = new Map();
    for (const { path, inode } of found) {
      const known = before.get(inode);
      const startedAfter = known?.startedAfter ?? this.#lookedAt;
      this.#files.set(inode, { startedAfter, isFinal: isFinal(path) });
      if (isFinal(path) && !known?.isFinal) this.#onBackup(path, startedAfter);
    }
    this.#lookedAt = now;
  }

  /** Waits for a copy to begin. It gives none if that was over at once, and rejects if none comes. */
  nextCopy(withinMs: number): Promise<Copying | undefined> {
    const old = this.leftovers;
    return new Promise((resolve, reject) => {
      const signal = AbortSignal.timeout(withinMs);
      signal.addEventListener("abort", reject);
      const watcher = watch(this.path, { signal, persistent: false }, (event, name) => {
        const path = join(this.path, name);
        const pid = Number(/\.partial-(\d+)$/.exec(name)?.[1]);
        if (event !== "rename" || old.includes(path) || !existsSync(path)) return;
        if (!pid && !isFinal(path)) return;
        watcher.close();
        resolve(pid ? { path, pid } : undefined);
      });
    });
  }

  close(): void {
    clearInterval(this.#timer);
  }

  #paths(): string[] {
    return readdirSync(this.path).map((name) => join(this.path, name));
  }
}

function isFinal(path: string): boolean {
  return path.endsWith(".db");
}
