import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { ROOT, step } from "./checkout.js";

/** @typedef {Record<string, { version?: string, integrity?: string, optional?: boolean }>} Packages */

/**
 * @param {string} path
 * @returns {Packages}
 */
function packagesIn(path) {
  return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")).packages : {};
}

/**
 * Compares the lock file with npm's own note of its last finished install.
 * @param {string} root
 * @returns {boolean}
 */
export function isInstalled(root) {
  const { "": _, ...wanted } = packagesIn(join(root, "package-lock.json"));
  const found = packagesIn(join(root, "node_modules", ".package-lock.json"));
  return Object.entries(wanted).every(([path, { version, optional }]) =>
    found[path] ? found[path].version === version && existsSync(join(root, path)) : optional,
  );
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
