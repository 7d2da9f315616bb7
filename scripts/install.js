import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { ROOT, step } from "./checkout.js";

/**
 * @typedef {{ version?: string, optional?: boolean }} Package
 * @typedef {Package & { packages?: Record<string, Package> }} Manifest
 */

/**
 * @param {...string} path
 * @returns {Manifest | undefined}
 */
function read(...path) {
  try {
    return JSON.parse(readFileSync(join(...path), "utf8"));
  } catch {
    return undefined;
  }
}

/**
 * Whether an install has finished, and has left the very versions that the lock file names.
 * @param {string} root
 * @returns {boolean}
 */
export function isInstalled(root) {
  // npm writes this note last, but may later rewrite it without installing anything.
  if (!existsSync(join(root, "node_modules", ".package-lock.json"))) return false;
  const { "": _, ...wanted } = read(root, "package-lock.json")?.packages ?? {};
  return Object.entries(wanted).every(([path, { version, optional }]) => {
    const found = read(root, path, "package.json");
    return found ? found.version === version : optional;
  });
}

/**
 * SQLite is compiled for one major version of Node.
 * @returns {boolean}
 */
function sqliteLoads() {
  try {
    const Sqlite = createRequire(import.meta.url)("better-sqlite3");
    new Sqlite(":memory:").close();
    return true;
  } catch {
    return false;
  }
}

/**
 * Installs what the lock file names, with the build tools even under NODE_ENV=production.
 * @returns {void}
 */
export function install() {
  if (!isInstalled(ROOT)) {
    console.error("Installing Clowder's packages…");
    step(`npm install --include=dev --no-save --no-audit --no-fund`);
  }
  if (!sqliteLoads()) step(`npm rebuild better-sqlite3`);
  // The npm scripts use `exec`, so that signals reach the bot, and cmd.exe has none.
  if (process.platform === "win32") {
    writeFileSync(join(ROOT, "node_modules", ".bin", "exec.cmd"), "@%*\r\n");
  }
}
