/** No one person can take a table, its story or its players from the rest. */

import { describe, expect, test } from "vitest";
import { GAMES } from "../../src/games/catalog.ts";
import { savedJobs } from "../../src/table/core/storage/jobs.ts";
import { verify } from "../../src/table/history/verify.ts";
import { exported, filesOn } from "../book/files.ts";
import { labelsOf, openGame, startTestServer, wordsOf } from "../support/discord.ts";
import { onDisk } from "../support/disk.ts";
import { cases } from "../support/long-tests.ts";
import { read } from "../support/match.ts";
import { StoredMatch } from "./stored-match.ts";

const HOUR = 60 * 60 * 1000;
const why = (table, player, action, moderator) =>
  read(table.attempt(player, action, moderator).reason ?? "accepted");

function seated(game, ...players) {
  const table = new StoredMatch(game, "one person");
  for (const player of players)
    table.act(player, game.commands.join(table.view(player), "random").action);
  return table.act("p1", game.commands.begin(table.view("p1")).action);
}

function later(table, hours) {
  table.now += hours * HOUR;
  return table;
}

describe.each(GAMES)("in $title", (game) => {
  const seats = (table) =>
    game.rules
      .characters(table.state)
      .map(({ player }) => player)
      .sort();
  const vote = (player) => ({ type: "vote", player });
  const TAKE = { type: "take-host" };
  const begun = () => seated(game, "p2", "p3", "p4");

  test("no vote runs during an adjournment, even once someone has played on", () => {
    const table = begun();
    table.table("p1", { type: "adjourn", at: table.now + 14 * 24 * HOUR });
    expect(why(table, "p2", vote("p2"))).toContain("resting");
    table.table("p3", { type: "leave" }).table("p3", { type: "return", id: table.position });
    expect(why(later(table, 13 * 24), "p2", vote("p2"))).toContain("resting");
    expect(why(later(table, 25), "p2", vote("p2"))).toBe("accepted");
  });

  test("a moderator's adjournment calls off a vote", () => {
    const table = begun()
      .table("p2", vote("p2"))
      .table("p3", vote("p2"))
      .table("p9", { type: "adjourn" }, true);
    expect(table.news()).toContain("the vote is off");
    expect(why(later(table, 25), "p2", TAKE)).toContain("not yours");
  });

  test("a vote of one takes a week, and a vote of two a day", () => {
    const away = { type: "away", away: true };
    const lone = () => begun().table("p3", away).table("p4", away).table("p2", vote("p2"));
    expect(lone().logged[0].event.ripeAt).toBe(Date.UTC(2030, 0, 8));
    expect(why(later(lone(), 7 * 24 - 1), "p2", TAKE)).toContain("not yours");
    expect(why(later(lone(), 7 * 24), "p2", TAKE)).toBe("accepted");

    const two = () => later(lone().table("p3", vote("p2")), 24);
    expect(why(two(), "p2", TAKE)).toBe("accepted");
    expect(why(two().table("p3", vote()), "p2", TAKE)).toContain("not yours");
  });

  test("no undo reseats someone who left, and they keep their one character", () => {
    const table = seated(game, "p2", "p3", "p4").table("p4", { type: "leave" });
    expect(table.lastAction.action).toMatch(/^play:/);
    table.undo();
    expect([table.state.stage, seats(table)]).toEqual(["lobby", ["p2", "p3"]]);
    expect(table.state.kept.map(({ character }) => character.player)).toEqual(["p4"]);

    table.table("p1", { type: "kick", player: "p3" }).table("p2", { type: "leave" }).undo();
    expect(seats(table)).toEqual(["p3"]);
    table.table("p1", { type: "end-now" });
    expect(verify(table.record, GAMES)).toMatchObject({ ok: true, notReplayed: undefined });
  });
});

