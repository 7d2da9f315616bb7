import { expect, test } from "vitest";
import { undecorated, writtenIn } from "../../src/discord/render/decoration.ts";
import { chanceAt } from "../../src/engine/chance.ts";
import { lines, md } from "../../src/engine/text.ts";
import { controlsOf, type Message } from "../../src/practice/loopback/index.ts";
import {
  openGame,
  type Player,
  startTestServer,
  type TestServer,
  wordsOf,
} from "../support/discord.ts";
import { CATALOG } from "../support/games.ts";
import { cases, runLength } from "../support/long-tests.ts";
import { playAsNewcomers } from "../support/newcomer.ts";

const DECORATION = /(?![♠♣♥♦])[\p{Extended_Pictographic}■□]/u;

async function turnOn(player: Player, command: "preferences" | "game settings") {
  await (await player.command(command)).press("Turn plain text on");
}

/** Letters, digits and suits, without the ids and times that differ between two servers. */
const factsIn = (text: string) =>
  text.replace(/<[@#t][^>]*>|\(https:[^)]*\)|[^\p{L}\p{N}♠♣♥♦]/gu, "");

const controlsIn = (message: Message | undefined) =>
  (message ? controlsOf(message) : []).map((control) => [
    control.custom_id.replace(/^\w:\w*|(?<=t\.draft\/)\w+/g, ""),
    control.disabled,
    factsIn(control.label ?? control.placeholder),
    control.options?.map(({ value, label, description = "" }) => [
      value,
      factsIn(label + description),
    ]),
  ]);

/** What each interaction of a seeded game leaves its player with. */
async function play(game: string, isPlain: boolean, interactions: number) {
  const server = await startTestServer();
  const [host, ...guests] = server.players;
  await host.command("game start", { game });
  if (isPlain) {
    for (const player of server.players) await turnOn(player, "preferences");
    await turnOn(host, "game settings");
  }
  for (const player of game === "laser-kittens" ? server.players : guests)
    await player.command("join", { character: "random" });
  await host.command("game begin");

  const steps = [];
  for (const player of server.players) {
    const does = player.does.bind(player);
    player.does = async (interaction) => {
      await does(interaction);
      const own = player.last.messages().filter((it) => it.onlyFor && server.discord.current(it));
      const dms = server.players.flatMap(({ dms }) => dms);
      const shown = [server.board, ...own, ...dms];
      steps.push({
        shown: structuredClone(shown),
        all: factsIn([...server.posts, ...own, ...dms].map(wordsOf).join("")),
        controls: [server.board, own.at(-1), ...dms].map(controlsIn),
      });
      return player;
    };
  }
  const isDone = () => steps.length >= interactions || server.state.stage === "over";
  await playAsNewcomers(server, chanceAt(`by ear ${game}`, 0), isDone);
  return { server, steps };
}

test.each(cases(["laser-kittens", "gray-city", "magical-kitties"], "magical-kitties"))(
  "%s in plain text has the same facts and controls, with no embeds or decoration",
  async (game) => {
    const interactions = runLength(40, 250);
    const usual = await play(game, false, interactions);
    const plain = await play(game, true, interactions);
    expect(plain.server.state).toEqual(usual.server.state);
    expect(plain.server.position).toBeGreaterThan(12);
    expect(plain.steps.length).toBe(usual.steps.length);
    for (const [at, { shown, all, controls }] of plain.steps.entries()) {
      expect(shown.flatMap(({ embeds }) => embeds)).toEqual([]);
      expect(JSON.stringify(shown.map((it) => [it.content, it.components]))).not.toMatch(
        DECORATION,
      );
      expect(controls).toEqual(usual.steps[at].controls);
      // An edit mentions those whom a new message names, so the line that calls them may differ.
      const wanted = usual.steps[at].shown.flatMap((message) => wordsOf(message).split("\n"));
      const lost = wanted.filter(
        (line) => !/^(⏳|🎙|📣)/u.test(line) && !all.includes(factsIn(line)),
      );
      expect(lost).toEqual([]);
    }
    const alts = ({ posts }: TestServer) =>
      posts.flatMap(({ attachments }) => attachments.map(({ description }) => description));
    expect(alts(plain.server)).toEqual(expect.arrayContaining(alts(usual.server)));
  },
  240_000,
);

test("a person's setting and a table's are apart, and each redraws what it covers", async () => {
  const server = await openGame("laser-kittens");
  const [host, guest] = server.players;
  const embeds = () => [server.board, host.dms[0], guest.dms[0]].map((it) => it.embeds.length);
  await turnOn(guest, "preferences");
  expect(guest.screen.embeds).toEqual([]);
  expect(embeds()).toEqual([1, 1, 0]);
  await turnOn(host, "game settings");
  expect(host.screen.embeds).toHaveLength(1);
  expect(embeds()).toEqual([0, 1, 0]);
  await host.press("Turn plain text off");
  await guest.press("Turn plain text off");
  expect(embeds()).toEqual([1, 1, 1]);
});

test("names, speech and whispers keep their writers' emoji, and need no embed", async () => {
  const server = await startTestServer({ people: 2 });
  const [host, guest] = server.players;
  const third = server.addPlayer("🐈");
  await host.command("game start", { game: "laser-kittens" });
  await turnOn(host, "game settings");
  await turnOn(guest, "preferences");
  await host.command("join", { character: "random", name: "Sir 🎩 Tofu" });
  for (const player of [guest, third]) await player.command("join", { character: "random" });
  expect(server.board.content).toContain("Sir 🎩 Tofu");
  expect(server.board.content).toContain("🐈");
  await host.command("game begin");
  await host.command("say", { text: "Hello 👋" });
  expect(server.posts.at(-1).content).toBe("Hello 👋");
  await host.command("whisper", { player: guest, text: "Psst 🐟" });
  expect(guest.dms.at(-1).content).toMatch(/^\*\*Tabby\*\* whispers.*\nPsst 🐟$/);
  expect([...server.posts, ...guest.dms].flatMap(({ embeds }) => embeds)).toEqual([]);
});

test("without a webhook, a line is posted under its speaker's name", async () => {
  const server = await openGame("laser-kittens");
  const [host] = server.players;
  await turnOn(host, "game settings");
  server.discord.deny(server.channel, ["ManageWebhooks"]);
  await host.command("say", { text: "Mrrp." });
  const { content, embeds } = server.posts.at(-1);
  expect([content, embeds]).toEqual([`**${server.state.kittens[0].name}**:\u200a\nMrrp.`, []]);
});

test("someone who erases their data is still told of it in plain text", async () => {
  const server = await openGame("laser-kittens");
  const [, guest] = server.players;
  await turnOn(guest, "preferences");
  await (await guest.press("Erase my data")).press("Erase it all");
  const told = guest.last.messages().map(wordsOf);
  expect(told).toHaveLength(2);
  expect(told.join()).not.toMatch(DECORATION);
});

const LONG = Array.from(
  { length: 90 },
  (_, at) => `Line ${at} of a page that goes on and on and on`,
);
const timesSaid = (messages: Message[]) => {
  const said = messages.flatMap(({ content }) => content.split("\n"));
  return LONG.map((line) => said.filter((each) => each === line).length);
};

/** Laser Kittens, with a board and a rule that take more than one message. */
function wordyCatalog() {
  const text = lines(...LONG.map((line) => md`${line}`));
  const games = CATALOG.games.map((game) => {
    if (game.id !== "laser-kittens") return game;
    const board = (view) => {
      const usual = game.screens.board(view);
      return { ...usual, text: lines(usual.text, text) };
    };
    const help = [{ title: "Sagas", text }];
    return { ...game, help, screens: { ...game.screens, board } };
  });
  return { ...CATALOG, games };
}

test("a long board runs on in further messages, which change and go with it", async () => {
  const server = await openGame("laser-kittens", { bot: { catalog: wordyCatalog() } });
  const [host, guest] = server.players;
  await turnOn(host, "game settings");
  const once = LONG.map(() => 1);
  expect(timesSaid(server.posts)).toEqual(once);
  await guest.command("captain", { premise: "We find the attic" });
  expect(timesSaid(server.posts)).toEqual(once);
  expect(server.said).toContain("We find the attic");
  await host.command("game status");
  expect(timesSaid(server.posts)).toEqual(once);
  expect(server.posts.at(-1)).toBe(server.board);
  await (await host.command("game delete")).press(/erase|delete/i);
  expect(timesSaid(server.posts)).toEqual(LONG.map(() => 0));
});

test("a long private page runs on too, and goes whole when another opens", async () => {
  const server = await openGame("laser-kittens", { bot: { catalog: wordyCatalog() } });
  const [host] = server.players;
  const own = () => host.person.sees(server.channel).filter(({ onlyFor }) => onlyFor);
  await turnOn(host, "preferences");
  await host.command("help", { topic: "Sagas" });
  expect(timesSaid(own())).toEqual(LONG.map(() => 1));
  await host.command("preferences");
  expect(own()).toHaveLength(1);
});

test.each([
  ["🎙️ Tabby: tell it", "Tabby: tell it"],
  ["**🎲 12 dice** · 🐟 2 treats ✨", "**12 dice** · 2 treats"],
  ["Harm ■□□ 1 of 3", "Harm 1 of 3"],
  ["-# 🔒 Only you", "-# Only you"],
  ["It works 🎉.", "It works."],
  ["7♠ and 2♥️", "7♠ and 2♥️"],
  ["👹 **🐉** appears", "**🐉** appears"],
  ["🐉", "🐉"],
  // A player's text must not come to format or link.
  ["🐾 # Big", "\u200b# Big"],
  ["https:🐾//a.example discord 🐾.gg", "https: //a.example discord .gg"],
])("%s is read as %s", (text, plain) => {
  expect(undecorated(text)).toBe(plain);
});

test("a player's emoji stay beside ours, however they are escaped", () => {
  const written = writtenIn(JSON.stringify({ goal: "🐟 for *all* 🎉" }));
  expect(undecorated("🎯 🐟 for \\*all\\* 🎉 · 🐟 2", written)).toBe("🐟 for \\*all\\* 🎉 · 2");
});
