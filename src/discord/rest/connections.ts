/** How requests reach Discord: a REST client, and its pool of connections. */
import { setImmediate as nextTurn } from "node:timers/promises";
import { DefaultRestOptions, REST, RESTEvents, type RESTOptions } from "@discordjs/rest";
import { Agent } from "undici";

/** The size of a pool. With round trips of a quarter of a second, it carries 500 replies a second. */
export const MOST_IN_FLIGHT = 128;
/** How long an idle connection is kept: less than routers remember one. A server's hint overrules it. */
const KEEP_ALIVE_MS = 55_000;
/** The least that counts as setting the clock back. Less is drift, and costs only itself in waiting. */
const LEAST_STEP_MS = 1000;

/**
 * A REST client with a pool of its own, in which requests over the limit wait their turn. Without a
 * limit, a bot that fell behind would open thousands of connections, and fall further.
 */
export class PooledClient {
  readonly #options: Partial<RESTOptions>;
  readonly #token: string | undefined;
  #rest: REST;
  #clockOffset = clockOffset();

  constructor(options: Partial<RESTOptions>, token?: string) {
    const agent = new Agent({
      connections: MOST_IN_FLIGHT,
      keepAliveTimeout: KEEP_ALIVE_MS,
      // The client's own timeout ends with the headers.
      bodyTimeout: options.timeout ?? DefaultRestOptions.timeout,
    });
    this.#options = { ...options, agent };
    this.#token = token;
    this.#rest = this.#create();
  }

  /**
   * The client for the next request. A client times rate limits by the wall clock, and would wait
   * for as long as that was set back, so a new one then takes its place.
   */
  get rest(): REST {
    const before = this.#clockOffset;
    this.#clockOffset = clockOffset();
    if (before - this.#clockOffset >= LEAST_STEP_MS) {
      stopSweeping(this.#rest);
      this.#rest = this.#create();
    }
    return this.#rest;
  }

  #create(): REST {
    const rest = new REST(this.#options).on(RESTEvents.Response, (_, response) => {
      // The client leaves these unread. A long one would keep its connection, and one that broke
      // off would end the process with an unhandled error.
      if (response.status === 429 || response.status >= 500)
        response.arrayBuffer().catch(() => undefined);
    });
    return this.#token ? rest.setToken(this.#token) : rest;
  }
}

/** How far the wall clock is ahead of the steady one. */
function clockOffset(): number {
  return Date.now() - performance.now();
}

/** Stops a client's timers. Requests that it has in hand still finish. */
export function stopSweeping(rest: REST): void {
  rest.clearHashSweeper();
  rest.clearHandlerSweeper();
}

/** Resolves once the requests just made have left, if there was a connection for them. */
export async function requestsSent(): Promise<void> {
  // The pool takes a turn of its own, to hear whether an idle connection has been closed.
  await nextTurn();
  await nextTurn();
}
