import { expect, test } from "vitest";
import { chanceAt } from "../../src/engine/chance.ts";
import { fullDeck } from "../../src/games/laser-kittens/cards.ts";
import { openGame, startTestServer } from "../support/discord.ts";
import { cases, longTest } from "../support/long-tests.ts";
import { labelsOf, wordsOf } from "../support/messages.ts";
import { playAsNewcomers } from "../support/newcomer.ts";
import { bestCard, CARD, electFirst } from "./moves.ts";
import { hasAllCardsOnce } from "./table.ts";

longTest.each([3, 5])("%i players play a whole game by commands", async (people) => {
  const server = await startTestServer({ people });
  const [tabby, calico, manx] = server.players;
  await tabby.command("game start", { game: "laser-kittens" });
  for (const [at, player] of server.players.entries()) {
    await player.command("join", {
      character: ["ramen", "Dr. Marvin Tofu", "cheerio", "random", "random"][at],
    });
    expect(player.reads).toContain("DM");
  }
  await tabby.command("game begin");
  expect(server.waitingFor).toEqual(server.players);

  await manx.command("captain", { premise: "The cellar door creaks open" });
  await tabby.command("captain", { close: true });
  await manx.command("bid", { card: await bestCard(manx) });
  expect(server.said).toContain("**Cheerio McWheatie** (Manx) is Captain");

  for (const player of server.players) await player.command("scene join");
  await tabby.command("conflict", {
    goal: "Be first down the stairs",
    against: calico,
    class: "astronomy",
  });
  await manx.press("It fits");
  expect(await tabby.suggestions("bid", "card")).toEqual(
    expect.arrayContaining([expect.objectContaining({ name: expect.stringContaining("extra") })]),
  );
  expect((await calico.suggestions("bid", "card")).length).toBeLessThanOrEqual(3);
  for (const player of [tabby, calico])
    await player.command("bid", { card: await bestCard(player) });
  expect(server.said).toMatch(/Reveal:.*Be first down the stairs/);

  await calico.command("laser");
  expect(server.said).toContain("**Achoo achoo achoo!** *pew pew pew pew*");
  await manx.command("scene end");
  await manx.press("Send the verdicts");

  await calico.command("game end");
  for (const player of server.players.filter((each) => each !== calico))
    await player.press("That's the end");
  for (const player of server.players) {
    await (await player.press("Write it down")).fill({ story: `${player.name} takes me home` });
  }
  expect(server.posts.find(({ webhook }) => webhook).content).toBe("Tabby takes me home");
  expect(server.state.stage).toBe("over");
  expect(hasAllCardsOnce(server.state)).toBe(true);
  expect(server.discord.log.refusals).toEqual([]);
});

test.each(
  cases([
    { people: 3, dmsClosed: false },
    { people: 3, dmsClosed: true },
    { people: 5, dmsClosed: false },
    { people: 5, dmsClosed: true },
  ]),
)(
  "$people newcomers play a whole game by buttons alone (DMs closed: $dmsClosed)",
  async (options) => {
    const server = await startTestServer(options);
    const chance = chanceAt("newcomers", options.people);
    await server.players[0].command("game start", { game: "laser-kittens" });
    for (const player of server.players) await (await player.press("Join")).press("Surprise me");
    await playAsNewcomers(
      server,
      chance,
      () => server.state.scenes === 2 && server.state.phase.name === "election",
    );

    await (await server.players[1].press("More")).press("End the story");
    for (const player of server.waitingFor) await player.press("That's the end");
    await playAsNewcomers(server, chance, () => server.state.stage === "over");

    expect(server.said).toContain("The end.");
    expect(server.posts.filter(({ components }) => components.length > 0)).toHaveLength(1);
    for (const player of server.players) expect(player.dms).toHaveLength(options.dmsClosed ? 0 : 1);
    // A closed DM is tried once, and nothing else is ever refused.
    const refused = server.discord.log.refusals.map(({ code }) => code);
    expect(refused).toEqual(options.dmsClosed ? server.players.map(() => 50007) : []);
  },
);

