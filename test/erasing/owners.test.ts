/** Erasing takes what is one person's, wherever it has gone, and nothing else. */

import { expect, test } from "vitest";
import { GAMES } from "../../src/games/catalog.ts";
import { grayCity } from "../../src/games/gray-city/index.ts";
import { laserKittens } from "../../src/games/laser-kittens/index.ts";
import { magicalKitties } from "../../src/games/magical-kitties/index.ts";
import { pendingItems } from "../../src/table/core/storage/outbox.ts";
import { adventuresFor } from "../../src/table/features/prep/shelf.ts";
import { verify } from "../../src/table/history/verify.ts";
import { exported } from "../book/files.ts";
import { PreparedMatch } from "../prep/support.ts";
import { openGame, startTestServer, wordsOf } from "../support/discord.ts";
import { onDisk } from "../support/disk.ts";
import { cases } from "../support/long-tests.ts";
import { eraseAtOnce } from "../table/stored-match.ts";

function erased(table, userId) {
  eraseAtOnce(table.services, userId);
  return table.reload();
}

function expectVerified(table) {
  table.table("p9", { type: "end-now" }, true);
  expect(verify(table.record, GAMES)).toMatchObject({ ok: true, notReplayed: undefined });
}

const toRename = ({ services, key }) =>
  pendingItems(services, key)
    .flatMap(({ events }) => events)
    .findLast(({ event }) => event.type === "to-rename")?.event.markdown;

const NOTES =
  "pack: 1\ngame: magical-kitties\nnotes:\n  - name: The plot\n    text: A purple zeppelin\n";

test.each(["102", "103"])(
  "of two who typed one Talent, erasing %s leaves the other's",
  (userId) => {
    const table = new PreparedMatch(magicalKitties, "talents");
    for (const player of ["p2", "p3"]) table.act(player, { type: "join", talent: "Climbing" });
    const other = table.state.kitties.find(({ player }) => player !== `p${userId.at(-1)}`);

    expect(erased(table, userId).state.kitties).toEqual([other]);
    expect(
      JSON.stringify(
        table.services.store.log.since(table.key, 0).map(({ action }) => action),
      ).match(/Climbing/g),
    ).toHaveLength(1);
    expectVerified(table);
  },
);

test("a kitty from the GM's own pack is its player's", () => {
  const kitty = {
    kind: "kitty",
    name: "Bobbin",
    cute: 3,
    cunning: 2,
    fierce: 1,
    talents: ["Knots"],
    flaw: "Frays",
    powers: [{ name: "Thread" }],
  };
  const table = new PreparedMatch(magicalKitties, "gift").load([kitty]);
  const [{ kind, entry }] = table.desk;
  const before = table.act("p2", kind.action(entry)).state.kitties;

  expect(erased(table, "101").state.kitties).toEqual(before);
  expectVerified(table);
});

test.each(GAMES)(
  "a shipped adventure of $title outlasts the host who loaded it, and goes to the next",
  (game) => {
    const table = new PreparedMatch(game, "shipped");
    for (const player of ["p2", "p3"])
      table.act(player, game.commands.join(table.view(player), "random").action);
    const before = table.load(adventuresFor(game)[0].read().entries).desk;

    expect(erased(table, "101").table("p2", { type: "take-host" }).desk).toEqual(before);
    expect(toRename(table)).toBeUndefined();
    expectVerified(table);
  },
);

test("the map's places keep their kinds without their namer, and the MC is told", () => {
  const table = new PreparedMatch(grayCity, "map");
  for (const player of ["p2", "p3", "p4"]) table.act(player, { type: "join" });
  const map = {
    question: "map",
    picks: [0, 9, 10],
    name: "Zed Hall",
    places: ["Zed Weir", "Zed Zoo", "Zed Yard"],
  };
  table.act("p2", { type: "answer", ...map });
  table.act("p1", {
    type: "correct-answer",
    ...map,
    places: ["Zed Weir", "The Cages", "Zed Yard"],
  });

  expect(erased(table, "102").state.places.map(({ name, kind }) => [name, kind])).toEqual([
    ["The sovereign's home", "home"],
    ["", "water"],
    ["The Cages", "zoo"],
    ["", "dogs"],
  ]);
  expect(toRename(table)).toMatch(
    /shape of the kingdom.*Dangerous water and Wild dogs' turf.*Correct an answer/,
  );
  expectVerified(table);
});

