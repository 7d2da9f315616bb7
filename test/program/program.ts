import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import {
  cpSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
} from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, vi } from "vitest";
import { type LoopbackOptions, startLoopback } from "../../src/practice/loopback/index.ts";
import { shipped } from "../../src/root.ts";

/** Nothing listens here, so a test that names no Discord of its own reaches none. */
export const DEAD_ADDRESS = "http://127.0.0.1:1/api";

const CHECKOUT = [
  ...["src", "commands", "locales", "migrations", "packs", "scripts"],
  ...["package.json", "package-lock.json", "tsconfig.json"],
];

export function scratch() {
  const directory = realpathSync(mkdtempSync(join(tmpdir(), "clowder-")));
  onTestFinished(() => rmSync(directory, { recursive: true, force: true }));
  return directory;
}

export function copyCheckout(to: string) {
  for (const name of CHECKOUT) cpSync(shipped(name), join(to, name), { recursive: true });
}

export const eventually = (look) => vi.waitUntil(look, { timeout: 30_000, interval: 10 });

/** Every file of a folder with its bytes, to show that nothing changed. */
export function contentsOf(directory: string) {
  return readdirSync(directory).map((name) => [name, readFileSync(join(directory, name), "hex")]);
}

export async function takenPort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());
  return String(server.address().port);
}

/** A process with none of the developer's own settings, and its database in `cwd`. */
export function launch(command: string, args: string[], cwd: string, settings = {}) {
  const { PATH, HOME } = process.env;
  const env = {
    ...{ PATH, HOME, DISCORD_API_URL: DEAD_ADDRESS, DATABASE_PATH: join(cwd, "clowder.db") },
    ...{ PRACTICE_PORT: "0", ...settings },
  };
  const child = spawn(command, args, { cwd, env, stdio: ["ignore", "pipe", "pipe"] });
  const run = {
    child,
    stdout: "",
    stderr: "",
    /** Resolves with the output and the exit status. */
    done: once(child, "close").then(([status]) => ({
      status,
      stdout: run.stdout,
      stderr: run.stderr,
    })),
    get logged() {
      return (run.stdout.match(/^\{.*\}$/gm) ?? []).map((line) => JSON.parse(line));
    },
    async says(words: string | RegExp) {
      await eventually(() => run.stdout.match(words) || child.exitCode !== null);
      expect(run.stdout + run.stderr).toMatch(words);
      return run.stdout.match(words);
    },
    stop(signal = "SIGTERM") {
      child.kill(signal);
      return run.done;
    },
  };
  for (const stream of ["stdout", "stderr"]) {
    child[stream].setEncoding("utf8").on("data", (text) => {
      run[stream] += text;
    });
  }
  onTestFinished(() => run.stop());
  return run;
}

/** Compiles a copy of the checkout for one file's tests, which then run it as a host would. */
export function useProgram() {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "clowder-checkout-")));
  beforeAll(() => {
    copyCheckout(root);
    // It saves a build, if it was made from these very sources.
    const filter = (path) => path !== shipped("dist", "modules");
    if (existsSync(shipped("dist")))
      cpSync(shipped("dist"), join(root, "dist"), { recursive: true, filter });
    symlinkSync(shipped("node_modules"), join(root, "node_modules"));
    execFileSync(process.execPath, ["scripts/ready.js", "--build"], { cwd: root });
  });
  afterAll(() => rmSync(root, { recursive: true }));
  const clowder = (args: string[], settings = {}, cwd = scratch()) =>
    launch(process.execPath, [join(root, "dist/src/main.js"), ...args], cwd, settings);
  return { root, clowder };
}

/** A loopback Discord with one channel and three people, and the settings that lead to it. */
export async function openDiscord(options: LoopbackOptions = {}, shard?: number) {
  const discord = await startLoopback({ acknowledgeWithinMs: 30_000, ...options });
  onTestFinished(() => discord.close());
  const guild = discord.addGuild("Cats", { shard });
  const channel = discord.addChannel(guild);
  const people = ["Tabby", "Calico", "Manx"].map((name) => discord.addUser(name));
  return {
    ...{ discord, guild, channel, people },
    settings: { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl },
    /** Begins Laser Kittens, and waits until everyone has their hand by DM. */
    async deal() {
      await people[0].command(channel, "game start", { game: "laser-kittens" });
      for (const person of people) await person.command(channel, "join", { character: "random" });
      await people[0].command(channel, "game begin");
      await eventually(() =>
        people.every((person) => /[♠♣♥♦]/.test(JSON.stringify(person.sees(person.dm)))),
      );
    },
  };
}

/** One line with no stack, and a failing exit. */
export function expectPlainFailure({ status, stderr }, words: string | RegExp) {
  expect(stderr).toMatch(words);
  expect(stderr).toMatch(/^[^\n]+\n$/);
  expect(status).toBeGreaterThan(0);
}

/** Node options that log each module as it is loaded, and a way to list them and their sources. */
export function watchLoading(directory: string) {
  const file = join(directory, "loaded.txt");
  const url = (code) => `data:text/javascript,${encodeURIComponent(code)}`;
  const hook = `import { appendFileSync } from "node:fs";
    export function load(url, context, next) {
      appendFileSync(${JSON.stringify(file)}, url + "\\n");
      return next(url, context);
    }`;
  // A loader, since `module.register` is missing before Node 20.6.
  const NODE_OPTIONS = `--no-warnings --experimental-loader=${url(hook)}`;
  const withSources = (module) =>
    module.includes("/dist/src/")
      ? JSON.parse(readFileSync(new URL(`${module}.map`), "utf8")).sources
      : module;
  const loaded = () => readFileSync(file, "utf8").split("\n").flatMap(withSources).join("\n");
  return { NODE_OPTIONS, loaded };
}
