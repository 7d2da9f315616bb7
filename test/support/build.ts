import { execFileSync } from "node:child_process";
import { shipped } from "../../src/root.ts";

/** The tests run the build, so it is brought up to date however Vitest was started. */
export function setup() {
  execFileSync(process.execPath, [shipped("scripts", "ready.js"), "--build"], { stdio: "inherit" });
}
