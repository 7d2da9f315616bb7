import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { needsRoom } from "../../src/jobs/work.ts";
import { Shelf } from "../../src/table/features/book/files/shelf.ts";
import { documentsOf, pack } from "../../src/table/history/files.ts";

const LINES = Array.from({ length: 20_000 }, (_, at) => `Café 🐈 ${at}`);
const filesOf = (items, room) => documentsOf("a", "md", pack(items, "\n", room), () => ["«", "»"]);

test("packed files unpack to their text, know their size, and keep within their room", () => {
  const files = filesOf(LINES, 100_000);
  const unpacked = files.map(({ gzipped }) => gunzipSync(gzipped));
  expect(files.map(({ size }) => size)).toEqual(unpacked.map(({ length }) => length));
  expect(files.map(({ size }) => size <= 100_004)).toEqual([true, true, true, true]);
  expect(unpacked.map((bytes) => bytes.toString().slice(1, -1)).join("\n")).toBe(LINES.join("\n"));
});

test("a shelf gives its items back in order, as often as it is read", () => {
  const items = [null, ...LINES.map((text) => ({ text: `${text}\n\ud800` }))];
  const shelf = new Shelf();
  for (const item of items) shelf.add(item);
  expect([[...shelf], [...shelf]]).toEqual([items, items]);
});

test("only a large export asks the worker to make room", () => {
  const exportOf = (bytes) => ({ documents: filesOf(["x".repeat(bytes)], bytes), leftOut: {} });
  expect([undefined, exportOf(1000), exportOf(5e6)].map(needsRoom)).toEqual([false, false, true]);
});
