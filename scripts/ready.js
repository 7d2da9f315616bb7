// Runs before each npm script, so that a fresh clone or a pull needs no other step. It is plain
// JavaScript, since it runs before anything is installed.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";

const { env } = process;
const STAMP = "dist/sources.sha256";

/** @type {(message: string) => never} */
function fail(message) {
  console.error(message);
  process.exit(1);
}

/** @type {(command: string) => void} */
function run(command) {
  // Output goes to stderr, which leaves stdout to the program.
  const { status } = spawnSync(command, { shell: true, stdio: ["ignore", 2, 2] });
  if (status !== 0) fail(`This step failed: ${command}`);
}

/** @type {(path: string) => string | undefined} */
function read(path) {
  return fs.existsSync(path) ? fs.readFileSync(path, "utf8") : undefined;
}

/** @type {() => boolean} */
function isInstalled() {
  // npm writes this file last, but may later rewrite it without installing anything.
  if (!fs.existsSync("node_modules/.package-lock.json")) return false;
  const { "": _, ...locked } = JSON.parse(read("package-lock.json") ?? "{}").packages ?? {};
  return Object.entries(locked).every(([path, { version, optional }]) => {
    const manifest = read(`${path}/package.json`);
    return manifest ? JSON.parse(manifest).version === version : optional;
  });
}

/** @type {() => void} */
function install() {
  if (!isInstalled()) {
    console.error("Installing Clowder's packages…");
    run("npm install --include=dev --no-save --no-audit --no-fund");
  }
  try {
    createRequire(import.meta.url)("better-sqlite3")(":memory:").close();
  } catch {
    // It is compiled for one major version of Node.
    run("npm rebuild better-sqlite3");
  }
  // The npm scripts use `exec`, so that signals reach the bot, and cmd.exe has none.
  if (process.platform === "win32") fs.writeFileSync("node_modules/.bin/exec.cmd", "@%*\r\n");
}

/** @type {(path: string) => string[]} */
function filesIn(path) {
  if (!fs.statSync(path).isDirectory()) return [path];
  return fs.readdirSync(path).flatMap((name) => filesIn(`${path}/${name}`));
}

/** @type {() => void} */
function build() {
  // By content, since git and editors can't be trusted with a file's time.
  const hash = createHash("sha256").update(process.version);
  const sources = [
    "src",
    "commands",
    "scripts",
    "tsconfig.json",
    "package.json",
    "package-lock.json",
  ];
  for (const path of sources.filter(fs.existsSync).flatMap(filesIn).sort()) {
    hash.update(`${path}\0`).update(fs.readFileSync(path));
  }
  const digest = hash.digest("hex");
  if (read(STAMP) === digest) return;

  fs.rmSync("dist", { recursive: true, force: true });
  run("node scripts/bundle.js");
  // The modules one by one, for the tests. Not bin/tsc: an early Node 20 can't load a module that
  // has no extension.
  run("node node_modules/typescript/lib/tsc.js --noCheck");
  run("npm run --silent build:page");
  // Last, so that a build that fails or is cut short never passes for a whole one.
  fs.writeFileSync(STAMP, digest);
}

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
if (Number.parseInt(process.versions.node, 10) < 20) {
  fail(`Clowder needs Node 20 or later, and this is ${process.version}.`);
}

// npm runs `prepare` before it packs, as for an install from git, and a package needs the build.
// It also runs it after an install in the checkout, which needs nothing yet.
if (env.npm_lifecycle_event === "prepare") {
  const isGlobal = env.npm_config_global === "true";
  // To build from git, npm starts a second npm, which inherits --global and wrecks the first's work.
  if (isGlobal && env._PACOTE_NO_PREPARE_) {
    fail(`npm can't build from git and install globally in one step. Use two:
  npm pack GIT_URL
  npm install --global ./clowder-*.tgz`);
  }
  const isPacking = isGlobal || ["pack", "publish", "link"].includes(env.npm_command ?? "");
  const isHere = fs.realpathSync(env.npm_config_local_prefix ?? ".") === fs.realpathSync(".");
  if (isHere && !isPacking) process.exit(0);
}

// An npm run from here works on this checkout, whatever the npm that runs us was asked to do.
for (const name of Object.keys(env)) {
  if (/^npm_config_(global|location|prefix|dry_run|json)$/i.test(name)) delete env[name];
}
install();
if (process.argv.includes("--build")) build();
