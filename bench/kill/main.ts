/** `npm run soak -- [KILLS] [SEED]` */
import { soak } from "./soak.ts";

const [kills = "200", seed = "soak"] = process.argv.slice(2);
if (!/^[1-9]\d*$/.test(kills)) {
  console.error("Usage: npm run soak -- [KILLS] [SEED], where KILLS is a whole number.");
  process.exit(2);
}

const counts = await soak(Number(kills), seed, (done) => {
  if (done % 10 === 0) console.error(`${done} of ${kills} kills`);
});
const { lost, appliedTwice, problems } = counts;
const rows: [string, number][] = [
  ["Kills", counts.kills],
  ["  while catching up after the last", counts.killsInRecovery],
  ["Tables", counts.tables],
  ["Interactions", counts.interactions],
  ["  redelivered after a restart", counts.redelivered],
  ["Actions saved", counts.actions],
  ["  killed before they were acknowledged", counts.savedButUnacknowledged],
  ["Acknowledged actions lost", lost.length],
  ["Actions applied twice", appliedTwice.length],
  ["Missing news, stale boards or hands, failed replays, errors", problems.length],
  ["Public messages", counts.messages],
  ["  whose news arrived twice", counts.messagesTwice],
  ["  old boards left with controls", counts.strayBoards],
];
for (const [name, count] of rows) console.log(`${name.padEnd(60)} ${String(count).padStart(6)}`);
for (const each of lost) console.log(`Lost: ${each}`);
for (const each of appliedTwice) console.log(`Twice: ${each}`);
for (const each of problems) console.log(each);
process.exitCode = lost.length + appliedTwice.length + problems.length > 0 ? 1 : 0;
