import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { portraits } from "../../src/store/schema.ts";
import { createServices } from "../../src/table/core/model/services.ts";
import { leaveTable, requestErasure } from "../../src/table/features/erasure/erase.ts";
import { FEATURES } from "../../src/table/index.ts";
import { colourAt, photo, pngHeader, standing } from "../pictures/samples.ts";
import { openGame, type Player, type TestServer } from "../support/discord.ts";
import { cases, longTest } from "../support/long-tests.ts";
import { labelsOf } from "../support/messages.ts";

const PHOTO = photo(300, 300, "png");

function thumbnail(server: TestServer, { screen }: Player) {
  expect(screen.embeds[0].thumbnail.url).toBe("attachment://portrait.png");
  return Buffer.from(server.discord.uploads.get(screen.attachments[0].id));
}

const onSheet = async (server, player, of = player) =>
  thumbnail(server, await player.command("sheet", { player: of.person }));

const upload = (server, player, options = {}, bytes = PHOTO) =>
  player.command("portrait", { image: server.discord.upload("me.png", bytes), ...options });

/** The photo's corner is pure red, as no drawn portrait's is. */
const isPhoto = async (png) => (await colourAt(png, 0, 0)) === "red";

const rows = (server) => server.bot.store.db.select().from(portraits).all();

test.each(cases(["laser-kittens", "gray-city", "magical-kitties"], "laser-kittens"))(
  "in %s, looks chosen from the sheet show on it, and are no part of play",
  async (game) => {
    const server = await openGame(game);
    const [, calico, manx] = server.players;
    const { position, posts } = server;
    const first = await onSheet(server, calico);
    expect(calico.screen.attachments[0].description).toMatch(/^A portrait of \S/);
    await calico.press("Portrait");
    const controls = labelsOf(calico.screen);
    await (await calico.choose("Red eyes")).choose("Half and half");
    expect(labelsOf(calico.screen)).toEqual([...controls, "First looks again"]);
    const chosen = thumbnail(server, calico);
    expect(chosen).not.toEqual(first);
    expect(await onSheet(server, manx, calico)).toEqual(chosen);
    expect([server.position, server.posts]).toEqual([position, posts]);
    expect(server.board.embeds[0].thumbnail).toBeUndefined();

    await server.restart();
    expect(thumbnail(server, await calico.command("portrait"))).toEqual(chosen);
    expect(thumbnail(server, await calico.press("First looks again"))).toEqual(first);
  },
);

longTest(
  "an upload stays with its character, and the player's next one does not inherit it",
  async () => {
    const server = await openGame("magical-kitties");
    const calico = server.players[1];
    const { name } = server.state.kitties[0];
    expect(await isPhoto(thumbnail(server, await upload(server, calico)))).toBe(true);
    expect(calico.last.messages()).toHaveLength(1);
    await calico.command("leave");
    await calico.command("join", { character: "random" });
    expect(await isPhoto(await onSheet(server, calico))).toBe(false);

    await calico.command("leave");
    const back = (await calico.suggestions("join", "character")).findLast((each) =>
      each.name.includes(name),
    );
    await calico.command("join", { character: back.value, name: "Renamed" });
    expect(await isPhoto(await onSheet(server, calico))).toBe(true);
  },
);

test("a bad file is refused in words, and the portrait stays", async () => {
  const server = await openGame("laser-kittens");
  const calico = server.players[1];
  const before = await onSheet(server, calico);
  for (const [bytes, words] of [
    [Buffer.from("Dear diary"), /not a picture/],
    [standing("jpeg").subarray(0, -500), /cut off before the end/],
    [pngHeader(20_000, 20_000), /more than 25 million pixels/],
    [Buffer.alloc(10 * 2 ** 20 + 1), /at most 10 MB/],
  ])
    expect((await upload(server, calico, {}, bytes)).reads).toMatch(words);
  expect(await onSheet(server, calico)).toEqual(before);
});

test("the host or a moderator can remove a player's picture, and nobody else can change it", async () => {
  const server = await openGame("gray-city");
  const [mc, calico, manx] = server.players;
  const moderator = server.addPlayer("Korat", { moderator: true });
  const of = server.state.cats[0].name;
  for (const other of [mc, manx])
    expect((await upload(server, other, { of })).reads).toMatch(/Calico, who alone/);
  expect((await upload(server, moderator)).reads).toMatch(/no character to draw/);
  expect(rows(server)).toEqual([]);

  for (const remover of [mc, moderator]) {
    await upload(server, calico);
    expect(labelsOf((await manx.command("portrait", { of })).screen)).not.toContain(
      "Remove the picture",
    );
    await (await remover.command("portrait")).choose(of);
    await (await remover.press("Remove the picture")).press("Remove it");
    expect(await isPhoto(await onSheet(server, calico))).toBe(false);
  }
});

longTest("a kicked player can remove their picture, but not put up another", async () => {
  const server = await openGame("gray-city");
  const [mc, calico] = server.players;
  const of = server.state.cats[0].name;
  await upload(server, calico);
  await mc.command("game kick", { player: calico });
  await (await calico.command("portrait", { of })).press("Remove the picture");
  await calico.press("Remove it");
  expect((await upload(server, calico, { of })).reads).toContain("only if its host invites you");
  expect(rows(server).filter((row) => row.upload)).toEqual([]);
});

