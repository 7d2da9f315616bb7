import fc from "fast-check";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { WaitingLine } from "../../src/discord/delivery/waiting-line.ts";
import { Api } from "../../src/discord/rest/api.ts";
import { Pacer } from "../../src/discord/rest/pacer.ts";
import { openGame, startTestServer, wordsOf } from "../support/discord.ts";
import { atElection, expectInStep, saying } from "./support/scene.ts";

describe("calls as the bot", () => {
  test("go at once up to the limit, and are then spaced evenly", () => {
    const pacer = new Pacer(50, () => 0);
    const waits = Array.from({ length: 53 }, () => pacer.book());
    expect(waits).toEqual([...Array(50).fill(0), 1050, 1050 + 21, 1050 + 42]);
    expect(pacer.waitMs).toBe(1050 + 63);
  });

  test("keep their order and never pass the limit, however they arrive", () => {
    const gaps = fc.array(fc.oneof(fc.constant(0), fc.nat(400)), { minLength: 30, maxLength: 120 });
    const property = fc.property(gaps, (all) => {
      let now = 0;
      const pacer = new Pacer(5, () => now);
      const times = all.map((gap) => {
        now += gap;
        return now + pacer.book();
      });
      expect(times).toEqual(times.toSorted((a, b) => a - b));
      for (const [at, time] of times.slice(5).entries())
        expect(time - times[at]).toBeGreaterThan(1000);
    });
    fc.assert(property, { seed: 1 });
  });

  test("are not sent until the pacer lets them go", async () => {
    const server = await startTestServer();
    const api = new Api({ token: server.discord.token, apiUrl: server.discord.apiUrl }, 50);
    onTestFinished(() => api.close());
    const post = (content) =>
      api.post(server.channel.id, { body: { content, allowed_mentions: { parse: [] } } }, content);
    let release;
    vi.spyOn(Pacer.prototype, "wait").mockReturnValueOnce(
      new Promise((go) => {
        release = go;
      }),
    );
    const first = post("waits");
    await post("goes");
    expect(server.posts.map(wordsOf)).toEqual(["goes"]);
    release();
    await first;
    expect(server.posts.map(wordsOf)).toEqual(["goes", "waits"]);
  });

  test("make a bot busy at half of the limit for ten seconds, and no longer once they stop", () => {
    let now = 0;
    const pacer = new Pacer(50, () => now);
    for (; now < 249 * 40; now += 40) expect(pacer.book()).toBe(0);
    expect(pacer.isBusy).toBe(false);
    pacer.book();
    expect(pacer.isBusy).toBe(true);
    now += 40;
    expect(pacer.isBusy).toBe(false);
  });
});

test("the line takes each once, in order, and moves however long the wait", async () => {
  const [started, running] = [[], []];
  const line = new WaitingLine({ waitMs: 60_000 }, { run: (work) => running.push(work) });
  for (const name of ["a", "b", "a", "c"]) line.join(name, () => started.push(name));
  expect(started).toEqual([]);
  await Promise.all(running);
  expect(started).toEqual(["a", "b", "c"]);
});

describe("while Discord's limit is used up", () => {
  /** Nobody leaves the line until the function that this gives is called. */
  function holdLine(server) {
    const waiting = new Map();
    vi.spyOn(Api.prototype, "waitMs", "get").mockReturnValue(60_000);
    vi.spyOn(WaitingLine.prototype, "join").mockImplementation((...each) => waiting.set(...each));
    vi.spyOn(WaitingLine.prototype, "has").mockImplementation((name) => waiting.has(name));
    return async () => {
      vi.restoreAllMocks();
      for (const start of waiting.values()) start();
      await server.bot.idle();
    };
  }

  test("a player is answered at once, and the post and the DMs follow in their turn", async () => {
    const server = await atElection();
    const [tabby] = server.players;
    tabby.person.say(server.channel, "Brr");
    const release = holdLine(server);
    server.discord.log.clear();
    await tabby.command("captain", { premise: "Snow in the garden" });
    expect(tabby.screen).toBeDefined();
    expect(server.discord.log.totals.global).toBe(0);
    await release();
    expect(wordsOf(server.board)).toContain("Snow in the garden");
    await expectInStep(server);
  });

  test("a pause goes ahead of the line, and brings the news that was waiting", async () => {
    const server = await openGame("gray-city");
    const [, calico, manx] = server.players;
    const release = holdLine(server);
    await calico.command("move", { goal: "Leap the canal", dice: 3 });
    expect(saying(server, "Leap the canal")).toHaveLength(0);
    await manx.command("pause");
    expect(wordsOf(server.board)).toContain("paused");
    await release();
    expect(saying(server, "Leap the canal")).toHaveLength(1);
    expect(saying(server, "has paused")).toHaveLength(1);
  });

  test("a public reply does not wait", async () => {
    const server = await openGame("magical-kitties");
    holdLine(server);
    await server.players[1].command("roll", { attribute: "cute", difficulty: 4 });
    expect(server.board.cause?.command).toBe("roll");
  });

  test("an edit does not wait", async () => {
    const server = await atElection();
    const { board } = server;
    holdLine(server);
    await server.players[1].press("Pass");
    expect(server.board.id).toBe(board.id);
    expect(server.waitingFor).not.toContain(server.players[1]);
  });

  test("what is in line when the bot stops is sent after its next start", async () => {
    const server = await openGame("gray-city");
    holdLine(server);
    await server.players[1].command("move", { goal: "Leap the canal", dice: 3 });
    vi.restoreAllMocks();
    await server.restart();
    expect(saying(server, "Leap the canal")).toHaveLength(1);
  });
});
