import { expect, test } from "vitest";
import { type Club, openGame, wordsOf } from "../support/discord.ts";

const HOUR = 60 * 60 * 1000;

async function withReminders() {
  const club = await openGame("laser-kittens");
  await (await club.players[0].command("game settings")).choose("Remind after 24 hours");
  return club;
}

/** Moves the clock on, and gives the names pinged by each message that this causes. */
async function after(club: Club, hours: number) {
  const known = club.posts.length;
  club.now += hours * HOUR;
  club.bot.doChores();
  await club.bot.idle();
  return club.posts
    .slice(known)
    .map(({ pinged }) =>
      club.players.filter(({ id }) => pinged.includes(id)).map(({ name }) => name),
    );
}

test("there are no reminders until the table turns them on", async () => {
  expect(await after(await openGame("laser-kittens"), 1000)).toEqual([]);
});

test("only those waited for are reminded, once for each question, across restarts", async () => {
  const club = await withReminders();
  const [, calico, manx] = club.players;
  expect(await after(club, 23)).toEqual([]);
  await calico.press("Pass");
  await club.restart();
  expect(await after(club, 1)).toEqual([["Tabby", "Manx"]]);
  await club.restart();
  expect(await after(club, 500)).toEqual([]);

  await manx.command("captain", { premise: "Snow!" });
  expect(await after(club, 23)).toEqual([]);
  expect(await after(club, 1)).toEqual([["Manx"]]);
});

test("after long downtime a table gets one reminder, and many tables get theirs a few at a time", async () => {
  const club = await withReminders();
  const [tabby] = club.players;
  for (let count = 0; count < 11; count++) {
    const channel = club.discord.addChannel(club.guild);
    await tabby.command("game start", { game: "laser-kittens" }, channel);
    for (const player of club.players)
      await player.command("join", { character: "random" }, channel);
    await (await tabby.command("game settings", {}, channel)).choose("Remind after 24 hours");
  }
  const reminders = () =>
    club.discord
      .channels()
      .flatMap((each) => club.discord.messages(each))
      .filter(({ content }) => content.includes("reminder:")).length;
  await club.restart();
  const counts = [];
  for (const hours of [24 * 30, 0, 0]) {
    await after(club, hours);
    counts.push(reminders());
  }
  expect(counts).toEqual([10, 12, 12]);
});

test("nobody is reminded who has turned reminders off, nor anyone during a pause", async () => {
  const club = await withReminders();
  const [tabby, calico, manx] = club.players;
  await (await calico.command("me")).press("Turn reminders off");
  await manx.command("pause");
  expect(await after(club, 100)).toEqual([]);
  await tabby.press("Resume");
  expect(await after(club, 24)).toEqual([["Tabby", "Manx"]]);
});

test("play goes around someone who is away, until they are back", async () => {
  const club = await openGame("laser-kittens");
  const [tabby, calico, manx] = club.players;
  await (await manx.command("me")).press("I'm away");
  expect(club.waitingFor).toEqual([tabby, calico]);
  expect(wordsOf(club.board)).toContain("Away: Manx");
  await manx.press("I'm back");
  for (const player of [tabby, calico]) await player.press("Pass");
  expect(club.waitingFor).toEqual([tabby, calico, manx]);
});

test("the host moves on without someone, and /game status recaps the story", async () => {
  const club = await openGame("laser-kittens");
  const [tabby, calico] = club.players;
  await calico.command("captain", { premise: "A rat in the pantry" });
  await tabby.press("Pass");
  for (const name of ["Manx", "Calico"]) {
    await (await (await tabby.press("More")).choose("Move on without someone")).choose(name);
  }
  expect(club.state.phase.captain).toBe("p2");

  const earlier = club.board;
  await calico.command("game status");
  expect(club.board.id).not.toBe(earlier.id);
  expect(wordsOf(club.board)).toMatch(
    /The story so far[\s\S]*Scene 1.*A rat in the pantry[\s\S]*Waiting for/,
  );
});

test("/me turns DMs off and on, from a DM too", async () => {
  const club = await openGame("laser-kittens");
  const [, calico] = club.players;
  await (await calico.command("me", {}, calico.person.dm)).press("Turn DMs off");
  await calico.command("captain", { premise: "Snow!" });
  expect(calico.dms.map(wordsOf)).toEqual([expect.stringContaining("Your DMs are off")]);
  await (await calico.command("me")).press("Turn DMs on");
  expect(calico.dms.map(wordsOf)).toEqual([expect.stringContaining("Tap a card")]);
});
