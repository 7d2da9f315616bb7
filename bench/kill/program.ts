import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import { dirname } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import type { Loopback } from "../../src/practice/loopback/index.ts";
import { shipped } from "../../src/root.ts";

const TSX = pathToFileURL(createRequire(import.meta.url).resolve("tsx")).href;

/** One life of the real program, in a process of its own. */
export class Program {
  readonly ended: Promise<unknown>;
  isLoggedIn = false;
  readonly #child: ChildProcess;

  /** `complain` hears of each error that it logs, and of an exit that nobody asked for. */
  constructor(discord: Loopback, databasePath: string, complain: (problem: string) => void) {
    const child = spawn(process.execPath, ["--import", TSX, shipped("src/main.ts")], {
      // Away from any .env, and with no other settings than these.
      cwd: dirname(databasePath),
      env: {
        DISCORD_TOKEN: discord.token,
        DISCORD_API_URL: discord.apiUrl,
        DATABASE_PATH: databasePath,
        ACTIONS_PER_SECOND: "10000",
      },
      stdio: ["ignore", "pipe", "inherit"],
    });
    createInterface(child.stdout).on("line", (line) => {
      if (line.includes('"msg":"Logged in"')) this.isLoggedIn = true;
      if (/"level":"(error|fatal)"/.test(line)) complain(`The program logged ${line}`);
    });
    this.#child = child;
    this.ended = once(child, "exit").then(([status]) => {
      if (!child.killed) complain(`The program stopped by itself, with status ${status}`);
    });
  }

  get isAlive(): boolean {
    return !this.#child.killed && this.#child.exitCode === null;
  }

  kill(): void {
    this.#child.kill("SIGKILL");
  }
}
