/**
 * How the REST client's requests reach Discord. Its own way makes a stream of every answer, and
 * closes a connection after four idle seconds, so most presses would first wait for a new one.
 */
import { STATUS_CODES } from "node:http";
import { setImmediate as nextTurn } from "node:timers/promises";
import { DefaultRestOptions, type RESTOptions, type ResponseLike } from "@discordjs/rest";
import { Agent, type Dispatcher } from "undici";

/** With round trips of a quarter of a second, these carry 500 replies a second. */
export const MOST_IN_FLIGHT = 128;
/** Shorter than routers remember an idle connection for. A server's own hint overrules it. */
const KEEP_ALIVE_MS = 55_000;

/**
 * Makes requests over one pool of connections, and any over the limit wait their turn. Without a
 * limit, a bot that fell behind would open thousands, and fall further. A body is text, or bytes
 * in one piece or several.
 */
export function pooledRequests(timeoutMs = DefaultRestOptions.timeout): RESTOptions["makeRequest"] {
  const agent = new Agent({
    connections: MOST_IN_FLIGHT,
    keepAliveTimeout: KEEP_ALIVE_MS,
    headersTimeout: timeoutMs,
    bodyTimeout: timeoutMs,
  });
  return (url, { method, headers, body, signal }) =>
    new Promise((resolve, reject) => {
      const { origin, pathname, search } = new URL(url);
      const request = { origin, path: pathname + search, method, headers, body };
      const answer = new Answer();
      agent.dispatch(request as Dispatcher.DispatchOptions, {
        // One that ran out of time while it waited is not sent.
        onConnect: (abort) => signal?.aborted && abort(),
        onHeaders: (status, lines) => answer.begin(status, lines),
        onData: (chunk) => answer.add(chunk),
        onComplete: () => resolve(answer as unknown as ResponseLike),
        onError: reject,
      });
    });
}

/** Resolves once the requests just made have left, if there was a connection for them. */
export async function requestsSent(): Promise<void> {
  // The pool takes a turn of its own, to hear whether an idle connection has been closed.
  await nextTurn();
  await nextTurn();
}

/** As much of a `Response` as the REST client reads. */
class Answer {
  status = 0;
  readonly #headers = new Map<string, string>();
  readonly #chunks: Buffer[] = [];
  readonly headers: Pick<Headers, "get" | "has"> = {
    get: (name) => this.#headers.get(name.toLowerCase()) ?? null,
    has: (name) => this.#headers.has(name.toLowerCase()),
  };

  /** `lines` holds each header's name and then its value. */
  begin(status: number, lines: readonly Buffer[]): boolean {
    this.status = status;
    for (let at = 0; at < lines.length; at += 2)
      this.#headers.set(String(lines[at]).toLowerCase(), String(lines[at + 1]));
    return true;
  }

  add(chunk: Buffer): boolean {
    this.#chunks.push(chunk);
    return true;
  }

  get ok(): boolean {
    return this.status >= 200 && this.status < 300;
  }

  get statusText(): string {
    return STATUS_CODES[this.status] ?? "";
  }

  async json(): Promise<unknown> {
    return JSON.parse(Buffer.concat(this.#chunks).toString());
  }

  async arrayBuffer(): Promise<ArrayBuffer> {
    return new Uint8Array(Buffer.concat(this.#chunks)).buffer;
  }
}
