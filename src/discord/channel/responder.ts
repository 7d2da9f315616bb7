import { RequestMethod } from "@discordjs/rest";
import {
  type APIInteraction,
  type APIModalInteractionResponseCallbackData,
  InteractionResponseType as Callback,
  ComponentType,
  InteractionType,
  MessageFlags,
  PermissionFlagsBits,
  type RESTPostAPIInteractionCallbackWithResponseResult,
  Routes,
} from "discord-api-types/v10";
import type { Pressed } from "../render/steady-rows.ts";
import { type Api, idOf } from "../rest/api.ts";
import { isErrorKind } from "../rest/errors.ts";
import { type Message, type MessageHandle, toRequest } from "../rest/message.ts";
import { allows, lacking } from "../rest/permissions.ts";
import { orWithoutUploads } from "../rest/uploads.ts";

/** The message whose control was used. */
interface Source {
  readonly id: string;
  readonly kind: "public" | "private" | "dm";
  /** None if a form was handed in. */
  readonly pressed: Pressed | undefined;
}

const WITH_RESPONSE = new URLSearchParams({ with_response: "true" });

function sourceOf(interaction: APIInteraction): Source | undefined {
  const { message, guild_id } = interaction;
  if (!message) return undefined;
  const isEphemeral = ((message.flags ?? 0) & MessageFlags.Ephemeral) !== 0;
  const rows = message.components?.filter((row) => row.type === ComponentType.ActionRow) ?? [];
  return {
    id: message.id,
    kind: isEphemeral ? "private" : guild_id ? "public" : "dm",
    pressed:
      interaction.type === InteractionType.MessageComponent
        ? { rows, customId: interaction.data.custom_id }
        : undefined,
  };
}

/** The bot's side of one interaction: one callback, then any number of follow-ups. */
export class InteractionResponder {
  readonly source: Source | undefined;
  readonly channelId: string | undefined;
  /** The channel's newest message when the interaction was made, if Discord said. */
  readonly lastMessageId: string | undefined;
  readonly mayPost: boolean;
  readonly mayAttach: boolean;
  /** Told when the callback has been answered, for measuring. */
  onAcknowledged: (() => void) | undefined;
  readonly #api: Api;
  readonly #interaction: Pick<APIInteraction, "id" | "application_id" | "token">;
  #state: "open" | "acknowledged" | "dead" = "open";
  /** The removal of a command's placeholder, which a follow-up would otherwise fill. */
  #clearing: Promise<unknown> | undefined;
  /** A private placeholder is on show, for the next private message to fill. */
  #isDeferred = false;

  constructor(api: Api, interaction: APIInteraction) {
    const { id, application_id, token, channel, guild_id, app_permissions } = interaction;
    this.#api = api;
    this.#interaction = { id, application_id, token };
    this.channelId = channel?.id;
    this.lastMessageId =
      (channel && "last_message_id" in channel && channel.last_message_id) || undefined;
    this.mayPost = !guild_id || lacking(app_permissions, channel?.type).length === 0;
    this.mayAttach = !guild_id || allows(app_permissions, PermissionFlagsBits.AttachFiles);
    this.source = sourceOf(interaction);
  }

  get interactionId(): string {
    return this.#interaction.id;
  }

  /** The callback is still unused. It has three seconds, so nothing slow may come first. */
  get isOpen(): boolean {
    return this.#state === "open";
  }

  get isDead(): boolean {
    return this.#state === "dead";
  }

