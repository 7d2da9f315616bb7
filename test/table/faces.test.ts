import { describe, expect, test } from "vitest";
import { castOf } from "../../src/engine/game.ts";
import { ENGLISH, PSEUDO } from "../../src/engine/language.ts";
import { GAMES } from "../../src/games/catalog.ts";
import { createServices } from "../../src/table/core/model/services.ts";
import { readTableIfSound } from "../../src/table/core/storage/tables.ts";
import { faceIn } from "../../src/table/features/portraits/faces.ts";
import { portraitOf } from "../../src/table/features/portraits/portraits.ts";
import { FEATURES } from "../../src/table/index.ts";
import { photo } from "../pictures/samples.ts";
import { openGame, type TestServer } from "../support/discord.ts";
import { labelsOf } from "../support/messages.ts";

test.each([
  ["Admiral Chips", "A seagull who believes that he owns the sea.", "bird"],
  ["Maureen", "Sixty feet of sea serpent, all of it apologetic.", "creature"],
  ["Queen Mab", "Old and wise.", "cat"],
  ["Gordon", "A robot vacuum. He has one idea.", "thing"],
  ["Rex", "The baker’s DOG", "dog"],
  ["Pip", "She is a mouse", "rodent"],
  ["Mr. Toad", "The postman", "creature"],
  ["King Rat", "", "rodent"],
  ["Mrs. Okra", "Owns a dog", "human"],
  ["Ada", "A girl with a parrot", "human"],
  ["Inspector Voss", "Grey coat, grey clipboard, not one cat hair.", "human"],
  ["Ratchet", "Dogged. Feeds a pigeon.", undefined],
])("%s, %j, has the face of a %s", (name, text, face) => {
  expect([faceIn(name, text, ENGLISH), faceIn(name, text, PSEUDO)]).toEqual([face, face]);
});

/** The supporting cast, each with their portrait. */
function supporting({ bot: { store }, channel }: TestServer) {
  const services = createServices(store, GAMES, FEATURES, {});
  const table = readTableIfSound(services, store.tables.latestIn(channel.id));
  return castOf(table.game, table.match.state, undefined)
    .filter(({ role }) => role === "supporting")
    .map((each) => ({ id: each.id, name: each.name, ...portraitOf(services, table, each) }));
}

const figures = (server) => supporting(server).map(({ figure }) => figure);

async function reveal({ players: [host] }: TestServer, ...names: string[]) {
  for (const name of names) await (await (await host.command("prep")).choose(name)).press("Reveal");
}

async function meet(server: TestServer, game: string, ...cast: object[]) {
  await server.players[0].loadsPack(JSON.stringify({ pack: 1, game, cast }));
  await reveal(server, ...cast.map(({ name }) => name));
}

test("a pack's cast get faces that fit, which no secret decides, and only a foe snarls", async () => {
  const server = await openGame("magical-kitties");
  await server.players[0].command("foe add", { name: "Rat King", difficulty: 4 });
  await meet(
    server,
    "magical-kitties",
    { name: "Chips", text: "A seagull" },
    { name: "Rex", text: "A terrier", portrait: "stranger" },
    { name: "Nobody", secret: "A rat" },
    { name: "Mouse", portrait: "human" },
  );
  expect(figures(server)).toEqual(["foe", "bird", "dog", "creature", "human"]);
});

test("the host chooses a face on the desk or in /portrait, and a sequel keeps it", async () => {
  const server = await openGame("magical-kitties");
  const [gm, calico] = server.players;
  await meet(server, "magical-kitties", { name: "Chips", text: "A seagull" });
  await (await gm.press("Edit")).fill({ portrait: ["dog"] });
  await gm.press("Tell the new words");
  const [dog] = supporting(server);
  await (await gm.command("portrait", { of: "Chips" })).press("Another look");
  expect(supporting(server)[0].looks.coat).not.toBe(dog.looks.coat);
  expect(figures(server)).toEqual(["dog"]);
  await (await gm.choose("A cat")).choose("Red eyes");
  expect(figures(server)).toEqual(["cat"]);
  await (await gm.press("Not a cat")).choose("A human");
  expect(labelsOf((await calico.command("portrait")).screen)).not.toContain("Not a cat");

  const { looks } = supporting(server)[0];
  await gm.command("game end", { now: true });
  await (await gm.command("game sequel")).press("Open the sequel");
  await reveal(server, "Chips");
  expect(supporting(server)).toMatchObject([{ figure: "human", looks }]);
  await (await gm.command("portrait", { of: "Chips" })).press("First looks again");
  expect(figures(server)).toEqual(["dog"]);
});

test("a foe that an earlier version drew as a cat is still one", async () => {
  const server = await openGame("magical-kitties");
  await server.players[0].command("foe add", { name: "Tom", difficulty: 4 });
  const [{ id: castId }] = supporting(server);
  server.bot.store.portraits.put({ table: 1, castId, player: "p1", looks: '{"coat":"black"}' });
  expect(supporting(server)).toMatchObject([{ figure: "cat", looks: { coat: "black" } }]);
});

describe("a prepared sovereign and the Prologue's", () => {
  async function city() {
    const server = await openGame("gray-city");
    return { server, mc: server.players[0], name: supporting(server)[0].name };
  }

  test.each([
    ["by name", (name) => name.toUpperCase()],
    [
      "with or without a title",
      (name) => (/^(Queen|King) /.test(name) ? name.replace(/^\S+ /, "") : `Queen ${name}`),
    ],
    ["by the office", () => "The Sovereign"],
  ])("are one crowned cat with one voice: %s", async (_, called) => {
    const { server, mc, name } = await city();
    await meet(
      server,
      "gray-city",
      { name: called(name), text: "Has violet eyes" },
      { name: "Sly" },
    );
    expect(supporting(server)).toMatchObject([
      { name, figure: "cat", details: { crown: 1 }, looks: { eyes: "violet" } },
      { name: "Sly" },
    ]);
    const voices = await mc.suggestions("say", "as");
    expect(voices.map((each) => each.name)).toEqual(["Narrator", name, "Sly"]);
  });

  test("have one picture, which an undo leaves and one removal takes away", async () => {
    const { server, mc, name } = await city();
    await meet(server, "gray-city", { name });
    const castId = `prep.${server.state.desk[0].id}`;
    const upload = photo(256, 256, "png");
    server.bot.store.portraits.put({ table: 1, castId, player: "p1", looks: "{}", upload });
    await (await mc.command("portrait", { of: name })).choose("A close-up, near the top");
    await (await mc.command("undo")).press("Take it back");
    expect(supporting(server)).toMatchObject([{ upload, framing: "close" }]);
    await reveal(server, name);
    await (await mc.command("portrait", { of: name })).press("Remove the picture");
    await mc.press("Remove it");
    expect(supporting(server)).toMatchObject([{ upload: undefined }]);
  });
});
