import type { IncomingMessage, ServerResponse } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import type { Backend } from "./backend.ts";
import { DiscordError } from "./errors.ts";
import type { Effect, Faults } from "./faults.ts";
import { isLocal, readPayload } from "./http-request.ts";
import { failure, type HttpResponse, rateLimited, refusal } from "./http-response.ts";
import type { Request } from "./log.ts";
import { applicationRoutes } from "./routes/application.ts";
import { callbackRoutes } from "./routes/callback.ts";
import { channelRoutes } from "./routes/channels.ts";
import { emojiRoutes } from "./routes/emojis.ts";
import { followUpRoutes } from "./routes/follow-ups.ts";
import { historyRoutes } from "./routes/history.ts";
import { type Handlers, match } from "./routes/route.ts";
import { webhookRoutes } from "./routes/webhooks.ts";

export interface RestOptions {
  readonly backend: Backend;
  readonly faults: Faults;

  readonly token: string;
  readonly requestsPerSecond?: number;
}

/** One HTTP request from arrival to answer: token, rate limit, fault, route, log. */
export class Rest {
  inFlight = 0;
  /** Requests that have arrived, ever. */
  arrived = 0;
  readonly #options: RestOptions;
  readonly #handlers: Handlers;
  #second = { from: 0, requests: 0 };

  constructor(options: RestOptions) {
    this.#options = options;
    const groups = [
      applicationRoutes,
      emojiRoutes,
      channelRoutes,
      historyRoutes,
      callbackRoutes,
      followUpRoutes,
      webhookRoutes,
    ];
    this.#handlers = Object.assign({}, ...groups.map((group) => group(options.backend)));
  }

  async serve(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    if (!isLocal(incoming)) return write(response, failure(403));
    const [path = "", search = ""] = (incoming.url ?? "").split("?");
    const fileId = /^\/attachments\/(\d+)\//.exec(path)?.[1];
    if (fileId) return this.#serveFile(fileId, search, response);
    this.inFlight++;
    this.arrived++;
    try {
      write(response, await this.#answer(incoming, path.replace(/^\/api(\/v\d+)?/, ""), search));
    } finally {
      this.inFlight--;
    }
  }

  /** Serves a file as the CDN does: with no token, and only until a signed link's `ex`. */
  #serveFile(id: string, search: string, response: ServerResponse): void {
    const { state } = this.#options.backend;
    const expiry = new URLSearchParams(search).get("ex");
    const isLive = expiry
      ? Number.parseInt(expiry, 16) * 1000 > state.now()
      : !state.optionFiles.has(id);
    const file = isLive ? state.uploads.get(id) : undefined;
    if (file) response.setHeader("X-Content-Type-Options", "nosniff").end(file);
    else write(response, failure(404));
  }

  async #answer(incoming: IncomingMessage, path: string, search: string): Promise<HttpResponse> {
    const { backend, faults, token } = this.#options;
    const { route, params = {} } = match(incoming.method ?? "", path, backend.state.bot.id) ?? {};
    const query = new URLSearchParams(search);
    const webhook = backend.state.webhooks.get(params.webhook ?? "");
    const interaction = params.token ? backend.interactions.find(params.token) : undefined;
    const request: Request = {
      route: route ?? "unknown",
      channelId:
        params.channel ?? interaction?.channel.id ?? query.get("thread_id") ?? webhook?.channelId,
      messageId: params.message,
      global: params.token === undefined,
      at: backend.state.now(),
    };
    let body: unknown;
    let effect: Effect | undefined;
    let reply: HttpResponse;
    try {
      const payload = await readPayload(incoming);
      body = payload.body;
      const handler = route && this.#handlers[route];
      if (!handler) throw new DiscordError("notFound");
      if (request.global && incoming.headers.authorization !== `Bot ${token}`) {
        throw new DiscordError("unauthorized");
      }
      const limited = request.global ? this.#limit() : undefined;
      const files = payload.uploads.map(({ filename }) => filename);
      effect = limited ? undefined : faults.effectOn({ files, ...request });
      if (effect?.expires && interaction) backend.interactions.expire(interaction);
      if (effect?.delayMs && !effect.after) await pause(effect.delayMs);
      const early = limited ?? (effect?.after ? undefined : effect?.reply?.(request));
      reply = early ?? success(handler({ ...payload, params, query }));
    } catch (error) {
      reply =
        error instanceof DiscordError ? refusal(error) : { ...failure(500), reason: String(error) };
    }
    if (effect?.after) {
      if (effect.delayMs) await pause(effect.delayMs);
      await effect.held;
      reply = effect.reply?.(request) ?? reply;
    }
    const { status, code, reason } = reply;
    backend.log.add(
      { ...request, status, code, injected: effect?.reply !== undefined },
      reason,
      body,
    );
    return reply;
  }

  #limit(): HttpResponse | undefined {
    const most = this.#options.requestsPerSecond;
    if (most === undefined) return undefined;
    const now = this.#options.backend.state.now();
    if (now - this.#second.from >= 1000) this.#second = { from: now, requests: 0 };
    if (++this.#second.requests <= most) return undefined;
    return rateLimited(this.#second.from + 1000 - now, "global", "");
  }
}

/** Waits, without keeping the process alive once the server has closed. */
function pause(ms: number): Promise<void> {
  return sleep(ms, undefined, { ref: false });
}

function success(json: object | undefined): HttpResponse {
  return { status: json ? 200 : 204, json };
}

function write(response: ServerResponse, { status, json, headers, html }: HttpResponse): void {
  if (html) return void response.writeHead(status, { "Content-Type": "text/html" }).end(html);
  const text = json && JSON.stringify(json);
  const typed = text && {
    "Content-Type": "application/json",
    "Content-Length": Buffer.byteLength(text),
  };
  response.writeHead(status, { ...headers, ...typed }).end(text);
}
