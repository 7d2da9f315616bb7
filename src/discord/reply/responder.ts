import { RequestMethod } from "@discordjs/rest";
import {
  type APIInteraction,
  type APIModalInteractionResponseCallbackData,
  InteractionResponseType as Callback,
  MessageFlags,
  PermissionFlagsBits,
  type RESTPostAPIInteractionCallbackWithResponseResult,
  Routes,
} from "discord-api-types/v10";
import { allows } from "../inbound/permissions.ts";
import { type Message, toRequest, wordsOnly } from "../render/message.ts";
import { type Api, idOf } from "../rest/api.ts";
import { isErrorKind } from "../rest/errors.ts";

/** A message that an interaction's token can edit, free of Discord's global limit. */
export interface MessageHandle {
  readonly messageId: string;
  edit(message: Message): Promise<void>;
}

/** The message whose control was used. */
interface Source {
  readonly id: string;
  readonly kind: "public" | "private" | "dm";
}

const WITH_RESPONSE = new URLSearchParams({ with_response: "true" });
const DONE: Message = { body: wordsOnly("-# ✓ Done"), uploads: [] };

function handleOn(
  api: Api,
  applicationId: string,
  token: string,
  messageId: string,
  isOriginal: boolean,
): MessageHandle {
  const route = Routes.webhookMessage(applicationId, token, isOriginal ? "@original" : messageId);
  return {
    messageId,
    edit: async (message) => void (await api.reply(RequestMethod.Patch, route, toRequest(message))),
  };
}

/** The bot's side of one interaction: one callback, then any number of follow-ups. */
export class InteractionResponder {
  readonly source: Source | undefined;
  readonly channelId: string | undefined;
  readonly mayAttach: boolean;
  /** Told when the callback has been answered, for measuring. */
  onAcknowledged: (() => void) | undefined;
  readonly #api: Api;
  readonly #interaction: Pick<APIInteraction, "id" | "application_id" | "token">;
  #state: "open" | "acknowledged" | "dead" = "open";
  #aside: { message: Message; replaces: boolean } | undefined;
  #onAside: ((handle: MessageHandle) => void) | undefined;

  constructor(api: Api, interaction: APIInteraction) {
    const { id, application_id, token, message, guild_id, app_permissions } = interaction;
    this.#api = api;
    this.#interaction = { id, application_id, token };
    this.channelId = interaction.channel?.id;
    this.mayAttach = !guild_id || allows(app_permissions, PermissionFlagsBits.AttachFiles);
    const isEphemeral = ((message?.flags ?? 0) & MessageFlags.Ephemeral) !== 0;
    this.source = message && {
      id: message.id,
      kind: isEphemeral ? "private" : guild_id ? "public" : "dm",
    };
  }

  /** The callback is still unused. It has three seconds, so nothing slow may come first. */
  get isOpen(): boolean {
    return this.#state === "open";
  }

  get isDead(): boolean {
    return this.#state === "dead";
  }

  /**
   * Sets what the caller alone will be shown by `settle`. If it `replaces`, it takes the place of
   * the private message that was pressed.
   */
  setAside(message: Message, replaces: boolean, onSent?: (handle: MessageHandle) => void): void {
    this.#aside = { message, replaces };
    this.#onAside = onSent;
  }

  /** Shows what was set aside, and sees that the interaction is acknowledged. It can be called twice. */
  async settle(): Promise<void> {
    const isPrivate = this.source?.kind === "private";
    const fallback =
      this.isOpen && (isPrivate || !this.source) ? { message: DONE, replaces: true } : undefined;
    const aside = this.#aside ?? fallback;
    this.#aside = undefined;
    if (!aside) {
      if (this.isOpen) await this.#callback(Callback.DeferredMessageUpdate);
      return;
    }
    if (this.isDead) return;
    const inPlace = aside.replaces && isPrivate && this.isOpen;
    const handle = inPlace ? await this.update(aside.message) : await this.tell(aside.message);
    this.#onAside?.(handle);
  }

