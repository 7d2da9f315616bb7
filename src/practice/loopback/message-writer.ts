import { MessageFlags } from "discord-api-types/v10";
import { attach, checkPictures, type Upload } from "./attachments.ts";
import { embedText, type MessageBody } from "./bodies/message.ts";
import { DiscordError } from "./errors.ts";
import type { GuildAdmin } from "./guild-admin.ts";
import { DEFAULT_MENTIONS, mentionsIn } from "./mentions.ts";
import type { DiscordState } from "./state.ts";
import type { Channel, Message } from "./types.ts";

export interface Draft {
  readonly body: MessageBody;
  readonly uploads: readonly Upload[];
  readonly via: keyof typeof DEFAULT_MENTIONS;
}

type MessageFields = Partial<
  Pick<Message, "authorId" | "onlyFor" | "cause" | "replyTo" | "loading">
>;

/** The rules that every new message and every edit meets, whichever route it came by. */
export class MessageWriter {
  readonly #state: DiscordState;
  readonly #admin: GuildAdmin;

  constructor(state: DiscordState, admin: GuildAdmin) {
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
    const silent = (draft.body.flags ?? 0) & MessageFlags.SuppressNotifications;
    return state.history.put({ ...message, pinged: silent ? [] : message.mentions });
  }

  edit(channel: Channel, before: Message, draft: Draft): Message {
    if (!before.onlyFor && channel.archived) throw new DiscordError("threadArchived");
    if (!before.onlyFor && channel.locked) throw new DiscordError("threadLocked");
    const editedAt = before.loading ? undefined : this.#state.now();
    const message = this.#compose(channel, before, draft);
    return this.#state.history.put({ ...message, loading: false, editedAt });
  }

  #compose(channel: Channel, before: Message, { body, uploads, via }: Draft): Message {
    const content = body.content === undefined ? before.content : (body.content ?? "");
    const embeds = body.embeds === undefined ? before.embeds : (body.embeds ?? []);
    const components = body.components === undefined ? before.components : (body.components ?? []);
    const attachments = attach(this.#state, before.attachments, body.attachments, uploads);
    if (!content && embeds.length + components.length + attachments.length === 0) {
      throw new DiscordError("emptyMessage");
    }
    checkPictures(body.embeds ?? [], attachments);
    if (!before.onlyFor) this.#moderate(channel, body);
    const mentions =
      body.content === undefined
        ? before.mentions
        : mentionsIn(content, body.allowed_mentions ?? DEFAULT_MENTIONS[via]);
    return { ...before, content, embeds, components, attachments, mentions };
  }

  #moderate(channel: Channel, { content, embeds }: MessageBody): void {
    const blocked = this.#state.guildOf(channel)?.blockedWords;
    if (!blocked?.length) return;
    const text = [content, ...(embeds ?? []).flatMap(embedText)].join("\n").toLowerCase();
    if (blocked.some((word) => text.includes(word))) throw new DiscordError("autoMod");
  }
}
