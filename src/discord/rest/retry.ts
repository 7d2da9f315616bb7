import { setTimeout as sleep } from "node:timers/promises";
import { type InternalRequest, RateLimitError, type RESTOptions } from "@discordjs/rest";
import type { PooledClient } from "./connections.ts";
import { errorKind, waitAskedBy } from "./errors.ts";

const MOST_TRIES = 3;
const RETRY_MS = 50;
/** A longer wait is left to the table's queue, which a reply can overtake in the meantime. */
export const LONGEST_WAIT_MS = 5000;
/** For the queue behind Discord's global limit, which the client keeps. */
const PATIENCE_MS = 60_000;

/**
 * Left to itself, the client waits out 429s for as long as they come, and repeats requests that
 * may have taken effect. With these options `send` decides.
 */
export const OWN_RETRIES: Partial<RESTOptions> = {
  retries: 0,
  rejectOnRateLimit: ({ global, scope, retryAfter }) =>
    !global || scope === "shared" || retryAfter > LONGEST_WAIT_MS,
};

/**
 * Makes a request, with a few quick retries. One that is not `repeatable` is retried only after a 429.
 * `impatience` ends the wait for a retry, and never a request that is on its way.
 */
export async function send(
  client: PooledClient,
  request: InternalRequest,
  repeatable = true,
  impatience?: AbortSignal,
): Promise<unknown> {
  // A signal is costly, and only what is sent as the bot can be queued for long.
  const patience = request.auth === false ? undefined : new AbortController();
  const timer = patience && setTimeout(() => patience.abort(), PATIENCE_MS);
  /** A failure after which the request may have taken effect all the same. */
  let doubt: unknown;
  try {
    for (let tries = 1; ; tries++) {
      try {
        return await client.rest.request({ signal: patience?.signal, ...request });
      } catch (error) {
        const kind = errorKind(error);
        if (doubt && kind === "acknowledged") return undefined;
        // "Too late" for a repeat does not tell whether the first was in time.
        if (doubt && kind === "token-dead") throw doubt;
        if (!(error instanceof RateLimitError)) doubt = error;
        const wait = Math.max(RETRY_MS, waitAskedBy(error));
        const isSafe = kind === "transient" && (repeatable || !doubt);
        const isSpent = tries === MOST_TRIES || wait > LONGEST_WAIT_MS || patience?.signal.aborted;
        if (!isSafe || isSpent) throw error;
        await sleep(wait, undefined, { signal: impatience }).catch(() => Promise.reject(error));
      }
    }
  } finally {
    clearTimeout(timer);
  }
}
