import { describe, expect, test } from "vitest";
import { seedHash } from "../../src/engine/chance.ts";
import { RULES_VERSION } from "../../src/engine/game.ts";
import { laserKittens } from "../../src/games/laser-kittens/index.ts";
import { logOf, story } from "../../src/table/core/storage/log.ts";
import { addPassage } from "../../src/table/core/storage/passages.ts";
import { checkOf, GameRecord, sealOf } from "../../src/table/history/record-format.ts";
import { verify } from "../../src/table/history/verify.ts";
import { openGame, startTestServer } from "../support/discord.ts";
import { EVERY_GAME } from "../support/games.ts";
import { cases, longTest } from "../support/long-tests.ts";
import { wordsOf } from "../support/messages.ts";
import { playRandomly } from "../support/random-play.ts";
import { StoredMatch } from "./stored-match.ts";

/** A game with pauses and undos in it, which has not ended. */
function played(game, seed) {
  const table = new StoredMatch(game, seed);
  const after = () => {
    if (table.position % 17 === 0 && table.lastAction) table.undo();
    while (table.state.stage === "over") table.undo();
    if (table.position % 41 === 0)
      table.table("p2", { type: "pause" }).table(table.state.host, { type: "resume" });
  };
  return playRandomly(game, { seed, people: 5, actions: 150, disturbed: 5, after }, table);
}

function finished(game, seed) {
  const table = played(game, seed);
  return table.table(table.state.host, { type: "end-now" });
}

/** As a forger would, who knows how the entries are chained. */
function resealed(record) {
  let check = record.seedHash;
  for (const entry of record.entries) entry.check = check = checkOf(check, entry);
  return Object.assign(record, { seal: sealOf(record) });
}

