import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { buildSync } from "esbuild";
import { expect, test } from "vitest";
import { shipped } from "../../src/root.ts";
import { inSources } from "../../src/stack-trace.ts";
import { scratch } from "./program.ts";

const read = (name) => readFileSync(shipped("dist", "src", name), "utf8");
const files = (ending) => readdirSync(shipped("dist", "src")).filter((it) => it.endsWith(ending));
const sources = () => files(".map").flatMap((name) => JSON.parse(read(name)).sources);

test("the bundle carries the notice of every package in it", () => {
  // A package's own source map may name a folder that is no package.
  const packages = sources()
    .flatMap((path) => path.match(/node_modules\/((@[^/]+\/)?[^/]+)/)?.[1] ?? [])
    .filter((name) => existsSync(shipped("node_modules", name)));
  expect(packages).toContain("discord.js");
  const notices = read("LICENSES.txt");
  for (const name of new Set(packages)) expect(notices).toContain(`\n${name} `);
  expect(notices).toContain("Apache License");
});

test("the bundle holds none of zod's other languages", () => {
  expect(sources().filter((path) => /zod.*locales\/(?!en\.)/.test(path))).toEqual([]);
});

test("a stack trace from a bundle names the source's file and line", () => {
  const directory = scratch();
  const contents = `${"console.assert(true);\n".repeat(40)}function pounce() {
    throw new Error("Missed");
  }
  try {
    pounce();
  } catch (error) { console.log(error.stack); }`;
  const outfile = join(directory, "bundle.js");
  const stdin = { contents, sourcefile: "cat.ts", resolveDir: directory };
  buildSync({ stdin, outfile, minifyWhitespace: true, lineLimit: 100, sourcemap: true });
  const folder = pathToFileURL(directory).href;
  const stack = String(execFileSync(process.execPath, [outfile])).replaceAll(directory, folder);

  expect(inSources(stack, folder)).toMatch(
    /^Error: Missed\n +at pounce \(cat\.ts:42\)\n.*cat\.ts:45/,
  );
  const unmapped = `at ${folder}/gone.js:1:1\nat file:///elsewhere.js:1:1`;
  expect(inSources(unmapped, folder)).toBe(unmapped);
});
