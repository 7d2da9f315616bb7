import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Loopback } from "../../src/practice/loopback/index.ts";
import { shipped } from "../../src/root.ts";
import { CRASHES_SUFFIX } from "../../src/store/crashes.ts";

export const DATABASE = "clowder.db";

/** One run of the real program, in a process of its own. */
export class BotProcess {
  readonly ended: Promise<unknown>;
  isLoggedIn = false;
  readonly #child: ChildProcess;

  /** `onProblem` hears of each error that it logs, and of an exit that nobody asked for. */
  constructor(discord: Loopback, directory: string, onProblem: (problem: string) => void) {
    // The program would take hundreds of kills in a day for a crash loop, and wait before logging in.
    rmSync(join(directory, `${DATABASE}.starts.json`), { force: true });
    // It would also set aside any job that three kills in a row fell in.
    rmSync(join(directory, DATABASE + CRASHES_SUFFIX), { force: true });
    const child = spawn(process.execPath, [shipped("dist", "src", "main.js")], {
      // Away from any .env, and with no other settings than these.
      cwd: directory,
      env: {
        DISCORD_TOKEN: discord.token,
        DISCORD_API_URL: discord.apiUrl,
        DATABASE_PATH: DATABASE,
        ACTIONS_PER_SECOND: "10000",
        DOUBLE_TAP_MS: "0",
      },
      stdio: ["ignore", "pipe", "inherit"],
    });
    createInterface(child.stdout).on("line", (line) => {
      if (line.includes('"msg":"Logged in"')) this.isLoggedIn = true;
      if (/"level":"(error|fatal)"/.test(line)) onProblem(`The program logged ${line}`);
    });
    this.#child = child;
    this.ended = once(child, "exit").then(([status]) => {
      if (!child.killed) onProblem(`The program stopped by itself, with status ${status}`);
    });
  }

  get isAlive(): boolean {
    return !this.#child.killed && this.#child.exitCode === null;
  }

  kill(): void {
    this.#child.kill("SIGKILL");
  }
}
