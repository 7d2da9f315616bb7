/** How many requests in series does it take to put a result, with its picture, in the channel? */
import { openGame } from "../../test/support/discord.ts";
import { nextPicture, RESULTS } from "../../test/support/results.ts";

/** So far above the bot's own time that the wait, divided by this, counts the requests. */
export const LATENCY_MS = 400;

export interface RoundTrips {
  readonly name: string;
  readonly ms: number;
  readonly inSeries: number;
}

/** Each is timed on a bot that has just started, so its picture is drawn from nothing. */
export async function measureRoundTrips(): Promise<RoundTrips[]> {
  const measured: RoundTrips[] = [];
  for (const { name, game, prepare } of RESULTS) {
    const closings: (() => Promise<void>)[] = [];
    const server = await openGame(game, { onFinished: (close) => closings.push(close) });
    const play = await prepare(server.players, server);
    server.discord.faults.slow({ ms: LATENCY_MS });
    const started = performance.now();
    const [shown, played] = [nextPicture(server), play()];
    await shown;
    const ms = performance.now() - started;
    measured.push({ name, ms, inSeries: Math.floor(ms / LATENCY_MS) });
    await played;
    for (const close of closings) await close();
  }
  return measured;
}
