import {
  type InternalRequest,
  REST,
  type RESTOptions,
  RequestMethod,
  type RouteLike,
} from "@discordjs/rest";
import {
  type APIMessage,
  type APIWebhook,
  ChannelType,
  Routes,
  ThreadAutoArchiveDuration,
} from "discord-api-types/v10";
import { PooledClient, stopSweeping } from "./connections.ts";
import { type Attachment, type DownloadLimits, download, type NotDownloaded } from "./download.ts";
import { isErrorKind } from "./errors.ts";
import { type Body, type Message, toRequest } from "./message.ts";
import { Pacer } from "./pacer.ts";
import { OWN_RETRIES, send } from "./retry.ts";
import { orWithoutUploads } from "./uploads.ts";

export interface Credentials {
  readonly token: string;
  readonly apiUrl: string | undefined;
}

/** Every interaction token gets a queue of its own, which is dead weight once it is idle. */
const SWEEP_MS = 10_000;

export function restOptions({ apiUrl }: Credentials): Partial<RESTOptions> {
  return { ...(apiUrl && { api: apiUrl }), handlerSweepInterval: SWEEP_MS };
}

/** Discord's limit on calls made with the bot's token. */
export const CALLS_PER_SECOND = 50;

const MOST_SPENT_NONCES = 9;

type RequestData = Pick<InternalRequest, "body" | "files" | "query">;

/** Discord's REST API, as far as messages go. */
export class Api {
  /** For the few requests made at the start. */
  readonly rest: REST;
  /** For messages sent with the bot's token, which count against Discord's 50 a second. */
  readonly #posts: PooledClient;
  /** Interaction endpoints are exempt from that limit, and must not queue behind it. */
  readonly #replies: PooledClient;
  readonly #apiUrl: string | undefined;
  readonly #pacer: Pacer | undefined;
  #applicationId: string | undefined;

