import { DiscordError, type ErrorName } from "./errors.ts";
import type { Gateway, GatewayHost } from "./gateway.ts";
import {
  failure,
  type HttpResponse,
  type RateLimitScope,
  rateLimited,
  refusal,
} from "./http-response.ts";
import type { Interactions } from "./interactions.ts";
import type { Request } from "./log.ts";
import type { Route } from "./routes/route.ts";
import { DISCORD_EPOCH } from "./state.ts";

const EDIT = "PATCH /channels/:channel/messages/:message";
const HOUR_MS = 60 * 60_000;

/** Which requests a fault applies to: those that meet every condition given. */
export interface Target {
  readonly route?: Route | RegExp;
  readonly channel?: { readonly id: string };
  /** Any further test, such as a seeded coin. */
  readonly when?: (request: Request) => boolean;
  /** How many requests it applies to. Default: all, until it is lifted. */
  readonly times?: number;
}

export interface Effect {
  readonly delayMs?: number;
  readonly reply?: (request: Request) => HttpResponse;
  /** The request takes effect first; only its answer is late or lost. */
  readonly after?: boolean;
  readonly expires?: boolean;
  /** The answer waits for this. */
  readonly held?: Promise<void>;
}

/** Ends a fault. */
export type RemoveFault = () => void;

/** Ways to make Discord misbehave. Of those that match a request, the first set applies. */
export class Faults {
  readonly #active = new Set<{ target: Target; effect: Effect; left: number }>();
  readonly #gateway: Gateway;
  readonly #interactions: Interactions;

  constructor(gateway: Gateway, interactions: Interactions) {
    this.#gateway = gateway;
    this.#interactions = interactions;
  }

  rateLimit(how: Target & { retryAfterMs?: number; scope?: RateLimitScope } = {}): RemoveFault {
    const { retryAfterMs = 50, scope = "user" } = how;
    return this.#add(how, { reply: ({ route }) => rateLimited(retryAfterMs, scope, route) });
  }

  serverError(how: Target & { status?: number; after?: boolean } = {}): RemoveFault {
    return this.#add(how, { reply: () => failure(how.status ?? 502), after: how.after });
  }

  slow(how: Target & { ms: number; after?: boolean }): RemoveFault {
    return this.#add(how, { delayMs: how.ms, after: how.after });
  }

  /** Lets requests take effect, but holds their answers until it is lifted. */
  holdAnswers(target: Target = {}): RemoveFault {
    let release: () => void;
    const held = new Promise<void>((resolve) => {
      release = resolve;
    });
    const lift = this.#add(target, { after: true, held });
    return () => {
      lift();
      release();
    };
  }

  /** Answers with one of Discord's errors, whatever the request deserves. */
  refuse(error: ErrorName, target: Target = {}): RemoveFault {
    return this.#add(target, { reply: () => refusal(new DiscordError(error)) });
  }

  /** Refuses each request that has a file, or one whose name matches. */
  refuseUploads(error: ErrorName, name = /./): RemoveFault {
    return this.refuse(error, { when: ({ files = [] }) => files.some((file) => name.test(file)) });
  }

  /** Answers with Cloudflare's own 403, which is a web page. */
  block(target: Target = {}): RemoveFault {
    const page = {
      status: 403,
      html: "<title>Access denied</title>",
      reason: "Blocked by Cloudflare",
    };
    return this.#add(target, { reply: () => page });
  }

  /**
   * Refuses edits with error 30046. Discord documents no status for it: 400 makes a client throw,
   * while 429 makes discord.js wait and retry by itself.
   */
  refuseEdits(how: Target & { status?: 400 | 429; retryAfterMs?: number } = {}): RemoveFault {
    const { status = 400, retryAfterMs = 1000 } = how;
    const reply = ({ route }: Request): HttpResponse => editRefusal(status, retryAfterMs, route);
    return this.#add({ route: EDIT, ...how }, { reply });
  }

  /**
   * Applies error 30046 as it is reported: a channel takes 3 edits in 6 seconds to messages over an
   * hour old.
   */
  limitOldEdits({ edits = 3, windowMs = 6000 } = {}): RemoveFault {
    const taken = new Map<string | undefined, number[]>();
    const when = ({ channelId, messageId = "0", at }: Request): boolean => {
      if (at - DISCORD_EPOCH - Number(BigInt(messageId) >> 22n) < HOUR_MS) return false;
      const recent = (taken.get(channelId) ?? []).filter((time) => at - time < windowMs);
      const isSpent = recent.length >= edits;
      taken.set(channelId, isSpent ? recent : [...recent, at]);
      return isSpent;
    };
    const reply = ({ channelId, at, route }: Request): HttpResponse =>
      editRefusal(429, (taken.get(channelId)?.[0] ?? at) + windowMs - at, route);
    return this.#add({ route: EDIT, when }, { reply });
  }

  /** Makes one of the gateway's two addresses answer each handshake with an error. */
  gatewayDown(host: GatewayHost, status = 503): RemoveFault {
    this.#gateway.outages.set(host, status);
    return () => void this.#gateway.outages.delete(host);
  }

  /** Lets the bot get an interaction, but refuses its callback as too late: 10062. */
  expireInteractions(target: Target = {}): RemoveFault {
    const route = "POST /interactions/:interaction/:token/callback";
    const reply = (): HttpResponse => refusal(new DiscordError("unknownInteraction"));
    return this.#add({ ...target, route }, { reply, expires: true });
  }

  /** Sends each of the next interactions to the bot twice, back to back. */
  deliverTwice(times = 1): void {
    this.#interactions.doubled = times;
  }

  /**
   * Cuts the bot's connection. Without `resume` the session is forgotten, and what it missed is
   * lost.
   */
  dropGateway({ resume = true, shard }: { resume?: boolean; shard?: number } = {}): void {
    this.#gateway.drop(resume, shard);
  }

  clear(): void {
    this.#active.clear();
    this.#gateway.outages.clear();
    this.#interactions.doubled = 0;
  }

  /** The effect on this request, if any; it uses up one of the fault's `times`. */
  effectOn(request: Request): Effect | undefined {
    for (const fault of this.#active) {
      if (!hits(fault.target, request)) continue;
      if (--fault.left <= 0) this.#active.delete(fault);
      return fault.effect;
    }
    return undefined;
  }

  #add(target: Target, effect: Effect): RemoveFault {
    const fault = { target, effect, left: target.times ?? Number.POSITIVE_INFINITY };
    if (fault.left > 0) this.#active.add(fault);
    return () => void this.#active.delete(fault);
  }
}

function editRefusal(status: 400 | 429, retryAfterMs: number, route: string): HttpResponse {
  const quota = refusal(new DiscordError("editQuota"));
  if (status === 400) return { ...quota, status };
  const { headers, json } = rateLimited(retryAfterMs, "shared", route);
  return { ...quota, headers, json: { ...json, ...quota.json } };
}

function hits({ route, channel, when }: Target, request: Request): boolean {
  if (route instanceof RegExp ? !route.test(request.route) : route && route !== request.route) {
    return false;
  }
  return (!channel || channel.id === request.channelId) && (when?.(request) ?? true);
}
