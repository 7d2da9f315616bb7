/** Absence is no punishment. */

import { describe, expect, test } from "vitest";
import { labelsOf, openGame, wordsOf } from "../support/discord.ts";

const seated = (server) => server.state.cats.map(({ player }) => player).sort();

describe("a silent player", () => {
  async function markedAway() {
    const server = await openGame("laser-kittens");
    const [tabby] = server.players;
    await tabby.press("Move on without someone");
    await tabby.does(tabby.person.choose(tabby.screen, "Manx", "Mark someone away"));
    return server;
  }

  test("can be marked away by the host, and comes back by the green button", async () => {
    const server = await markedAway();
    const [tabby, calico, manx] = server.players;
    expect([server.waitingFor, wordsOf(server.board)]).toEqual([
      [tabby, calico],
      expect.stringContaining("Away: Manx"),
    ]);
    await (await manx.press("My next step")).press("I'm back");
    expect(wordsOf(server.board)).not.toContain("Away: Manx");
  });

  test("is here again if that is taken back", async () => {
    const server = await markedAway();
    await (await server.players[0].command("undo")).press("Take it back");
    expect(server.waitingFor).toEqual(server.players);
  });

  test("can't be marked away by another player", async () => {
    const server = await openGame("laser-kittens");
    expect(labelsOf((await server.players[1].press("More")).screen)).not.toContain("Manage");
  });
});

test.each([
  ["Free the seat", true],
  ["Free it, and keep them out", false],
])("after %s, whether its player can come back unasked is %s", async (label, mayReturn) => {
  const server = await openGame("yarn-tug");
  const [tabby, , manx] = server.players;
  await (await (await tabby.press("Free a seat")).choose("Manx")).press(label);
  expect([seated(server), server.said.includes("welcome back")]).toEqual([["p1", "p2"], mayReturn]);
  await manx.command("join");
  expect(seated(server).includes("p3")).toBe(mayReturn);
});

test("an undo gives a freed seat back", async () => {
  const server = await openGame("yarn-tug");
  const [tabby] = server.players;
  await (await (await tabby.press("Free a seat")).choose("Manx")).press("Free the seat");
  await (await tabby.command("undo")).press("Take it back");
  expect(seated(server)).toEqual(["p1", "p2", "p3"]);
});

describe("someone at the door", () => {
  async function knocking() {
    const server = await openGame("yarn-tug");
    const korat = server.addPlayer("Korat");
    await (await korat.press("My next step")).press("Ask to join");
    await server.lookAway();
    return { server, korat, tabby: server.players[0] };
  }

  test("is told Not this time, and may ask again", async () => {
    const { server, korat, tabby } = await knocking();
    expect(await server.pingsDuring(() => tabby.press("Not this time"))).toEqual([["Korat"]]);
    expect(server.said).not.toContain("only if invited");
    await (await korat.press("My next step")).press("Ask to join");
    expect(labelsOf(tabby.panel)).toContain("Let them in");
  });

  test.each([
    ["Anyone may join", "The door is open to Korat", true],
    ["Only those I invite", "stays shut to Korat", false],
  ])("is told when it changes to “%s”", async (door, words, isIn) => {
    const { server, korat, tabby } = await knocking();
    await tabby.command("game settings");
    expect(await server.pingsDuring(() => tabby.choose(door))).toEqual([["Korat"]]);
    expect(server.said).toContain(words);
    await korat.command("join");
    expect(seated(server).includes("p4")).toBe(isIn);
  });

  test("keeps their place while the host still approves each player", async () => {
    const { tabby } = await knocking();
    await (await tabby.command("game settings")).choose("I approve each player");
    expect((await tabby.press("My next step")).reads).toContain("Let Korat join?");
  });
});
