import { expect, test } from "vitest";
import { openGame, type TestServer, wordsOf } from "../support/discord.ts";
import { longTest } from "../support/long-tests.ts";

async function withReminders() {
  const server = await openGame("laser-kittens");
  await server.lookAway();
  await (await server.players[0].command("game settings")).choose("Remind after 24 hours");
  return server;
}

/** Moves the clock on, and gives the names pinged by each message that this causes. */
const after = (server: TestServer, hours: number) => server.pingsDuring(() => server.wait(hours));

test("there are no reminders until the table turns them on", async () => {
  const server = await openGame("laser-kittens");
  await server.lookAway();
  expect(await after(server, 1000)).toEqual([]);
});

test("only those waited for are reminded, once for each question, across restarts", async () => {
  const server = await withReminders();
  const [, calico, manx] = server.players;
  expect(await after(server, 23)).toEqual([]);
  await calico.press("Pass");
  await server.restart();
  expect(await after(server, 1)).toEqual([["Tabby", "Manx"]]);
  await server.restart();
  expect(await after(server, 500)).toEqual([]);

  await manx.command("captain", { premise: "Snow!" });
  await server.lookAway();
  expect(await after(server, 23)).toEqual([]);
  expect(await after(server, 1)).toEqual([["Manx"]]);
});

longTest(
  "after long downtime a table gets one reminder, and many tables get theirs a few at a time",
  async () => {
    const server = await withReminders();
    const [tabby] = server.players;
    for (let count = 0; count < 11; count++) {
      const channel = server.discord.addChannel(server.guild);
      await tabby.command("game start", { game: "laser-kittens" }, channel);
      for (const player of server.players)
        await player.command("join", { character: "random" }, channel);
      await (await tabby.command("game settings", {}, channel)).choose("Remind after 24 hours");
    }
    const reminders = () =>
      server.discord
        .channels()
        .flatMap((each) => server.discord.messages(each))
        .filter(({ content }) => content.includes("reminder:")).length;
    await server.restart();
    const counts = [];
    for (const hours of [24 * 13, 0, 0]) {
      await after(server, hours);
      counts.push(reminders());
    }
    expect(counts).toEqual([10, 12, 12]);
  },
);

test("nobody is reminded who has turned reminders off, nor anyone during a pause", async () => {
  const server = await withReminders();
  const [tabby, calico, manx] = server.players;
  await (await calico.command("preferences")).press("Turn reminders off");
  await manx.command("pause");
  expect(await after(server, 100)).toEqual([]);
  await tabby.press("Resume");
  await server.lookAway();
  expect(await after(server, 24)).toEqual([["Tabby", "Manx"]]);
});

test("play goes around someone who is away, until they are back", async () => {
  const server = await openGame("laser-kittens");
  const [tabby, calico, manx] = server.players;
  await (await manx.command("preferences")).press("I'm away");
  expect(server.waitingFor).toEqual([tabby, calico]);
  expect(wordsOf(server.board)).toContain("Away: Manx");
  await manx.press("I'm back");
  for (const player of [tabby, calico]) await player.press("Pass");
  expect(server.waitingFor).toEqual([tabby, calico, manx]);
});

test("the host moves on without someone, and /game status recaps the story", async () => {
  const server = await openGame("laser-kittens");
  const [tabby, calico] = server.players;
  await calico.command("captain", { premise: "A rat in the pantry" });
  await tabby.press("Pass");
  for (const name of ["Manx", "Calico"]) {
    await (await tabby.press("Move on without someone")).choose(name);
  }
  expect(server.state.phase.captain).toBe("p2");

  const earlier = server.board;
  await calico.command("game status");
  expect(server.board.id).not.toBe(earlier.id);
  expect(wordsOf(server.board)).toMatch(
    /The story so far[\s\S]*Scene 1.*A rat in the pantry[\s\S]*Waiting for/,
  );
});

test("/preferences turns DMs off and on, from a DM too", async () => {
  const server = await openGame("laser-kittens");
  const [, calico] = server.players;
  await (await calico.command("preferences", {}, calico.person.dm)).press("Turn DMs off");
  await calico.command("captain", { premise: "Snow!" });
  expect(calico.dms.map(wordsOf)).toEqual([expect.stringContaining("Your DMs are off")]);
  await (await calico.command("preferences")).press("Turn DMs on");
  expect(calico.dms.map(wordsOf)).toEqual([expect.stringContaining("Tap a card")]);
});
