import type { REST } from "@discordjs/rest";

/** Less than this is drift, and costs no more than itself in waiting. */
const LEAST_STEP_MS = 1000;

/** For each client, how far the wall clock was ahead of the steady one at its last request. */
const offsets = new WeakMap<REST, number>();

/**
 * The client notes by the wall clock when each rate limit ends, so setting that clock back would
 * hold every request for as long. It is then made to learn the limits afresh.
 */
export function allowForClockSteps(rest: REST): void {
  const offset = Date.now() - performance.now();
  const step = (offsets.get(rest) ?? offset) - offset;
  offsets.set(rest, offset);
  if (step < LEAST_STEP_MS) return;
  rest.globalReset -= step;
  rest.handlers.clear();
}
