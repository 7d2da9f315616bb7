import { describe, expect, test } from "vitest";
import { chanceAt, seedHash } from "../../src/engine/chance.ts";
import { labelsOf, openGame, startTestServer, wordsOf } from "../support/discord.ts";
import {
  countTaps,
  eventsSoFar,
  followGreen,
  greensOf,
  makeUpOwn,
  playByGreen,
} from "../support/green.ts";
import { cases } from "../support/long-tests.ts";
import { CARD, electFirst } from "./moves.ts";

const seeded = (seed) => ({ newSeed: () => seedHash(`green ${seed}`) });
const greenLabels = ({ panel }) => greensOf(panel).map(({ label }) => label);

test.each(cases([3, 4, 5]))("%i people who press only green play a whole story", async (people) => {
  const server = await startTestServer({ people, bot: seeded(people) });
  await server.players[0].command("game start", { game: "laser-kittens" });
  await makeUpOwn(server);
  await playByGreen(server, chanceAt("green", people));

  const events = eventsSoFar(server);
  const count = (type) => events.filter((event) => event.type === type).length;
  expect(server.state.kittens).toHaveLength(people);
  expect(server.said).toContain("about 4 scenes");
  expect([count("elected"), count("scene-ended"), count("judged")]).toEqual([4, 4, 4]);
  expect(count("conflict-revealed")).toBe(4 * 2);
  // Four scenes flip four cards, so every laser goes off at least once.
  const firers = events.flatMap(({ type, who }) => (type === "fired" ? who.player : []));
  expect(new Set(firers).size).toBe(people);
  expect(count("swapped")).toBeGreaterThan(0);
  const ties = events.filter(({ sides }) => sides?.some(({ result }) => result === "tie"));
  expect(count("distracted")).toBe(ties.length);
  expect([count("epilogue"), count("finished")]).toEqual([people, 1]);
});

test("a host with no kitten is led to join, and may begin without one", async () => {
  const server = await startTestServer({ people: 4 });
  const [host, ...guests] = server.players;
  await host.command("game start", { game: "laser-kittens" });
  for (const guest of guests) await guest.command("join", { character: "random" });
  await makeUpOwn(server);
  expect(greenLabels(host)).toEqual(["Surprise me"]);
  await host.press("Begin", host.panel);
  expect([server.state.stage, server.state.kittens.length]).toEqual(["playing", 3]);
});

describe("a scene for four, played by the panels that come", () => {
  const CALLS = {
    button: (player) => player.press("Conflict", player.panel),
    command: (player) => player.command("conflict", { goal: "Reach the shelf" }),
  };

  /** Those who are waited for tap green, for as long as `goesOn`. */
  async function answer(server, chance, goesOn = () => true) {
    while (server.waitingFor.length > 0 && goesOn()) {
      const [player] = server.waitingFor;
      await player.does(player.person.press(player.panel, chance.pick(greensOf(player.panel))));
    }
  }

  async function playScene(server, call, chance) {
    await answer(server, chance);
    const captain = server.players[Number(server.state.phase.captain.slice(1)) - 1];
    for (const player of server.players.filter((each) => each !== captain).slice(0, 2)) {
      await call(player);
      await answer(server, chance);
    }
    await captain.press("End scene", captain.panel);
    await answer(server, chance, () => server.state.phase.name !== "election");
    for (const [at, { gift }] of server.state.kittens.entries())
      if (gift) await followGreen(server, server.players[at], chance);
  }

  test.each(
    cases(["button", "command"].flatMap((by) => [0, 1, 2, 3].map((seed) => ({ by, seed })))),
  )(
    "with conflicts called by $by, takes at most 20 taps, no text and no ping (seed $seed)",
    async ({ by, seed }) => {
      const server = await openGame("laser-kittens", { people: 4, bot: seeded(seed) });
      const chance = chanceAt("scene", seed);
      const count = countTaps(server);
      for (const scene of [1, 2]) {
        count.taps = 0;
        const pings = await server.pingsDuring(() => playScene(server, CALLS[by], chance));
        expect(server.state).toMatchObject({ scenes: scene, phase: { name: "election" } });
        expect(count.taps).toBeLessThanOrEqual(20);
        expect([count.demands, pings]).toEqual([0, []]);
      }
    },
  );
});

describe("in a scene", () => {
  async function inScene() {
    const server = await openGame("laser-kittens", { people: 4 });
    await electFirst(server);
    for (const player of server.players) await player.press("Enter", player.panel);
    return server;
  }

  test("a conflict stays one message, though a laser goes off in the middle", async () => {
    const server = await inScene();
    const [captain, calico, manx] = server.players;
    await calico.command("conflict", { goal: "Reach the shelf" });
    await manx.command("laser");
    for (const player of [calico, captain]) await player.press(CARD, player.panel);
    const about = server.posts.filter((post) => wordsOf(post).includes("Reach the shelf"));
    expect(about.map(({ content }) => /Reveal/.test(content) && !/pew/.test(content))).toEqual([
      true,
    ]);
    expect(server.said).toContain("pew pew");
  });

  test("a claimed A comes to the Captain, and a bid that they reopen comes back to its player", async () => {
    const server = await inScene();
    const [captain, calico] = server.players;
    await calico.press("Conflict", calico.panel);
    await (await calico.press("Use a class", calico.panel)).press(/: A$/);
    expect(greenLabels(captain)).toEqual(["It fits"]);
    await captain.press("It fits", captain.panel);
    expect([calico, captain].map((player) => greenLabels(player).length)).toEqual([7, 3]);

    await calico.press(CARD, calico.panel);
    await (await captain.press("The conflict", captain.panel)).press("Set a class");
    await captain.press(/: C$/);
    expect([calico, captain].map((player) => greenLabels(player).length)).toEqual([3, 3]);
  });

  test("helping is one tap, and so is withdrawing", async () => {
    const server = await inScene();
    const [, calico, manx] = server.players;
    await calico.press("Conflict", calico.panel);
    await manx.press(/^Help /, manx.panel);
    expect(greenLabels(manx)).toHaveLength(5);
    await manx.press("Withdraw", manx.panel);
    expect(labelsOf(manx.panel)).toContain("Try it too");
    expect(server.state.phase.conflict.bidders).toHaveLength(1);
  });
});
