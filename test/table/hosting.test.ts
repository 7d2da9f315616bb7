/** No stranger takes a table. */

import { describe, expect, test } from "vitest";
import { openGame } from "../support/discord.ts";
import { EVERY_GAME } from "../support/games.ts";
import { read } from "../support/match.ts";
import { labelsOf } from "../support/messages.ts";
import { StoredMatch } from "./stored-match.ts";

const HOUR = 60 * 60 * 1000;
const vote = (player?) => ({ type: "vote", player });
const TAKE = { type: "take-host" };
const why = (table, player, action, moderator = false) =>
  read(table.attempt(player, action, moderator).reason ?? "accepted");

/** The host has seen p2, p3 and p4 sit down. */
function seated(game) {
  const table = new StoredMatch(game, "hosts");
  for (const player of ["p2", "p3", "p4"]) join(table, player);
  return table.table("p1", { type: "check-in" });
}

function join(table, player) {
  return table.act(
    player,
    table.game.commands.join(table.view(player), "random", undefined).action,
  );
}

function later(table, hours) {
  table.now += hours * HOUR;
  return table;
}

describe.each(EVERY_GAME)("in $title", (game) => {
  test("an offer changes nothing until it is accepted, and can be declined", () => {
    const table = seated(game).table("p1", { type: "offer-host", player: "p2" });
    expect([table.state.host, why(table, "p3", TAKE)]).toEqual([
      "p1",
      expect.stringContaining("not yours"),
    ]);
    expect(why(table.table("p2", { type: "drop-offer" }), "p2", TAKE)).toContain("not yours");
    expect(table.handOver("p2").state.host).toBe("p2");
    expect([why(table, "p1", TAKE), table.lastAction]).toEqual([
      expect.stringContaining("not yours"),
      undefined,
    ]);
  });

  test("a vote carries only after 24 hours, by the winner's own act, and the old host can take the table back", () => {
    const table = seated(game).table("p2", vote("p3")).table("p4", vote("p3"));
    expect(why(later(table, 23.9), "p3", TAKE)).toContain("not yours");
    expect([why(later(table, 0.1), "p2", TAKE), table.state.host]).toEqual([
      expect.stringContaining("not yours"),
      "p1",
    ]);
    expect(table.table("p3", TAKE).news()).toContain("p1 can take the table back");
    expect(later(table, 1000).table("p1", TAKE).state.host).toBe("p1");
  });

  test("any action of the host's cancels a vote, which can also be withdrawn, and lapses", () => {
    const voted = () => seated(game).table("p2", vote("p3")).table("p3", vote("p3"));
    const ends = {
      "is here": (table) => later(table, 30).table("p1", { type: "door", door: "invited" }),
      "No votes": (table) => table.table("p2", vote()).table("p3", vote()),
      lapsed: (table) => later(table, 14 * 24).table(undefined, { type: "check-in" }),
    };
    for (const [news, end] of Object.entries(ends)) {
      const table = end(voted());
      expect(table.news()).toContain(news);
      expect(why(later(table, 24), "p3", TAKE)).toContain("not yours");
    }
  });

  test("a passer-by can neither vote nor stand, even with everyone else away", () => {
    const table = seated(game);
    for (const player of ["p2", "p3", "p4"]) table.table(player, { type: "away", away: true });
    join(table, "p5");
    expect(why(table, "p5", vote("p5"))).toContain("can't vote or stand");
    expect(why(table, "p2", vote("p5"))).toContain("can stand");
  });

  test("a moderator can't kick their way to a majority", () => {
    const table = seated(game);
    for (const player of ["p3", "p4"]) table.table("p2", { type: "kick", player }, true);
    expect(table.table("p2", vote("p2")).news()).toContain("1 of 2 votes");
    expect(why(later(table, 25), "p2", TAKE, true)).toContain("not yours");
  });

  test("the door lets in anyone, those approved or those invited, and never someone kicked", async () => {
    const server = await openGame(game.id);
    const [tabby, , manx] = server.players;
    const [korat, bengal] = ["Korat", "Bengal"].map((name) => server.addPlayer(name));
    const isSeated = async (player) => {
      const before = game.rules.characters(server.state).length;
      await player.command("join", { character: "random" });
      return game.rules.characters(server.state).length > before;
    };
    await tabby.command("game kick", { player: manx });
    expect([await isSeated(manx), manx.reads]).toEqual([
      false,
      expect.stringContaining("invites you"),
    ]);
    expect((await manx.command("pause")).reads).toContain("Only those at the table");

    await (await tabby.command("game settings")).choose("I approve each player");
    expect(await isSeated(korat)).toBe(false);
    await server.lookAway();
    expect(await server.pingsDuring(() => korat.press("Ask to join"))).toEqual([["Tabby"]]);
    await server.lookAway();
    await tabby.does(tabby.person.press(server.board, /./));
    expect(await server.pingsDuring(() => tabby.press("Let them in"))).toEqual([["Korat"]]);
    expect(await isSeated(korat)).toBe(true);

    await (await tabby.command("game settings")).choose("Only those I invite");
    expect([await isSeated(bengal), bengal.reads]).toEqual([
      false,
      expect.stringContaining("by invitation"),
    ]);
    await tabby.command("game invite", { player: manx });
    expect(await isSeated(manx)).toBe(true);
  });
});

