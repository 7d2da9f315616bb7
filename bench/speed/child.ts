import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { promisify } from "node:util";
import type { Loopback } from "../../src/practice/loopback/index.ts";

export interface Child {
  residentMegabytes(): Promise<number>;
  /** Log lines at level error. */
  readonly errors: string[];
  stop(): Promise<void>;
}

/** Runs a bot in a process of its own, with no setting but where Discord and its database are. */
export async function startChild(
  script: string,
  discord: Loopback,
  directory: string,
  flags: string[] = [],
): Promise<Child> {
  const env = {
    PATH: process.env.PATH,
    DISCORD_TOKEN: discord.token,
    DISCORD_API_URL: discord.apiUrl,
    BACKUP_DAYS: "0",
    DOUBLE_TAP_MS: "0",
  };
  const child = spawn(process.execPath, [...flags, script], {
    cwd: directory,
    env,
    stdio: ["ignore", "pipe", "inherit"],
  });
  process.once("exit", () => child.kill("SIGKILL"));
  const errors: string[] = [];
  child.stdout.on("data", (chunk) =>
    errors.push(
      ...String(chunk)
        .split("\n")
        .filter((line) => line.includes('"level":"error"')),
    ),
  );
  await discord.until(() => discord.commands().length > 0 && discord.gateway.connected, 60_000);
  await discord.quiet(1000);
  return {
    errors,
    async residentMegabytes() {
      const { stdout } = await promisify(execFile)("ps", ["-o", "rss=", "-p", String(child.pid)]);
      return Number(stdout) / 1024;
    },
    async stop() {
      child.kill("SIGTERM");
      await once(child, "exit");
    },
  };
}