describe.each(cases(EVERY_GAME, "laser-kittens"))("$title", (game) => {
  test.each(cases(["a", "b", "c"]))(
    "random game %s verifies, and stops when it is altered",
    (seed) => {
      const table = finished(game, seed);
      const { record } = table;
      const altered = (change) => {
        const copy = structuredClone(record);
        change(copy);
        return copy;
      };
      expect(verify(GameRecord.parse(record), EVERY_GAME)).toMatchObject({
        ok: true,
        seedHash: seedHash(table.seed),
        notReplayed: undefined,
      });

      const drew = record.entries.findLast(({ draws }) => draws.some(([outcomes]) => outcomes > 1));
      const loaded = altered(({ entries }) => {
        const draw = entries[drew.position].draws.find(([outcomes]) => outcomes > 1);
        draw[1] = (draw[1] + 1) % draw[0];
      });
      expect(verify(resealed(loaded), EVERY_GAME)).toMatchObject({
        ok: false,
        position: drew.position,
      });

      const swapped = altered(({ entries }) =>
        Object.assign(entries[drew.position], { action: { type: "resume" } }),
      );
      expect(verify(resealed(swapped), EVERY_GAME)).toMatchObject({
        ok: false,
        position: drew.position,
      });

      const retold = altered(({ entries }) =>
        entries[drew.position].events.push({ by: "game", event: { type: "x" } }),
      );
      expect(verify(resealed(retold), EVERY_GAME)).toMatchObject({
        ok: false,
        position: drew.position,
      });

      const seed2 = seedHash("another");
      expect(verify({ ...record, seed: seed2 }, EVERY_GAME).ok).toBe(false);
      expect(
        verify(
          resealed(
            altered((copy) => Object.assign(copy, { seed: seed2, seedHash: seedHash(seed2) })),
          ),
          EVERY_GAME,
        ).ok,
      ).toBe(false);
      expect(
        verify(
          altered(({ entries }) => entries.pop()),
          EVERY_GAME,
        ).ok,
      ).toBe(false);
      expect(
        verify(
          altered(({ entries }) => Object.assign(entries[3], { at: "later" })),
          EVERY_GAME,
        ),
      ).toMatchObject({ ok: false, position: 3 });
    },
  );

  test("a running game's record holds no seed, draw, action or private event", () => {
    const table = played(game, "running");
    const { record } = table;
    expect(JSON.stringify(table.documents())).not.toContain(table.seed);
    expect(new Set(record.entries.flatMap(Object.keys))).toEqual(
      new Set(["position", "at", "actor", "deed", "events", "check"]),
    );
    expect(record.entries.flatMap(({ events }) => events).filter(({ to }) => to)).toEqual([]);
    expect(verify(GameRecord.parse(record), EVERY_GAME)).toMatchObject({
      ok: false,
      problem: expect.stringContaining("no seed"),
    });
  });

  test("the journal has a heading for each scene, the credit, and no marks of ours", () => {
    const table = finished(game, "a");
    const { journal, stored, services } = table;
    const scenes = story(stored, [...logOf(services, stored)]).filter(({ chapter }) =>
      /scene \d/i.test(chapter ?? ""),
    );
    expect(journal).toMatch(new RegExp(`^# ${game.title}\n`));
    expect(journal.match(/^###? Scene \d/gm) ?? []).toHaveLength(scenes.length);
    expect(journal).toContain(game.credit);
    expect(journal).not.toMatch(/[\ue000\ue001]|<@|undefined/);
  });
});

longTest("a record from newer rules has its draws checked, though it is not replayed", () => {
  const { record } = finished(laserKittens, "old");
  for (const entry of record.entries) entry.rules = RULES_VERSION + 1;
  expect(verify(resealed(record), EVERY_GAME)).toMatchObject({
    ok: true,
    notReplayed: expect.stringContaining("rules"),
  });
  const drew = record.entries.findLast(({ draws }) => draws.length > 0);
  drew.draws[0][1] += 1;
  expect(verify(resealed(record), EVERY_GAME)).toMatchObject({
    ok: false,
    position: drew.position,
  });
});

longTest(
  "a record stops verifying when it is cut short, or a field above its entries is changed",
  () => {
    const { record } = finished(laserKittens, "head");
    const cut = { ...record, entries: record.entries.slice(0, -1), length: record.length - 1 };
    expect(verify(resealed(cut), EVERY_GAME)).toMatchObject({ ok: false, position: cut.length });
    const players = { ...record.players, p1: "Cat 2", p2: "Cat 1" };
    for (const change of [{ players }, { redacted: true }, { game: "chess" }, { stage: "lobby" }])
      expect(verify({ ...record, ...change }, EVERY_GAME).ok).toBe(false);
  },
);

test("the journal names only those who played, and has none of the table's upkeep", () => {
  const table = new StoredMatch(laserKittens, "cast").act("p5", {
    type: "join",
    kitten: "lutefisk",
  });
  table.table("p5", { type: "leave" });
  for (const [player, kitten] of Object.entries({ p2: "tofu", p3: "ramen", p4: "cheerio" }))
    table.act(player, { type: "join", kitten });
  table.act("p1", { type: "begin" }).act("p1", { type: "appoint", player: "p3" });
  table.table("p2", { type: "leave" });
  table.table("p9", { type: "offer-host", player: "p3" }, true).table("p3", { type: "take-host" });
  table.table("p9", { type: "end-now" }, true);
  expect(table.journal).toContain("Played by Cat 1, Cat 2, Cat 3 and Cat 4,");
  expect(table.journal).toContain("**Dr. Marvin Tofu** slips away.");
  expect(table.journal).not.toMatch(
    /Lutefisk|Cat 5|Cat 9|is kept|take the table|now the host|is ended/,
  );
});

test("a game too long for one upload is split into parts that fit, and that verify together", () => {
  const table = finished(laserKittens, "long");
  for (let count = 0; count < 20; count++)
    addPassage(table.services, table.stored, {
      author: "p2",
      at: table.now,
      kind: "chat",
      text: `${count} ${"stripes ".repeat(30)}`,
    });
  const documents = table.documents(3000).filter(({ name }) => !name.endsWith(".html"));
  for (const { text } of documents) expect(Buffer.byteLength(text)).toBeLessThanOrEqual(3000);
  const journals = documents.filter(({ name }) => name.endsWith(".md"));
  const parts = documents
    .filter(({ name }) => name.endsWith(".json"))
    .map(({ text }) => JSON.parse(text));
  expect(journals.length).toBeGreaterThan(1);
  expect(journals.map(({ text }) => text).join("\n")).toBe(table.journal);
  expect(verify(parts[0], EVERY_GAME)).toMatchObject({
    ok: false,
    problem: expect.stringContaining("parts"),
  });
  expect(
    verify({ ...parts[0], entries: parts.flatMap(({ entries }) => entries) }, EVERY_GAME).ok,
  ).toBe(true);
});

test("the journal leaves out what was undone, and keeps players' words as text", () => {
  const table = new StoredMatch(laserKittens, "words").act("p2", { type: "join", kitten: "tofu" });
  table.act("p2", { type: "describe", description: "Regretted" }).undo();
  table.act("p2", { type: "describe", description: "<img src=x> [a](b) &amp;" });
  expect(table.journal).not.toContain("Regretted");
  expect(table.journal).toContain(String.raw`\<img src=x> \[a\](b) \&amp;`);
});

describe("/game export", () => {
  const filesOf = (server, player) =>
    player.last
      .messages()
      .flatMap(({ attachments }) => attachments)
      .map(({ id }) => Buffer.from(server.discord.uploads.get(id)).toString());

  test("while bids are sealed, no card is in any file", async () => {
    const server = await openGame("laser-kittens");
    const [tabby, calico] = server.players;
    await (await calico.command("captain", { premise: "Snow!" })).press(/\(/);
    const files = filesOf(server, await tabby.command("game export"));
    expect(files).toHaveLength(3);
    for (const file of files) expect(file).toContain("Snow!");
    expect(files.join()).not.toMatch(/[♠♣♥♦]/);
    expect(files.join()).not.toContain(calico.id);
  });

  test("the lobby holds a hash that anyone can read, then and later, and it is that of the seed in the last record", async () => {
    const server = await startTestServer();
    const [tabby] = server.players;
    await tabby.command("game start", { game: "laser-kittens" });
    const onlooker = server.addPlayer("Korat");
    const [hash] = (await onlooker.press("Fair dice")).reads.match(/[0-9a-f]{64}/);
    expect(JSON.stringify(server.board.components)).toContain(hash);
    expect(server.said).not.toContain(hash);
    for (const player of server.players.slice(0, 3))
      await player.command("join", { character: "random" });
    await tabby.command("game begin");
    expect(server.posts[0].content).toContain(hash);
    expect((await (await onlooker.command("game book")).press("Fair dice")).reads).toContain(hash);

    await tabby.command("game end", { now: true });
    const record = JSON.parse(filesOf(server, await tabby.command("game export"))[1]);
    expect(seedHash(record.seed)).toBe(hash);
    expect(verify(record, EVERY_GAME).ok).toBe(true);
  });

  test("without Attach Files it names the permission", async () => {
    const server = await openGame("laser-kittens");
    server.discord.deny(server.channel, ["AttachFiles"]);
    const tabby = await server.players[0].command("game export");
    expect(tabby.last.messages().map(wordsOf).join()).toContain("Attach Files");
  });
});
