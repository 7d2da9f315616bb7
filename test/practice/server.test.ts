import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { expect, test } from "vitest";
import { WebSocket } from "ws";
import { startPractice } from "../../src/practice/index.ts";
import { blankPage, startStubPractice, tempDirectory } from "./stub-bot.ts";

/** A tab, without a browser. */
async function open({ url }) {
  const socket = new WebSocket(url);
  const tab = { socket, view: undefined, serial: 0, pending: new Map() };
  socket.on("message", (data) => {
    const { view, serial, result } = JSON.parse(data);
    if (view) tab.view = view;
    else tab.pending.get(serial)(result);
  });
  await once(socket, "open");
  const ask = (request) =>
    new Promise((resolve) => {
      tab.pending.set(++tab.serial, resolve);
      socket.send(JSON.stringify({ serial: tab.serial, request }));
    });
  await ask({ type: "look" });
  return Object.assign(tab, {
    ask,
    press: (customId) => ask({ type: "press", messageId: tab.view.messages.at(-1).id, customId }),
    async start() {
      const { channelId } = await ask({ type: "start", game: "stub", asHost: false });
      await ask({ type: "look", channelId });
    },
    /** Joins as each of the first few seats, and begins as the first. */
    async begin(players) {
      const { channelId, seats, messages } = tab.view;
      for (const { id: seatId } of seats.slice(0, players).toReversed()) {
        await ask({ type: "look", seatId, channelId });
        await ask({ type: "press", messageId: messages[0].id, customId: "t.next" });
      }
      for (const customId of ["t.next", "begin"]) await tab.press(customId);
    },
    general: () => ask({ type: "look", channelId: tab.view.channels[0].id }),
  });
}

const PATIENTLY = { timeout: 20_000 };
const awaited = ({ view }) => view.seats.filter((it) => it.awaited).map((it) => it.name);

test("the visitor hosts, plays other seats by hand, and sees whom play waits for", async () => {
  const { practice, discord, table, seen } = await startStubPractice();
  const tab = await open(practice);
  expect(tab.view).toMatchObject({ online: true, games: [{ name: "Stub" }] });
  expect(await tab.ask({ type: "canGuide", game: "stub" })).toEqual({ canGuide: false });
  await tab.start();
  expect([table.host, awaited(tab)]).toEqual([tab.view.seatId, ["Tabby"]]);
  await tab.begin(3);
  await expect.poll(() => awaited(tab), PATIENTLY).toEqual(["Tabby", "Calico", "Tortie"]);
  expect([seen.errors, discord.log.refusals]).toEqual([[], []]);
});

test("each tab is sent only what its seat may see", async () => {
  const { practice } = await startStubPractice();
  const [tabby, other] = [await open(practice), await open(practice)];
  await tabby.start();
  await tabby.begin(2);
  await expect.poll(() => awaited(tabby), PATIENTLY).toHaveLength(2);
  const { messageId } = await tabby.press("Order");
  const seatId = other.view.seats[1].id;
  await other.ask({ type: "look", seatId, channelId: tabby.view.channelId });
  expect(tabby.view.messages.map(({ id }) => id)).toContain(messageId);
  expect(other.view.messages.map(({ id }) => id)).not.toContain(messageId);
  const stolen = await other.ask({ type: "choose", messageId, customId: "fish", values: ["cod"] });
  expect(stolen).toEqual({ problem: "That message is gone." });
  await other.ask({ type: "look", seatId, channelId: tabby.view.channels.at(-1).id });
  await expect
    .poll(() => other.view.messages, PATIENTLY)
    .toMatchObject([{ content: "A napkin for Calico" }]);
});

test("a DM is unread until its seat opens it, and closed DMs refuse it", async () => {
  const { practice, discord } = await startStubPractice();
  const tab = await open(practice);
  const unread = () => tab.view.seats.map(({ unreadDms }) => unreadDms);
  await tab.ask({ type: "set", seatId: tab.view.seats[3].id, setting: "dmsClosed", on: true });
  await tab.start();
  await tab.begin(4);
  await discord.until(() => unread()[0] === 1);
  expect(unread()).toEqual([1, 1, 1, 0, 0]);
  expect(discord.log.refusals.map(({ code }) => code)).toEqual([50007]);
  await tab.ask({ type: "look", channelId: tab.view.channels.at(-1).id });
  await tab.general();
  expect(unread()).toEqual([0, 1, 1, 0, 0]);
});

test("the clock and the seats' settings survive a restart; clearing resets the clock", async () => {
  const [directory, DAY] = [tempDirectory(), 24 * 60 * 60_000];
  const first = await startStubPractice({ directory });
  const before = await open(first.practice);
  const moderators = (tab) => tab.view.seats.filter((it) => it.moderator).map((it) => it.name);
  expect(moderators(before)).toEqual(["Siamese"]);
  await before.ask({ type: "set", seatId: before.view.seatId, setting: "moderator", on: true });
  await before.ask({ type: "advance", minutes: 24 * 60 });
  expect(first.seen.advances).toBe(1);
  await first.stop();

  const { practice, discord } = await startStubPractice({ directory });
  const tab = await open(practice);
  const daysAhead = () => Math.abs(Math.round((discord.now() - Date.now()) / DAY));
  expect([daysAhead(), moderators(tab)]).toEqual([1, ["Tabby", "Siamese"]]);
  await tab.ask({ type: "clear" });
  expect(daysAhead()).toBe(0);
});

