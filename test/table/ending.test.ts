/** An ending can be taken back, and what is erased is no longer shown. */

import { describe, expect, test } from "vitest";
import { GameRecord } from "../../src/table/history/record-format.ts";
import { verify } from "../../src/table/history/verify.ts";
import { labelsOf, openGame } from "../support/discord.ts";
import { EVERY_GAME } from "../support/games.ts";
import { cases } from "../support/long-tests.ts";
import { wordsOf } from "../support/messages.ts";
import { StoredMatch } from "./stored-match.ts";

function recordOf(server, player) {
  const { id } = player.last
    .messages()
    .flatMap(({ attachments }) => attachments)
    .find(({ filename }) => filename.endsWith(".json"));
  return JSON.parse(Buffer.from(server.discord.uploads.get(id)).toString());
}

const snapshots = ({ bot }) =>
  bot.store.db.$client.prepare("SELECT count(*) FROM snapshots").pluck().get();

async function ended(id) {
  const server = await openGame(id);
  await server.players[0].command("game end", { now: true });
  return server;
}

describe.each(cases(EVERY_GAME, "magical-kitties"))("in $title", ({ id, title }) => {
  test("reading the story leaves the end open to undo", async () => {
    const server = await ended(id);
    const [tabby, calico] = server.players;
    const readers = [
      await server.addPlayer("Korat", { moderator: true }).press("Get the storybook"),
      await tabby.press("Get the storybook"),
      await calico.command("game export"),
    ];
    expect(readers.map((reader) => recordOf(server, reader).seed)).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
    await (await tabby.command("undo")).press("Take it back");
    expect(server.state.stage).toBe("playing");
  });

  test("the host's export gives the seed, says what that closes, and drops the snapshots", async () => {
    const server = await ended(id);
    const [tabby, calico] = server.players;
    expect((await tabby.command("game export")).reads).toContain("can no longer be undone");
    expect(verify(recordOf(server, tabby), EVERY_GAME).ok).toBe(true);
    expect(verify(recordOf(server, await calico.press("Get the storybook")), EVERY_GAME).ok).toBe(
      true,
    );
    expect(snapshots(server)).toBe(0);
  });

  test("/game delete names the game, and its board and DMs go with it", async () => {
    const server = await ended(id);
    const [tabby] = server.players;
    await tabby.command("game start", { game: "laser-kittens" });
    expect((await tabby.command("game delete")).reads).toMatch(
      /Delete Laser Kittens\?\n.*in progress/,
    );
    await tabby.press("Delete it");
    expect((await tabby.command("game delete")).reads).toMatch(
      new RegExp(`Delete ${title}\\?\n.*finished`),
    );
    await tabby.press("Delete it");
    expect(server.posts.flatMap(labelsOf)).toEqual(["Bring back the deleted game"]);
    expect(server.players.flatMap(({ dms }) => dms)).toEqual([]);
  });
});

test("anyone's export gives the seed after a day", async () => {
  const server = await ended("laser-kittens");
  const [, calico] = server.players;
  await server.wait(23.9);
  expect(recordOf(server, await calico.command("game export")).seed).toBeUndefined();
  await server.wait(0.1);
  expect(verify(recordOf(server, await calico.command("game export")), EVERY_GAME).ok).toBe(true);
});

test("the MC's private notes are in their own record alone, and the others' still replay", () => {
  const table = new StoredMatch(
    EVERY_GAME.find(({ id }) => id === "gray-city"),
    "notes",
  );
  for (const player of ["p2", "p3"]) table.act(player, { type: "join" });
  table.act("p1", { type: "begin" });
  table.act("p1", { type: "cast", name: "Unmet Ulla", motive: "To flood the market" });
  table.act("p1", { type: "cast", name: "Known Kit", motive: "To poison the queen" });
  table
    .act("p1", { type: "introduce", id: table.state.cast[1].id })
    .table("p1", { type: "end-now" });
  const texts = ["Unmet Ulla", "flood", "Known Kit", "poison"];
  const [own, theirs] = ["p1", "p2"].map(
    (reader) => table.documents(2 ** 24, reader).find(({ name }) => name.endsWith(".json")).text,
  );
  expect([own, theirs].map((record) => texts.filter((text) => record.includes(text)))).toEqual([
    texts,
    ["Known Kit"],
  ]);
  expect(verify(GameRecord.parse(JSON.parse(theirs)), EVERY_GAME)).toMatchObject({
    ok: true,
    notReplayed: undefined,
  });
});

test("an erasure takes the person's DM away, and their name and words off the board", async () => {
  const server = await openGame("laser-kittens", { people: 4 });
  const [, calico] = server.players;
  await calico.command("captain", { premise: "Skiing" });
  await (await (await calico.command("sheet")).press("Describe my kitten")).fill({
    description: "A purple zeppelin",
  });
  expect(wordsOf(server.board)).toContain("zeppelin");
  await (await (await calico.command("preferences")).press("Erase my data")).press("Erase it all");
  expect(calico.dms).toEqual([]);
  expect(wordsOf(server.board)).not.toMatch(/zeppelin|Calico|Ski/);
  expect(server.posts.filter(({ components }) => components.length > 0)).toHaveLength(1);
});
