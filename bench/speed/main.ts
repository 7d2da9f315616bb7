/** Compares Clowder with a bare discord.js bot. Naming parts, as in `npm run bench -- start`, runs only those. */
import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { measureGrowth } from "./growth.ts";
import { measureJobs } from "./jobs.ts";
import { measureFewTables, measureManyTables, type PlayOptions } from "./play.ts";
import { measureRoundTrips } from "./round-trips.ts";
import { type Findings, HEADING, lineOf } from "./row.ts";
import { measureStart } from "./start.ts";
import { measureTaps } from "./taps.ts";

const PARTS: Record<string, (options: PlayOptions) => Findings | Promise<Findings>> = {
  start: ({ directory }) => measureStart(directory),
  few: measureFewTables,
  many: measureManyTables,
  jobs: ({ directory }) => measureJobs(directory),
  growth: ({ directory, stored }) => measureGrowth(directory, stored),
  trips: measureRoundTrips,
  taps: measureTaps,
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seconds: { type: "string", default: "60" },
    stored: { type: "string", default: "10000" },
    active: { type: "string", default: "1000" },
    /** A folder for a CPU profile of the bot in play. */
    profile: { type: "string" },
  },
});
const names = positionals.length > 0 ? positionals : Object.keys(PARTS);
if (!names.every((name) => Object.hasOwn(PARTS, name))) {
  console.error(`The parts are ${Object.keys(PARTS).join(", ")}.`);
  process.exit(2);
}

const directory = mkdtempSync(join(tmpdir(), "clowder-bench-"));
process.once("exit", () => rmSync(directory, { recursive: true, force: true }));

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}\n\n${HEADING}`);
const notes: string[] = [];
const times: string[] = [];
for (const name of names) {
  const started = performance.now();
  const findings = await PARTS[name]({
    directory: join(directory, name),
    seconds: Number(values.seconds),
    stored: Number(values.stored),
    active: Number(values.active),
    flags: values.profile ? ["--cpu-prof", `--cpu-prof-dir=${values.profile}`] : [],
  });
  for (const row of findings.rows) console.log(lineOf(row));
  notes.push(...findings.notes);
  times.push(`${name} ${Math.round((performance.now() - started) / 1000)} s`);
}
console.log(["", ...notes, `The parts took: ${times.join(", ")}.`].join("\n"));
