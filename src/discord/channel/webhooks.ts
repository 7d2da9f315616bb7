import { RequestMethod } from "@discordjs/rest";
import { type APIChannel, type APIMessage, type APIWebhook, Routes } from "discord-api-types/v10";
import { pawPng } from "../../pictures/portrait/portrait.ts";
import { type Api, imageData } from "../rest/api.ts";
import { isErrorKind } from "../rest/errors.ts";
import { type Message, toRequest } from "../rest/message.ts";
import { isThread } from "../rest/permissions.ts";
import { recent } from "../rest/recent.ts";
import { ifSoon } from "./if-soon.ts";

const WEBHOOK_NAME = "Clowder voices";
const MOST_KNOWN = 2000;
/** How long a channel that has no webhook to give is left unasked. */
const NONE_FOR_MS = 5 * 60 * 1000;

/** Who a webhook's message seems to be from. */
export interface Sender {
  readonly username: string;
  readonly avatar_url?: string | undefined;
}

/** The bot's webhook, as it serves one channel or thread. */
export class Webhook {
  readonly id: string;
  readonly #api: Api;
  readonly #token: string;
  readonly #place: Place;
  readonly #thread: Record<string, string>;
  readonly #impatience: AbortSignal | undefined;

  constructor(api: Api, { id, token }: Credential, place: Place, impatience?: AbortSignal) {
    this.id = id;
    this.#api = api;
    this.#token = token;
    this.#place = place;
    this.#thread = place.home === place.channelId ? {} : { thread_id: place.channelId };
    this.#impatience = impatience;
  }

