import { randomUUID } from "node:crypto";
import { InteractionContextType, type InteractionType } from "discord-api-types/v10";
import { LRUCache } from "lru-cache";
import { MOST_FILE_BYTES } from "./attachments.ts";
import type { Gateway } from "./gateway.ts";
import type { LoopbackOptions } from "./options.ts";
import { botPermissions } from "./permissions.ts";
import { channelJson, memberJson, messageJson, userJson } from "./serialize.ts";
import type { DiscordState } from "./state.ts";
import type { Acknowledgement, Cause, Channel, Message, Outcome, User } from "./types.ts";

export const TOKEN_LIFE_MS = 15 * 60_000;

/** What a person did, before Discord gives it an id and a token. */
export interface InteractionInput {
  readonly type: InteractionType;
  readonly user: User;
  readonly channel: Channel;
  readonly data: object;
  /** The message that holds the control, or whose control opened the form. */
  readonly message?: Message;
  readonly shown?: Pick<Cause, "command" | "options" | "targetId">;
}

export interface Interaction extends Omit<InteractionInput, "data"> {
  readonly id: string;
  readonly createdAt: number;
  readonly followUpIds: string[];
  originalId?: string;
  answer?: Acknowledgement["kind"];
}

/** Each interaction from its dispatch to the end of its token's life. */
export class Interactions {
  /** How many of the next interactions reach the bot twice. */
  doubled = 0;
  readonly #byToken: LRUCache<string, Interaction>;
  readonly #waiting = new Map<Interaction, (answer: Acknowledgement) => void>();
  readonly #state: DiscordState;
  readonly #gateway: Gateway;
  readonly #withinMs: number;
  readonly #sendsLastMessageId: boolean;

  constructor(state: DiscordState, gateway: Gateway, options: LoopbackOptions) {
    this.#state = state;
    this.#gateway = gateway;
    this.#withinMs = options.acknowledgeWithinMs ?? 3000;
    this.#sendsLastMessageId = options.lastMessageId ?? true;
    this.#byToken = new LRUCache({ maxSize: state.keep.interactions, sizeCalculation: () => 1 });
  }

  get waiting(): number {
    return this.#waiting.size;
  }

  find(token: string): Interaction | undefined {
    return this.#byToken.peek(token);
  }

  start({ data, ...input }: InteractionInput): Promise<Outcome> {
    const state = this.#state;
    const id = state.nextId();
    const token = `aW50ZXJhY3Rpb246${randomUUID().replaceAll("-", "")}`;
    const interaction: Interaction = { ...input, id, createdAt: state.now(), followUpIds: [] };
    this.#byToken.set(token, interaction);
    const payload = { ...this.#envelope(interaction), token, data };
    const deliver = (): void =>
      this.#gateway.dispatch(input.channel.guildId, "INTERACTION_CREATE", payload);
    const messages = (): Message[] =>
      [interaction.originalId ?? "", ...interaction.followUpIds].flatMap(
        (each) => state.history.get(input.channel.id, each) ?? [],
      );
    return new Promise((resolve) => {
      const timer = setTimeout(() => this.expire(interaction), this.#withinMs);
      const started = performance.now();
      this.#waiting.set(interaction, (answer) => {
        clearTimeout(timer);
        const ms = performance.now() - started;
        resolve({ ...answer, interactionId: id, ms, messages, redeliver: deliver });
      });
      deliver();
      if (this.doubled > 0) {
        this.doubled--;
        deliver();
      }
    });
  }

  settle(interaction: Interaction, answer: Acknowledgement): void {
    interaction.answer = answer.kind;
    this.#waiting.get(interaction)?.(answer);
    this.#waiting.delete(interaction);
  }

  expire(interaction: Interaction): void {
    if (!interaction.answer) this.settle(interaction, { kind: "expired" });
  }

  expireIfLate(interaction: Interaction): void {
    if (this.#state.now() - interaction.createdAt > this.#withinMs) this.expire(interaction);
  }

  unanswered(): Interaction[] {
    return [...this.#waiting.keys()];
  }

  #envelope({ id, type, user, channel, message }: Interaction): object {
    const state = this.#state;
    const { guildId } = channel;
    const place = guildId
      ? {
          context: InteractionContextType.Guild,
          guild_id: guildId,
          guild: { id: guildId, locale: "en-US", features: [] },
          guild_locale: "en-US",
          member: { ...memberJson(state, user, channel), user: userJson(user) },
        }
      : { context: InteractionContextType.BotDM, user: userJson(user) };
    return {
      ...place,
      id,
      type,
      version: 1,
      application_id: state.bot.id,
      channel_id: channel.id,
      channel: {
        ...channelJson(state, channel),
        ...(!this.#sendsLastMessageId && { last_message_id: undefined }),
      },
      message: message && messageJson(state, message),
      app_permissions: String(botPermissions(state, channel)),
      locale: user.locale ?? "en-US",
      entitlements: [],
      authorizing_integration_owners: { 0: guildId ?? "0" },
      attachment_size_limit: MOST_FILE_BYTES,
    };
  }
}
