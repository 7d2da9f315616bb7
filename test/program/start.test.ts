import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { WebSocketServer } from "ws";
import { shipped } from "../../src/root.ts";
import { openStore } from "../../src/store/store.ts";
import { cases, longTest } from "../support/long-tests.ts";
import {
  contentsOf,
  eventually,
  expectPlainFailure,
  openDiscord,
  scratch,
  takenPort,
  useProgram,
} from "./program.ts";

const { clowder } = useProgram();

/** A proxy to `discord` that names a gateway of the test's own. */
async function withGateway(discord, greet) {
  const server = createServer(async ({ url, method, headers: { authorization } }, response) => {
    const path = new URL(url, discord.apiUrl);
    const json =
      method === "GET" ? await (await fetch(path, { headers: { authorization } })).json() : [];
    if (url.endsWith("/gateway/bot")) json.url = `ws://127.0.0.1:${server.address().port}`;
    response.writeHead(200, { "Content-Type": "application/json" }).end(JSON.stringify(json));
  });
  new WebSocketServer({ server }).on("connection", greet);
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const DISCORD_API_URL = `http://127.0.0.1:${server.address().port}/api`;
  return { DISCORD_TOKEN: discord.token, DISCORD_API_URL };
}

function closesWith(code, afterReady) {
  return (socket) => {
    const send = (frame) => socket.send(JSON.stringify(frame));
    send({ op: 10, d: { heartbeat_interval: 41_250 } });
    socket.on("message", (data) => {
      if (JSON.parse(data).op !== 2) return;
      const [user, application] = [{ id: "1", username: "Clowder" }, { id: "1" }];
      const d = { user, application, guilds: [], session_id: "s" };
      if (afterReady) send({ op: 0, t: "READY", s: 1, d });
      setTimeout(() => socket.close(code), 100);
    });
  };
}

describe("the command line", () => {
  test("--help lists the commands, and --version gives the package's", async () => {
    const { status, stdout } = await clowder(["--help"]).done;
    expect(status).toBe(0);
    expect(stdout).toMatch(/practice.*doctor.*verify FILE.*backup FILE/s);
    const { version } = JSON.parse(readFileSync(shipped("package.json"), "utf8"));
    for (const flag of ["--version", "-v"])
      expect((await clowder([flag]).done).stdout).toBe(`${version}\n`);
    for (const args of [["help"], ["backup", "-h"]])
      expect((await clowder(args).done).stdout).toBe(stdout);
  });

  test.each([
    [["purr"], 'There is no command "purr"'],
    [["constructor"], "There is no command"],
    [["--loud"], "There is no option --loud"],
    [["restore", "a", "--force"], "There is no option --force"],
    [["backup", "a", "--force=no"], "There is no option --force=no"],
    [["doctor", "--channel"], "Usage: clowder doctor --channel ID"],
    [["doctor", "--channel=general"], "Usage: clowder doctor --channel ID"],
    [["verify"], "Usage: clowder verify FILE..."],
    [["backup", "a", "b"], "Usage: clowder backup FILE"],
  ])("%j is refused", async (args, words) => {
    const ended = await clowder(args).done;
    expectPlainFailure(ended, words);
    expect(ended.status).toBe(2);
  });

  test("a file's name may start with a dash, after --", async () => {
    expectPlainFailure(await clowder(["verify", "--", "-a.json"]).done, "-a.json can't be read");
  });
});

describe("a start that fails says why in one line", () => {
  test.each(
    cases([
      [{ DISCORD_TOKEN: "stale" }, "Discord refused DISCORD_TOKEN"],
      [{ DISCORD_API_URL: "http://127.0.0.1:1/api" }, "can't be reached"],
      [{ DISCORD_GUILD_ID: "123456789012345678" }, "not in the server that DISCORD_GUILD_ID names"],
      [{ ACTIONS_PER_SECOND: "many" }, "ACTIONS_PER_SECOND must be a whole number"],
      [{ DATABASE_PATH: "." }, "can't be opened"],
    ]),
  )("%j", async (wrong, words) => {
    const { discord, settings } = await openDiscord();
    const run = clowder([], { ...settings, ...wrong });
    expectPlainFailure(await run.done, words);
    expect(run.stdout).not.toContain("stack");
    expect(discord.gateway.identifies).toBe(0);
  });

  longTest("Discord down", async () => {
    const { discord, settings } = await openDiscord();
    discord.faults.serverError();
    expectPlainFailure(await clowder([], settings).done, "having trouble (status 502)");
  });

  longTest("an address that is not Discord's API", async () => {
    const server = createServer((_, response) => response.end("<p>Welcome"));
    await once(server.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void server.close());
    const DISCORD_API_URL = `http://127.0.0.1:${server.address().port}`;
    const run = clowder([], { DISCORD_TOKEN: "any", DISCORD_API_URL });
    expectPlainFailure(await run.done, "Check DISCORD_API_URL");
  });

  longTest("a port in use", async () => {
    const [{ settings }, port] = [await openDiscord(), await takenPort()];
    expectPlainFailure(await clowder([], { ...settings, METRICS_PORT: port }).done, "in use");
    expectPlainFailure(await clowder([], { PRACTICE_PORT: port }).done, "in use");
  });

  longTest("a database from a newer version, which is left untouched", async () => {
    const [{ settings }, directory] = [await openDiscord(), scratch()];
    const store = openStore(join(directory, "clowder.db"));
    store.db.$client.exec("INSERT INTO __drizzle_migrations (hash, created_at) VALUES ('', 9e12)");
    store.close();
    const before = contentsOf(directory);
    expectPlainFailure(await clowder([], settings, directory).done, "written by a newer Clowder");
    expect(contentsOf(directory)).toEqual(before);
  });

  test.each(
    cases([
      [4004, true, "Discord refused DISCORD_TOKEN"],
      [4011, true, "for good (code 4011)"],
      [4014, false, "for good (code 4014)"],
    ]),
  )("a gateway closed with %i (once ready: %s)", async (code, afterReady, words) => {
    const { discord } = await openDiscord();
    const run = clowder([], await withGateway(discord, closesWith(code, afterReady)));
    expectPlainFailure(await run.done, words);
    expect(run.stdout).not.toContain('"fatal"');
  });
});

