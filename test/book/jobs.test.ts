import { join } from "node:path";
import { expect, test } from "vitest";
import { GAMES } from "../../src/games/catalog.ts";
import { laserKittens } from "../../src/games/laser-kittens/index.ts";
import { eraseWords, patchLogs } from "../../src/jobs/erasing.ts";
import { needsRoom } from "../../src/jobs/work.ts";
import { inPlace, inProcess } from "../../src/jobs/worker.ts";
import { createServices } from "../../src/table/core/model/services.ts";
import { savedJobs, saveJob } from "../../src/table/core/storage/jobs.ts";
import {
  applyErasure,
  leaveTable,
  requestErasure,
} from "../../src/table/features/erasure/erase.ts";
import { planErasure } from "../../src/table/history/redaction.ts";
import { verify } from "../../src/table/history/verify.ts";
import { FEATURES } from "../../src/table/index.ts";
import { scratch } from "../program/program.ts";
import { openGame, startTestServer } from "../support/discord.ts";
import { onDisk } from "../support/disk.ts";
import { longTest } from "../support/long-tests.ts";
import { wordsOf } from "../support/messages.ts";
import { newServices, StoredMatch } from "../table/stored-match.ts";
import { exported, filesOn } from "./files.ts";

const describing = (description) => ({ type: "describe", description });
const wordsIn = ({ services, key }) =>
  JSON.stringify([
    services.store.log.since(key, 0),
    services.store.tables.byKey(key),
    services.store.log.lastSnapshot(key),
  ]);

/** `p2` has written in more entries than one slice holds. */
function wordy(services?, entries = 450) {
  const table = new StoredMatch(laserKittens, "wordy", services);
  for (const player of ["p1", "p2", "p3"]) table.act(player, { type: "join", kitten: "random" });
  table.services.store.transaction(() => {
    for (let at = 0; at < entries; at++) table.act("p2", describing(`Zeppelin ${at}`));
  });
  return table;
}

function leaving({ services, key }, userId = "102") {
  return leaveTable(services, requestErasure(services, userId, "en-US"), key);
}

function contextOf(services, worker = inPlace(services), signal = new AbortController().signal) {
  const dispatcher = { deliver() {}, betweenMessages: async (_, work) => work() };
  return { services, worker, signal, dispatcher };
}

function expectErased(table) {
  expect(wordsIn(table)).not.toContain("Zeppelin");
  table.reload().table("p1", { type: "end-now" });
  expect(verify(table.record, GAMES)).toMatchObject({ ok: true, notReplayed: undefined });
}

longTest(
  "play that goes on while an erasure is planned is kept, and the table is locked only for the second plan",
  async () => {
    const table = wordy();
    const { services, key } = table;
    const wasLocked = [];
    const worker = async (work) => {
      const plan = await inPlace(services)(work);
      wasLocked.push(services.locked.has(key));
      if (!services.locked.has(key)) table.reload().act("p3", describing("Meanwhile"));
      return plan;
    };
    await eraseWords(contextOf(services, worker), leaving(table));
    expect([wasLocked, services.locked.size]).toEqual([[false, true], 0]);
    expect(table.journal).toContain("Meanwhile");
    expectErased(table);
  },
);

longTest(
  "an erasure that is stopped between any two of its writes is finished from what was saved",
  async () => {
    for (let writes = 1; ; writes++) {
      const table = wordy();
      const { services } = table;
      let left = writes;
      const signal = {
        throwIfAborted: () => {
          if (--left === 0) throw new Error("Stopped");
        },
      };
      await eraseWords(contextOf(services, undefined, signal), leaving(table)).catch(
        () => undefined,
      );
      await patchLogs(contextOf(services));
      for (const job of savedJobs(services.store).filter(({ kind }) => kind === "erase-words"))
        await eraseWords(contextOf(services), job);
      expectErased(table);
      if (left > 0) return expect(writes).toBeGreaterThan(4);
    }
  },
);

test("erasing is acknowledged before it is done, and its end is told", async () => {
  const server = await openGame("laser-kittens");
  const [, calico] = server.players;
  await (await calico.command("preferences")).press("Erase my data");
  const outcome = await calico.person.press(calico.screen, "Erase it all");
  expect(savedJobs(server.bot.store).length).toBeGreaterThan(0);
  await server.bot.idle();
  expect(outcome.messages().map(wordsOf)).toEqual([
    expect.stringContaining("will tell you when it is done"),
    expect.stringContaining("are erased"),
  ]);
  expect([savedJobs(server.bot.store), onDisk(server, calico.id)]).toEqual([[], false]);
});

