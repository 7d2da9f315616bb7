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
  const club = await atLastBid();
  const manx = club.players[2];
  club.discord.blockWords(club.guild, ["garden", "pantry"]);
  await bid(club);
  await drained(club);
  await expectNoMoreRequests(club);
  expect(wordsOf(club.board)).toContain("AutoMod");
  expect(boardsIn(club)).toHaveLength(1);

  // Someone who looks a little later must still find it.
  for (const player of club.players) await player.command("scene join");
  await manx.press("Read it privately", club.board);
  expect(manx.reads).toContain(REVEAL);
  expect(manx.reads).toMatch(CARD);
});

test("a blocked board can be played by its buttons, and progress posts nothing more", async () => {
  const club = await atElection();
  const [tabby, calico, manx] = club.players;
  club.discord.blockWords(club.guild, ["pantry"]);
  await calico.command("captain", { premise: "A rat in the pantry" });
  const { id } = club.board;
  await (await manx.press("What can I do?", club.board)).press("Pass");
  expect(club.board.id).toBe(id);
  expect(club.waitingFor).toEqual([tabby, calico]);

  await (await tabby.press("What can I do?", club.board)).press("Pass");
  await calico.press(CARD);
  expect(club.state.phase.captain).toBe("p2");
  expect(boardsIn(club)).toHaveLength(1);
  expect(club.said).not.toContain("pantry");
});

test("the board returns once the words are taken back", async () => {
  const club = await atElection();
  const [tabby, calico] = club.players;
  club.discord.blockWords(club.guild, ["pantry"]);
  await calico.command("captain", { premise: "A rat in the pantry" });
  await tabby.command("undo");
  await tabby.press(labelsOf(tabby.screen)[0]);
  expect(labelsOf(club.board)).toContain("Pass");
  expect(boardsIn(club)).toHaveLength(1);
});

test("a blocked line stays anonymous, and everyone can read it", async () => {
  const club = await atLastBid();
  const [tabby, , manx] = club.players;
  club.discord.blockWords(club.guild, ["thunder"]);
  await manx.command("pause", { line: "Thunder" });
  expect(club.board.cause).toBeUndefined();
  await tabby.press("Lines and veils", club.board);
  expect(tabby.reads).toContain("Thunder");
  await bidInChannel(club);
  expect(wordsOf(club.board)).toContain(REVEAL);
});
