import {
  type InternalRequest,
  REST,
  type RESTOptions,
  RequestMethod,
  type RouteLike,
} from "@discordjs/rest";
import { type APIMessage, Routes } from "discord-api-types/v10";
import { type Message, toRequest } from "./message.ts";

export interface Credentials {
  readonly token: string;
  readonly apiUrl: string | undefined;
}

/** The client waits out 429s for as long as they come, so each request has an end of its own. */
const PATIENCE_MS = 60_000;
/** Every interaction token gets a queue of its own, which is dead weight once it is idle. */
const SWEEP_MS = 10_000;

export function restOptions({ apiUrl }: Credentials): Partial<RESTOptions> {
  return { ...(apiUrl && { api: apiUrl }), handlerSweepInterval: SWEEP_MS };
}

/** Discord's REST API, as far as messages go. */
export class Api {
  /** For requests made with the bot's token, which count against Discord's 50 a second. */
  readonly rest: REST;
  /** Interaction endpoints are exempt from that limit, and must not queue behind it. */
  readonly #replies: REST;

  constructor(credentials: Credentials) {
    this.rest = new REST({
      ...restOptions(credentials),
      rejectOnRateLimit: ({ method, scope }) =>
        method === RequestMethod.Patch && scope === "shared",
    }).setToken(credentials.token);
    this.#replies = new REST({
      ...restOptions(credentials),
      globalRequestsPerSecond: Number.POSITIVE_INFINITY,
    });
  }

  /** Discord answers a repeat of a recent nonce with the earlier message, so a retry posts once. */
  async post(channelId: string, message: Message, nonce: string): Promise<string> {
    const { body, files } = toRequest(message);
    const request = { body: { ...body, nonce, enforce_nonce: true }, files };
    return idOf(await this.#asBot(RequestMethod.Post, Routes.channelMessages(channelId), request));
  }

  async edit(channelId: string, messageId: string, message: Message): Promise<void> {
    await this.#asBot(
      RequestMethod.Patch,
      Routes.channelMessage(channelId, messageId),
      toRequest(message),
    );
  }

  async remove(channelId: string, messageId: string): Promise<void> {
    await this.#asBot(RequestMethod.Delete, Routes.channelMessage(channelId, messageId), {});
  }

  async openDm(userId: string): Promise<string> {
    return idOf(
      await this.#asBot(RequestMethod.Post, Routes.userChannels(), {
        body: { recipient_id: userId },
      }),
    );
  }

  /** A request made with an interaction's token. */
  reply(method: RequestMethod, fullRoute: RouteLike, data: RequestData): Promise<unknown> {
    return send(this.#replies, { ...data, method, fullRoute, auth: false });
  }

  close(): void {
    for (const rest of [this.rest, this.#replies]) {
      rest.clearHashSweeper();
      rest.clearHandlerSweeper();
    }
  }

  #asBot(method: RequestMethod, fullRoute: RouteLike, data: RequestData): Promise<unknown> {
    return send(this.rest, { ...data, method, fullRoute });
  }
}

type RequestData = Pick<InternalRequest, "body" | "files" | "query">;

async function send(rest: REST, request: InternalRequest): Promise<unknown> {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), PATIENCE_MS);
  try {
    return await rest.request({ ...request, signal: patience.signal });
  } finally {
    clearTimeout(timer);
  }
}

export function idOf(response: unknown): string {
  return (response as Pick<APIMessage, "id">).id;
}