test("a vote pings the host and states the time, and a day later pings its winner", async () => {
  const server = await openGame("magical-kitties");
  const [tabby, calico, manx] = server.players;
  const cast = async (player) => (await player.press("Replace an absent GM")).choose("Manx");
  await server.lookAway();
  expect(await server.pingsDuring(() => cast(calico))).toEqual([["Tabby"]]);
  expect(server.board.content).toContain(`<t:${(server.now + 24 * HOUR) / 1000}:R>`);
  await cast(manx);
  await server.restart();
  expect(await server.pingsDuring(() => server.wait(24))).toEqual([["Manx"]]);
  expect(server.said).toContain("The vote has carried. Manx can now take over as the GM.");
  await manx.press("Be the GM");
  expect(server.state.host).toBe("p3");

  await (await tabby.press("Take the table back")).press("Be the GM");
  expect(server.state.host).toBe("p1");
});

test("a host who only asks for the board has answered the vote", async () => {
  const server = await openGame("gray-city");
  const [tabby, calico] = server.players;
  await (await calico.press("Replace an absent MC")).choose("Calico");
  await tabby.command("game status");
  expect(server.said).toContain("the vote is off");
});

test("play is not said to go around an MC who is away, and each side is offered the way on", async () => {
  const server = await openGame("gray-city");
  const [tabby, calico] = server.players;
  await (await tabby.command("preferences")).press("I'm away");
  expect(server.said).toMatch(/Tabby, the MC, is away.*\/game host/);
  expect(server.said).not.toContain("goes around");
  expect(labelsOf(tabby.screen)).toContain("Hand over the table");
  await calico.does(calico.person.press(server.board, /./));
  expect(labelsOf(calico.screen)).toContain("Replace an absent MC");
});

describe("a host who plays, and has secrets on their desk", () => {
  const game = EVERY_GAME.find(({ id }) => id === "laser-kittens");
  const entry = { kind: "note", name: "The culprit", text: "The postman" };
  const WRITE = { type: "prep", prep: { type: "put", entries: [{ entry }] } };
  const TO_SELF = { type: "offer-host", player: "p2" };

  test("can't lose them to a moderator, by an offer or a kick", () => {
    const table = join(seated(game), "p1").table("p1", WRITE);
    expect(why(table, "p2", TO_SELF, true)).toContain("can't take the table for themselves");
    expect(why(table, "p2", { type: "kick", player: "p1" }, true)).toContain("someone else");
    expect(why(table, "p2", { type: "offer-host", player: "p3" }, true)).toBe("accepted");
  });

  test("nor by an offer from before there were any", () => {
    const table = seated(game).table("p2", TO_SELF, true).table("p1", WRITE);
    expect(why(table, "p2", TAKE, true)).toContain("not yours");
  });
});
