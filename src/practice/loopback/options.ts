import type { Snapshot } from "./types.ts";

/** Checks a request's body against a named schema of Discord's OpenAPI file; returns its faults. */
export type CheckBody = (schemaName: string, body: unknown) => readonly string[] | undefined;

/** How much is remembered. The oldest goes first. */
export interface Retention {
  /** Messages in each channel; as many ephemeral ones again. Default: all. */
  readonly messages: number;
  /** Entries in each of the logs. Default: 100,000. */
  readonly requests: number;
  /** Interaction tokens; as many nonces, and as many forms. Default: 50,000. */
  readonly interactions: number;
  /** Bytes of uploads. Default: 64 MiB. */
  readonly uploadBytes: number;
  /** Gateway events that a session can replay on resuming. Default: 1,000. */
  readonly events: number;
}

export interface LoopbackOptions {
  /** The port to listen on. Default: any free one. */
  readonly port?: number;
  /** The bot's token. Default: a random one, shaped like Discord's. */
  readonly token?: string;
  readonly shards?: number;
  /** The clock behind ids, the 3 seconds and the 15 minutes. Default: `Date.now`. */
  readonly now?: () => number;
  /** How long the bot has to acknowledge. Default: Discord's 3,000. */
  readonly acknowledgeWithinMs?: number;
  readonly heartbeatMs?: number;
  /** Enforces the global limit, which is 50 on Discord. Default: counted, but not enforced. */
  readonly requestsPerSecond?: number;
  /** Whether an interaction's channel carries `last_message_id`. Default: it does. */
  readonly lastMessageId?: boolean;
  /**
   * People's clients remember as phones do: a menu sends nothing for the same pick until its message
   * is edited, and a form opens as it first did under the same custom id. Default: off.
   */
  readonly strictClient?: boolean;
  /** The Message Content switch on the application's Bot page. Default: off. */
  readonly messageContent?: boolean;
  readonly checkBody?: CheckBody;
  readonly keep?: Partial<Retention>;
  readonly restore?: Snapshot;
}

export const DEFAULT_RETENTION: Retention = {
  messages: Number.POSITIVE_INFINITY,
  requests: 100_000,
  interactions: 50_000,
  uploadBytes: 64 * 1024 * 1024,
  events: 1000,
};