test("an erased GM's foe fights on under a plain name, and their desk says what to write anew", async () => {
  const server = await openGame("magical-kitties");
  const [gm, calico] = server.players;
  await gm.loadsPack(`${NOTES}foes:\n  - name: Zeppelin Pilot\n    fierce: 6\n`);
  await gm.command("foe reveal", { foe: "Zeppelin Pilot" });
  await gm.erasesData();
  expect(server.state.foes).toMatchObject([{ name: "Foe", difficulties: { fierce: 6 } }]);
  expect(wordsOf(server.board)).toMatch(/can write these anew:\n• \*\*Foe\*\*, with `\/foe edit`/);

  await calico.press("Be the GM");
  expect((await calico.command("prep")).reads).toMatch(/edit or remove: Foe · Note/);
  expect(onDisk(server, "eppelin")).toBe(false);
});

test("the house loses its writer's lines, and keeps those that another typed alike", () => {
  const table = new PreparedMatch(laserKittens, "house");
  for (const player of ["p1", "p2", "p3"]) table.act(player, { type: "join", kitten: "random" });
  table.act("p1", { type: "house", situations: ["A moth"], npcs: ["Gran"] });
  table.act("p1", { type: "begin" }).act("p2", { type: "propose", premise: "Gran" });
  table.act("p1", { type: "pass" }).act("p3", { type: "pass" });
  table.act("p2", { type: "bid", card: table.state.kittens[1].hand[0] });
  table.act("p2", { type: "add-to-house", list: "npcs", line: "A moth" });

  const { house, phase } = erased(table, "101").state;
  expect([house, phase.premise]).toEqual([
    { situations: ["[erased]"], npcs: ["[erased 2]", "A moth"] },
    "Gran",
  ]);
  expect(toRename(table)).toContain("2 lines of the house sheet");
});

test("notes that a later host copied from the shelf go with their writer", async () => {
  const server = await openGame("magical-kitties");
  const [gm, calico] = server.players;
  await gm.loadsPack(NOTES);
  await (await gm.command("game host", { player: calico })).press("Offer it with my preparation");
  await calico.press("Be the GM");
  server.channel = server.discord.addChannel(server.guild);
  await calico.command("game start", { game: "magical-kitties" });
  await (await (await calico.command("prep")).press("Adventures and packs")).choose(
    /^Your preparation/,
  );
  expect((await calico.press("Load it")).reads).toContain("The plot");

  await gm.erasesData();
  expect([onDisk(server, "zeppelin"), onDisk(server, gm.id)]).toEqual([false, false]);
});

test("a name that came from a mention goes, from a stranger's too, and the same word typed stays", async () => {
  const server = await openGame("gray-city");
  const [mc, calico, manx] = server.players;
  const stranger = server.addPlayer("Quillon");
  await mc.command("scene start", { title: `Where is <@${stranger.id}>?` });
  await calico.command("say", { text: `I follow <@${manx.id}> and <@${stranger.id}>.` });
  await calico.command("say", { text: "A Manx has no tail." });
  await manx.erasesData();
  await mc.command("game end", { now: true });
  await stranger.erasesData();

  const { md, json } = await exported(server, mc);
  expect(md).toMatch(
    /Where is someone\?[\s\S]*I follow someone and someone\.[\s\S]*A Manx has no tail\./,
  );
  expect([onDisk(server, "Quillon"), onDisk(server, stranger.id)]).toEqual([false, false]);
  expect(verify(JSON.parse(json), GAMES)).toMatchObject({ ok: true, notReplayed: undefined });
});

test.each([
  ["named for the pitch", undefined, "Laser Kittens"],
  ["that someone has renamed", "Our Tuesday game", "Our Tuesday game"],
])("a thread %s ends up without its writer's words", async (_, renamed, name) => {
  const server = await startTestServer();
  const [tabby, calico] = server.players;
  await tabby.command("game start", {
    game: "laser-kittens",
    thread: true,
    pitch: "A purple zeppelin",
  });
  const thread = server.discord.channels().find(({ kind }) => kind === "thread");
  await calico.command("join", { character: "random" }, thread);
  if (renamed) thread.name = renamed;
  await tabby.erasesData();
  expect(thread.name).toBe(name);
});

