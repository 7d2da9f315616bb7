import { expect, test } from "vitest";
import { labelsOf, wordsOf } from "../support/discord.ts";
import {
  atElection,
  atLastBid,
  bidInChannel,
  CARD,
  drained,
  expectNoMoreRequests,
  REVEAL,
  WAYS,
} from "./support/scene.ts";

const boardsIn = ({ posts }) => posts.filter(({ components }) => components.length > 0);

test.each(WAYS)("a blocked reveal can be read privately, after a bid $way", async ({ bid }) => {
  const server = await atLastBid();
  const manx = server.players[2];
  server.discord.blockWords(server.guild, ["garden", "pantry"]);
  await bid(server);
  await drained(server);
  await expectNoMoreRequests(server);
  expect(wordsOf(server.board)).toContain("AutoMod");
  expect(boardsIn(server)).toHaveLength(1);

  // Someone who looks a little later must still find it.
  for (const player of server.players) await player.command("scene join");
  await manx.press("Read it privately", server.board);
  expect(manx.reads).toContain(REVEAL);
  expect(manx.reads).toMatch(CARD);
});

test("a blocked board can be played by its buttons, and progress posts nothing more", async () => {
  const server = await atElection();
  const [tabby, calico, manx] = server.players;
  server.discord.blockWords(server.guild, ["pantry"]);
  await calico.command("captain", { premise: "A rat in the pantry" });
  const { id } = server.board;
  await (await manx.press("My next step", server.board)).press("Pass");
  expect(server.board.id).toBe(id);
  expect(server.waitingFor).toEqual([tabby, calico]);

  await (await tabby.press("My next step", server.board)).press("Pass");
  await calico.press(CARD);
  expect(server.state.phase.captain).toBe("p2");
  expect(boardsIn(server)).toHaveLength(1);
  expect(server.said).not.toContain("pantry");
});

test("the board returns once the words are taken back", async () => {
  const server = await atElection();
  const [tabby, calico] = server.players;
  server.discord.blockWords(server.guild, ["pantry"]);
  await calico.command("captain", { premise: "A rat in the pantry" });
  await tabby.command("undo");
  await tabby.press(labelsOf(tabby.screen)[0]);
  expect(wordsOf(server.board)).not.toContain("AutoMod");
  expect(server.board.embeds).toHaveLength(1);
  expect(boardsIn(server)).toHaveLength(1);
});

test("a blocked line stays anonymous, and everyone can read it", async () => {
  const server = await atLastBid();
  const [tabby, , manx] = server.players;
  server.discord.blockWords(server.guild, ["thunder"]);
  await manx.command("pause", { line: "Thunder" });
  expect(server.board.cause).toBeUndefined();
  await tabby.press("Lines and veils", server.board);
  expect(tabby.reads).toContain("Thunder");
  await bidInChannel(server);
  expect(wordsOf(server.board)).toContain(REVEAL);
});