test.each(cases([3, 5]))(
  "with %i players, a restart between two sealed bids loses neither",
  async (people) => {
    const server = await openGame("laser-kittens", { people });
    const [tabby, calico, ...others] = server.players;
    for (const player of [tabby, calico])
      await player.command("captain", { premise: `${player.name}'s idea` });
    for (const player of others) await player.press("Pass");
    const cards = [await bestCard(tabby), await bestCard(calico)];
    await tabby.press(cards[0]);

    await server.restart();
    await calico.press(cards[1]);
    for (const card of cards) expect(wordsOf(server.board)).toContain(card);
    expect(server.state.phase.name).toBe("scene");

    await server.players[0].command("game end");
    for (const player of server.waitingFor) await player.press("That's the end");
    for (const player of server.players) await player.press("I have told it");
    expect(server.state.stage).toBe("over");
    for (const player of server.players) expect(player.dms).toHaveLength(1);
  },
);

test("five simultaneous bids all land, in one reveal", async () => {
  const server = await openGame("laser-kittens", { people: 5 });
  for (const player of server.players)
    await player.command("captain", { premise: `${player.name}'s idea` });
  await Promise.all(server.players.map((player) => player.press(CARD)));
  const reveals = server.posts.filter(({ content }) => content.includes("Bids for Captain"));
  expect(reveals).toHaveLength(1);
  for (const { name } of server.state.kittens) expect(wordsOf(reveals[0])).toContain(name);
});

test("a player's one DM names its channel, follows their hand, and takes a bid", async () => {
  const server = await openGame("laser-kittens");
  const [tabby, calico, manx] = server.players;
  expect(tabby.dms[0].content).toContain(`<#${server.channel.id}>`);
  expect(tabby.dms[0].content).toContain(
    `https://discord.com/channels/${server.guild.id}/${server.channel.id}`,
  );
  expect(labelsOf(tabby.dms[0])).toEqual([]);

  await tabby.command("captain", { premise: "Snow!" });
  await calico.press("Pass");
  await manx.press("Pass");
  await tabby.press(CARD, tabby.dms[0]);

  expect(server.state.phase.captain).toBe("p1");
  expect(server.said).toContain("is Captain");
  expect(tabby.dms).toHaveLength(1);
  expect(labelsOf(tabby.dms[0])).toEqual([]);
  for (const card of server.state.kittens[0].hand) expect(wordsOf(tabby.dms[0])).toContain(card);
  expect(tabby.dms[0].attachments).toHaveLength(1);
});

test("/hand shows the hand privately, says so when DMs are closed, and sends one once they open", async () => {
  const server = await openGame("laser-kittens", { dmsClosed: true });
  const [tabby] = server.players;
  await tabby.command("hand");
  for (const card of server.state.kittens[0].hand) expect(tabby.reads).toContain(card);
  expect(tabby.last.messages().map(wordsOf).join()).toContain("won't let me DM you");

  tabby.person.user.dmsClosed = false;
  await tabby.command("hand");
  expect(tabby.dms).toHaveLength(1);
});

test("a sealed bid shows nowhere in public, not even as a command's options", async () => {
  const server = await openGame("laser-kittens");
  const [tabby, calico] = server.players;
  await tabby.command("captain", { premise: "Snow!", card: await bestCard(tabby) });
  await calico.command("captain", { premise: "Rats!" });
  await calico.command("bid", { card: await bestCard(calico) });
  expect(wordsOf(server.board)).toContain("2 of 2 have bid");
  expect(JSON.stringify(server.posts)).not.toMatch(/[♠♣♥♦]/);
  expect(
    calico.screen.components.flatMap((row) => row.components.map((it) => it.custom_id)).join(),
  ).not.toMatch(/[♠♣♥♦]/);
});

