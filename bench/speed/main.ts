import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { CALLS_PER_SECOND } from "../../src/discord/rest/api.ts";
import { measureBare, measureClowder, PER_SECOND, type Plan } from "./bots.ts";
import { measureGrowth } from "./growth.ts";
import { measureJobs } from "./jobs.ts";
import { LATENCY_MS, measureRoundTrips } from "./round-trips.ts";

/** The pace of a brisk table. */
const SECONDS_PER_ACTION = 10;

const { values } = parseArgs({
  options: {
    seconds: { type: "string", default: "240" },
    stored: { type: "string", default: "10000" },
    active: { type: "string", default: "1000" },
    /** A folder for a CPU profile of the bot. */
    profile: { type: "string" },
  },
});

const directory = mkdtempSync(join(tmpdir(), "clowder-bench-"));
process.once("exit", () => rmSync(directory, { recursive: true, force: true }));
const plan: Plan = {
  directory,
  stored: Number(values.stored),
  active: Number(values.active),
  steadySeconds: Number(values.seconds),
  flatOutSeconds: Math.min(30, Number(values.seconds)),
  flags: values.profile ? ["--cpu-prof", `--cpu-prof-dir=${values.profile}`] : [],
};

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
console.log(
  `${plan.stored} games stored, ${plan.active} active; ${plan.steadySeconds} s at ${PER_SECOND} a second`,
);
const trips = await measureRoundTrips();
console.log(
  `With ${LATENCY_MS} ms of latency, in the channel with its picture after: ${trips.map(({ name, ms }) => `${name} ${Math.round(ms)} ms`).join(", ")}`,
);
// The bare bot has no state to build up, so a minute shows its level.
const bare = await measureBare({ ...plan, steadySeconds: Math.min(60, plan.steadySeconds) });
const ours = await measureClowder(plan);

function row(
  figure: string,
  base: number,
  value: number,
  reach: string,
  isMet: (ratio: number) => boolean,
): string {
  const ratio = value / base;
  const cells = [
    figure,
    base.toFixed(2),
    value.toFixed(2),
    `${ratio.toFixed(2)}×`,
    reach,
    isMet(ratio) ? "met" : "missed",
  ];
  return `| ${cells.join(" | ")} |`;
}

const mean = (values: readonly number[]): number => values.reduce((a, b) => a + b) / values.length;
const [early, late] = [mean(ours.megabytes.slice(0, 3)), mean(ours.megabytes.slice(-3))];
const tables = (actionsPerSecond: number): number =>
  Math.round(actionsPerSecond * SECONDS_PER_ACTION);
const samples = (megabytes: readonly number[]): string => megabytes.map(Math.round).join(", ");

console.log(`
| Figure | Base | Clowder | Ratio | Reach | |
|---|---|---|---|---|---|
${row("Requests in series before a result, at worst", 1, Math.max(...trips.map(({ inSeries }) => inSeries)), "1", (ratio) => ratio <= 1)}
${row("Median time to acknowledge, ms", bare.steady.medianMs, ours.steady.medianMs, "≤ 1.5×", (ratio) => ratio <= 1.5)}
${row("99th percentile, ms", bare.steady.p99Ms, ours.steady.p99Ms, "≤ 3×", (ratio) => ratio <= 3)}
${row("Most interactions a second", bare.flatOut.perSecond, ours.flatOut.perSecond, "≥ 0.2×", (ratio) => ratio >= 0.2)}
${row("Global calls per accepted action", 1, ours.globalCalls / ours.actions, "≤ 1.2", (ratio) => ratio <= 1.2)}
${row("Most resident memory, MB", Math.max(...bare.megabytes), Math.max(...ours.megabytes), "≤ 2×", (ratio) => ratio <= 2)}
${row("Memory early and late in the run, MB", early, late, "≤ 1.05×", (ratio) => ratio <= 1.05)}

Memory through the run, MB: ${samples(ours.megabytes)} (bare: ${samples(bare.megabytes)})
Steady: ${ours.steady.interactions} interactions, ${ours.actions} accepted actions, ${ours.calls} calls to Discord, ${ours.steady.expired} expired
Flat out: ${ours.flatOut.interactions} interactions, ${ours.flatOutActions} accepted actions, ${ours.flatOut.expired} expired, 99th percentile ${Math.round(ours.flatOut.p99Ms)} ms
After it, ${ours.backlog.pending} messages were in the outbox, and were delivered in ${ours.backlog.seconds.toFixed(1)} s
Live tables at an action every ${SECONDS_PER_ACTION} s: ${tables(ours.flatOutActions / plan.flatOutSeconds)} for the process, ${tables((CALLS_PER_SECOND * ours.actions) / ours.globalCalls)} for Discord's ${CALLS_PER_SECOND} calls a second
Errors logged: ${ours.errors.length}`);
if (ours.errors.length > 0) console.log(ours.errors[0]);
console.log(`\n${await measureJobs(join(directory, "jobs"))}`);

const { length, stored } = measureGrowth(directory, plan.stored);
console.log(`
| Figure | From | To | Ratio | Reach | |
|---|---|---|---|---|---|
${row("An action in a game ten times as long, ms", length.smallMs, length.largeMs, "≤ 1.2×", (ratio) => ratio <= 1.2)}
${row("An action with ten times the games, ms", stored.smallMs, stored.largeMs, "≤ 1.2×", (ratio) => ratio <= 1.2)}`);
