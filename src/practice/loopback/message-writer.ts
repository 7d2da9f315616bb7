import { MessageFlags } from "discord-api-types/v10";
import { LRUCache } from "lru-cache";
import { attach, checkPictures, type Upload } from "./attachments.ts";
import { type AllowedMentions, type MessageBody, textOf } from "./bodies/message.ts";
import { DiscordError } from "./errors.ts";
import type { GuildAdmin } from "./guild-admin.ts";
import type { RequestLog } from "./log.ts";
import { DEFAULT_MENTIONS, mentionsIn, usersIn } from "./mentions.ts";
import type { DiscordState } from "./state.ts";
import type { Channel, Message } from "./types.ts";

export interface Draft {
  readonly body: MessageBody;
  readonly uploads: readonly Upload[];
  readonly via: keyof typeof DEFAULT_MENTIONS;
}

type MessageFields = Partial<
  Pick<
    Message,
    | "authorId"
    | "webhook"
    | "onlyFor"
    | "cause"
    | "exposes"
    | "replyTo"
    | "loading"
    | "attachments"
    | "sticker"
    | "forwarded"
  >
>;

/** The rules that every new message and every edit meets, whichever route it came by. */
export class MessageWriter {
  readonly #state: DiscordState;
  readonly #admin: GuildAdmin;
  readonly #log: RequestLog;
  readonly #deleted = new LRUCache<string, true>({ max: 1000 });

  constructor(state: DiscordState, admin: GuildAdmin, log: RequestLog) {
    this.#log = log;
    this.#state = state;
    this.#admin = admin;
  }

  post(channel: Channel, draft: Draft, fields: MessageFields): Message {
    const state = this.#state;
    const blank: Message = {
      id: state.nextId(),
      channelId: channel.id,
      authorId: state.bot.id,
      content: "",
      embeds: [],
      components: [],
      attachments: [],
      loading: false,
      mentions: [],
      pinged: [],
      createdAt: state.now(),
      ...fields,
    };
    const shared = !blank.onlyFor;
    const author = state.users.get(blank.authorId);
    if (shared && channel.locked && !author?.moderator) throw new DiscordError("threadLocked");
    const message = blank.loading ? blank : this.#compose(channel, blank, draft);
    if (shared && channel.archived) this.#admin.setThread(channel, { archived: false });
    if (channel.privacy === "without-bot" && message.mentions.includes(state.bot.id))
      this.#admin.addBotTo(channel);
    if (shared) channel.lastMessageId = message.id;
    const silent = Boolean((draft.body.flags ?? 0) & MessageFlags.SuppressNotifications);
    const pinged = silent ? [] : this.#notified(channel, message, draft);
    const posted = this.#save(channel, { ...message, silent, pinged }, draft);
    if (pinged.length > 0 && (author?.bot || posted.webhook)) this.#log.addPing(posted);
    return posted;
  }

  edit(channel: Channel, before: Message, draft: Draft): Message {
    if (!before.onlyFor && channel.archived) throw new DiscordError("threadArchived");
    if (!before.onlyFor && channel.locked) throw new DiscordError("threadLocked");
    const editedAt = before.loading ? undefined : this.#state.now();
    const message = this.#compose(channel, before, draft);
    return this.#save(channel, { ...message, loading: false, editedAt }, draft);
  }

  /** Deletes a message at the bot's request. */
  delete(message: Message): void {
    const { history } = this.#state;
    history.remove(message);
    this.#deleted.set(message.id, true);
    for (const reply of history.list(message.channelId))
      if (reply.onlyFor && reply.replyTo === message.id)
        this.#log.addHazard({ kind: "orphanedPanel", message: reply });
  }

  hasDeleted(messageId = ""): boolean {
    return this.#deleted.has(messageId);
  }

  /** Those mentioned or replied to, if they can see the message. */
  #notified(channel: Channel, message: Message, draft: Draft): string[] {
    const { history, bot } = this.#state;
    const repliedTo =
      allowedBy(draft).replied_user && history.get(channel.id, message.replyTo ?? "");
    const reader = message.onlyFor ?? channel.recipientId;
    const all = new Set([...message.mentions, ...(repliedTo ? [repliedTo.authorId] : [])]);
    return [...all].filter((id) => id !== bot.id && id === (reader ?? id));
  }

  #save(channel: Channel, composed: Message, draft: Draft): Message {
    const written = textOf(draft.body);
    const known = [...composed.mentions, ...mentionsIn(written, allowedBy(draft))];
    const userIds = usersIn(written).filter((id) => !known.includes(id));
    const unknownUsers = usersIn(textOf(composed)).filter(
      (id) => userIds.includes(id) || (composed.unknownUsers?.includes(id) && !known.includes(id)),
    );
    const message = { ...composed, unknownUsers };
    if (userIds.length > 0 && !message.onlyFor && channel.kind !== "dm") {
      this.#log.addHazard({ kind: "unknownMention", message, userIds });
    }
    return this.#state.history.put(message);
  }

  #compose(channel: Channel, before: Message, draft: Draft): Message {
    const { body, uploads } = draft;
    const content = body.content === undefined ? before.content : (body.content ?? "");
    const embeds = body.embeds === undefined ? before.embeds : (body.embeds ?? []);
    const components = body.components === undefined ? before.components : (body.components ?? []);
    const attachments = attach(this.#state, before.attachments, body.attachments, uploads);
    if (
      !content &&
      !before.sticker &&
      !before.forwarded &&
      embeds.length + components.length + attachments.length === 0
    ) {
      throw new DiscordError("emptyMessage");
    }
    checkPictures(body.embeds ?? [], attachments);
    if (!before.onlyFor && !before.webhook) this.#moderate(channel, body);
    const mentions =
      body.content === undefined ? before.mentions : mentionsIn(content, allowedBy(draft));
    return { ...before, content, embeds, components, attachments, mentions };
  }

  #moderate(channel: Channel, body: MessageBody): void {
    const blocked = this.#state.guildOf(channel)?.blockedWords;
    if (!blocked?.length) return;
    const text = textOf(body).toLowerCase();
    if (blocked.some((word) => text.includes(word))) throw new DiscordError("autoMod");
  }
}

function allowedBy({ body, via }: Draft): AllowedMentions {
  return body.allowed_mentions ?? DEFAULT_MENTIONS[via];
}
