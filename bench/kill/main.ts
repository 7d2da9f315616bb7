/** `npm run soak -- [KILLS] [SEED…]` */
import { COUNTS, type Counts, Findings } from "./findings.ts";
import { soak } from "./soak.ts";

const TEN_SEEDS = Array.from({ length: 10 }, (_, at) => String(at + 1));

const given = process.argv.slice(2);
const [kills = "100", ...seeds] = given;
if (!/^[1-9]\d*$/.test(kills)) {
  console.error("Usage: npm run soak -- [KILLS] [SEED…], where KILLS is a whole number.");
  process.exit(2);
}
if (seeds.length === 0) seeds.push(...(given.length === 0 ? TEN_SEEDS : ["soak"]));

const findings = new Findings();
for (const seed of seeds) {
  await soak(Number(kills), seed, findings, (done) => {
    if (done % 10 === 0) console.error(`Seed ${seed}: ${done} of ${kills} kills`);
  });
}
const { counts, lost, doubled, repeated, problems } = findings;
const rows: (readonly [string, number])[] = [
  ...Object.entries(COUNTS).map(([key, name]) => [name, counts[key as keyof Counts]] as const),
  ["Acknowledged actions, lines, packs or moves lost", lost.size],
  ["Actions, lines or packs stored twice", doubled.size],
  ["News or lines in a channel twice", repeated.size],
  ["Missing or stale messages, other failed checks, errors", problems.size],
];
for (const [name, count] of rows) console.log(`${name.padEnd(62)} ${String(count).padStart(6)}`);
for (const each of lost) console.log(`Lost: ${each}`);
for (const each of doubled) console.log(`Twice: ${each}`);
for (const each of repeated) console.log(`Posted twice: ${each}`);
for (const each of problems) console.log(each);
process.exitCode = lost.size + doubled.size + repeated.size + problems.size > 0 ? 1 : 0;
