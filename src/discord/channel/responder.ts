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
import { type Api, idOf } from "../rest/api.ts";
import { isErrorKind } from "../rest/errors.ts";
import type { Row } from "../rest/message.ts";
import { type Message, type MessageHandle, toRequest } from "../rest/message.ts";
import { allows, lacking } from "../rest/permissions.ts";
import { orWithoutUploads } from "../rest/uploads.ts";
import type { Token } from "./token.ts";
import { privately } from "./token.ts";

/** The message whose control was used. */
interface Source {
  readonly id: string;
  readonly kind: "public" | "private" | "dm";
  readonly customId: string;
  /** The message's rows, if it was a menu among them that was used. */
  readonly menuRows: readonly Row[] | undefined;
}

const WITH_RESPONSE = new URLSearchParams({ with_response: "true" });

function sourceOf(interaction: APIInteraction): Source | undefined {
  const { message, guild_id } = interaction;
  if (!message) return undefined;
  const isEphemeral = ((message.flags ?? 0) & MessageFlags.Ephemeral) !== 0;
  const isMenu =
    interaction.type === InteractionType.MessageComponent && "values" in interaction.data;
  return {
    id: message.id,
    kind: isEphemeral ? "private" : guild_id ? "public" : "dm",
    customId:
      interaction.type === InteractionType.MessageComponent ? interaction.data.custom_id : "",
    menuRows: isMenu
      ? message.components?.filter((row) => row.type === ComponentType.ActionRow)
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
  /** Told whenever this interaction has changed what its user sees. */
  onRedraw: (() => void) | undefined;
  readonly token: Token;
  readonly #api: Api;
  readonly #interaction: Pick<APIInteraction, "id" | "token">;
  #state: "open" | "acknowledged" | "dead" = "open";

  /** A private placeholder is on show, for the next private message to fill. */
  #isDeferred = false;

  constructor(api: Api, interaction: APIInteraction, ownToken: Token) {
    const { id, token, channel, guild_id, app_permissions } = interaction;
    this.#api = api;
    this.#interaction = { id, token };
    this.token = ownToken;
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
    return orWithoutUploads(message, async (each) => {
      if (!this.#isDeferred) return this.post(privately(each));
      const sent = await this.#guard(this.token.request(RequestMethod.Patch, each));
      this.#isDeferred = false;
      return this.#original(idOf(sent));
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
    const isPublic = message.body.flags === undefined;
    if (this.isOpen) return this.#original(await this.#reply(message, isPublic));
    // A follow-up would otherwise fill the placeholder.
    await this.finish();
    const handle = await this.#guard(this.token.followUp(message));
    this.onRedraw?.();
    return handle;
  }

  /** Uses the callback to edit the message that was pressed. */
  async update(message: Message): Promise<MessageHandle> {
    await orWithoutUploads(message, (each) =>
      this.#callback(Callback.UpdateMessage, toRequest(each)),
    );
    return this.#original(this.source?.id ?? "");
  }

  /** Acknowledges with nothing to show. After a press, it gives a handle on the message pressed. */
  async acknowledge(): Promise<MessageHandle | undefined> {
    if (!this.isOpen) return undefined;
    if (this.source) {
      await this.#callback(Callback.DeferredMessageUpdate);
      return this.#original(this.source.id);
    }
    // A command must be answered with a message, so it gets a private one, which goes unless it is filled.
    await this.#callback(Callback.DeferredChannelMessageWithSource, {
      body: { flags: MessageFlags.Ephemeral },
    });
    this.#isDeferred = true;
    return undefined;
  }

  /** Removes a placeholder that nothing has filled. */
  async finish(): Promise<void> {
    if (!this.#isDeferred) return;
    this.#isDeferred = false;
    await this.token
      .handle(this.token.originalId)
      .remove()
      .catch(() => undefined);
  }

  /** Opens a form, and gives a handle on the message that was pressed. */
  async openForm(form: APIModalInteractionResponseCallbackData): Promise<MessageHandle> {
    await this.#callback(Callback.Modal, { body: form });
    return this.token.handle(this.source?.id ?? "");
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
    return idOf(await this.#guard(this.token.request(RequestMethod.Get)));
  }

  /** Notes the interaction's first response, and gives a handle on it. */
  #original(messageId: string): MessageHandle {
    this.token.originalId = messageId;
    return this.token.handle(messageId);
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
      if (type !== Callback.Modal) this.onRedraw?.();
      return response;
    } catch (error) {
      // A refused body leaves the callback unused, so something else can still be said.
      if (!this.isDead && !isErrorKind(error, "acknowledged", "transient")) this.#state = "open";
      throw error;
    }
  }

  async #guard<T>(request: Promise<T>): Promise<T> {
    try {
      return await request;
    } catch (error) {
      if (isErrorKind(error, "token-dead")) this.#state = "dead";
      throw error;
    }
  }
}