test("a timeout runs out by the clock, and Message Content can be switched on", async () => {
  const { practice, discord } = await startStubPractice();
  const tab = await open(practice);
  await tab.general();
  await tab.ask({ type: "set", seatId: tab.view.seatId, setting: "timedOut", on: true });
  const say = async () => (await tab.ask({ type: "say", text: "Mew" })).problem;
  expect(await say()).toBe("Tabby may not write during a timeout.");
  await tab.ask({ type: "advance", minutes: 60 });
  expect([await say(), tab.view.seats[0].timedOut]).toEqual([undefined, false]);
  await tab.ask({ type: "messageContent", on: true });
  expect(discord.snapshot().messageContent).toBe(true);
});

test("a control that has gone is reported without its custom id", async () => {
  const { practice } = await startStubPractice();
  const tab = await open(practice);
  await tab.start();
  expect(await tab.press("c:1:gone")).toEqual({
    problem: "That message has just changed. Have another look.",
  });
});

test("messages and uploads survive a restart, and clearing removes them", async () => {
  const directory = tempDirectory();
  const first = await startStubPractice({ directory });
  const before = await open(first.practice);
  await before.start();
  await before.ask({ type: "command", name: "purr", options: {} });
  await first.stop();

  const { practice, seen, stop } = await startStubPractice({ directory });
  const tab = await open(practice);
  await tab.ask({ type: "look", channelId: before.view.channelId });
  const { id, filename } = tab.view.messages.at(-1).attachments[1];
  const response = await fetch(`${practice.url}files/${id}/${filename}`);
  expect(await response.text()).toBe("<b>Purr</b>");
  expect(response.headers.get("content-type")).toBe("application/octet-stream");

  await tab.ask({ type: "clear" });
  expect(seen.clears).toBe(1);
  expect(tab.view.channels.map(({ name }) => name)).toEqual(["general", "Clowder"]);
  await stop();
  expect(readdirSync(join(directory, "uploads"))).toEqual([]);
});

test("a table that an earlier version saved with seats on autoplay still opens", async () => {
  const directory = tempDirectory();
  const first = await startStubPractice({ directory });
  const before = await open(first.practice);
  await before.start();
  await first.stop();
  const file = join(directory, "messages.json");
  const autoplay = before.view.seats.slice(1, 4).map(({ id }) => id);
  writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file, "utf8")), autoplay }));

  const { practice, seen } = await startStubPractice({ directory });
  const tab = await open(practice);
  await tab.ask({ type: "look", channelId: before.view.channelId });
  expect(tab.view.messages).toMatchObject([{ embeds: [{ title: "Stub" }] }]);
  expect(seen.errors).toEqual([]);
});

test("an unreadable save is set aside, and the table starts afresh", async () => {
  const directory = tempDirectory();
  writeFileSync(join(directory, "messages.json"), '{"version":1,');
  const { practice, seen } = await startStubPractice({ directory });
  expect((await open(practice)).view.seats).toHaveLength(5);
  expect(seen.errors[0].message).toContain("unreadable");
  expect(readdirSync(directory).join()).toContain("messages.json.unreadable");
});

test("a foreign Host or Origin is refused, by the page and by the loopback Discord", async () => {
  const { practice } = await startStubPractice();
  const status = async (url, headers) =>
    (await once(get(url, { headers }), "response"))[0].statusCode;
  expect(await status(practice.url, {})).toBe(200);
  for (const url of [practice.url, `${practice.apiUrl}/v10/users/@me`]) {
    expect(await status(url, { host: "example.com" })).toBe(403);
    expect(await status(url, { origin: "http://example.com" })).toBe(403);
    await expect(
      once(new WebSocket(url, { origin: "http://example.com" }), "open"),
    ).rejects.toThrow();
  }
  expect(await status(`${practice.url}files/..%2Fmessages.json/a`, {})).toBe(404);
});

test("bad requests get a sentence, and oversized ones end only their own socket", async () => {
  const { practice, seen } = await startStubPractice();
  const [tab, other] = [await open(practice), await open(practice)];
  await tab.general();
  for (const request of [
    { type: "dance" },
    { type: "advance", minutes: -1 },
    { type: "set", seatId: "1", setting: "moderator", on: true },
    { type: "say", text: "x".repeat(2001) },
    { type: "start", game: "chess", asHost: false },
    { type: "canGuide", game: "chess" },
    { type: "submit", answers: {} },
  ]) {
    expect((await tab.ask(request)).problem).toMatch(/\.$/);
  }
  tab.socket.send("x".repeat(200_000));
  await once(tab.socket, "close");
  expect(await other.general()).toEqual({});
  expect(seen.errors).toEqual([]);
});

test("a port in use, or a page not built, gets a plain message", async () => {
  const { practice } = await startStubPractice();
  const port = Number(new URL(practice.url).port);
  const options = { port, directory: tempDirectory(), onClear: async () => {} };
  await expect(startPractice({ ...options, pageDirectory: blankPage() })).rejects.toThrow(
    `Port ${port} is in use. Set PRACTICE_PORT to another.`,
  );
  await expect(startPractice({ ...options, pageDirectory: tempDirectory() })).rejects.toThrow(
    "not built",
  );
});
