/** Limits that keep one person from filling a table, the disk or the heap, and one interaction's all or nothing. */

import { readFileSync, writeFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { magicalKitties } from "../../src/games/magical-kitties/index.ts";
import { createServices } from "../../src/table/core/model/services.ts";
import { savedJobs, saveJob } from "../../src/table/core/storage/jobs.ts";
import { latestEntries } from "../../src/table/core/storage/log.ts";
import { requestErasure } from "../../src/table/features/erasure/erase.ts";
import { FEATURES } from "../../src/table/index.ts";
import { LARGEST_DESK, PreparedMatch } from "../prep/support.ts";
import { openGame, startTestServer, type TestServer, wordsOf } from "../support/discord.ts";

const MIB = 2 ** 20;

function fillWithWhispers({ bot: { store } }: TestServer, author, count) {
  store.transaction(() => {
    for (let at = 0; at < count; at++)
      store.passages.add({
        table: 1,
        position: 0,
        at,
        author,
        kind: "whisper",
        recipient: "p3",
        text: "Psst",
      });
  });
}

test("loading pack after pack stops at 16 MiB, and a recap then reads no more than a page", () => {
  const table = new PreparedMatch(magicalKitties, "flood");
  expect(() => {
    for (let loads = 0; loads < 100; loads++) table.load(LARGEST_DESK);
  }).toThrow("You have added 16 MiB");

  const { store } = table.services;
  const bytes = store.log.sizes(table.key, 0, 1000).reduce((sum, each) => sum + each.bytes, 0);
  expect(Math.ceil(bytes / MIB / 2)).toBe(8);
  expect(latestEntries(table.services, table.stored, 300)).toHaveLength(1);
  expect(table.act("p2", { type: "join" }).state.kitties).toHaveLength(1);
});

test("at a full table one can still pause, leave, end, and go on in a sequel", async () => {
  const server = await openGame("magical-kitties");
  const [gm, calico, manx] = server.players;
  server.bot.store.usage.add(1, "p9", 231 * MIB);
  expect((await calico.command("roll", { attribute: "cute", difficulty: 4 })).reads).toContain(
    "full, at 64 MiB",
  );
  expect((await calico.command("say", { text: "Hello" })).reads).toContain("full, at 64 MiB");

  const { position } = server;
  await calico.command("pause");
  await manx.command("leave");
  await gm.command("game end", { now: true });
  expect(server.position).toBe(position + 3);
  await (await gm.command("game sequel")).press("Open the sequel");
  expect(server.state.kept).toHaveLength(2);
});

test("one player's whispers use up only their own passages", async () => {
  const server = await openGame("gray-city");
  const [, calico, manx] = server.players;
  fillWithWhispers(server, "p2", 10_000);
  expect((await calico.command("whisper", { player: manx, text: "More" })).reads).toContain(
    "10000 passages",
  );
  await manx.command("say", { text: "I can still speak" });
  expect(server.said).toContain("I can still speak");
});

test("one person hosts 20 lobbies at most, and opens 50 tables a day", async () => {
  const server = await startTestServer();
  const [tabby, calico] = server.players;
  const open = (player, channel = server.discord.addChannel(server.guild)) =>
    player.command("game start", { game: "gray-city" }, channel);
  for (let count = 0; count < 19; count++) await open(tabby);
  for (let count = 19; count < 49; count++)
    await (await open(tabby, server.channel)).command("game end", { now: true });
  await open(tabby, server.channel);
  expect((await open(tabby)).reads).toContain("You host 20 lobbies");

  await tabby.command("game end", { now: true });
  expect((await open(tabby)).reads).toContain("50 tables in a day");
  await open(calico);
  await server.wait(24);
  await open(tabby);
  expect(server.bot.store.tables.allKeys()).toHaveLength(52);
});

test("on a nearly full disk games stop growing, and erasing and deleting still work", async () => {
  const server = await openGame("gray-city");
  const [mc, calico, manx] = server.players;
  vi.spyOn(server.bot.store, "hasRoom").mockReturnValue(false);
  expect((await calico.command("move", { goal: "Leap", dice: 1 })).reads).toContain(
    "disk is nearly full",
  );
  await manx.erasesData();
  expect(server.state.cats).toHaveLength(1);
  await (await mc.command("game delete")).press("Delete it");
  await server.wait(7 * 24);
  expect(server.bot.store.tables.allKeys()).toEqual([]);
});

test("work that the process has died in three times is set aside, and the rest goes on", async () => {
  const server = await openGame("gray-city");
  const [mc, calico, manx] = server.players;
  const { store } = server.bot;
  server.expectsErrors = true;
  const poison = { by: "bot", event: { type: "text", markdown: "Poison" } };
  store.outbox.enqueue(1, "board", JSON.stringify({ events: [poison], repost: "status" }));
  const { id } = saveJob(store, {
    kind: "export",
    table: 1,
    isPrivate: true,
    userId: mc.id,
    language: "en-US",
  });
  const erasing = requestErasure(createServices(store, [], FEATURES), manx.id, "en-US");
  await server.bot.stop();
  writeFileSync(
    `${server.databasePath}.crashes.json`,
    JSON.stringify({ "table 1": 3, [`job ${id}`]: 3, [`job ${erasing.id}`]: 3 }),
  );
  await server.start();

  expect(server.said).not.toContain("Poison");
  expect(wordsOf(server.board)).toContain("Some news could not be read");
  expect(wordsOf(mc.dms.at(-1))).toContain("stopped trying");
  await calico.command("move", { goal: "Leap", dice: 1 });
  expect([server.state.scenes, savedJobs(server.bot.store).length]).toEqual([1, 1]);
  await server.wait(6);
  expect([server.state.cats.length, savedJobs(server.bot.store)]).toEqual([1, []]);
});

test("a delivery is counted as a crash before it starts, and not once it is done", async () => {
  const server = await openGame("gray-city");
  server.bot.store.outbox.enqueue(1, "board", JSON.stringify({ repost: "status" }));
  await server.bot.stop();
  const counts = () => readFileSync(`${server.databasePath}.crashes.json`, "utf8");
  const seen = [];
  server.discord.faults.slow({
    ms: 0,
    route: /^POST .*messages$/,
    when: () => seen.push(counts()) < 0,
  });
  await server.start();
  expect(seen).toEqual(['{"table 1":1}']);
  expect(counts).toThrow("ENOENT");
});

test("a scene's summary goes with its end: not after Not now, and once after yes", async () => {
  const server = await openGame("gray-city");
  const [mc, calico] = server.players;
  for (let tries = 0; !server.state.cats[0].roll && tries < 3; tries++)
    await calico.command("move", { goal: "Leap", dice: 5 });
  await (await mc.command("scene end", { summary: "A purple zeppelin" })).press("Not now");
  expect([server.said.includes("zeppelin"), server.state.scene]).toEqual([
    false,
    expect.anything(),
  ]);

  await mc.command("scene end", { summary: "A green submarine" });
  await mc.press(/./, mc.screen);
  expect([server.said.match(/submarine/g).length, server.state.scene]).toEqual([1, undefined]);
});

test("a summary that is refused leaves its scene running", async () => {
  const server = await openGame("magical-kitties");
  fillWithWhispers(server, "p1", 10_000);
  const { position } = server;
  expect((await server.players[0].command("scene end", { summary: "Too much" })).reads).toContain(
    "10000 passages",
  );
  expect([server.position, server.state.scene.number]).toEqual([position, 1]);
});
