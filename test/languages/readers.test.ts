import { expect, test } from "vitest";
import { type Message, menusOf } from "../../src/practice/loopback/index.ts";
import { verify } from "../../src/table/history/verify.ts";
import { exported } from "../book/files.ts";
import { openGame, startTestServer, wordsOf } from "../support/discord.ts";
import { EVERY_GAME } from "../support/games.ts";
import { cases } from "../support/long-tests.ts";

const PSEUDO = "en-XA";
const isPseudo = (message: Message | undefined) => /[Ａ-ｚ]/.test(wordsOf(message));
const game = "laser-kittens";

test("a table's language is the option's, else the server's, else the host's", async () => {
  const server = await startTestServer({ people: 0 });
  const host = server.addPlayer("Tabby", { moderator: true, locale: "es-419" });
  async function languageOf(options = {}) {
    await host.command("game start", { game, ...options });
    const { language } = server.state;
    await host.command("game end", { now: true });
    return language;
  }
  expect(await languageOf()).toBe("es-ES");
  host.person.user.locale = "ja";
  expect(await languageOf()).toBeUndefined();
  await (await host.command("preferences")).choose("fr");
  expect(await languageOf()).toBe("fr");
  await (await host.command("server")).choose("de");
  expect(await languageOf()).toBe("de");
  expect(await languageOf({ language: "pt-BR" })).toBe("pt-BR");
  expect(await languageOf({ language: "en-US" })).toBeUndefined();
  await (await host.command("server")).choose("unset");
  expect(await languageOf()).toBe("fr");
});

test("opening in a language leaves nothing to undo, and a sequel keeps the language", async () => {
  const server = await startTestServer();
  const [host] = server.players;
  await host.command("game start", { game, language: "de" });
  const { key } = server.bot.store.tables.latestIn(server.channel.id);
  expect(server.bot.store.log.lastSnapshot(key)).toBeUndefined();
  await host.command("game end", { now: true });
  await (await host.command("game sequel")).press("Open the sequel");
  expect(server.state).toMatchObject({ stage: "lobby", language: "de" });
});

test("private screens follow a person's choice, else their Discord, else the table", async () => {
  const server = await openGame(game, { locale: PSEUDO });
  const [, guest] = server.players;
  const readsPseudo = async () => isPseudo((await guest.command("preferences")).screen);
  expect(await readsPseudo()).toBe(true);
  await guest.choose("en-US");
  expect(guest.reads).toContain("My language: **English**");
  await guest.choose("As my Discord");
  expect(isPseudo(guest.screen)).toBe(true);

  guest.person.user.locale = "en-GB";
  expect(await readsPseudo()).toBe(false);
  expect(isPseudo(server.board)).toBe(true);
  guest.person.user.locale = "ja";
  expect(await readsPseudo()).toBe(true);
});

test("forms, suggestions, refusals and apologies are in their reader's language", async () => {
  const server = await openGame(game);
  const [, guest] = server.players;
  guest.person.user.locale = PSEUDO;
  await guest.command("say");
  expect(guest.last.form.title).toMatch(/[Ａ-ｚ]/);
  const [topic] = await guest.suggestions("help", "topic");
  expect(topic.name).toMatch(/[Ａ-ｚ]/);
  expect(isPseudo((await guest.command("game end", { now: true })).screen)).toBe(true);

  server.expectsErrors = true;
  server.bot.store.people.preferences = () => {
    throw new Error("A defect");
  };
  await guest.command("preferences");
  expect(guest.reads.normalize("NFKC")).toContain("something went wrong");
  expect(isPseudo(guest.screen)).toBe(true);
  expect(isPseudo(server.board)).toBe(false);
});

test("a DM is in its reader's language, which erasing forgets", async () => {
  const server = await startTestServer();
  const [host, guest] = server.players;
  guest.person.user.locale = PSEUDO;
  await host.command("game start", { game });
  for (const player of server.players) await player.command("join", { character: "random" });
  await host.command("game begin");
  expect([host.dms[0], guest.dms[0], server.board].map(isPseudo)).toEqual([false, true, false]);

  await (await guest.command("preferences")).choose("en-US");
  expect(guest.dms.map(isPseudo)).toEqual([false]);
  await (await guest.press("Erase my data")).press("Erase it all");
  const { store } = server.bot;
  const members = store.tables.members(store.tables.latestIn(server.channel.id).key);
  expect(members.find(({ player }) => player === "p2")).toMatchObject({
    userId: null,
    locale: null,
  });
  expect(store.people.preferences(guest.id).language).toBeNull();
});

test.each(cases(["laser-kittens", "gray-city", "magical-kitties"], "gray-city"))(
  "%s changes language in mid-game, keeps it through an undo, and verifies",
  async (id) => {
    const server = await openGame(id, { locale: PSEUDO });
    const [host, guest] = server.players;
    host.person.user.locale = "en-US";
    expect(isPseudo(server.board)).toBe(true);

    await (await host.command("game settings")).press("Language");
    await host.choose("English");
    expect(server.board.content).toContain("The table's language is now **English**.");
    expect(server.board.embeds[0].title).not.toMatch(/[Ａ-ｚ]/);
    expect(menusOf((await guest.command("game settings")).screen)).toEqual([]);

    await (await host.command("undo")).press(/take it back|undo/i);
    expect(server.state.stage).toBe("lobby");
    expect(server.state.language).toBeUndefined();
    await (await host.command("game settings")).press("Language");
    await host.choose("Deutsch");
    await host.command("game begin");
    expect(server.state).toMatchObject({ stage: "playing", language: "de" });

    await host.command("game end", { now: true });
    const { json } = await exported(server, host);
    expect(verify(JSON.parse(json), EVERY_GAME)).toMatchObject({
      ok: true,
      notReplayed: undefined,
    });
  },
);
