/** How long does a restart take, until the bot is logged in? */
import { rmSync } from "node:fs";
import { join } from "node:path";
import { startLoopback } from "../../src/practice/loopback/index.ts";
import { BARE_BOT, CLOWDER, startChild } from "./child.ts";
import { percentile } from "./load.ts";
import type { Findings } from "./row.ts";

const STARTS = 7;

export async function measureStart(directory: string): Promise<Findings> {
  const bots = await Promise.all(
    [BARE_BOT, CLOWDER].map(async (script) => {
      const discord = await startLoopback();
      discord.addChannel(discord.addGuild());
      return { script, discord, times: [] as number[] };
    }),
  );
  // The bots take turns, so that a noisy moment falls on both.
  for (let start = 0; start <= STARTS; start++) {
    for (const { script, discord, times } of bots) {
      // Clowder would take so many starts for a crash loop, and wait.
      rmSync(join(directory, "data", "clowder.db.starts.json"), { force: true });
      const child = await startChild(script, discord, directory);
      times.push(child.loginMs);
      await child.stop();
    }
  }
  for (const { discord } of bots) await discord.close();
  const [base, value] = bots.map(({ times }) => percentile(times.slice(1), 0.5));
  const first = Math.round(bots[1].times[0]);
  return {
    rows: [
      { figure: "Time from start to logged in", unit: "ms", value, base, most: { ratio: 1.2 } },
    ],
    notes: [
      `The first start, which makes the database and registers the commands, took ${first} ms.`,
    ],
  };
}