test("a kick outlasts erasing and a sequel, until the host invites them", async () => {
  const server = await openGame("laser-kittens", { people: 4 });
  const [tabby, , manx] = server.players;
  await tabby.command("game kick", { player: manx });
  await manx.erasesData();
  expect(onDisk(server, manx.id)).toBe(false);
  expect((await manx.command("join", { character: "random" })).reads).toContain(
    "only if its host invites you",
  );

  await tabby.command("game end", { now: true });
  await (await tabby.command("game sequel")).press("Open the sequel");
  expect((await manx.command("join", { character: "random" })).reads).toContain(
    "only if its host invites you",
  );
  await tabby.command("game invite", { player: manx });
  await manx.command("join", { character: "random" });
  expect(server.state.kittens).toHaveLength(1);
});

test("a French book calls an erased player so in French", async () => {
  const server = await openGame("magical-kitties", { locale: "fr" });
  const [gm, calico] = server.players;
  await (await (await calico.command("preferences")).press(/^Effacer/)).press("Tout effacer");
  const { md, html } = await exported(server, gm);
  expect(md + html).not.toContain("former player");
  expect(md).toMatch(/Tabby, .+ et Manx/);
});

const client = (server) => server.bot.store.db.$client;

test.each(cases(GAMES, "gray-city"))(
  "erasing from $title with an unreadable state mends it from its log",
  async (game) => {
    const server = await openGame(game.id, { people: 4 });
    const [host, calico, manx] = server.players;
    await calico.command("say", { text: "A purple zeppelin" });
    await manx.command("say", { text: "A green submarine" });
    const others = game.rules
      .characters(server.state)
      .flatMap(({ player, name }) => (player === "p2" ? [] : name));
    client(server).exec("UPDATE tables SET state = substr(state, 1, 200)");

    await calico.erasesData();
    expect(game.rules.characters(server.state).map(({ name }) => name)).toEqual(others);
    expect(onDisk(server, "zeppelin")).toBe(false);
    await host.command("game end", { now: true });
    const { md, json } = await exported(server, host);
    expect(md).toContain("A green submarine");
    expect(verify(JSON.parse(json), GAMES)).toMatchObject({ ok: true, notReplayed: undefined });
  },
);

test("with neither a state nor a log that replays, the game still stays, without their words", async () => {
  const server = await openGame("laser-kittens");
  const [, calico, manx] = server.players;
  await calico.command("captain", { premise: "A purple zeppelin" });
  await manx.command("say", { text: "A green submarine" });
  client(server).exec(
    "UPDATE tables SET state = state || '}'; UPDATE log SET told = '{' WHERE position = 1",
  );
  await calico.erasesData();
  expect([onDisk(server, "zeppelin"), onDisk(server, "submarine"), server.position]).toEqual([
    false,
    true,
    5,
  ]);
});

test.each([
  ["action", "{"],
  ["action", "null"],
  ["told", '[{"by":"game","event":{"type":"no-such"}}]'],
  ["told", "7"],
  ["draws", ""],
])("a log row whose %s is %j harms no status, export, undo or erasure", async (column, value) => {
  const server = await openGame("gray-city");
  const [mc, calico, manx] = server.players;
  await mc.command("scene start", { title: "The docks" });
  await calico.command("move", { goal: "A purple zeppelin", dice: 1 });
  await manx.command("move", { goal: "A lost move", dice: 1 });
  client(server)
    .prepare(`UPDATE log SET ${column} = ? WHERE position = ?`)
    .run(value, server.position);

  await mc.command("game status");
  expect(wordsOf(server.board)).toContain("The docks");
  expect((await mc.command("undo")).reads).toContain("can no longer be read");
  await calico.erasesData();
  expect(onDisk(server, "zeppelin")).toBe(false);
  await mc.command("game end", { now: true });
  const { md, json } = await exported(server, mc);
  expect(md).toContain("The docks");
  expect(verify(JSON.parse(json), GAMES)).toMatchObject({
    ok: true,
    notReplayed: expect.stringContaining("could not read"),
  });
});
