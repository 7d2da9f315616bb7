import { expect, test } from "vitest";
import { openGame, type Player, startTestServer } from "../support/discord.ts";
import { onDisk } from "../support/disk.ts";
import { cases } from "../support/long-tests.ts";
import { labelsOf, wordsOf } from "../support/messages.ts";
import { exported, filesOn } from "./files.ts";

/** The bot and Discord share a clock, which never shows the same time twice. */
async function inScene({ messageContent = false, game = "gray-city" } = {}) {
  let time = Date.now();
  const now = () => ++time;
  const server = await openGame(game, { discord: { messageContent, now }, bot: { now } });
  await server.players[0].command("scene start", { title: "The roof" });
  return server;
}

const keep = (player: Player, message) =>
  player.does(player.person.messageCommand(message, "Add to journal"));
const replies = (player: Player) => player.last.messages().map(wordsOf).join("\n");

test("a kept message takes the place where it was written, until its author takes it out", async () => {
  const server = await inScene();
  const [mc, calico, manx] = server.players;
  const message = calico.person.say(server.channel, `I leap at <@${manx.id}>`);
  await mc.command("scene end");
  await mc.command("scene start", { title: "The cellar" });
  expect((await keep(manx, message)).reads).toContain("Calico can take it out again");
  expect((await keep(manx, message)).reads).toContain("already");
  const { md: journal, html } = await exported(server, mc);
  expect(journal).toMatch(/The roof\n\n\*\*Moxie:\*\* I leap at Manx\n\n## Scene 2/);
  expect(html).toContain("I leap at Manx");

  await (await keep(calico, message)).press("Take it out");
  expect(onDisk(server, "I leap at")).toBe(false);
  expect((await keep(manx, message)).reads).toContain("only they can put it back");
  expect((await exported(server, mc)).md).not.toContain("I leap");
  await keep(calico, message);
  expect((await exported(server, mc)).md).toContain("I leap");
});

test("only a player's own words from this game can be kept, and only by someone at the table", async () => {
  const server = await startTestServer();
  const [mc, calico, onlooker] = server.players;
  const early = calico.person.say(server.channel, "Anyone for a game?");
  server.now = Date.now() + 1000;
  await mc.command("game start", { game: "gray-city" });
  await calico.command("join", { character: "random" });
  const heckle = onlooker.person.say(server.channel, "Boo");
  expect((await keep(calico, early)).reads).toContain("before this game");
  expect((await keep(onlooker, early)).reads).toContain("Only those at the table");
  for (const message of [heckle, server.board])
    expect((await keep(calico, message)).reads).toContain("one of this game's players");
});

test("speech can be taken out of the book, and stays in the channel", async () => {
  const server = await inScene();
  const [mc, calico] = server.players;
  await calico.command("say", { text: "A line to regret" });
  expect((await exported(server, mc)).html).toContain("A line to regret");
  await (await calico.command("game book")).press("Take out my words");
  await (await calico.choose("A line to regret")).press("Take it out");
  expect((await exported(server, mc)).html).not.toContain("A line to regret");
  expect(server.said).toContain("A line to regret");
});

test("chat is woven in unless the host says not, without what is out of character, opted out or taken out", async () => {
  const server = await inScene({ messageContent: true });
  const [mc, calico, manx] = server.players;
  const onlooker = server.addPlayer("Korat");
  const say = (player, text) => player.person.say(server.channel, text);
  say(mc, "The slates are wet.");
  for (const text of ["// brb", "((pizza))", "OOC: lol\nstill pizza"]) say(calico, text);
  for (let line = 0; line < 110; line++) say(onlooker, "Boo");
  say(calico, "I test each one. ((pizza)) \n// brb");
  await keep(mc, say(calico, "Kept, and once only."));
  const regretted = say(calico, "Regretted.");
  await keep(calico, regretted);
  await (await keep(calico, regretted)).press("Take it out");
  say(manx, "A private sort of cat.");
  await (await mc.command("game settings")).press("Stop weaving in chat");
  expect((await exported(server, mc)).md).not.toContain("slates");
  expect(replies(mc)).toContain(
    "lacks 6 chat messages by the players, since this table does not weave",
  );
  expect(labelsOf((await calico.command("game book")).screen)).not.toContain("Weave in chat");
  await (await mc.command("game settings")).press("Weave in chat");
  expect(server.said).toContain("Tabby has the players' chat woven into the book");
  await (await manx.command("preferences")).press("Leave my chat out");
  expect((await keep(mc, say(manx, "Still private."))).reads).toContain("keeps their chat out");
  const { md: journal, html, json } = await exported(server, calico);
  expect(journal.slice(journal.indexOf("## Scene 1")).split("\n\n").slice(1, 5)).toEqual([
    "The slates are wet.",
    "**Moxie:** I test each one.",
    "**Moxie:** Kept, and once only.",
    "*The story goes on.*",
  ]);
  expect(replies(calico)).toContain(
    "3 out of character, 2 by players whose chat is kept out and 110 by onlookers or bots",
  );
  expect(html).toContain("The slates are wet.");
  expect([json.includes("slates"), onDisk(server, "slates")]).toEqual([false, false]);
  expect((await exported(server, onlooker)).md).not.toContain("slates");

  server.discord.deny(server.channel, ["ReadMessageHistory"]);
  expect((await exported(server, mc)).md).toContain("Kept, and once only.");
  expect(replies(mc)).toContain("Read Message History");
  server.discord.deny(server.channel, []);
  server.discord.messageContent = false;
  await exported(server, mc);
  expect(replies(mc)).toContain(
    "lacks 5 chat messages by the players, since this bot's owner has not switched on",
  );
});

test("without Message Content, nobody is offered the weaving of chat", async () => {
  const [mc] = (await inScene()).players;
  expect(labelsOf((await mc.command("game settings")).screen)).not.toContain("Weave in chat");
  expect(labelsOf((await mc.command("game book")).screen)).not.toContain("Weave in chat");
  expect(mc.reads).toContain("switches on Message Content");
});

test("the host can post the storybook, which has not even their own whispers", async () => {
  const server = await inScene();
  const [mc, calico] = server.players;
  await mc.command("whisper", { player: calico.person, text: "Under the rug" });
  expect((await exported(server, calico)).html).toContain("Under the rug");
  expect(calico.last.messages().flatMap(labelsOf)).toEqual([]);
  await exported(server, mc);
  await (await mc.press("Post the storybook here", mc.last.messages().at(-1))).press("Post it");
  const posted = filesOn(server, server.posts);
  expect(Object.keys(posted)).toEqual(["html"]);
  expect(posted.html).toContain("The roof");
  expect(posted.html).not.toContain("Under the rug");
});

test.each(cases(["gray-city", "magical-kitties"]))(
  "in %s, a summary given as a scene ends is in the next status's recap",
  async (game) => {
    const server = await inScene({ game });
    const [host, calico] = server.players;
    await calico.command("scene end", { summary: "Not mine to end" });
    await host.command("scene end", { summary: "We took the *key*." });
    expect(server.said).toMatch(/Scene \d, in short:\*\* We took the \*key\*\./);
    await calico.command("game status");
    expect(wordsOf(server.board)).toMatch(/• \*\*Scene \d: The roof\*\* · We took the \*key\*\./);
    expect(server.said).not.toContain("Not mine to end");
  },
);

test("a scene can be summed up by buttons, and its summary is erased with its author", async () => {
  const server = await inScene();
  const [mc, calico, manx] = server.players;
  const sumUp = async (player, summary) => (await player.press("Sum up a scene")).fill({ summary });
  await sumUp(calico, "A purple zeppelin landed.");
  await keep(calico, calico.person.say(server.channel, "It was a purple zeppelin."));
  expect((await sumUp(manx, "It did not.")).reads).toContain("Calico has summed up that scene");
  await mc.command("game status");
  expect((await exported(server, mc)).md.match(/zeppelin/g)).toHaveLength(2);

  await (await (await calico.command("preferences")).press("Erase my data")).press("Erase it all");
  expect(onDisk(server, "zeppelin")).toBe(false);
  expect(wordsOf(server.board)).not.toContain("zeppelin");
});

test("a returning player is told privately what has happened since they last played", async () => {
  const server = await inScene();
  const [mc, calico, manx] = server.players;
  await calico.command("say", { text: "I'll wait here." });
  expect((await calico.command("game missed")).reads).toContain("Nothing has happened");
  await (await calico.command("preferences")).press("I'm away");
  await manx.command("say", { text: "Off I go." });
  await mc.command("whisper", { player: manx.person, text: "Under the rug" });
  await mc.command("scene end");
  await mc.command("scene start", { title: "The cellar" });
  await (await calico.command("preferences")).press("I'm back");
  const { length } = server.posts;
  expect((await calico.command("game missed")).reads).toMatch(/Off I go.*Scene 2: The cellar/s);
  expect(calico.reads).not.toMatch(/wait here|Under the rug|The roof/);
  expect(server.posts).toHaveLength(length);
});
