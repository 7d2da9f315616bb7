import type { ClientCache } from "./client-cache.ts";
import type { Gateway } from "./gateway.ts";
import type { GuildAdmin } from "./guild-admin.ts";
import type { Interactions } from "./interactions.ts";
import type { RequestLog } from "./log.ts";
import type { MessageWriter } from "./message-writer.ts";
import type { DiscordState } from "./state.ts";

/** What the routes and the people share. */
export interface Backend {
  readonly state: DiscordState;
  readonly gateway: Gateway;
  readonly admin: GuildAdmin;
  readonly writer: MessageWriter;
  readonly interactions: Interactions;
  readonly clientCache: ClientCache;
  readonly log: RequestLog;
  /** Refuses a body that the `checkBody` option finds fault with. */
  check(schemaName: string, body: unknown): void;
}