longTest("the GM draws a foe, and a foe made after an undo does not inherit that", async () => {
  const server = await openGame("magical-kitties");
  const [gm, calico] = server.players;
  const add = (name) => gm.command("foe add", { name, cute: 4, cunning: 4, fierce: 4 });
  await add("Moth");
  expect((await upload(server, gm)).reads).toMatch(/Say whose/);
  expect((await upload(server, calico, { of: "Moth" })).reads).toMatch(/Only the GM/);
  expect(await isPhoto(thumbnail(server, await upload(server, gm, { of: "Moth" })))).toBe(true);
  await (await gm.command("undo")).press(/^Take it back|^Undo/);
  await add("Toad");
  expect(await isPhoto(thumbnail(server, await gm.command("portrait", { of: "Toad" })))).toBe(
    false,
  );
});

test("erasing a person, or the game, takes the picture out of the database file", async () => {
  const server = await openGame("laser-kittens");
  const [host, calico] = server.players;
  await upload(server, calico);
  const stored = rows(server)[0].upload.subarray(-100);
  await (await host.command("portrait")).choose("Red eyes");
  const isOnDisk = () =>
    ["", "-wal"].some((end) => readFileSync(server.databasePath + end).includes(stored));
  expect(isOnDisk()).toBe(true);
  await (await (await calico.command("preferences")).press("Erase my data")).press("Erase it all");
  expect(isOnDisk()).toBe(false);
  expect(rows(server)).toMatchObject([{ player: "p1" }]);
  await (await host.command("game delete")).press("Delete it");
  await server.wait(7 * 24);
  expect(rows(server)).toEqual([]);
});

test("with pictures off, or no leave to attach them, the sheet stands alone", async () => {
  const server = await openGame("laser-kittens");
  const [host] = server.players;
  const sheet = async () => (await host.command("sheet")).screen;
  await (await host.command("game settings")).press("Turn pictures off");
  expect((await sheet()).attachments).toEqual([]);
  await (await host.command("game settings")).press("Turn pictures on");
  server.discord.deny(server.channel, ["AttachFiles"]);
  expect((await sheet()).attachments).toEqual([]);
  expect((await sheet()).embeds[0].title).toBe(server.state.kittens[0].name);
});

test("undoing a foe's reveal keeps its picture for it, and gives it to no other foe", async () => {
  const server = await openGame("magical-kitties");
  const [gm] = server.players;
  await gm.command("foe add", { name: "Troll", hidden: true, difficulty: 4 });
  await gm.command("foe reveal", { foe: "Troll" });
  await upload(server, gm, { of: "Troll" });
  await (await gm.command("undo")).press("Take it back");

  await gm.command("foe add", { name: "Goat", difficulty: 4 });
  await gm.command("foe reveal", { foe: "Troll" });
  const hasPhoto = async (of) => isPhoto(thumbnail(server, await gm.command("portrait", { of })));
  expect([await hasPhoto("Goat"), await hasPhoto("Troll")]).toEqual([false, true]);
});

test("a picture is its uploader's, though another host chose the looks under it", async () => {
  const server = await openGame("magical-kitties");
  const [gm, calico] = server.players;
  await gm.command("foe add", { name: "Troll", difficulty: 4 });
  await (await gm.command("portrait", { of: "Troll" })).choose("A dog");
  await gm.command("game host", { player: calico });
  await (await calico.press("Be the GM?")).press("Be the GM");
  expect(await isPhoto(thumbnail(server, await upload(server, calico, { of: "Troll" })))).toBe(
    true,
  );
  await calico.erasesData();
  expect(rows(server).filter(({ upload }) => upload)).toEqual([]);
});

test("a picture is erased even at a table whose game this bot no longer has", async () => {
  const server = await openGame("laser-kittens");
  const [, calico] = server.players;
  await upload(server, calico);
  const services = createServices(server.bot.store, [], FEATURES);
  const job = requestErasure(services, calico.id, "en-US");
  leaveTable(services, job, job.tables[0]);
  expect(rows(server)).toEqual([]);
});

test("a picture can be framed anew by its player alone, and a sequel keeps the choice and the whole", async () => {
  const server = await openGame("magical-kitties");
  const [gm, calico] = server.players;
  const shown = (player) => colourAt(thumbnail(server, player));
  expect(await shown(await upload(server, calico, {}, standing()))).toBe("red");
  expect(await shown(await calico.choose("The bottom of the picture"))).toBe("blue");
  await gm.command("portrait", { of: server.state.kitties[0].name });
  expect(() => gm.choose("The whole picture")).toThrow("No menu");

  await gm.command("game end", { now: true });
  await (await gm.command("game sequel")).press("Open the sequel");
  await (await calico.command("join")).press(/^Play .* again$/);
  expect(await shown(await calico.command("portrait"))).toBe("blue");
  expect(await shown(await calico.choose("The middle of the picture"))).toBe("green");
  expect(await shown(await upload(server, calico, {}, standing()))).toBe("red");
});

test("a square that an earlier version stored still shows", async () => {
  const server = await openGame("laser-kittens");
  const stored = { table: 1, castId: "p2", player: "p2", looks: "{}" };
  server.bot.store.portraits.put({ ...stored, upload: photo(256, 256, "png") });
  const png = await onSheet(server, server.players[1]);
  expect([await colourAt(png, 0, 0.49), await colourAt(png, 0, 0.51)]).toEqual(["red", "blue"]);
});
