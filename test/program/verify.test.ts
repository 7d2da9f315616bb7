import { truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { magicalKitties } from "../../src/games/magical-kitties/index.ts";
import { readRecord } from "../../src/program/record-file.ts";
import { RECORD_VERSION, sealOf } from "../../src/table/history/record-format.ts";
import { LARGEST_DESK, PreparedMatch } from "../prep/support.ts";
import { openGame } from "../support/discord.ts";
import { longTest } from "../support/long-tests.ts";
import { expectPlainFailure, scratch, useProgram, watchLoading } from "./program.ts";

const { clowder } = useProgram();
const utf16 = (text) => Buffer.from(text, "utf16le");
let played;

/** A short game's record as `/game export` sends it, and all that its channel was ever shown. */
async function exported() {
  if (played) return { ...played, record: JSON.parse(played.text) };
  const server = await openGame("laser-kittens");
  const [tabby] = server.players;
  await tabby.command("captain", { premise: "Café 🐈 [{" });
  const { reads: shown } = await (await tabby.command("game book")).press("Fair dice");
  await tabby.command("game end", { now: true });
  if (server.state.stage !== "over") await tabby.press(/^End/);
  await tabby.command("game export");
  const messages = server.discord.messages(server.channel);
  const { id } = messages.flatMap((it) => it.attachments).find((it) => /json$/.test(it.filename));
  played = {
    text: new TextDecoder().decode(server.discord.uploads.get(id)),
    shown,
  };
  return exported();
}

function saved(content, name = "record.json") {
  const path = join(scratch(), name);
  const isRaw = typeof content === "string" || Buffer.isBuffer(content);
  writeFileSync(path, isRaw ? content : JSON.stringify(content));
  return path;
}

function whole(paths) {
  const record = readRecord(paths);
  return { ...record, entries: [...record.entries] };
}

function inParts(record) {
  const parts = [record.entries.slice(0, 2), record.entries.slice(2, 4), record.entries.slice(4)];
  return parts.map((entries) => saved({ ...record, entries }));
}

test("a record verifies with the hash that the table saw, needing no settings or discord.js", async () => {
  const [{ text, shown }, directory] = [await exported(), scratch()];
  const { NODE_OPTIONS, loaded } = watchLoading(directory);
  const run = clowder(["verify", saved(text)], { NODE_OPTIONS, LOG_LEVEL: "wrong" }, directory);
  const { status, stdout } = await run.done;
  expect([status, stdout]).toEqual([0, expect.stringMatching(/^Verified/)]);
  expect(shown).toContain(stdout.match(/[0-9a-f]{64}/)[0]);
  expect(loaded()).toContain("history/verify.ts");
  expect(loaded()).not.toMatch(/discord\.js|@discordjs|sqlite/);
});

test("an altered draw names its entry", async () => {
  const { record } = await exported();
  const entry = record.entries.find(({ draws }) => draws.length > 0);
  entry.draws[0][1] += 1;
  const run = clowder(["verify", saved(record)]);
  expectPlainFailure(await run.done, `Entry ${entry.position} differs`);
});

test("it says when only the draws were checked, and never prints the game's name", async () => {
  const { record } = await exported();
  const other = { ...record, game: "\x1b[2J" };
  const { status, stdout } = await clowder(["verify", saved({ ...other, seal: sealOf(other) })])
    .done;
  expect([status, stdout]).toEqual([0, expect.stringMatching(/^Only the draws were checked/)]);
  expect(stdout).not.toContain("\x1b");
});

test("a damaged record's own text is shown escaped", async () => {
  const { record } = await exported();
  const result = await clowder(["verify", saved({ ...record, players: { "\x9b2J\u202e": 1 } })])
    .done;
  expectPlainFailure(result, "\\u{9b}2J\\u{202e}");
});

test("parts join in any order, and a missing, repeated or stray one is named", async () => {
  const { record } = await exported();
  const [first, second, third] = inParts(record);
  expect(whole([third, first, second])).toEqual(record);
  expectPlainFailure(await clowder(["verify", third, first]).done, /Entry 2 .* give them all/);
  expect(() => readRecord([first, second, first])).toThrow("Give each part once");
  const [, stray] = inParts({ ...record, seedHash: "0".repeat(64) });
  expect(() => readRecord([first, stray, third])).toThrow("different games");
});

test.each(
  Object.entries({
    "a byte-order mark": (text) => `\ufeff${text}`,
    CRLF: (text) => text.replaceAll("\n", "\r\n"),
    tabs: (text) => JSON.stringify(JSON.parse(text), undefined, "\t"),
    "UTF-16LE": (text) => utf16(`\ufeff${text}`),
    "UTF-16BE": (text) => utf16(`\ufeff${text}`).swap16(),
  }),
)("a record saved again with %s reads the same", async (_, save) => {
  const { text, record } = await exported();
  expect(whole([saved(save(text))])).toEqual(record);
});

test.each([
  ["is empty", () => " \n"],
  ["looks cut short", ({ text }) => text.slice(0, 900)],
  ["not valid JSON near line 3", ({ text }) => text.replace('record",', 'record"')],
  ["record.json is not text in UTF-8", ({ text }) => Buffer.from(text, "latin1")],
  ["record.json is not text in UTF-8", ({ text }) => utf16(text)],
  ["is not a Clowder record", () => "# Laser Kittens\n"],
  ["is not a Clowder record", () => ({ name: "clowder", version: 1 })],
  [
    "from a newer Clowder",
    ({ record }) => ({ format: record.format, version: RECORD_VERSION + 1 }),
  ],
  ["seed is missing or not valid", ({ record }) => ({ ...record, seed: "cafe" })],
  ["entries[0].position is missing", ({ record }) => ({ ...record, entries: [{}] })],
  ["entries is missing or not valid", ({ record }) => ({ ...record, entries: [] })],
])("a bad file is refused with: %s", async (words, make) => {
  const path = saved(make(await exported()));
  expect(() => readRecord([path])).toThrow(words);
});

test("a missing file, a folder and a file past the limit are refused", () => {
  const path = saved("");
  expect(() => readRecord([`${path}x`])).toThrow("there is no such file");
  expect(() => readRecord([scratch()])).toThrow("it is a folder");
  truncateSync(path, 32 * 2 ** 20 + 1);
  expect(() => readRecord([path])).toThrow("the limit is 32 MiB for a file");
});

longTest("parts that are too large together are refused before any is parsed", () => {
  const path = saved("");
  truncateSync(path, 32 * 2 ** 20);
  expect(() => readRecord(Array(17).fill(path))).toThrow("512 MiB for all");
});

test("the largest part that the bot writes is read, even as UTF-16", async () => {
  const { text, record } = await exported();
  expect(whole([saved(utf16(`\ufeff${text.padEnd(10 * 2 ** 20)}`))])).toEqual(record);
});

test("a record that is nested too deeply to check is refused plainly", async () => {
  const { record } = await exported();
  record.entries[0].events[0].event.extra = "?";
  const text = JSON.stringify(record).replace('"?"', "[".repeat(1e5) + "]".repeat(1e5));
  expectPlainFailure(await clowder(["verify", saved(text)]).done, "nested far more deeply");
});

longTest("under a 256 MB heap, 50,000 entries like a real game's are read", async () => {
  const { record } = await exported();
  const entries = Array.from({ length: 50_000 }, (_, at) => record.entries[at % record.length]);
  const path = saved({ ...record, entries });
  const run = clowder(["verify", path], { NODE_OPTIONS: "--max-old-space-size=256" });
  expectPlainFailure(await run.done, `Entry ${record.length} differs`);
});

longTest("a record that is larger than the heap is read a part at a time", async () => {
  const { record } = await exported();
  const [PARTS, EACH] = [24, 4000];
  const events = [{ by: "game", event: { type: "long", text: "x".repeat(1000) } }];
  const paths = Array.from({ length: PARTS }, (_, part) => {
    const entries = Array.from({ length: EACH }, (__, at) => ({
      ...record.entries[0],
      position: part * EACH + at,
      events,
    }));
    return saved({ ...record, entries });
  });
  const run = clowder(["verify", ...paths], { NODE_OPTIONS: "--max-old-space-size=80" });
  expectPlainFailure(await run.done, "Entry 0 differs");
});

test("the host's own record verifies with the largest desk in it", async () => {
  const table = new PreparedMatch(magicalKitties, "full")
    .load(LARGEST_DESK)
    .table("p1", { type: "end-now" });
  const { status, stdout } = await clowder(["verify", saved(table.record)]).done;
  expect([status, stdout]).toEqual([0, expect.stringContaining("Verified")]);
});
