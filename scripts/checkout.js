// These scripts are plain JavaScript, since they run before anything is installed.
import { spawnSync } from "node:child_process";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = dirname(dirname(fileURLToPath(import.meta.url)));

const OUTER = /^npm_config_(global|location|prefix|dry_run|json)$/i;

/**
 * Runs a step in the checkout. Its output goes to stderr, which leaves stdout to the program.
 * @param {string} command
 * @returns {void}
 */
export function step(command) {
  // An npm run from here works on this checkout, whatever the npm that runs us was asked to do.
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !OUTER.test(name)));
  const { status } = spawnSync(command, { cwd: ROOT, env, shell: true, stdio: ["ignore", 2, 2] });
  if (status !== 0) throw new Error(`This step failed: ${command}`);
}

/**
 * @param {() => void} work
 * @returns {void}
 */
export function orExit(work) {
  try {
    work();
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    process.exit(1);
  }
}
