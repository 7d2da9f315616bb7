/** One account with several kitties. */

import { describe, expect, test } from "vitest";
import { castOf } from "../../src/engine/game.ts";
import { GAMES } from "../../src/games/catalog.ts";
import { magicalKitties } from "../../src/games/magical-kitties/index.ts";
import { createServices } from "../../src/table/core/model/services.ts";
import { regulars, tally } from "../../src/table/core/reducer/vote.ts";
import { readTable } from "../../src/table/core/storage/tables.ts";
import { portraitOf } from "../../src/table/features/portraits/portraits.ts";
import { verify } from "../../src/table/history/verify.ts";
import { FEATURES } from "../../src/table/index.ts";
import { exported } from "../book/files.ts";
import { startTestServer } from "../support/discord.ts";
import { EVERY_GAME } from "../support/games.ts";
import { greensOf } from "../support/green.ts";
import { read } from "../support/match.ts";
import { labelsOf, wordsOf } from "../support/messages.ts";
import { eraseAtOnce, StoredMatch } from "../table/stored-match.ts";
import { gm, inScene, mochi, pickle } from "./table.ts";

const join = (seat, name?) => ({ type: "play", seat, action: { type: "join", name } });
const seats = ({ state }) => state.kitties.map(({ player }) => player);
const kept = ({ state }) => state.kept.map(({ character }) => character.player);
const why = (table, player, action) => read(table.attempt(player, action).reason ?? "accepted");
/** Mochi's player has two more. */
const family = () => inScene(2).table(mochi, join("p2a", "Bean")).table(mochi, join("p2b", "Dot"));

describe("extra seats", () => {
  test("are their owner's alone, among the eight, and behind the door", () => {
    const table = family();
    expect(
      why(table, pickle, { type: "play", seat: "p2a", action: { type: "story", text: "Hi" } }),
    ).toContain("not yours");
    expect(why(table, pickle, { type: "leave", seat: "p2a" })).toContain("no seat");
    expect(why(table, gm, { type: "offer-host", player: "p2a" })).toContain("can't take");
    table.table(gm, { type: "door", door: "invited" });
    expect(why(table, "p7", join("p7a"))).toContain("by invitation");
    for (const letter of "abcd") table.table(gm, join(`p1${letter}`));
    expect(why(table, mochi, join("p2c"))).toContain("All 8 seats");
  });

  test("give no vote, and the GM's no power", () => {
    const table = family().table(gm, join("p1a")).table(mochi, { type: "vote", player: mochi });
    expect(regulars(magicalKitties, table.match)).toEqual([mochi, pickle]);
    expect(tally(magicalKitties, table.match, mochi)).toEqual({ votes: 1, needed: 2 });
    expect(why(table, gm, { type: "play", seat: "p1a", action: { type: "award" } })).toContain(
      "Only the GM",
    );
  });

  test("are away one at a time, or all together", () => {
    const table = family().table(mochi, { type: "away", away: true, seat: "p2a" });
    expect(table.news()).toContain("**Bean** is away");
    table.act(gm, { type: "call", attribute: "cute" });
    const called = () => table.state.kitties.flatMap(({ player, call }) => (call ? player : []));
    expect(called()).toEqual([mochi, pickle, "p2b"]);
    table.table(mochi, { type: "away", away: true });
    expect(called()).toEqual([pickle]);
    expect(table.table(mochi, { type: "away", away: false }).match.tableState.away).toEqual([]);
  });

  test("leave one at a time or together, and are kept", () => {
    const table = family().table(mochi, { type: "leave", seat: mochi });
    expect([seats(table), regulars(magicalKitties, table.match)]).toEqual([
      [pickle, "p2a", "p2b"],
      [pickle, mochi],
    ]);
    table.table(mochi, { type: "leave" });
    expect([seats(table), kept(table)]).toEqual([[pickle], [mochi, "p2a", "p2b"]]);
    expect(
      table.table(mochi, { type: "return", id: table.position, seat: "p2b" }).kitty("p2b").name,
    ).toBe("Dot");
  });

  test("do not refill the Treats of a kitty that has left", () => {
    const table = inScene(2).set(mochi, { treats: 0 }).table(mochi, { type: "leave" });
    expect(table.table(mochi, join("p2a")).kitty("p2a").treats).toBe(0);
  });

  test("that are freed stay so until an invitation, and a kick takes them all", () => {
    const table = family().table(gm, { type: "kick", player: mochi, seat: "p2a" });
    expect(seats(table)).toEqual([mochi, pickle, "p2b"]);
    expect(why(table, mochi, join("p2c"))).toContain("/game invite");
    table.table(gm, { type: "invite", player: mochi }).table(mochi, join("p2c"));
    table.table(gm, { type: "kick", player: mochi });
    expect([seats(table), kept(table).length]).toEqual([[pickle], 4]);
    expect(why(table, mochi, join("p2d"))).toContain("only if its host invites you");
  });

  test("play on when their owner becomes the GM", () => {
    expect(seats(family().handOver(mochi))).toEqual([pickle, "p2a", "p2b"]);
  });

  test("are erased with their owner, words and all, and the record replays", () => {
    const table = new StoredMatch(magicalKitties, "children");
    table
      .table(pickle, join(undefined))
      .table(mochi, join("p2a", "Zebedee"))
      .table(mochi, join("p2b", "Xanthe"));
    table.table(mochi, { type: "leave", seat: "p2b" });
    eraseAtOnce(table.services, "102");
    table.reload().table(gm, { type: "end-now" });
    expect([seats(table), kept(table)]).toEqual([[pickle], []]);
    expect(JSON.stringify(table.documents())).not.toMatch(/Zebedee|Xanthe/);
    expect(verify(table.record, EVERY_GAME)).toMatchObject({ ok: true, notReplayed: undefined });
  });
});

