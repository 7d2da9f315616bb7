import type { Upload } from "../attachments.ts";

const ROUTES = [
  "POST /interactions/:interaction/:token/callback",
  "POST /webhooks/:application/:token",
  "GET /webhooks/:application/:token/messages/:message",
  "PATCH /webhooks/:application/:token/messages/:message",
  "DELETE /webhooks/:application/:token/messages/:message",
  "GET /webhooks/:webhook/:token",
  "POST /webhooks/:webhook/:token",
  "PATCH /webhooks/:webhook/:token",
  "GET /webhooks/:webhook/:token/messages/:message",
  "PATCH /webhooks/:webhook/:token/messages/:message",
  "DELETE /webhooks/:webhook/:token/messages/:message",
  "DELETE /webhooks/:webhook/:token",
  "DELETE /webhooks/:webhook",
  "GET /channels/:channel/webhooks",
  "POST /channels/:channel/webhooks",
  "GET /channels/:channel/messages",
  "POST /channels/:channel/messages",
  "GET /channels/:channel/messages/:message",
  "PATCH /channels/:channel/messages/:message",
  "DELETE /channels/:channel/messages/:message",
  "POST /channels/:channel/threads",
  "GET /channels/:channel",
  "PATCH /channels/:channel",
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
  "GET /applications/:application/emojis",
  "POST /applications/:application/emojis",
  "DELETE /applications/:application/emojis/:emoji",
] as const;

export type Route = (typeof ROUTES)[number];

type Param =
  | "application"
  | "channel"
  | "emoji"
  | "guild"
  | "interaction"
  | "message"
  | "token"
  | "user"
  | "webhook";
export type Params = Partial<Record<Param, string>>;

export interface Call {
  readonly params: Params;
  readonly query: URLSearchParams;
  readonly body: unknown;
  readonly uploads: readonly Upload[];
}

/**
 * Handles a route. It returns the JSON to answer with, or nothing for a 204, and throws a
 * `DiscordError` to refuse.
 */
export type Handler = (call: Call) => object | undefined;
export type Handlers = Partial<Record<Route, Handler>>;

const PATTERNS = ROUTES.map((route) => ({
  route,
  pattern: new RegExp(`^${route.replace(/:(\w+)/g, "(?<$1>[^/]+)")}$`),
}));

/**
 * Finds a request's route. An interaction's webhook differs from a channel's only in having the
 * application's id.
 */
export function match(
  method: string,
  path: string,
  applicationId: string,
): { route: Route; params: Params } | undefined {
  const line = `${method} ${path.replaceAll("%40", "@")}`;
  for (const { route, pattern } of PATTERNS) {
    const found = pattern.exec(line);
    const params: Params = found?.groups ?? {};
    const isForeign = params.token && (params.application ?? applicationId) !== applicationId;
    if (found && !isForeign) return { route, params };
  }
  return undefined;
}
