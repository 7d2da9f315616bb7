import type { Upload } from "../attachments.ts";

export const ROUTES = [
  "POST /interactions/:interaction/:token/callback",
  "POST /webhooks/:application/:token",
  "GET /webhooks/:application/:token/messages/:message",
  "PATCH /webhooks/:application/:token/messages/:message",
  "DELETE /webhooks/:application/:token/messages/:message",
  "POST /channels/:channel/messages",
  "GET /channels/:channel/messages/:message",
  "PATCH /channels/:channel/messages/:message",
  "DELETE /channels/:channel/messages/:message",
  "GET /channels/:channel",
  "POST /users/@me/channels",
  "GET /users/@me",
  "GET /users/@me/guilds",
  "GET /users/:user",
  "GET /gateway/bot",
  "GET /applications/@me",
  "GET /oauth2/applications/@me",
  "GET /applications/:application/commands",
  "PUT /applications/:application/commands",
  "GET /applications/:application/guilds/:guild/commands",
  "PUT /applications/:application/guilds/:guild/commands",
] as const;

export type Route = (typeof ROUTES)[number];

type Param = "application" | "channel" | "guild" | "interaction" | "message" | "token" | "user";
export type Params = Partial<Record<Param, string>>;

export interface Call {
  readonly params: Params;
  readonly query: URLSearchParams;
  readonly body: unknown;
  readonly uploads: readonly Upload[];
}

/** Returns the JSON to answer with, or nothing for a 204. Throws a `DiscordError` to refuse. */
export type Handler = (call: Call) => object | undefined;
export type Handlers = Partial<Record<Route, Handler>>;

const PATTERNS = ROUTES.map((route) => ({
  route,
  pattern: new RegExp(`^${route.replace(/:(\w+)/g, "(?<$1>[^/]+)")}$`),
}));

export function match(method: string, path: string): { route: Route; params: Params } | undefined {
  const line = `${method} ${path.replaceAll("%40", "@")}`;
  for (const { route, pattern } of PATTERNS) {
    const found = pattern.exec(line);
    if (found) return { route, params: found.groups ?? {} };
  }
  return undefined;
}