test("progress is an edit, and a new question is a new message", async () => {
  const server = await openGame("laser-kittens");
  const [tabby, calico, manx] = server.players;
  const election = server.board;

  await calico.press("Pass");
  expect(server.board.id).toBe(election.id);
  expect(server.waitingFor).toEqual([tabby, manx]);

  await tabby.command("captain", { premise: "Snow!", card: await bestCard(tabby) });
  await manx.press("Pass");
  expect(server.board.id).not.toBe(election.id);
  expect(server.discord.current(election).components).toEqual([]);
});

longTest("a game runs in a thread beside another in its channel", async () => {
  const server = await openGame("laser-kittens");
  const thread = server.discord.addThread(server.channel);
  const [tabby] = server.players;
  await tabby.command("game start", { game: "laser-kittens" }, thread);
  for (const player of server.players)
    await player.command("join", { character: "random" }, thread);
  await tabby.command("game begin", {}, thread);
  await electFirst(server);

  expect(wordsOf(server.board)).toContain("Scene 1");
  expect(wordsOf(server.boardIn(thread))).toContain("Who leads scene 1?");
  expect(tabby.dms).toHaveLength(2);
});

test("a kitten of one's own, a description and a rewritten house are made by forms", async () => {
  const server = await startTestServer();
  const [tabby, calico] = server.players;
  await tabby.command("game start", { game: "laser-kittens" });
  const sheet = {
    name: "Noodle",
    cry: "Glue glue glue!",
    power: "Sticks things",
    a: ["Physics", "Health"],
  };
  await (await (await calico.press("Join")).press("Make my own")).fill({ ...sheet, c: "Health" });
  expect(calico.reads).toMatch(/C in a different one[\s\S]*Noodle[\s\S]*Sticks things/);

  await (await (await calico.press("Join", server.board)).press("Make my own")).fill({
    ...sheet,
    c: "Astronomy",
  });
  await (await calico.press("Describe my kitten")).fill({ description: "Long and floppy" });
  await tabby.command("sheet", { player: calico });
  expect(tabby.reads).toMatch(
    /Noodle[\s\S]*Long and floppy[\s\S]*Physics \*\*A\*\*.*Astronomy \*\*C\*\*/,
  );

  await calico.command("house");
  expect(labelsOf(calico.screen)).toEqual([]);
  await (await (await tabby.command("house")).press("Rewrite the house")).fill({
    situations: "A flood\n\nA visitor",
  });
  await calico.command("house");
  expect(calico.reads).toMatch(/• A flood\n• A visitor[\s\S]*Professor Monks/);
});

test("/bid says why a card can't be played, and changes nothing", async () => {
  const server = await openGame("laser-kittens");
  const [tabby] = server.players;
  const { hand } = server.state.kittens[0];
  await tabby.command("bid", { card: fullDeck().find((card) => !hand.includes(card)) });
  expect(tabby.reads).toContain("can't play that card");
  await tabby.command("captain", { premise: "Snow!", card: "queen of hearts" });
  expect(tabby.reads).toContain("not a card I know");
  expect(server.state.phase.proposals).toEqual([]);
});

test("/bid in an election proposes too", async () => {
  const server = await openGame("laser-kittens");
  const [tabby] = server.players;
  await tabby.command("bid", { card: await bestCard(tabby) });
  expect(server.state.phase.proposals).toMatchObject([{ bid: server.state.kittens[0].hand[0] }]);
});

test("someone outside a conflict is shown the way into it", async () => {
  const server = await openGame("laser-kittens");
  const [, calico, manx] = server.players;
  await electFirst(server);
  for (const player of server.players) await player.command("scene join");
  await manx.press("Sit out");
  await calico.command("conflict", { goal: "Reach the shelf" });

  await (await manx.command("captain")).press("The conflict");
  expect(manx.reads).toContain("enter the scene first");
  await (await manx.press("Play the scene")).press("Enter");
  expect(labelsOf(manx.panel)).toContain("Try it too");
});
