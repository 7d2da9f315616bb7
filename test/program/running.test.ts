import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { longTest } from "../support/long-tests.ts";
import {
  eventually,
  expectPlainFailure,
  openDiscord,
  scratch,
  useProgram,
  watchLoading,
} from "./program.ts";

const { clowder } = useProgram();
const ADDRESS = /http:\/\/127\.0\.0\.1:(\d+)/;
const CARD = /[♠♣♥♦]/;

function connect(...path) {
  const client = new Sqlite(join(...path, "clowder.db"), { fileMustExist: true });
  onTestFinished(() => void client.close());
  return client;
}

async function openTab(url) {
  const socket = new WebSocket(url);
  await once(socket, "open");
  const results = new Map();
  socket.on("message", (data) => {
    const { serial, result } = JSON.parse(data);
    results.set(serial, result);
  });
  let serial = 0;
  return (request) => {
    socket.send(JSON.stringify({ serial: ++serial, request }));
    return eventually(() => results.get(serial));
  };
}

longTest(
  "with no token, practice games are kept apart, survive a restart and can be cleared",
  async () => {
    const directory = scratch();
    writeFileSync(join(directory, ".env"), "DISCORD_TOKEN=\n");
    const games = () => {
      const client = connect(directory, "practice");
      const count = client.prepare("SELECT count(*) FROM tables").pluck().get();
      client.close();
      return count;
    };
    const play = async (ask) => {
      await ask({ type: "look" });
      expect(
        (await ask({ type: "start", game: "laser-kittens", asHost: true })).problem,
      ).toBeFalsy();
    };

    const first = clowder([], {}, directory);
    const [url] = await first.says(ADDRESS);
    expect(await (await fetch(url)).text()).toContain("main.js");
    await play(await openTab(url));
    expect(await first.stop("SIGINT")).toMatchObject({ status: 0, stderr: "" });
    expect(existsSync(join(directory, "clowder.db"))).toBe(false);

    const second = clowder([], {}, directory);
    const ask = await openTab((await second.says(ADDRESS))[0]);
    expect(games()).toBe(1);
    expect(await ask({ type: "clear" })).toEqual({});
    expect(games()).toBe(0);
    await play(ask);
    expect(games()).toBe(1);
    expect(second.logged).toEqual([]);
  },
);

longTest("practice leaves the real Discord and database alone, and loads no metrics", async () => {
  const [{ discord, guild, settings }, directory] = [await openDiscord(), scratch()];
  const { NODE_OPTIONS, loaded } = watchLoading(directory);
  writeFileSync(join(directory, "clowder.db"), "the real one");
  const real = { ...settings, DISCORD_GUILD_ID: guild.id, NODE_OPTIONS };
  await clowder(["practice"], real, directory).says(ADDRESS);
  expect(discord.log.requests).toEqual([]);
  expect(readFileSync(join(directory, "clowder.db"), "utf8")).toBe("the real one");
  expect(loaded()).toContain("/discord.js/");
  expect(loaded()).not.toContain("prom-client");
});

longTest("on two shards, a bid by DM reaches a table on the other shard", async () => {
  const { discord, guild, channel, people, settings, deal } = await openDiscord({ shards: 2 }, 1);
  expect((BigInt(guild.id) >> 22n) % 2n).toBe(1n);
  await clowder([], settings).says('"shards":2,"msg":"Logged in"');
  await deal();
  const [tabby] = people;
  await tabby.command(channel, "captain", { premise: "Snow!" });
  await tabby.command(channel, "captain", { close: true });
  const hand = await eventually(() => tabby.sees(tabby.dm).find((it) => it.components.length > 0));
  await tabby.press(hand, CARD);
  await eventually(() => JSON.stringify(discord.messages(channel)).includes("is Captain"));
  expect(discord.gateway.identifies).toBe(2);
  expect(discord.log.refusals).toEqual([]);
});

