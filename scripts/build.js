import { createHash } from "node:crypto";
import {
  chmodSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { ROOT, step } from "./checkout.js";

const SOURCES = ["src", "commands", "tsconfig.json", "package.json", "package-lock.json"];
const PARTS = ["src", "commands", "page"];
const DIST = join(ROOT, "dist");
const STAMP = join(DIST, "sources.sha256");

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesIn(path) {
  const found = statSync(join(ROOT, path), { throwIfNoEntry: false });
  if (!found?.isDirectory()) return found ? [path] : [];
  return readdirSync(join(ROOT, path))
    .sort()
    .flatMap((name) => filesIn(join(path, name)));
}

/**
 * By content, since git and editors can't be trusted with a file's time.
 * @returns {string}
 */
function digestOfSources() {
  const hash = createHash("sha256");
  for (const path of SOURCES.flatMap(filesIn)) {
    hash.update(`${path}\0`).update(readFileSync(join(ROOT, path)));
  }
  return hash.digest("hex");
}

/**
 * Compiles the program and its page into dist, unless that holds these very sources already.
 * @returns {void}
 */
export function build() {
  const digest = digestOfSources();
  const isWhole = [STAMP, ...PARTS.map((part) => join(DIST, part))].every(existsSync);
  if (isWhole && readFileSync(STAMP, "utf8") === digest) return;

  mkdirSync(DIST, { recursive: true });
  // Apart, so that a build that fails or is cut short never passes for a whole one.
  const next = mkdtempSync(join(DIST, "next-"));
  const relative = next.slice(ROOT.length + 1);
  try {
    // Not bin/tsc: an early Node 20 can't load a module that has no extension.
    step(`node node_modules/typescript/lib/tsc.js --noCheck --outDir ${relative}`);
    step(`npm run --silent build:page -- --outdir=${join(relative, "page")}`);
    chmodSync(join(next, "src", "main.js"), 0o755);
    rmSync(STAMP, { force: true });
    for (const part of PARTS) {
      if (existsSync(join(DIST, part))) renameSync(join(DIST, part), join(next, `old-${part}`));
      renameSync(join(next, part), join(DIST, part));
    }
    writeFileSync(STAMP, digest);
  } finally {
    rmSync(next, { recursive: true, force: true });
  }
}
