import { describe, expect, test } from "vitest";
import { mapText } from "../../src/engine/user-text.ts";
import { GAMES } from "../../src/games/catalog.ts";
import { laserKittens } from "../../src/games/laser-kittens/index.ts";
import { Wording } from "../../src/table/core/board/wording.ts";
import { recentScenes } from "../../src/table/features/book/story/lately.ts";
import { previously } from "../../src/table/features/book/story/recap.ts";
import { verify } from "../../src/table/history/verify.ts";
import { cases } from "../support/long-tests.ts";
import { playRandomly } from "../support/random-play.ts";
import { EVENINGS, Evening } from "./evenings.ts";

const DAY = 24 * 60 * 60 * 1000;

const unescaped = (text) => text.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));
const bodyOf = (book) => book.slice(book.indexOf("<body>"));
const readBook = (book) => unescaped(bodyOf(book).replace(/<[^>]*>/g, ""));
const readJournal = (journal) => journal.replace(/\\(.)|\u200b/g, "$1");
const both = (table) => [readJournal(table.journal), readBook(table.book)];
const times = (text, part) => text.split(part).length - 1;

function inScene() {
  const table = new Evening(laserKittens);
  for (const player of ["p1", "p2", "p3"]) table.act(player, { type: "join", kitten: "random" });
  return table.act("p1", { type: "begin" }).act("p1", { type: "appoint", player: "p1" });
}