longTest(
  "a kill between a post and the removal of the message it replaces leaves one message",
  async () => {
    const { discord, channel, people, settings } = await openDiscord({ lastMessageId: false });
    const directory = scratch();
    const first = clowder([], settings, directory);
    await first.says("Logged in");
    await people[0].command(channel, "game start", { game: "laser-kittens" });
    await people[1].command(channel, "join", { character: "random" });
    await discord.quiet(200);
    discord.faults.serverError({
      route: /^DELETE/,
      times: 1,
      when: () => first.child.kill("SIGKILL"),
    });
    const { message } = await people[1].command(channel, "leave");
    await first.done;
    const posts = () => discord.messages(channel).filter(({ onlyFor }) => !onlyFor);
    expect(posts()).toHaveLength(2);

    clowder([], settings, directory);
    await eventually(() => posts().length === 1);
    expect(posts()[0].id).toBe(message.id);
  },
);

longTest(
  "health follows the gateway and the database, and metrics count what happens",
  async () => {
    const { discord, channel, people, settings, deal } = await openDiscord();
    const directory = scratch();
    const run = clowder([], { ...settings, METRICS_PORT: "0" }, directory);
    const [url, METRICS_PORT] = await run.says(ADDRESS);
    const health = async () => {
      const response = await fetch(`${url}/health`);
      return { status: response.status, ...(await response.json()) };
    };
    const metrics = async () => (await fetch(`${url}/metrics`)).text();
    await run.says("Logged in");
    expect(await health()).toEqual({ status: 200, gateway: true, database: true });
    expect((await clowder(["health"], { METRICS_PORT }).done).status).toBe(0);

    // Five actions, and one refusal.
    await deal();
    await people[1].command(channel, "game begin");
    await eventually(async () => /outbox_backlog 0\n.*seconds_count 6\n/s.test(await metrics()));
    expect(await metrics()).toContain('clowder_interactions_total{outcome="done"} 5\n');
    discord.faults.serverError({ channel: people[0].dm });
    await people[0].command(channel, "captain", { premise: "Snow!" });
    expect(await metrics()).toMatch(/^clowder_outbox_backlog [1-9]/m);

    const other = connect(directory).exec("BEGIN IMMEDIATE");
    expect(await health()).toEqual({ status: 503, gateway: true, database: false });
    expectPlainFailure(await clowder(["health"], { METRICS_PORT }).done, "can't save games");
    other.exec("ROLLBACK");

    discord.faults.dropGateway();
    await eventually(async () => !(await health()).gateway);
    await eventually(async () => (await health()).status === 200);
    await discord.close();
    await eventually(async () => !(await health()).gateway);
    expect(await health()).toEqual({ status: 503, gateway: false, database: true });
    expect((await run.stop()).status).toBe(0);
  },
);

test("at trace level, under refusals and with a damaged game, logs hold no token, seed or hand", async () => {
  const { discord, channel, people, settings, deal } = await openDiscord();
  const directory = scratch();
  const run = clowder([], { ...settings, LOG_LEVEL: "trace" }, directory);
  await run.says("Logged in");
  await deal();
  const database = connect(directory);
  const { seed, state } = database.prepare("SELECT seed, state FROM tables").get();

  const [tabby, calico, manx] = people;
  const refusals = [
    () => discord.faults.refuse("invalidBody", { times: 1 }),
    () => discord.faults.refuse("missingAccess", { times: 1 }),
    () => discord.faults.serverError({ times: 4 }),
  ];
  for (const refuse of refusals) {
    const troubles = () => run.logged.filter(({ err }) => err).length;
    const before = troubles();
    refuse();
    const asking = tabby.command(channel, "hand");
    await eventually(() => troubles() > before);
    discord.advance(60_000);
    await asking;
    await discord.quiet();
  }
  discord.faults.refuse("invalidBody", { channel: calico.dm });
  await calico.command(channel, "captain", { premise: "Snow!" });
  await run.says("could not be delivered");
  discord.faults.dropGateway();
  await eventually(() => discord.gateway.resumes > 0);

  // A parser's complaint quotes the text around the fault, here a hand.
  for (const damaged of [state.replaceAll('"hand":[', '"hand":[x'), state.replaceAll("♠", "♠♠")]) {
    database.prepare("UPDATE tables SET state = ?, position = position + 1").run(damaged);
    await manx.command(channel, "hand");
  }
  await run.says("can't be read");

  const { stdout, stderr } = await run.stop();
  // The last is how every interaction's token begins.
  for (const secret of [discord.token, seed, btoa("interaction:")]) {
    expect(stdout + stderr).not.toContain(secret);
  }
  expect(stdout + stderr).not.toMatch(CARD);
});
