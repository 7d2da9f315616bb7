import { DefaultRestOptions, type RESTOptions } from "@discordjs/rest";

/** With round trips of a quarter of a second, these carry 500 replies a second. */
export const MOST_IN_FLIGHT = 128;

/**
 * Makes requests, of which any over the limit wait their turn. Each one in flight needs a
 * connection, so without a limit a bot that fell behind would open thousands, and fall further.
 */
export function limitedRequests(): RESTOptions["makeRequest"] {
  const waiting: (() => void)[] = [];
  let free = MOST_IN_FLIGHT;
  return async (url, init) => {
    if (free > 0) free--;
    else await new Promise<void>((resolve) => waiting.push(resolve));
    try {
      return await DefaultRestOptions.makeRequest(url, init);
    } finally {
      const next = waiting.shift();
      if (next) next();
      else free++;
    }
  };
}