describe.each(cases(GAMES, "magical-kitties"))("at a table of $title", (game) => {
  test("after Begin, a stranger can't join, whisper or pause until the host lets them in", async () => {
    const server = await openGame(game.id);
    const [host, calico] = server.players;
    const [korat, { position }] = [server.addPlayer("Korat"), server];
    await korat.command("whisper", { player: calico, text: "Psst" });
    await korat.command("pause");
    expect((await korat.command("join", { character: "random" })).reads).toContain(
      "Play has begun",
    );
    expect([server.position, calico.dms.map(wordsOf).join()]).toEqual([
      position,
      expect.not.stringContaining("Psst"),
    ]);

    await korat.press("Ask to join");
    await host.press("Let them in");
    await korat.command("join", { character: "random" });
    expect(game.rules.characters(server.state).at(-1).player).toBe("p4");
  });

  test("a deleted game is hidden at once, and comes back whole for a former host but not a player", async () => {
    const server = await openGame(game.id, { people: 4 });
    const [tabby, calico, manx] = server.players;
    await manx.command("say", { text: "A purple zeppelin" });
    await tabby.command("game host", { player: calico });
    await calico.press(/^Be the \w+$/);
    const { state } = server;
    await (await calico.command("game delete")).press("Delete it");
    expect((await manx.command("tables")).reads).toContain("deleted, and kept until");
    expect(labelsOf((await manx.choose(/^1\./)).screen)).toEqual(["Back"]);
    expect((await manx.command("game export")).reads).toContain("was deleted");
    expect(labelsOf(manx.screen)).toEqual([]);
    expect((await manx.press("Bring back the deleted game", server.board)).reads).toContain(
      "Only someone who has hosted",
    );

    await server.wait(6 * 24);
    await (await tabby.press("Bring back the deleted game", server.board)).press(
      "Bring back the deleted game",
    );
    await server.wait(2 * 24);
    expect([server.state, labelsOf(server.board).at(-1)]).toEqual([state, "More"]);
    expect((await exported(server, manx)).md).toContain("A purple zeppelin");
    expect(manx.dms).toHaveLength(game.screens.dm ? 1 : 0);
    expect(server.said).toContain("Calico is now the");
  });

  test("a kick offers to take all that person's words out, and they can't put them back", async () => {
    const server = await openGame(game.id, { people: 4 });
    const [host, calico, manx] = server.players;
    await manx.command("say", { text: "A rude zeppelin" });
    const line = server.posts.at(-1);
    await calico.command("say", { text: "A kind word" });
    await (await host.command("game kick", { player: manx })).press("Take it all out");

    const { md, html } = await exported(server, calico);
    expect(md).toContain("A kind word");
    expect(md + html + (await host.command("game missed")).reads).not.toContain("zeppelin");
    expect((await manx.command("say", { text: "Again" })).reads).toContain(
      "only if its host invites you",
    );
    expect(labelsOf(manx.screen)).toEqual(["More"]);
    await host.command("game invite", { player: manx });
    await manx.command("join", { character: "random" });
    await manx.does(manx.person.messageCommand(line, "Add to journal"));
    expect(manx.reads).toContain("taken out of the story");
  });

  test("a sequel keeps the lines and veils, and tells the table", async () => {
    const server = await openGame(game.id);
    const [host, calico] = server.players;
    await calico.command("pause", { line: "Spiders" });
    await calico.command("pause", { veil: "The vet" });
    await host.command("game end", { now: true });
    await (await calico.command("game sequel")).press("Open the sequel");
    expect(wordsOf(server.board)).toMatch(
      /stays out of the story: \*\*Spiders[\s\S]*off screen: \*\*The vet/,
    );
    expect((await (await calico.press("More")).press("Pause, lines and veils")).reads).toMatch(
      /Spiders[\s\S]*The vet/,
    );
  });
});

test("someone who was making a character as play began needs no approval", async () => {
  const server = await startTestServer({ people: 4 });
  const [gm, calico, manx] = server.players;
  await gm.command("game start", { game: "magical-kitties" });
  await calico.command("join", { character: "random" });
  await manx.command("join");
  await gm.command("game begin");
  await manx.press("Surprise me");
  expect(server.state.kitties).toHaveLength(2);
});

