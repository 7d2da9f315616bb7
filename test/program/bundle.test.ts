import { execFileSync, spawnSync } from "node:child_process";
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
  expect(sources().filter((path) => /zod.*locales\/(?!(en|index)\.)/.test(path))).toEqual([]);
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

test("this Node takes the bytecode, whose stack traces name the sources and no folder of the build's", () => {
  const [bytecode] = files(".cache");
  const code = `import { readFileSync } from "node:fs";
    import { createRequire } from "node:module";
    import { pathToFileURL } from "node:url";
    import { Script } from "node:vm";
    const cachedData = readFileSync(${JSON.stringify(bytecode)});
    const script = new Script(readFileSync("program.js", "utf8"), { cachedData });
    const { href } = pathToFileURL("program.js");
    console.log(script.cachedDataRejected);
    await script.runInThisContext()(createRequire(href), {}, href).run(7);`;
  const { stdout, stderr } = spawnSync(process.execPath, ["--input-type=module", "-e", code], {
    cwd: shipped("dist", "src"),
    encoding: "utf8",
  });
  expect(stdout).toBe("false\n");
  expect(stderr).toMatch(/at dispatch \(src\/program\/cli\.ts:\d+\)/);
  expect(read(bytecode)).not.toContain(shipped());
});

test("no file of the bundle has a letter that would double its size in memory", () => {
  expect(files(".js").filter((name) => /[\u0100-\uffff]/.test(read(name)))).toEqual([]);
});