test("jobs that were saved before a stop are done after it, and their people get a DM", async () => {
  const server = await openGame("gray-city");
  const [, calico, manx] = server.players;
  const { store } = server.bot;
  const { key } = store.tables.latestIn(server.channel.id);
  saveJob(store, {
    kind: "export",
    table: key,
    isPrivate: true,
    userId: calico.id,
    language: "en-US",
  });
  expect((await calico.command("game export")).reads).toContain("on their way already");
  requestErasure(createServices(store, GAMES, FEATURES), manx.id, "en-US");
  await server.restart();
  expect(Object.keys(filesOn(server, calico.dms))).toEqual(["md", "json", "html"]);
  expect(wordsOf(manx.dms.at(-1))).toContain("are erased");
  expect([savedJobs(server.bot.store), onDisk(server, manx.id)]).toEqual([[], false]);
});

test("a storybook that reached the channel just before a stop is not posted again", async () => {
  const server = await openGame("gray-city");
  const { key } = server.bot.store.tables.latestIn(server.channel.id);
  const job = {
    kind: "export",
    table: key,
    isPrivate: false,
    userId: server.players[0].id,
    language: "en-US",
  } as const;
  for (let starts = 0; starts < 2; starts++) {
    saveJob(server.bot.store, job);
    // Longer than Discord remembers a nonce.
    server.discord.advance(3 * 60_000);
    await server.restart();
    expect(savedJobs(server.bot.store)).toEqual([]);
    expect(server.posts.filter(({ content }) => content.includes("storybook"))).toHaveLength(1);
  }
});

test("after a restart, a job still speaks the language of whoever asked for it", async () => {
  const server = await openGame("gray-city");
  const [, calico, manx] = server.players;
  const { store } = server.bot;
  const { key } = store.tables.latestIn(server.channel.id);
  const language = "en-XA";
  saveJob(store, { kind: "export", table: key, isPrivate: true, userId: calico.id, language });
  requestErasure(createServices(store, GAMES, FEATURES), manx.id, language);
  await server.restart();
  expect(wordsOf(calico.dms.at(-1))).toContain("Ｔｈｅ ｓｔｏｒｙｂｏｏｋ ｏｆ");
  expect(wordsOf(manx.dms.at(-1))).toContain("ａｒｅ ｅｒａｓｅｄ");
  // The files are the table's.
  expect(filesOn(server, calico.dms).md).toContain("## The cast");
});

longTest("the worker that ends after a large export is started again for the next", async () => {
  const path = join(scratch(), "clowder.db");
  const { services, key } = wordy(newServices(path), 1);
  const passage = { table: key, position: 3, at: 0, kind: "speech", author: "p1" } as const;
  services.store.transaction(() => {
    for (let at = 0; at < 600; at++)
      services.store.passages.add({ ...passage, speakerName: "x".repeat(4000), text: "Hi" });
  });
  const work = { kind: "export", table: key, order: { reader: "p1", limit: 2 ** 24 } } as const;
  const run = () => inProcess(path)(work, new AbortController().signal);
  const outputs = [await run(), await run()];
  services.store.close();
  expect(outputs.map(needsRoom)).toEqual([true, true]);
});

test("an export that Discord won't take says so, and can be asked for again", async () => {
  const server = await openGame("laser-kittens");
  const [tabby] = server.players;
  server.discord.faults.serverError({ route: /^POST .*webhooks/, times: 3 });
  await tabby.command("game export");
  expect(wordsOf(tabby.last.messages().at(-1))).toContain("try again");
  expect(Object.keys(await exported(server, tabby))).toHaveLength(3);
});

test("a long game is deleted by a job, which tells the channel at its end", async () => {
  const server = await startTestServer();
  const [tabby] = server.players;
  const { store } = server.bot;
  const { key } = wordy(createServices(store, GAMES, FEATURES), 1100);
  store.outbox.acknowledge(key, "board", Number.MAX_SAFE_INTEGER);
  store.tables.change(key, { channelId: server.channel.id });
  for (const { player } of store.tables.members(key))
    store.tables.putMember(key, {
      player,
      userId: player === "p1" ? tabby.id : null,
      name: "Tabby",
    });
  await (await tabby.command("game delete")).press("Delete it");
  expect(tabby.reads).toContain("I am erasing this game");
  expect(server.said).toContain("Tabby erased this game");
  expect([store.tables.exists(key), savedJobs(store), onDisk(server, "Zeppelin")]).toEqual([
    false,
    [],
    false,
  ]);
});

test("a recap that is waiting while words are erased does not quote them from the log", async () => {
  const server = await openGame("gray-city");
  const [mc] = server.players;
  await mc.command("scene start", { title: "A purple zeppelin" });
  const services = createServices(server.bot.store, GAMES, FEATURES);
  const { tables, outbox } = services.store;
  const { key } = tables.latestIn(server.channel.id);
  const job = leaving({ services, key }, mc.id);
  outbox.enqueue(key, "board", JSON.stringify({ events: [], repost: "status" }));
  // As a kill would leave it: the plan is saved, and none of the log has been changed yet.
  applyErasure(services, job, planErasure(services, tables.byKey(key), job));
  await server.restart();
  expect(server.board.content).toContain("The story so far");
  expect(server.board.content + server.bot.store.outbox.post(key, "board")).not.toContain(
    "zeppelin",
  );
});