  /** A new message for the caller alone. */
  tell({ body, uploads }: Message): Promise<MessageHandle> {
    return this.post({ body: { ...body, flags: MessageFlags.Ephemeral }, uploads });
  }

  /** A new message: the reply if the callback is unused, and otherwise a follow-up. */
  async post(message: Message): Promise<MessageHandle> {
    const { application_id, token } = this.#interaction;
    const isPublic = message.body.flags === undefined;
    if (!this.isOpen) {
      // A follow-up has no nonce, so a repeat could show the channel the same thing twice.
      const route = Routes.webhook(application_id, token);
      const sent = await this.#guard(
        this.#api.reply(RequestMethod.Post, route, toRequest(message), !isPublic),
      );
      return handleOn(this.#api, application_id, token, idOf(sent), false);
    }
    if (isPublic) return this.#original(await this.#replyAloud(message));
    await this.#callback(Callback.ChannelMessageWithSource, toRequest(message));
    return this.#original("");
  }

  /** Uses the callback to edit the message that was pressed. */
  async update(message: Message): Promise<MessageHandle> {
    await this.#callback(Callback.UpdateMessage, toRequest(message));
    return this.#original(this.source?.id ?? "");
  }

  /** Acknowledges with nothing to show, and gives a grip on the message that was pressed. */
  async hold(): Promise<MessageHandle> {
    await this.#callback(Callback.DeferredMessageUpdate);
    return this.#original(this.source?.id ?? "");
  }

  async openForm(form: APIModalInteractionResponseCallbackData): Promise<void> {
    await this.#callback(Callback.Modal, { body: form });
  }

  async suggest(choices: readonly { name: string; value: string }[]): Promise<void> {
    await this.#callback(Callback.ApplicationCommandAutocompleteResult, { body: { choices } });
  }

  /** Gives the reply's id. If Discord's answer is lost, it asks whether the reply is there. */
  async #replyAloud(message: Message): Promise<string> {
    try {
      const response = await this.#callback(
        Callback.ChannelMessageWithSource,
        toRequest(message),
        true,
      );
      const { resource, interaction } = (response ??
        {}) as Partial<RESTPostAPIInteractionCallbackWithResponseResult>;
      const id = resource?.message?.id ?? interaction?.response_message_id;
      if (id) return id;
    } catch (error) {
      if (!isErrorKind(error, "transient")) throw error;
    }
    const { application_id, token } = this.#interaction;
    const route = Routes.webhookMessage(application_id, token, "@original");
    return idOf(await this.#guard(this.#api.reply(RequestMethod.Get, route, {})));
  }

  #original(messageId: string): MessageHandle {
    const { application_id, token } = this.#interaction;
    return handleOn(this.#api, application_id, token, messageId, true);
  }

  async #callback(
    type: Callback,
    data?: Partial<ReturnType<typeof toRequest>>,
    withResponse = false,
  ): Promise<unknown> {
    const { id, token } = this.#interaction;
    const request = {
      body: { type, data: data?.body },
      files: data?.files,
      query: withResponse ? WITH_RESPONSE : undefined,
    };
    this.#state = "acknowledged";
    try {
      const response = await this.#guard(
        this.#api.reply(RequestMethod.Post, Routes.interactionCallback(id, token), request),
      );
      this.onAcknowledged?.();
      return response;
    } catch (error) {
      // A refused body leaves the callback unused, so something else can still be said.
      if (!this.isDead && !isErrorKind(error, "acknowledged", "transient")) this.#state = "open";
      throw error;
    }
  }

  async #guard(request: Promise<unknown>): Promise<unknown> {
    try {
      return await request;
    } catch (error) {
      if (isErrorKind(error, "token-dead")) this.#state = "dead";
      throw error;
    }
  }
}
