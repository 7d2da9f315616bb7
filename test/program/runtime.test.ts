import { execFileSync } from "node:child_process";
import { getPriority } from "node:os";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { shipped } from "../../src/root.ts";

const SCRIPT = `
import { readdirSync } from "node:fs";
import { getPriority } from "node:os";
import * as runtime from "${pathToFileURL(shipped("dist", "src", "program", "runtime.js"))}";
runtime.lowerOtherThreads();
const others = readdirSync("/proc/self/task").map(Number).filter((id) => id !== process.pid);
console.log(JSON.stringify([getPriority(), ...new Set(others.map((id) => getPriority(id)))]));
`;

test.runIf(process.platform === "linux")("every thread but the one that answers gives way", () => {
  const output = execFileSync(process.execPath, ["--input-type=module", "--eval", SCRIPT]);
  expect(JSON.parse(String(output))).toEqual([getPriority(), Math.min(getPriority() + 10, 19)]);
});