test("a moderator takes out one line whose message is gone, and puts it back; a player can't", async () => {
  const server = await openGame("gray-city");
  const [mc, calico, manx] = server.players;
  const moderator = server.addPlayer("Korat", { moderator: true });
  for (const text of ["A rude zeppelin", "A kind word"]) await manx.command("say", { text });
  await manx.command("whisper", { player: calico, text: "A secret" });
  expect(labelsOf((await calico.command("game book")).screen)).not.toContain(
    "Take out someone's words",
  );

  const open = async () =>
    await (await (await moderator.command("game book")).press("Take out someone's words")).choose(
      "Manx",
    );
  expect(JSON.stringify((await open()).screen)).not.toContain("A secret");
  await (await moderator.choose("A rude zeppelin")).press("Take it out");
  expect((await exported(server, mc)).md.match(/A rude zeppelin|A kind word/g)).toEqual([
    "A kind word",
  ]);
  await (await (await open()).choose("A rude zeppelin")).press("Put it back");
  expect((await exported(server, mc)).md).toContain("A rude zeppelin");
});

test("a deleted game whose channel has been taken comes back, to wait for another", async () => {
  const server = await openGame("gray-city");
  const [mc, calico] = server.players;
  const moderator = server.addPlayer("Korat", { moderator: true });
  const bringBack = async () =>
    (await moderator.press("Bring back a deleted game")).press(/^Bring back/);
  await (await mc.command("game delete")).press("Delete it");
  await mc.command("game start", { game: "laser-kittens" });
  await server.wait(6 * 24);
  expect((await bringBack()).reads).toContain("Another game is being played in");

  expect(mc.dms.map(wordsOf)).toEqual([expect.stringContaining("/game move")]);
  await server.wait(12 * 24);
  server.channel = server.discord.addChannel(server.guild);
  await (await mc.command("game move", { table: "gray" })).press("Move it here");
  await calico.command("move", { goal: "Leap", dice: 1 });
  expect(server.state.scenes).toBe(1);
});

test("erasing reaches a deleted game at once, and one that nobody else played goes at once", async () => {
  const server = await openGame("gray-city");
  const [mc, calico] = server.players;
  await calico.command("move", { goal: "A purple zeppelin", dice: 1 });
  await (await mc.command("game delete")).press("Delete it");
  const { said } = server;
  await calico.erasesData();
  expect([onDisk(server, "zeppelin"), onDisk(server, calico.id), server.said]).toEqual([
    false,
    false,
    said,
  ]);

  await mc.command("game start", { game: "gray-city", pitch: "A green submarine" });
  await (await mc.command("game delete")).press("Delete it");
  expect(onDisk(server, "submarine")).toBe(false);
});

test("two onlookers each get their files, without a whisper to whoever joins meanwhile", async () => {
  const server = await startTestServer({ people: 5 });
  const [gm, calico, manx, ...onlookers] = server.players;
  await gm.command("game start", { game: "magical-kitties" });
  await calico.command("join", { character: "random" });
  // The jobs are saved, and the bot stops before it writes anything.
  const { store } = server.bot;
  const { remove } = store.jobs;
  store.jobs.remove = () => undefined;
  for (const onlooker of onlookers)
    expect((await onlooker.command("game export")).reads).toContain("Here come");
  store.jobs.remove = remove;
  expect(savedJobs(store)).toHaveLength(2);

  await manx.command("join", { character: "random" });
  await gm.command("whisper", { player: manx, text: "A purple zeppelin" });
  await server.restart();
  for (const { dms } of onlookers) {
    const files = filesOn(server, dms);
    expect([Object.keys(files), JSON.stringify(files).includes("zeppelin")]).toEqual([
      ["md", "json", "html"],
      false,
    ]);
  }
});
