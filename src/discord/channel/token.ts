import { RequestMethod } from "@discordjs/rest";
import { type APIInteraction, MessageFlags, Routes } from "discord-api-types/v10";
import type { Api } from "../rest/api.ts";
import { idOf } from "../rest/api.ts";
import type { Message, MessageHandle } from "../rest/message.ts";
import { toRequest } from "../rest/message.ts";
import { orWithoutUploads } from "../rest/uploads.ts";
import type { Replies } from "./replies.ts";

/** A minute short of an interaction token's life. */
export const TOKEN_LIFE_MS = 14 * 60 * 1000;

/** An interaction's token, which can be kept without the rest of the interaction. */
export class Token {
  readonly madeAt: number;
  /** The message that its follow-ups are replies to, once the interaction has been answered. */
  originalId = "";
  readonly #api: Api;
  readonly #replies: Replies;
  readonly #applicationId: string;
  readonly #token: string;

  constructor(api: Api, replies: Replies, interaction: APIInteraction, now: number) {
    this.madeAt = now;
    this.#api = api;
    this.#replies = replies;
    this.#applicationId = interaction.application_id;
    this.#token = interaction.token;
  }

  /** Whether a follow-up would now arrive, and be drawn well. */
  canFollowUp(now: number): boolean {
    const { originalId, madeAt } = this;
    return (
      originalId !== "" && now - madeAt < TOKEN_LIFE_MS && !this.#replies.isRemoved(originalId)
    );
  }

  async followUp(message: Message): Promise<MessageHandle> {
    const route = Routes.webhook(this.#applicationId, this.#token);
    // A follow-up has no nonce, so a repeat could show the channel the same thing twice.
    const isRepeatable = message.body.flags !== undefined;
    let id: string | undefined;
    this.#replies.expect(this.originalId);
    try {
      id = idOf(await this.#api.reply(RequestMethod.Post, route, toRequest(message), isRepeatable));
      return this.handle(id, id);
    } finally {
      this.#replies.arrived(this.originalId, id);
    }
  }

  /** A follow-up for the interaction's user alone. */
  tell(message: Message): Promise<MessageHandle> {
    return orWithoutUploads(message, (each) => this.followUp(privately(each)));
  }

  /** Reads or changes one of the interaction's messages. */
  request(method: RequestMethod, message?: Message, target = "@original"): Promise<unknown> {
    const route = Routes.webhookMessage(this.#applicationId, this.#token, target);
    return this.#api.reply(method, route, message ? toRequest(message) : {});
  }

  handle(messageId: string, target?: string): MessageHandle {
    return {
      messageId,
      expiresAt: this.madeAt + TOKEN_LIFE_MS,
      edit: async (message) =>
        void (await orWithoutUploads(message, (each) =>
          this.request(RequestMethod.Patch, each, target),
        )),
      remove: async () => {
        if (messageId) this.#replies.removed(messageId);
        await this.request(RequestMethod.Delete, undefined, target);
      },
    };
  }
}

export function privately({ body, uploads }: Message): Message {
  return { body: { ...body, flags: MessageFlags.Ephemeral }, uploads };
}
