import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Loopback } from "../../src/practice/loopback/index.ts";
import { shipped } from "../../src/root.ts";

export const DATABASE = "clowder.db";

/** Compiles the program into a directory of its own, from which it starts faster than from source. */
export function compileInto(directory: string): void {
  const tsc = shipped("node_modules", "typescript", "lib", "tsc.js");
  execFileSync(process.execPath, [tsc, "--noCheck", "--outDir", directory], { cwd: shipped() });
  copyFileSync(shipped("package.json"), join(directory, "package.json"));
  for (const name of ["node_modules", "migrations"])
    symlinkSync(shipped(name), join(directory, name), "junction");
}

/** One run of the real program, in a process of its own. */
export class BotProcess {
  readonly ended: Promise<unknown>;
  isLoggedIn = false;
  readonly #child: ChildProcess;

  /** `onProblem` hears of each error that it logs, and of an exit that nobody asked for. */
  constructor(discord: Loopback, directory: string, onProblem: (problem: string) => void) {
    const child = spawn(process.execPath, [join("src", "main.js")], {
      // Away from any .env, and with no other settings than these.
      cwd: directory,
      env: {
        DISCORD_TOKEN: discord.token,
        DISCORD_API_URL: discord.apiUrl,
        DATABASE_PATH: DATABASE,
        ACTIONS_PER_SECOND: "10000",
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
