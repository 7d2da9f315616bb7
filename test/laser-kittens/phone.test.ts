import { describe, expect, test } from "vitest";
import { buttonsOf, menusOf } from "../../src/practice/loopback/index.ts";
import { labelsOf, openGame, wordsOf } from "../support/discord.ts";
import { cases } from "../support/long-tests.ts";
import { bestCard, CARD, electFirst } from "./moves.ts";

/** Four kittens are in the first scene, and Tabby is Captain. */
async function inScene(cardsUp = 0) {
  const server = await openGame("laser-kittens", { people: 4 });
  await electFirst(server);
  for (const [at, player] of server.players.entries()) {
    if (cardsUp > 0)
      await server.players[0].command("adjust", { counter: `up.p${at + 1}`, value: cardsUp });
    await player.command("scene join");
  }
  return server;
}

test("verdicts on four kittens, each with a gift, count only once they are sent", async () => {
  const server = await inScene();
  const [captain] = server.players;
  await captain.command("scene end");
  const { position } = server;

  for (let at = 0; at < 4; at++)
    await captain.choose(menusOf(captain.screen)[at].options[at + 1].value);
  expect(server.position).toBe(position);
  await captain.press("Send the verdicts");
  expect(wordsOf(server.board).match(/gets a card/g)).toHaveLength(4);
});

test("four forced lasers are four messages, each with its picture, and the verdicts wait", async () => {
  const server = await inScene(3);
  const [captain] = server.players;
  await captain.press("End scene");
  const lasers = server.posts.filter(({ content }) => content.includes("pew pew"));
  expect(lasers.map(({ attachments }) => attachments.length)).toEqual([1, 1, 1, 1]);
  expect(server.said).not.toContain("Give verdicts");
  expect(labelsOf(captain.panel)).toEqual(["On to the verdicts"]);

  await captain.press("On to the verdicts");
  expect(captain.reads).toContain("How did each kitten behave?");
});

test.each(
  cases([
    {
      route: "its button",
      end: async (captain) =>
        (await (await captain.press("The conflict")).press("Play the scene")).press("End scene"),
    },
    { route: "/scene end", end: (captain) => captain.command("scene end") },
  ]),
)("ending a scene by $route asks before it drops a conflict", async ({ end }) => {
  const server = await inScene();
  const [captain, calico] = server.players;
  await calico.command("conflict", { goal: "Reach the shelf" });
  await end(captain);
  expect(captain.reads).toMatch(/drops the open conflict.*Reach the shelf/);
  expect(server.state.phase.conflict).toBeDefined();
  await captain.press("End the scene");
  expect(server.said).toContain("Tabby ends scene 1");
});

test("a Captain outside the scene who types /conflict is told to name a kitten, and can", async () => {
  const server = await openGame("laser-kittens");
  const [captain, calico] = server.players;
  await electFirst(server);
  await calico.command("scene join");
  await captain.command("conflict", { goal: "Dodge the vacuum" });
  expect(captain.reads).toContain("name the kitten");
  await captain.command("conflict", {
    goal: "Dodge the vacuum",
    against: calico,
    class: "film-studies",
  });
  expect(server.state.phase.conflict).toMatchObject({
    againstWorld: true,
    bidders: [{ player: "p2", subject: "film-studies" }],
  });
});

test("the Captain's own card gives way to the world's three, here and in the DM", async () => {
  for (const shown of [(captain) => captain.panel, (captain) => captain.dms[0]]) {
    const server = await inScene();
    const [captain] = server.players;
    await captain.command("conflict", { goal: "Reach the shelf" });
    await captain.press(CARD, shown(captain));
    expect(wordsOf(shown(captain))).toContain("The world's cards");
    expect(buttonsOf(shown(captain)).filter(({ label }) => CARD.test(label))).toHaveLength(3);
  }
});

describe("in the DM", () => {
  test("/hand shows the hand, and /bid suggests a card and seals it", async () => {
    const server = await openGame("laser-kittens");
    const [tabby] = server.players;
    const { dm } = tabby.person;
    await tabby.command("hand", {}, dm);
    for (const card of server.state.kittens[0].hand) expect(tabby.reads).toContain(card);

    await tabby.command("captain", { premise: "Snow!" });
    const { choices } = await tabby.person.autocomplete(dm, "bid", "card", { card: "" });
    await tabby.command("bid", { card: choices[0].value }, dm);
    expect(server.state.phase.proposals[0].bid).toBe(server.state.kittens[0].hand[0]);
    expect(wordsOf(server.board)).toContain("1 of 1 have bid");
  });

  test("with two tables waiting, /bid asks which, and acts only there", async () => {
    const server = await openGame("laser-kittens");
    const thread = server.discord.addThread(server.channel);
    const [tabby] = server.players;
    await tabby.command("game start", { game: "laser-kittens" }, thread);
    for (const player of server.players)
      await player.command("join", { character: "random" }, thread);
    await tabby.command("game begin", {}, thread);
    await tabby.command("captain", { premise: "Rats!" }, thread);
    server.now += 1000;
    await tabby.command("captain", { premise: "Snow!" });

    await tabby.command("bid", { card: await bestCard(tabby) }, tabby.person.dm);
    expect(tabby.reads).toMatch(new RegExp(`which table[^]*${server.channel.id}[^]*${thread.id}`));
    await tabby.press("Table 1");
    expect(wordsOf(server.board)).toContain("1 of 1 have bid");
    expect(wordsOf(server.boardIn(thread))).toContain("0 of 1 have bid");
  });
});