  /** A new message for the caller alone. */
  tell(message: Message): Promise<MessageHandle> {
    return orWithoutUploads(message, async ({ body, uploads }) => {
      if (!this.#isDeferred)
        return this.post({ body: { ...body, flags: MessageFlags.Ephemeral }, uploads });
      const { application_id, token } = this.#interaction;
      const route = Routes.webhookMessage(application_id, token, "@original");
      const request = toRequest({ body, uploads });
      const sent = await this.#guard(this.#api.reply(RequestMethod.Patch, route, request));
      this.#isDeferred = false;
      return this.#handle(idOf(sent));
    });
  }

  /**
   * Tells the caller that slow work has begun, in a message that `tell` then replaces. Discord's own
   * "thinking" would say nothing if the bot were stopped, and no token is stored to end it with.
   */
  async defer(meanwhile: Message): Promise<void> {
    await this.tell(meanwhile);
    this.#isDeferred = true;
  }

  /** A new message: the reply if the callback is unused, and otherwise a follow-up. */
  async post(message: Message): Promise<MessageHandle> {
    const { application_id, token } = this.#interaction;
    const isPublic = message.body.flags === undefined;
    if (this.isOpen) return this.#handle(await this.#reply(message, isPublic));
    await this.#clearing;
    // A follow-up has no nonce, so a repeat could show the channel the same thing twice.
    const route = Routes.webhook(application_id, token);
    const id = idOf(
      await this.#guard(this.#api.reply(RequestMethod.Post, route, toRequest(message), !isPublic)),
    );
    return this.#handle(id, id);
  }

  /** Uses the callback to edit the message that was pressed. */
  async update(message: Message): Promise<MessageHandle> {
    await orWithoutUploads(message, (each) =>
      this.#callback(Callback.UpdateMessage, toRequest(each)),
    );
    return this.#handle(this.source?.id ?? "");
  }

  /** Acknowledges with nothing to show. After a press, it gives a handle on the message pressed. */
  async acknowledge(): Promise<MessageHandle | undefined> {
    if (!this.isOpen) return undefined;
    if (this.source) {
      await this.#callback(Callback.DeferredMessageUpdate);
      return this.#handle(this.source.id);
    }
    // A command must be answered with a message, so it gets a private one that goes at once.
    await this.#callback(Callback.DeferredChannelMessageWithSource, {
      body: { flags: MessageFlags.Ephemeral },
    });
    this.#clear();
    return undefined;
  }

  /** Resolves once nothing of this interaction is on its way. */
  async finish(): Promise<void> {
    if (this.#isDeferred) this.#clear();
    await this.#clearing;
  }

  /** Opens a form, and gives a handle on the message that was pressed. */
  async openForm(form: APIModalInteractionResponseCallbackData): Promise<MessageHandle> {
    await this.#callback(Callback.Modal, { body: form });
    return this.#handle(this.source?.id ?? "");
  }

  async suggest(choices: readonly { name: string; value: string }[]): Promise<void> {
    await this.#callback(Callback.ApplicationCommandAutocompleteResult, { body: { choices } });
  }

  /**
   * Replies, and gives the reply's id. If Discord's answer to a public one is lost, it asks whether
   * the reply is there.
   */
  async #reply(message: Message, isPublic: boolean): Promise<string> {
    try {
      const response = await this.#callback(
        Callback.ChannelMessageWithSource,
        toRequest(message),
        true,
      );
      const { resource, interaction } = (response ??
        {}) as Partial<RESTPostAPIInteractionCallbackWithResponseResult>;
      const id = resource?.message?.id ?? interaction?.response_message_id;
      if (id || !isPublic) return id ?? "";
    } catch (error) {
      if (!isPublic || !isErrorKind(error, "transient")) throw error;
    }
    const { application_id, token } = this.#interaction;
    const route = Routes.webhookMessage(application_id, token, "@original");
    return idOf(await this.#guard(this.#api.reply(RequestMethod.Get, route, {})));
  }

  #clear(): void {
    this.#isDeferred = false;
    this.#clearing = this.#handle("")
      .remove()
      .catch(() => undefined);
  }

  #handle(messageId: string, target = "@original"): MessageHandle {
    return messageHandle(
      this.#api,
      messageId,
      Routes.webhookMessage(this.#interaction.application_id, this.#interaction.token, target),
    );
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

/** A handle on a message. It is made outside the class, so as not to keep its interaction. */
function messageHandle(api: Api, messageId: string, route: `/${string}`): MessageHandle {
  return {
    messageId,
    edit: async (message) =>
      void (await orWithoutUploads(message, (each) =>
        api.reply(RequestMethod.Patch, route, toRequest(each)),
      )),
    remove: async () => void (await api.reply(RequestMethod.Delete, route, {})),
  };
}

/** A minute short of an interaction token's life. */
export const TOKEN_LIFE_MS = 14 * 60 * 1000;