  /**
   * Posts a message and gives its id, or nothing if the webhook had just been moved and the message
   * is taken back. It takes no nonce, so it is never repeated blindly.
   */
  async post(message: Message, sender: Sender): Promise<string | undefined> {
    const { body, files } = toRequest(message);
    const query = new URLSearchParams({ ...this.#thread, wait: "true" });
    const request = { body: { ...body, ...sender }, files, query };
    const route = Routes.webhook(this.id, this.#token);
    const sent = await this.#api.reply(RequestMethod.Post, route, request, false, this.#impatience);
    const { id, channel_id } = sent as APIMessage;
    if (channel_id === this.#place.channelId) return id;
    await this.remove(id);
    return undefined;
  }

  /** Whether it is still in its channel. An admin can move it, and Discord tells the bot nothing. */
  async isAtHome(): Promise<boolean> {
    try {
      const route = Routes.webhook(this.id, this.#token);
      const found = await this.#api.reply(RequestMethod.Get, route, {}, true, this.#impatience);
      return (found as APIWebhook).channel_id === this.#place.home;
    } catch (error) {
      if (isErrorKind(error, "transient")) throw error;
      return false;
    }
  }

  /** Fetches a message, unless it is gone or is not this webhook's. */
  async read(messageId: string): Promise<APIMessage | undefined> {
    try {
      return (await this.#request(RequestMethod.Get, messageId)) as APIMessage;
    } catch (error) {
      if (isErrorKind(error, "message-gone")) return undefined;
      throw error;
    }
  }

  async edit(messageId: string, message: Message): Promise<void> {
    await this.#request(RequestMethod.Patch, messageId, message);
  }

  async remove(messageId: string): Promise<void> {
    await this.#request(RequestMethod.Delete, messageId);
  }

  #request(method: RequestMethod, messageId: string, message?: Message): Promise<unknown> {
    const route = Routes.webhookMessage(this.id, this.#token, messageId);
    const request = {
      ...(message && toRequest(message)),
      query: new URLSearchParams(this.#thread),
    };
    return this.#api.reply(method, route, request, true, this.#impatience);
  }
}

/** Where a webhook posts. A thread uses the webhook of its parent, which is its home. */
interface Place {
  readonly channelId: string;
  readonly home: string;
}

interface Credential {
  readonly id: string;
  readonly token: string;
}

/** Finds the bot's one webhook in each channel. Tokens are looked up, and kept only in memory. */
export class Webhooks {
  readonly #api: Api;
  readonly #homes = recent<string, string>(MOST_KNOWN);
  /** By home. A lookup that is under way is shared, so that two threads don't make one each. */
  readonly #found = recent<string, Promise<Credential | undefined>>(MOST_KNOWN);

  constructor(api: Api) {
    this.#api = api;
  }

  /** Finds or makes the channel's webhook, unless the bot may not have one there. */
  async open(channelId: string, impatience?: AbortSignal): Promise<Webhook | undefined> {
    const place = { channelId, home: await this.#homeOf(channelId) };
    const known = await this.#known(place, impatience);
    if (known) return known;
    const { home } = place;
    const found = await (this.#found.get(home) ?? this.#remember(home, this.#lookUp(home, true)));
    return found && new Webhook(this.#api, found, place, impatience);
  }

  /** The webhook that posted an earlier message, if it is still there and within reach. */
  async existing(
    channelId: string,
    webhookId: string,
    impatience?: AbortSignal,
  ): Promise<Webhook | undefined> {
    const place = { channelId, home: await this.#homeOf(channelId) };
    const known = await this.#known(place, impatience);
    if (known) return known.id === webhookId ? known : undefined;
    const found = await this.#lookUp(place.home, false);
    if (found) this.#found.set(place.home, Promise.resolve(found));
    return found?.id === webhookId ? new Webhook(this.#api, found, place, impatience) : undefined;
  }

  /** Forgets a channel's webhook. Discord restricts a sender that goes on using a deleted one. */
  forget(channelId: string): void {
    this.#found.delete(this.#homes.get(channelId) ?? channelId);
  }

  /** The one that was found before. It is forgotten if it has since been moved or deleted. */
  async #known(place: Place, impatience?: AbortSignal): Promise<Webhook | undefined> {
    const lookup = this.#found.get(place.home);
    const found = await lookup;
    const webhook = found && new Webhook(this.#api, found, place, impatience);
    if (!webhook || (await webhook.isAtHome())) return webhook;
    if (this.#found.get(place.home) === lookup) this.#found.delete(place.home);
    return undefined;
  }

  #remember(
    home: string,
    lookup: Promise<Credential | undefined>,
  ): Promise<Credential | undefined> {
    this.#found.set(home, lookup);
    lookup.then(
      (found) => found || this.#found.set(home, Promise.resolve(undefined), { ttl: NONE_FOR_MS }),
      () => this.#found.delete(home),
    );
    return lookup;
  }

  async #homeOf(channelId: string): Promise<string> {
    let home = this.#homes.get(channelId);
    if (!home) {
      const channel = (await this.#api.get(Routes.channel(channelId))) as APIChannel;
      home = (isThread(channel.type) && "parent_id" in channel && channel.parent_id) || channelId;
      this.#homes.set(channelId, home);
    }
    return home;
  }

  async #lookUp(home: string, mayCreate: boolean): Promise<Credential | undefined> {
    const api = this.#api;
    try {
      const applicationId = await api.applicationId();
      const all = (await api.get(Routes.channelWebhooks(home))) as APIWebhook[];
      const webhook =
        all.find((each) => each.application_id === applicationId && each.token) ??
        (mayCreate ? await api.createWebhook(home, WEBHOOK_NAME) : undefined);
      if (!webhook?.token) return undefined;
      const credential = { id: webhook.id, token: webhook.token };
      if (!webhook.avatar) await ifSoon(this.#giveAvatar(credential));
      return credential;
    } catch (error) {
      if (isErrorKind(error, "forbidden", "no-webhook")) return undefined;
      throw error;
    }
  }

  /** Gives a webhook the avatar for lines that have no portrait, in place of Discord's logo. */
  async #giveAvatar({ id, token }: Credential): Promise<void> {
    const body = { avatar: imageData(await pawPng()) };
    await this.#api.reply(RequestMethod.Patch, Routes.webhook(id, token), { body });
  }
}