async function make(player, name) {
  await player.press("Make my own");
  await player.fill({ name, attributes: ["3-2-1"], power: "Cloud paws" });
}

async function add(player) {
  return player.press(/^Add (a|another) kitty$/);
}

/** Tabby is the GM, with Sprout. Calico has Mochi and Bean, and Manx has only Pickle. */
async function withChildren() {
  const server = await startTestServer();
  const [tabby, calico, manx] = server.players;
  await tabby.command("game start", { game: "magical-kitties" });
  await make(await calico.press("Join"), "Mochi");
  await make(await manx.press("Join"), "Pickle");
  await make(await add(calico), "Bean");
  await make(await add(tabby), "Sprout");
  await tabby.command("game begin");
  return server;
}

const first = (server, player) =>
  player.does(player.person.press(server.board, labelsOf(server.board)[0]));
const kitty = (server, name) => server.state.kitties.find((each) => each.name === name);

describe("through the client", () => {
  test("the owner is pinged once, and the first button opens the kitty that is awaited", async () => {
    const server = await withChildren();
    const [tabby, calico, manx] = server.players;
    await (await tabby.command("roll", { attribute: "cute", player: calico.id })).press("Bean");
    expect([kitty(server, "Mochi").call, kitty(server, "Bean").call?.attribute]).toEqual([
      undefined,
      "cute",
    ]);
    await server.restart();
    expect((await first(server, calico)).reads).toContain("Bean");
    expect((await calico.command("tables")).reads).toContain("Waiting for you");
    await first(server, calico);
    await calico.press(/^Pass/);
    expect(server.said).toContain("**Bean** passes");

    await server.wait(1);
    await tabby.command("roll", { attribute: "cute" });
    expect(await server.pingsDuring(() => tabby.press("The GM"))).toEqual([["Calico", "Manx"]]);
    expect(server.board.content.split(`<@${calico.id}>`)).toHaveLength(2);
    expect(labelsOf((await first(server, calico)).screen)).toEqual(["Mochi", "Bean"]);
    expect((await first(server, manx)).reads).not.toContain("Who is acting?");
  });

  test("a command asks who is acting only when there is a choice", async () => {
    const server = await withChildren();
    const [tabby, calico, manx] = server.players;
    await (await calico.command("treat", { text: "It rains fish" })).press("Bean");
    await manx.command("treat", { text: "It stops" });
    await tabby.command("adjust", { counter: "p2.treats", value: 0 });
    await calico.command("treat", { text: "It snows" });
    expect(["Mochi", "Bean", "Pickle", "Sprout"].map((name) => kitty(server, name).treats)).toEqual(
      [0, 0, 1, 2],
    );
    expect(
      (await (await manx.command("sheet", { player: calico.id })).press("Bean")).reads,
    ).toMatch(/^Bean.*Played by Calico/s);
    expect((await manx.command("sheet", { player: tabby.id })).reads).toMatch(/^Sprout/);

    await (await calico.command("say", { text: "Mew!" })).press("Bean");
    expect(server.posts.find((post) => wordsOf(post).includes("Mew!"))).toSatisfy((post) =>
      JSON.stringify(post).includes("Bean"),
    );
    expect(labelsOf((await tabby.command("say", { text: "Hm" })).screen)).toEqual([
      "Sprout",
      "Narrator",
    ]);
    await (await (await calico.command("sheet")).press("Bean")).press("Portrait");
    await calico.choose("Lilac coat");
    expect(server.bot.store.portraits.get(1, "p2a").looks).toContain("lilac");
  });

  test("no foe's secret shows on the screens of the GM's kitty", async () => {
    const server = await withChildren();
    const [tabby] = server.players;
    await (await (await first(server, tabby)).press("The GM")).press("Add a foe");
    await (await tabby.press("Make a foe")).fill({
      name: "Troll",
      cute: ["5"],
      cunning: ["3"],
      fierce: ["6"],
      limit: ["25"],
    });
    for (const open of [() => tabby.press("Foes", server.board), () => tabby.command("foe list")]) {
      expect((await open()).reads).toBe("Who is acting?");
      expect((await tabby.press("Sprout")).reads).toContain("Cute ?, Cunning ?, Fierce ?");
      expect((await (await open()).press("The GM")).reads).toContain("Cute 5");
    }

    // The roll leaves the GM a complication to pick, and that does not open by itself.
    while (kitty(server, "Sprout").check?.awaits !== "complication") {
      if (kitty(server, "Sprout").check) await tabby.press("Keep it");
      else
        await (await tabby.command("roll", { attribute: "fierce", foe: "Troll" })).press("Sprout");
      expect(tabby.reads).not.toMatch(/25|Cute 5|goes wrong\?/);
    }
    expect((await first(server, tabby)).reads).toContain("Who is acting?");
  });

  test("a second child is offered another kitty at every way in, and replaces nobody", async () => {
    const server = await startTestServer();
    const [tabby, calico] = server.players;
    await tabby.command("game start", { game: "magical-kitties" });
    await make(await calico.press("Join"), "Mochi");
    expect(labelsOf((await first(server, calico)).screen)).toContain("Add another kitty");
    expect(labelsOf((await tabby.press("Join", server.board)).screen)).toContain("Add a kitty");
    await make(await (await calico.press("Join", server.board)).press("Add another kitty"), "Bean");
    await tabby.command("game begin");
    await calico.command("join", { character: "random" });
    await make(await calico.press("Add another kitty", calico.screen), "Dot");
    expect(server.state.kitties.map(({ name }) => name)).toEqual(["Mochi", "Bean", "Dot"]);
    expect(server.state.kept).toEqual([]);
  });

  test("someone who has become the GM is offered their kitty, here and in a sequel", async () => {
    const server = await withChildren();
    const [tabby, , manx] = server.players;
    await (await manx.command("portrait")).choose("Red eyes");
    const face = () => {
      const services = createServices(server.bot.store, GAMES, FEATURES);
      const table = readTable(services, server.bot.store.tables.latestIn(server.channel.id));
      const member = castOf(table.game, table.match.state, undefined).find(
        ({ name }) => name === "Pickle",
      );
      return portraitOf(services, table, member).looks;
    };
    const looks = face();
    expect(looks.eyes).toBe("red");
    await tabby.command("game host", { player: manx });
    await first(server, manx);
    await manx.press(greensOf(manx.screen)[0].label);
    expect(server.state.host).toBe(pickle);
    await (await manx.command("join")).press("Play Pickle again");
    expect([kitty(server, "Pickle").player, kept(server)]).toEqual(["p3a", []]);
    expect(face()).toEqual(looks);
    await (await manx.command("undo")).press("Take it back");
    expect([kept(server), face()]).toEqual([[pickle], looks]);

    await manx.command("game end", { now: true });
    await (await manx.command("game sequel")).press("Open the sequel");
    await (await manx.press("Join", server.board)).press("Play Pickle again");
    await (await tabby.press("Join", server.board)).press("Play Sprout again");
    expect(kitty(server, "Pickle").player).toBe(`${server.state.host}a`);
    expect([server.state.kitties.length, face()]).toEqual([2, looks]);
    await manx.command("game begin");
    const { md } = await exported(server, manx);
    expect([md.includes("Sprout"), /Mochi|Bean|is kept/.test(md)]).toEqual([true, false]);
  });

  test("turns come to a shared phone one kitty after another, and the GM's only when asked", async () => {
    const server = await withChildren();
    const [tabby, calico] = server.players;
    expect(tabby.panel.embeds).toMatchObject([{ title: "Who is acting?" }]);
    await (await tabby.press("The GM", tabby.panel)).press("Ask for Cute");
    expect(tabby.panel.embeds[0].title).toMatch(/^Sprout · Roll/);
    expect(greensOf(calico.panel).map(({ label }) => label)).toEqual(["Mochi", "Bean"]);
    await (await calico.press("Mochi", calico.panel)).press("Pass");
    expect(calico.panel.embeds[0].title).toMatch(/^Bean · Roll/);
  });

  test("each kitty leaves, comes back, and is brought to another table", async () => {
    const server = await withChildren();
    const [, calico, manx] = server.players;
    await (await calico.command("leave")).press("Bean");
    expect(seats(server)).toEqual([mochi, pickle, "p1a"]);
    await (await add(calico)).press("Play Bean again");
    expect(kitty(server, "Bean").player).toBe("p2a");
    await (await (await calico.press("Play as…")).press("Bean")).press("Bean is away");
    expect(wordsOf(server.board)).toContain("Away: Bean (Calico)");

    const other = server.discord.addChannel(server.guild);
    await manx.command("game start", { game: "magical-kitties" }, other);
    await (await (await calico.command("kitty", {}, other)).press("Bring one over")).choose(/Bean/);
    await (await calico.press("Join", server.boardIn(other))).press("Add another kitty");
    await (await calico.press("Bring one over")).choose(/Mochi/);
    expect(wordsOf(server.boardIn(other))).toMatch(/Bean\*\* \(Calico\).*Mochi\*\* \(Calico\)/s);
  });
});
