import { STATUS_CODES } from "node:http";
import type { DiscordError } from "./errors.ts";

export interface HttpResponse {
  readonly status: number;
  readonly json?: object;
  /** A page from Cloudflare, which stands in front of Discord. */
  readonly html?: string;
  readonly headers?: Readonly<Record<string, string>>;
  readonly code?: number;
  /** Why it was refused. Every refusal has one. */
  readonly reason?: string;
}

export type RateLimitScope = "user" | "shared" | "global";

export function refusal(error: DiscordError): HttpResponse {
  return { status: error.status, json: error.toJSON(), code: error.code, reason: error.reason };
}

export function failure(status: number): HttpResponse {
  const message = `${status}: ${STATUS_CODES[status]}`;
  return { status, json: { message, code: 0 }, reason: message };
}

export function rateLimited(
  retryAfterMs: number,
  scope: RateLimitScope,
  route: string,
): HttpResponse {
  const seconds = retryAfterMs / 1000;
  const message = "You are being rate limited.";
  const bucket = {
    "X-RateLimit-Limit": "5",
    "X-RateLimit-Remaining": scope === "shared" ? "4" : "0",
    "X-RateLimit-Reset": ((Date.now() + retryAfterMs) / 1000).toFixed(3),
    "X-RateLimit-Reset-After": seconds.toFixed(3),
    "X-RateLimit-Bucket": Buffer.from(route).toString("base64url"),
  };
  return {
    status: 429,
    reason: message,
    json: { message, retry_after: seconds, global: scope === "global" },
    headers: {
      // Discord rounds this one up to whole seconds.
      "Retry-After": String(Math.ceil(seconds)),
      "X-RateLimit-Scope": scope,
      ...(scope === "global" ? { "X-RateLimit-Global": "true" } : bucket),
    },
  };
}
