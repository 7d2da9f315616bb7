import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { writePack } from "../../src/table/features/prep/pack-format.ts";
import { reading } from "../prep/support.ts";

const FILES = readdirSync("test/fixtures", { recursive: true }).filter((name) =>
  String(name).endsWith(".yaml"),
);

test.each(FILES)("the pack %s loads with all that it holds", (name) => {
  const text = readFileSync(`test/fixtures/${name}`, "utf8");
  const { pack: _, ...held } = parse(text);
  expect(parse(writePack(reading(text)))).toMatchObject(held);
});