  /** Without `callLimit` it is never busy, and leaves the limit to the REST client. */
  constructor(credentials: Credentials, callLimit?: number) {
    this.#pacer = callLimit ? new Pacer(callLimit) : undefined;
    this.#apiUrl = credentials.apiUrl;
    const options = restOptions(credentials);
    this.rest = new REST(options).setToken(credentials.token);
    this.#posts = new PooledClient({ ...options, ...OWN_RETRIES }, credentials.token);
    this.#replies = new PooledClient({
      ...options,
      ...OWN_RETRIES,
      rejectOnRateLimit: () => true,
      globalRequestsPerSecond: Number.POSITIVE_INFINITY,
    });
  }

  /** It has lately been using over half of Discord's limit. */
  get isBusy(): boolean {
    return this.#pacer?.isBusy === true;
  }

  /** How long a call as the bot would now wait for that limit. */
  get waitMs(): number {
    return this.#pacer?.waitMs ?? 0;
  }

  /**
   * Posts as the bot. Discord answers a repeat of a recent nonce with the earlier message, so a
   * retry posts once. That message `isStale` if it says something other than this one.
   */
  post(
    channelId: string,
    message: Message,
    nonce: string,
  ): Promise<{ id: string; isStale: boolean }> {
    return orWithoutUploads(message, async (each) => {
      const sent = await this.#create(channelId, each, nonce);
      return { id: idOf(sent), isStale: signatureOf(sent) !== signatureOf(each.body) };
    });
  }

  async edit(channelId: string, messageId: string, message: Message): Promise<void> {
    const route = Routes.channelMessage(channelId, messageId);
    await orWithoutUploads(message, (each) =>
      this.#asBot(RequestMethod.Patch, route, toRequest(each)),
    );
  }

  async remove(channelId: string, messageId: string): Promise<void> {
    await this.#asBot(RequestMethod.Delete, Routes.channelMessage(channelId, messageId), {});
  }

  /** The messages that follow one, newest first. */
  async history(channelId: string, after: string, limit: number): Promise<APIMessage[]> {
    const query = new URLSearchParams({ after, limit: String(limit) });
    const route = Routes.channelMessages(channelId);
    return (await this.#asBot(RequestMethod.Get, route, { query })) as APIMessage[];
  }

  async openDm(userId: string): Promise<string> {
    return idOf(
      await this.#asBot(RequestMethod.Post, Routes.userChannels(), {
        body: { recipient_id: userId },
      }),
    );
  }

  get(route: RouteLike, query?: URLSearchParams): Promise<unknown> {
    return this.#asBot(RequestMethod.Get, route, { query });
  }

  /** Makes a webhook. It is not repeated blindly, since a channel has room for few. */
  async createWebhook(channelId: string, name: string): Promise<APIWebhook> {
    const fullRoute = Routes.channelWebhooks(channelId);
    const request = { method: RequestMethod.Post, fullRoute, body: { name } };
    return (await send(this.#posts, request, false)) as APIWebhook;
  }

  async applicationId(): Promise<string> {
    this.#applicationId ??= idOf(await this.get(Routes.oauth2CurrentApplication()));
    return this.#applicationId;
  }

  /** Makes one of the application's emojis, and gives its id. It is not repeated blindly. */
  async createEmoji(name: string, png: Buffer): Promise<string> {
    const fullRoute = Routes.applicationEmojis(await this.applicationId());
    const request = {
      method: RequestMethod.Post,
      fullRoute,
      body: { name, image: imageData(png) },
    };
    await this.#pacer?.wait();
    return idOf(await send(this.#posts, request, false));
  }

  async removeEmoji(id: string): Promise<void> {
    const route = Routes.applicationEmoji(await this.applicationId(), id);
    await this.#asBot(RequestMethod.Delete, route, {});
  }

  download(attachment: Attachment, limits: DownloadLimits): Promise<Buffer | NotDownloaded> {
    return download(attachment, limits, this.#apiUrl);
  }

  /**
   * Makes a public thread, where Discord's default is private. It is not repeated blindly, which
   * could make two.
   */
  async createThread(channelId: string, name: string): Promise<string> {
    const body = {
      name,
      type: ChannelType.PublicThread,
      auto_archive_duration: ThreadAutoArchiveDuration.OneWeek,
    };
    const request = { method: RequestMethod.Post, fullRoute: Routes.threads(channelId), body };
    return idOf(await send(this.#posts, request, false));
  }

  /** Renames a thread and opens it, since an archived one takes no other change. */
  async renameThread(channelId: string, name: string): Promise<void> {
    await this.#asBot(RequestMethod.Patch, Routes.channel(channelId), {
      body: { name, archived: false },
    });
  }

  /** A request made with an interaction's token, or a webhook's. */
  reply(
    method: RequestMethod,
    fullRoute: RouteLike,
    data: RequestData,
    repeatable = true,
    impatience?: AbortSignal,
  ): Promise<unknown> {
    return send(this.#replies, { method, fullRoute, auth: false, ...data }, repeatable, impatience);
  }

  close(): void {
    for (const rest of [this.rest, this.#posts.rest, this.#replies.rest]) stopSweeping(rest);
  }

  /**
   * Creates a message. A nonce whose message has been deleted can't be used again, so it takes the
   * next, which is also the same for every attempt.
   */
  async #create(channelId: string, message: Message, nonce: string): Promise<APIMessage> {
    const { body, files } = toRequest(message);
    const route = Routes.channelMessages(channelId);
    for (let spent = 0; ; spent++) {
      const request = {
        body: { nonce: `${nonce}${spent || ""}`, enforce_nonce: true, ...body },
        files,
      };
      try {
        return (await this.#asBot(RequestMethod.Post, route, request)) as APIMessage;
      } catch (error) {
        if (!isErrorKind(error, "message-gone") || spent === MOST_SPENT_NONCES) throw error;
      }
    }
  }

  async #asBot(method: RequestMethod, fullRoute: RouteLike, data: RequestData): Promise<unknown> {
    await this.#pacer?.wait();
    return send(this.#posts, { method, fullRoute, ...data });
  }
}

/** A message's words and controls, without the white space that Discord trims. */
export function signatureOf({ content, embeds = [], components = [] }: Body | APIMessage): string {
  const words = embeds.map(({ title, description, fields = [], footer }) => [
    [title, description, footer?.text],
    fields.map(({ name, value }) => [name, value]),
  ]);
  const controls = components.map((row) =>
    "components" in row
      ? row.components.map((control) => "custom_id" in control && control.custom_id)
      : [],
  );
  return [content, words, controls].flat(4).join("").replace(/\s/g, "");
}

export function idOf(response: unknown): string {
  return (response as Pick<APIMessage, "id">).id;
}

/** A PNG in the form that Discord takes within JSON. */
export function imageData(png: Buffer): string {
  return `data:image/png;base64,${png.toString("base64")}`;
}
