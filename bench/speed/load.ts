import { setTimeout as sleep } from "node:timers/promises";
import type { Outcome } from "../../src/practice/loopback/index.ts";

/** Makes one table's next interaction. */
export type Source = () => Promise<Outcome>;

export interface Load {
  readonly interactions: number;
  /** Not acknowledged within Discord's three seconds. */
  readonly expired: number;
  readonly medianMs: number;
  readonly p99Ms: number;
}

export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)] ?? Number.NaN;
}

/** Takes the sources in turn, and never one that is still waiting for its answer. */
function roundRobin(sources: readonly Source[]): { next(): Promise<void>; summary(): Load } {
  const idle = [...sources];
  const times: number[] = [];
  let expired = 0;
  return {
    async next() {
      while (idle.length === 0) await sleep(1);
      const [source] = idle.splice(0, 1);
      const { ms, kind } = await source();
      times.push(ms);
      if (kind === "expired") expired++;
      idle.push(source);
    },
    summary: () => ({
      interactions: times.length,
      expired,
      medianMs: percentile(times, 0.5),
      p99Ms: percentile(times, 0.99),
    }),
  };
}

/** Sends at an even pace, whether or not the bot keeps up. */
export async function steady(
  sources: readonly Source[],
  perSecond: number,
  seconds: number,
): Promise<Load> {
  const { next, summary } = roundRobin(sources);
  const started = performance.now();
  const waiting = new Set<Promise<unknown>>();
  for (let sent = 0; sent < perSecond * seconds; sent++) {
    const early = started + (sent * 1000) / perSecond - performance.now();
    if (early > 0) await sleep(early);
    const one: Promise<unknown> = next().then(() => waiting.delete(one));
    waiting.add(one);
  }
  await Promise.all(waiting);
  return summary();
}