describe.each(Object.entries(EVENINGS))("an evening of %s", (_, play) => {
  test("has every passage once, in order, in both the journal and the book", () => {
    const table = play();
    const passages = table.services.store.passages.since(table.key, 0);
    // A summary heads its scene.
    const rank = ({ position, kind }) => 2 * position + Number(kind !== "summary");
    const lines = passages
      .sort((a, b) => rank(a) - rank(b))
      .flatMap(({ text }) => text.split(/\n+/));
    expect(lines.length).toBeGreaterThan(6);
    for (const text of both(table)) {
      expect(lines.map((line) => times(text, line))).toEqual(lines.map(() => 1));
      const places = lines.map((line) => text.indexOf(line));
      expect(places).toEqual(places.toSorted((a, b) => a - b));
      expect(text).not.toMatch(/Over to|MC:|narrates|proposes|\/game|Thank you for playing/);
    }
    expect([1, 2].map((number) => times(table.journal, `Scene ${number}`))).toEqual([1, 1]);
    expect(verify(table.record, GAMES)).toMatchObject({ ok: true, notReplayed: undefined });
  });

  test("makes a book with a portrait of each character, which refers to nothing outside it", async () => {
    const table = play();
    const book = (await table.files()).find(({ name }) => name.endsWith("-storybook.html")).text;
    for (const { name } of table.game.rules.characters(table.state))
      expect(book).toContain(`alt="A portrait of ${name}"`);
    expect(book.includes('alt="A map of')).toBe(table.game.id === "gray-city");
    expect(book).toMatch(/class="(die|card)/);
    expect(book).not.toMatch(/<script|<link|<iframe|@import|https?:| on\w+=/);
    const links = [...book.matchAll(/(?:src="|href="|url\()(.{1,5})/g)].map(([, start]) => start);
    expect(links.filter((start) => !/^(data:|#)/.test(start))).toEqual([]);
  });
});

test("a supporting cat who speaks gets a portrait, and keeps their motive secret", async () => {
  const [journal, , book] = await EVENINGS["gray-city"]().files({ reader: "p2" });
  expect(book.text).toContain('alt="A portrait of Old Marrow"');
  expect(journal.text + book.text).not.toContain("brings the bell back");
});

test("a line of speech loses its ((aside)), and nothing else", () => {
  const table = inScene()
    .say("p2", "Rain // and more ((sorry,\nlate)) rain (softly).")
    .say("p2", "((only this))");
  for (const text of both(table)) {
    expect(text).toContain("Rain // and more rain (softly).");
    expect(text).not.toMatch(/sorry|only this/);
  }
});

test("a housemate who distracts everyone is told by name, without their line of the house sheet", () => {
  const view = laserKittens.rules.view(inScene().state, undefined);
  const distraction = view.house.npcs.find((line) => line.startsWith("Professor Monks:"));
  const [{ text }] = laserKittens.screens.story({ type: "distracted", distraction }, view);
  expect(text.in("en-US")).toMatch(/^Just then \*\*Professor Monks\*\* turns up[^:]*$/);
});

test("a house that was written in the lobby is told once", () => {
  const table = new Evening(laserKittens);
  for (const player of ["p1", "p2", "p3"]) table.act(player, { type: "join", kitten: "random" });
  table.act("p1", { type: "house", situations: ["Jam on the ceiling"], npcs: ["Rae"] });
  table.act("p1", { type: "begin" });
  expect(times(table.journal, "Jam on the ceiling")).toBe(1);
  expect(table.journal).toContain("Welcome to the");
});

test("a proposal is told until a scene opens, and then only the winner's is, as its title", () => {
  const table = new Evening(laserKittens);
  for (const player of ["p1", "p2", "p3"]) table.act(player, { type: "join", kitten: "random" });
  table.act("p1", { type: "begin" }).act("p2", { type: "propose", premise: "Snow day" });
  table.act("p3", { type: "propose", premise: "Bath day" });
  expect(table.journal).toContain("proposes: “Bath day”");
  table.act("p1", { type: "appoint", player: "p2", premise: "Snow day" });
  expect(table.journal.match(/.*(Snow|Bath) day/g)).toEqual(["## Scene 1: Snow day"]);
});

/** The same random game, in which everyone writes `words` in every box. */
function written(game, words) {
  const texts = new Map();
  const retyped = (text) => {
    if (text.includes(words)) return text;
    if (!texts.has(text)) texts.set(text, `${words}${texts.size}`);
    return texts.get(text);
  };
  class Retyping extends Evening {
    override apply(actor, { action, ...rest }) {
      super.apply(
        actor,
        action ? { ...rest, action: mapText(game.rules.action, action, retyped) } : rest,
      );
    }
  }
  const options = { seed: "markup", people: 4, actions: 200, avoid: ["last-call", "retire"] };
  const table = playRandomly(game, options, new Retyping(game, "markup"));
  // Speech keeps its marks, unless they are escaped.
  const safe = words.replace(/[*_`\\]/g, "\\$&");
  const text = `${safe}\n# ${safe}\n- ${safe}\n1) ${safe}\n===\n    ${safe}`;
  table.services.store.tables.putMember(table.key, { player: "p1", userId: "101", name: words });
  table.write("p1", { kind: "speech", speakerId: "nobody", speakerName: words, text });
  table.write("p1", { kind: "chat", text }).write("p1", { kind: "whisper", recipient: "p2", text });
  if (recentScenes(table.services, table.stored).length > 0) table.sumUp("p1", words);
  return table;
}

test.each(cases(GAMES, "gray-city"))("markup in every text of $title stays text", (game) => {
  const markup = `"><x y='*_[a](b)&lt;\`\\`;
  const [marked, plain] = [written(game, markup), written(game, "plainwords")];
  const tagsOf = ({ book }) => bodyOf(book).match(/<\/?[\w!]+| [\w-]+="/g);
  expect(tagsOf(marked)).toEqual(tagsOf(plain));
  for (const [at, text] of both(marked).entries()) {
    expect(times(text, markup)).toBeGreaterThan(20);
    expect(times(text, markup)).toBe(times(both(plain)[at], "plainwords"));
  }
  const marksOf = ({ journal }) =>
    journal.replace(/\\./g, "").match(/[<*_[\]`&]|^[#>=-]|^\d+[.)]/gm);
  expect(marksOf(marked)).toEqual(marksOf(plain));
  expect(marked.journal).not.toMatch(/^(# (?!Laser|Cats|Magical)|===|1\)| {4})/m);
});

test("Discord's codes become words, wherever they were typed", () => {
  const codes = "<@102> <@!999> <@&5> <#7> <a:purr:8> </game status:9> <t:1893456000:R>";
  const table = inScene().say("p2", codes).narrate("p1", codes).sumUp("p1", codes);
  table.act("p2", { type: "describe", description: codes });
  const words = "Calico someone a role a channel (purr) /game status 1 January 2030 at 00:00 (UTC)";
  expect(both(table).map((text) => times(text, words))).toEqual([4, 4]);
});

test("dates are marked UTC, unless they are in the host's time zone", async () => {
  const table = inScene();
  table.now += DAY;
  table.act("p2", { type: "enter" });
  expect(table.journal).toContain("from 1 January 2030 to 2 January 2030 (UTC).");
  expect(table.journal).toContain("## Scene 1\n\n*1 January 2030 (UTC)*");
  const { people } = table.services.store;
  const { userId } = table.stored.members[0];
  people.prefer(userId, { ...people.preferences(userId), timeZone: "America/Chicago" });
  const [journal, , book] = await table.files();
  for (const { text } of [journal, book]) {
    expect(text).toContain("from 31 December 2029 to 1 January 2030.");
    expect(text).not.toContain("(UTC)");
  }
});

test("the journal and the book are in the table's language, and players' words are as typed", () => {
  const table = inScene().write("p2", { kind: "whisper", recipient: "p3", text: "Under the rug" });
  table.sumUp("p1", "A nap").table("p1", { type: "language", language: "en-XA" });
  const [journal, , book] = table.documents(2 ** 24, "p2").map(({ text }) => text);
  expect(book).toContain('<html lang="en-XA">');
  for (const text of [readJournal(journal), readBook(book)]) {
    for (const ours of ["Played by", "played by", "The cast", "whispers to", "goes on", "Seed"]) {
      expect(text).not.toContain(ours);
      expect(text.normalize("NFKC")).toContain(ours);
    }
    expect(text).toMatch(/A nap.*Under the rug/s);
  }
});

test("a date is written as its language writes it", () => {
  const { stored, now } = inScene();
  const days = ["en-US", "de", "pt-BR"].map((it) => new Wording(stored, undefined, it).day(now));
  expect(days).toEqual(["1 January 2030", "1. Januar 2030", "1 de janeiro de 2030"]);
});

test("a whisper is in the files of its two players, and in nobody else's or the channel's", async () => {
  const table = inScene().write("p2", { kind: "whisper", recipient: "p3", text: "Under the rug" });
  table.table("p1", { type: "end-now" });
  const having = (files) => files.filter(({ text }) => text.includes("Under the rug")).length;
  expect(
    ["p1", "p2", "p3", "p4"].map((reader) => having(table.documents(2 ** 24, reader))),
  ).toEqual([0, 2, 2, 0]);
  const posted = await table.files({ reader: undefined });
  expect([posted.length, having(posted)]).toEqual([1, 0]);
});

test("an undone scene takes its summary with it, and leaves what was said", () => {
  const table = inScene().say("p2", "Still said").sumUp("p1", "Never happened").undo();
  table.act("p1", { type: "appoint", player: "p2" });
  expect(table.journal).toContain("Still said");
  expect(table.journal).not.toContain("Never happened");
  expect(previously(table.services, table.stored).english).not.toContain("Never happened");
});

test("a book too long for one upload comes in whole volumes that fit, and lose nothing", async () => {
  const table = inScene();
  for (let line = 0; line < 100; line++) table.say("p2", `Line ${line}. ${"Purr. ".repeat(300)}`);
  const volumes = await table.files({ reader: undefined, limit: 50_000 });
  expect(volumes.length).toBeGreaterThan(3);
  for (const { text } of volumes) {
    expect(Buffer.byteLength(text)).toBeLessThanOrEqual(50_000);
    expect(text).toMatch(/^<!doctype html>.*Volume \d+ of \d+.*<\/html>\n$/s);
  }
  const all = volumes.map(({ text }) => text).join("");
  expect([all.match(/Line \d+\./g).length, times(all, "The cast")]).toEqual([100, 1]);
});
