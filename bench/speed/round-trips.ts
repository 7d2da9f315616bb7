/** How many requests in series does it take to put a result, with its picture, in the channel? */
import { openGame } from "../../test/support/discord.ts";
import { nextPicture, RESULTS } from "../../test/support/results.ts";
import type { Findings } from "./row.ts";

/** So far above the bot's own time that the wait, divided by this, counts the requests. */
const LATENCY_MS = 400;

/** Each is timed on a bot that has just started, so its picture is drawn from nothing. */
export async function measureRoundTrips(): Promise<Findings> {
  const times: number[] = [];
  for (const { game, prepare } of RESULTS) {
    const closings: (() => Promise<void>)[] = [];
    const server = await openGame(game, { onFinished: (close) => closings.push(close) });
    const play = await prepare(server.players, server);
    server.discord.faults.slow({ ms: LATENCY_MS });
    const started = performance.now();
    const [shown, played] = [nextPicture(server), play()];
    await shown;
    times.push(performance.now() - started);
    await played;
    for (const close of closings) await close();
  }
  const longest = Math.max(...times);
  const row = {
    figure: "Requests in series before a result and its picture are in the channel",
    ...{ unit: "", value: Math.floor(longest / LATENCY_MS), most: { value: 1 } },
  };
  const note = `With ${LATENCY_MS} ms of latency, the slowest result took ${Math.round(longest)} ms.`;
  return { rows: [row], notes: [note] };
}
