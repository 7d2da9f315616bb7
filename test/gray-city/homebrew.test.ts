import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { castOf } from "../../src/engine/game.ts";
import { GAMES } from "../../src/games/catalog.ts";
import { HOMEBREW_LIMITS as LIMITS } from "../../src/games/gray-city/homebrew/definitions.ts";
import { grayCity } from "../../src/games/gray-city/index.ts";
import { openClaims } from "../../src/games/gray-city/rules/roll.ts";
import { decodeStake, encodeStake } from "../../src/games/gray-city/screens/stake.ts";
import { loadAction } from "../../src/table/features/prep/desk.ts";
import { verify } from "../../src/table/history/verify.ts";
import { filesOf, reading } from "../prep/support.ts";
import { type Player, startTestServer, type TestServer } from "../support/discord.ts";
import { checkEveryScreen, checkPage, playRandomly } from "../support/random-play.ts";
import { CityTable, mc as MC } from "./table.ts";

const EXAMPLE = readFileSync("docs/packs.md", "utf8").match(/## Homebrew.*?```yaml\n(.*?)```/s)[1];
/** Something of each text in the example. */
const ITS_WORDS =
  /Sweep|chimney|Singed|Limping|lungs|Soot|Smudged|Coughing|flue|the rain|lookout|the street|Roofwise|tiles/;

const catOf = (server: TestServer, name = "Ash") =>
  server.state.cats.find((cat) => cat.name === name);

function stored({ bot: { store }, channel }: TestServer) {
  const row = store.tables.latestIn(channel.id);
  return JSON.stringify([row, store.log.since(row.key, 0)]);
}

async function expectVerified(server: TestServer, player: Player) {
  await player.command("game export");
  const { id } = player.person
    .sees(server.channel)
    .flatMap(({ attachments }) => attachments)
    .findLast(({ filename }) => filename.endsWith(".json"));
  const record = JSON.parse(Buffer.from(server.discord.uploads.get(id)).toString());
  const outcome = verify(record, GAMES);
  expect(outcome, JSON.stringify(outcome)).toMatchObject({ ok: true, notReplayed: undefined });
}

async function inLobby(options = {}) {
  const server = await startTestServer(options);
  await server.players[0].command("game start", { game: "gray-city" });
  return server;
}

/** Calico plays Ash the Sweep, beside a Gremlin, whose bond moves no dice unasked. */
async function inScene(pack = EXAMPLE) {
  const server = await inLobby();
  const [mc, calico, manx] = server.players;
  await mc.loadsPack(pack);
  await calico.command("join", { character: "sweep", name: "Ash" });
  await manx.command("join", { character: "gremlin", name: "Radar" });
  await mc.command("game begin");
  await mc.command("scene start");
  return server;
}

async function grant(mc: Player, cat: string, from: string, move: string) {
  await (await (await mc.command("mc")).choose(cat)).press("Grant a move");
  await (await mc.choose(from)).choose(move);
}

async function openSequel(player: Player) {
  await player.command("game end", { now: true });
  await (await player.command("game sequel")).press("Open the sequel");
}

function loaded(table: CityTable, entries) {
  return table.table(MC, loadAction(grayCity, [], entries, table.view()));
}

test("the example sheet is offered, explained, played through a last box, and verified", async () => {
  const server = await inLobby();
  const [mc, calico, manx] = server.players;
  await mc.loadsPack(EXAMPLE);
  expect(server.said).toContain("New homebrew");
  expect((await manx.command("help", { topic: "sweep" })).reads).toMatch(
    /9 dice a scene.*Smudged → Coughing → Lost up the flue.*house rule/s,
  );
  expect((await manx.command("help", { topic: "up the flue" })).reads).toContain(
    "It adds 3 bonus dice to a roll. It costs 1 die. Once a scene.",
  );
  expect((await calico.press("Join")).reads).toContain("**Sweep** (homebrew)");
  await (await calico.choose(/Sweep/)).press("Make my Sweep");
  await calico.fill({ name: "Ash", moves: ["h2"] });
  await manx.command("join", { character: "gremlin", name: "Radar" });
  await mc.command("game begin");
  await mc.command("scene start");
  expect(catOf(server).pool).toBe(9);
  expect(castOf(grayCity, server.state, undefined)[0].likeness.figure).toBe("scruffy");

  await calico.command("special", { move: "Up the flue" });
  expect(catOf(server).pool).toBe(9 - 1);
  await calico.command("move", { dice: 2, using: "Bond with Radar" });
  expect(catOf(server).roll.faces).toHaveLength(2 + 3 + 1);
  expect(catOf(server).pool).toBe(9 - 1 - 2);
  await (await (await (await mc.command("mc")).choose("Ash")).press("Cancel the move")).press(
    "Cancel it",
  );
  expect((await calico.command("special", { move: "Up the flue" })).reads).toContain(
    "once a scene",
  );

  for (const box of [1, 2]) {
    await (await calico.command("move", { dice: 0 })).press("Confirm");
    expect(catOf(server).marks.first).toBe(box);
  }
  expect((await mc.suggestions("adjust", "counter", "soot"))[0].name).toContain("(Soot)");
  await server.restart();
  expect((await calico.command("move", { dice: 0 })).reads).toContain("Last box of Soot");
  await (await calico.press("Move all the same")).press("Confirm, and mark a last box");
  expect(server.said).toContain("has reached a last box: **Lost up the flue**");
  await (await (await calico.press("My next step")).press("Let Ash go")).press("Farewell");
  expect(server.state.kept).toMatchObject([{ retired: true, character: { name: "Ash" } }]);

  await mc.command("game end", { now: true });
  for (const player of [mc, manx]) await expectVerified(server, player);
});

test("the desk's forms write a sheet and a move, which a pack brings back the same", async () => {
  const server = await inLobby();
  const [mc, calico] = server.players;
  await (await (await mc.command("prep")).choose("Homebrew sheet")).fill({ name: "Monk" });
  expect(server.state.homebrew.sheets).toMatchObject([{ name: "Monk", dice: 8, healing: 2 }]);
  await (await mc.press("Dice and Harm")).fill({ dice: ["6"], harm: "Sore\nGone" });
  await (await mc.press("Add a slot")).fill({ name: "I stay calm", track: "Doubt\nUneasy" });
  expect(mc.reads).toContain("A track has 2 to 5 boxes.");
  await (await (await mc.command("prep")).choose("Monk")).press("Add a slot");
  await mc.fill({ name: "I stay calm", track: "Doubt\nUneasy\nFaithless", recovery: "Pray" });
  await (await mc.press("Bond")).fill({ name: "novice", bonus: ["2"] });

  await (await (await mc.command("prep")).choose("Homebrew move")).fill({ name: "Chant" });
  await (await mc.press("Cost and bonus")).fill({ sheet: "Munk" });
  expect(mc.reads).toContain("names a sheet that is not");
  await (await (await mc.command("prep")).choose("Chant")).press("Cost and bonus");
  await mc.fill({ cost: ["2"], once: ["game"], sheet: "monk" });
  await (await (await (await mc.command("prep")).choose("Monk")).press("Edit")).fill({
    name: "Hermit",
  });
  const { homebrew } = server.state;
  expect(homebrew).toMatchObject({
    sheets: [
      {
        ...{ id: "h1", name: "Hermit", dice: 6, harm: ["Sore", "Gone"] },
        slots: [{ track: { name: "Doubt", boxes: ["Uneasy", "Faithless"], recovery: "Pray" } }],
        bond: { name: "novice", bonus: 2 },
      },
    ],
    moves: [{ id: "h2", cost: 2, once: "game", sheet: "h1" }],
  });
  await mc.loadsPack(filesOf(server, await mc.command("pack export"))[0]);
  expect(server.state.homebrew).toEqual(homebrew);

  await calico.command("join", { character: "Hermit", name: "Ash" });
  await (await (await (await mc.command("prep")).choose("Hermit")).press("Remove")).press(
    "Remove it",
  );
  expect(server.state.homebrew.sheets).toEqual([]);
  expect((await calico.command("sheet")).reads).toMatch(/the Hermit.*Chant/s);
  await (await mc.command("undo")).press(/^Undo|^Take/);
  expect(server.state.homebrew).toEqual(homebrew);
});

test("a sheet with only a name is taken and edited through its forms", async () => {
  const server = await inLobby();
  const [mc, calico] = server.players;
  await mc.loadsPack("pack: 1\ngame: gray-city\nsheets:\n  - name: Stray");
  await (await (await calico.press("Join")).choose(/Stray/)).press("Make my Stray");
  await (await (await calico.fill({})).press("Edit my cat")).fill({ name: "Ash" });
  expect(catOf(server).moves).toEqual([]);
  expect(server.said).toContain(", the Stray.");
});

test("the MC grants a homebrew move and one of ours, and a cat keeps them while it is away", async () => {
  const server = await inScene();
  const [mc, calico, manx] = server.players;
  await grant(mc, "Radar", "homebrew", "Roofwise");
  await grant(mc, "Ash", "dandy", "Cuddle monster");
  expect(server.said).toContain("The MC grants **Radar** **Roofwise**");
  await manx.command("move", { dice: 3, using: "roofwise" });
  expect(catOf(server, "Radar").roll.faces).toHaveLength(3 + 1);
  await calico.command("special", { move: "Cuddle monster" });
  expect(catOf(server).pool).toBe(9 + 2);

  const before = server.state.cats.map(({ bond, moves }) => ({ bond, moves }));
  for (const player of [calico, manx]) {
    await player.command("leave");
    await (await player.command("join")).press(/^Play .* again$/);
  }
  expect(server.state.cats).toMatchObject(before);
});

test.each(["this game", "a sequel's sequel"])(
  "erasing the MC takes their homebrew's words from %s, which plays on and verifies",
  async (where) => {
    const server = await inScene();
    const [mc, calico, manx] = server.players;
    await grant(mc, "Radar", "homebrew", "Roofwise");
    await calico.command("special", { move: "Up the flue" });
    await (await calico.command("move", { dice: 0 })).press("Confirm");
    if (where !== "this game") {
      await mc.command("game end", { now: true });
      await (await manx.command("game sequel")).press("Open the sequel");
      await openSequel(manx);
      await (await calico.command("join")).press("Play Ash again");
    }
    expect(stored(server)).toMatch(ITS_WORDS);
    await mc.erasesData();
    expect(stored(server)).not.toMatch(ITS_WORDS);
    expect((await calico.command("sheet")).reads).toMatch(/Ash, the Homebrew sheet.*3 bonus dice/s);
    if (where === "this game") await manx.press("Be the MC");
    await manx.command("game end", { now: true });
    for (const player of [manx, calico]) await expectVerified(server, player);
  },
);

test("erasing a player in a sequel leaves the MC's homebrew alone", async () => {
  const server = await inScene();
  const [mc, calico] = server.players;
  const { homebrew } = server.state;
  await openSequel(mc);
  await (await calico.command("join")).press("Play Ash again");
  await calico.erasesData();
  expect(stored(server)).not.toMatch(/\bAsh\b|Homebrew sheet/);
  expect(server.state.homebrew).toEqual(homebrew);
  await mc.loadsPack(filesOf(server, await mc.command("pack export"))[0]);
  expect(server.state.homebrew).toEqual(homebrew);
  await mc.command("game end", { now: true });
  await expectVerified(server, mc);
});

test("a new MC's rewriting outlasts the erasing of the first", async () => {
  const server = await inScene();
  const [mc, calico] = server.players;
  const korat = await server.addGuest("Korat");
  await (await mc.command("game host", { player: korat })).press("Offer only the table");
  await korat.press("Be the MC");
  await korat.loadsPack("pack: 1\ngame: gray-city\nsheets:\n  - name: SWEEP\n    dice: 5");
  await mc.erasesData();
  expect(server.state.homebrew.sheets).toMatchObject([{ id: "h1", name: "SWEEP", dice: 5 }]);
  expect(catOf(server).homebrew.sheets).toMatchObject([{ name: "Homebrew sheet", dice: 9 }]);
  await korat.command("game end", { now: true });
  for (const player of [korat, calico]) await expectVerified(server, player);
});

test("an MC's blanks and markup stay text", async () => {
  const server = await inScene(EXAMPLE.replace("Any chimney is", "A {cat} **is** <@1>"));
  await server.players[1].command("special", { move: "Up the flue" });
  expect(
    server.posts
      .map(({ content }) => content)
      .join()
      .replaceAll("\u2060", ""),
  ).toMatch(/Ash uses Up the flue\. A \{cat\} \\\*\\\*is\\\*\\\* \\<@\u200b1/);
});

test("what a sheet leaves out is in the reader's language, and its own words are not", () => {
  const table = loaded(new CityTable(), [{ kind: "sheet", name: "Heal" }]);
  const [{ title, text }] = grayCity.tableHelp(table.view());
  expect(title.in("fr")).toContain("Heal");
  expect(text.in("fr")).not.toMatch(/Wincing|I get out unscathed/);
});

function sweeps() {
  const table = loaded(new CityTable(), [
    ...reading(EXAMPLE).entries,
    { kind: "sheet", name: "B" },
  ]);
  for (const [at, sheet] of ["h1", "h2", "gremlin"].entries())
    table.act(`p${at + 2}`, { type: "join", sheet });
  for (const player of ["p2", "p3"]) table.act(player, { type: "bond", partner: "p4" });
  return table.act(MC, { type: "begin" }).act(MC, { type: "start-scene" });
}

test("healing, recoveries, waiting dice and two bonds to one cat", () => {
  const table = sweeps();
  expect(table.statuses("gremlin")).toEqual(["h1-tie", "h2-tie"]);
  expect(table.cannotUse("h1", "h1-first-clear")).toBe("unmet");
  table.use("h1", "h3").move("h1", [], { harmsWay: true });
  expect(table.cat("h1").marks).toEqual({ first: 1, harm: 1 });
  expect(table.statuses("h1")).toContain("h3-bonus");
  table.nextScene().use("h1", "heal").use("h1", "h1-first-clear");
  expect(table.news()).toContain("Smudged");
  expect(table.cat("h1")).toMatchObject({ pool: 9 - 1, marks: { first: 0, harm: 0 } });
  expect(table.rolledFromOne("h1")).toBe(1);
  expect(table.use("h1", "h3").rolledFromOne("h1")).toBe(1 + 3);
  expect(table.rolledFromOne("h1")).toBe(1);
});

test("any cat learns a move of no sheet, and only the MC writes or grants one", () => {
  const table = sweeps().set("gremlin", { unlearned: 2 });
  expect(table.refusal("p4", { type: "learn", move: "h3" })).toBe("cannot-learn");
  expect(table.act("p4", { type: "learn", move: "h4" }).news()).toContain("Roofwise");
  expect(table.refusal(MC, { type: "grant", player: "p4", move: "h4" })).toBe("cannot-grant");
  expect(table.refusal(MC, { type: "grant", player: "p2", move: "rare-stock" })).toBe(
    "cannot-grant",
  );
  expect(table.refusal("p4", { type: "grant", player: "p4", move: "h3" })).toBe("not-host");
  expect(table.refusal("p4", { type: "homebrew", remove: "h1" })).toBe("not-host");
  table.act(MC, { type: "homebrew", remove: "h4" });
  table.act(MC, { type: "homebrew", moves: [{ name: "Another" }] });
  expect(table.state.homebrew.moves.map(({ id }) => id)).toEqual(["h3", "h5"]);
});

test("the most homebrew that a table holds fits Discord, and no more is taken", () => {
  const worst = (length: number, mark = "") => mark.padEnd(length, " wide*").trim();
  const [label, text] = [worst(LIMITS.label), worst(LIMITS.text)];
  const name = (at: number) => worst(LIMITS.name, String(at));
  const boxes = Array(5).fill(label);
  const track = { name: name(0), boxes, recovery: label };
  const table = loaded(new CityTable(), [
    ...Array.from({ length: LIMITS.sheets }, (_, at) => ({
      ...{ kind: "sheet", name: name(at), text, goal: label, harm: boxes },
      slots: Array(LIMITS.slots).fill({ name: label, filled: text, empty: text, track }),
      bond: { name: name(0), text, bonus: 3 },
    })),
    ...Array.from({ length: LIMITS.moves }, (_, at) => ({
      ...{ kind: "move", name: name(at), text, bonus: 3, cost: Number(at > 12) },
      sheet: at < LIMITS.movesOnSheet ? name(0) : undefined,
    })),
  ]);
  expect(table.refusal(MC, { type: "homebrew", sheets: [{ name: "A" }] })).toBe("homebrew-full");
  expect(
    table.refusal(MC, { type: "homebrew", moves: [{ id: "h20", name: "A", sheet: "h1" }] }),
  ).toBe("sheet-full");
  for (const topic of grayCity.tableHelp(table.view())) checkPage(topic);
  table.act("p2", { type: "join", sheet: "h1", moves: ["h7", "h8"] });
  table.act("p3", { type: "join", sheet: "h2" });
  table.act(MC, { type: "begin" }).act(MC, { type: "start-scene" }).set("h2", { unlearned: 1 });
  for (let id = 9; id < 7 + LIMITS.movesOnCat; id++) table.rule("grant", "h1", { move: `h${id}` });
  expect(table.refusal(MC, { type: "grant", player: "p2", move: "h20" })).toBe("cannot-grant");
  for (const player of [MC, "p2", "p3", "p9"]) checkEveryScreen(table, player, 3);

  const claims = openClaims(table.state, table.cat("h1")).map(({ part }) => part.id);
  const stake = { dice: 2, harmsWay: true, claims };
  expect(decodeStake(table.view("p2"), table.cat("h1"), encodeStake(stake))).toEqual(stake);
  table.act("p2", { type: "roll", goal: "", ...stake });
  expect(table.cat("h1").roll.faces).toHaveLength(2 + 3 * (LIMITS.movesOnCat + 1));
  checkEveryScreen(table, "p2", 2);
  expect(table.assign("h1").news().length).toBeLessThan(1800);
});

test.each(["a", "b", "c"])("random play %s with homebrew never sticks", (seed) => {
  const options = { seed, people: 5, actions: 300, disturbed: 5, avoid: ["close", "conclude"] };
  playRandomly(grayCity, options, sweeps());
});

test("a game without homebrew stores nothing of it", () => {
  const table = new CityTable().act("p2", { type: "join" });
  expect(JSON.stringify([table.state, table.events])).not.toContain("homebrew");
});