describe("stopping", () => {
  longTest("SIGTERM finishes the answer that is in hand", async () => {
    const { discord, settings, channel, people } = await openDiscord();
    const directory = scratch();
    const run = clowder([], settings, directory);
    await run.says("Logged in");
    let isAnswering = false;
    const when = () => {
      isAnswering = true;
      return true;
    };
    // The refusal makes the bot send its answer again, after the signal.
    discord.faults.rateLimit({ route: /callback/, retryAfterMs: 500, times: 1, when });
    const starting = people[0].command(channel, "game start", { game: "laser-kittens" });
    await eventually(() => isAnswering);
    expect(await run.stop()).toMatchObject({ status: 0, stderr: "" });
    expect(JSON.stringify((await starting).message)).toContain("Laser Kittens");
    expect(contentsOf(directory).join()).not.toContain("-wal");
  });

  longTest("SIGINT while Discord is slow ends a start at once, with no login", async () => {
    const { discord, settings } = await openDiscord();
    let isAsking = false;
    const when = () => {
      isAsking = true;
      return true;
    };
    discord.faults.slow({ ms: 5000, when });
    const run = clowder([], settings);
    await eventually(() => isAsking);
    expect(await run.stop("SIGINT")).toMatchObject({ status: 0, stderr: "" });
    expect(run.logged.at(-1).msg).toBe("Stopped");
    expect(discord.gateway.identifies).toBe(0);
  });

  longTest("SIGTERM ends a login that the gateway never answers", async () => {
    const sockets = [];
    const settings = await withGateway((await openDiscord()).discord, (it) => sockets.push(it));
    const run = clowder([], settings);
    await eventually(() => sockets.length > 0);
    expect(await run.stop()).toMatchObject({ status: 0, stderr: "" });
    expect(run.logged.at(-1).msg).toBe("Stopped");
  });
});

longTest(
  "crashes are logged without secrets and slow the next start, until a setting changes",
  async () => {
    const [{ discord, settings }, directory] = [await openDiscord(), scratch()];
    const defect = join(directory, "defect.cjs");
    writeFileSync(
      defect,
      `const error = Object.assign(new Error("A defect"), { request: process.env.DISCORD_TOKEN });
    process.on("SIGUSR2", () => { if (process.env.REJECT) Promise.reject(error); else throw error; });`,
    );
    for (const REJECT of ["", "yes", "", "yes"]) {
      const run = clowder([], { ...settings, NODE_OPTIONS: `-r ${defect}`, REJECT }, directory);
      await run.says("Logged in");
      expectPlainFailure(await run.stop("SIGUSR2"), "unexpected error");
      expect(run.logged.find(({ level }) => level === "fatal").err.message).toBe("A defect");
      expect(run.stdout).not.toContain(discord.token);
      expect(run.stdout).not.toContain("Waiting");
    }
    // Dated ahead, so that a slow machine does not use up the wait before the next start.
    const path = join(directory, "clowder.db.starts.json");
    const count = JSON.parse(readFileSync(path, "utf8"));
    writeFileSync(path, JSON.stringify({ ...count, failedAt: Date.now() + 60_000 }));

    const waiting = clowder([], settings, directory);
    await waiting.says('"seconds":5,');
    expect((await waiting.stop()).status).toBe(0);
    expect(discord.gateway.identifies).toBe(4);

    const corrected = clowder([], { ...settings, ACTIONS_PER_SECOND: "30" }, directory);
    await corrected.says("Logged in");
    expect(corrected.stdout).not.toContain("Waiting");
  },
);
