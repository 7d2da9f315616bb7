/** The stored records as Discord's JSON. */
import { ChannelType, MessageFlags, MessageType, OverwriteType } from "discord-api-types/v10";
import { fileAt } from "./attachments.ts";
import { bitsOf, EVERYONE, memberPermissions } from "./permissions.ts";
import type { DiscordState } from "./state.ts";
import type { Attachment, Channel, Embed, Guild, Message, User } from "./types.ts";

const LONG_AGO = "2024-01-01T00:00:00.000Z";

const CHANNEL_TYPES = {
  text: ChannelType.GuildText,
  forum: ChannelType.GuildForum,
  thread: ChannelType.PublicThread,
  dm: ChannelType.DM,
};

export function userJson({ id, name, bot }: User): object {
  const username = bot ? name : name.toLowerCase().replace(/[^a-z0-9_.]/g, "") || "user";
  return { id, username, global_name: bot ? null : name, discriminator: "0", avatar: null, bot };
}

/** Without its `user`, which some places leave out. */
export function memberJson(user: User): object {
  const permissions = String(memberPermissions(user));
  return { nick: null, roles: [], joined_at: LONG_AGO, flags: 0, permissions };
}

export function channelJson(state: DiscordState, channel: Channel): object {
  const { id, kind, name, guildId, parentId, recipientId, denied, archived, locked } = channel;
  const type = CHANNEL_TYPES[kind];
  const last_message_id = channel.lastMessageId ?? null;
  const recipient = recipientId && state.users.get(recipientId);
  if (recipient) return { id, type, last_message_id, recipients: [userJson(recipient)] };
  const common = {
    id,
    type,
    name,
    guild_id: guildId,
    parent_id: parentId ?? null,
    last_message_id,
    flags: 0,
  };
  if (kind === "thread") {
    const timing = { auto_archive_duration: 1440, archive_timestamp: LONG_AGO };
    return { ...common, thread_metadata: { archived, locked, ...timing } };
  }
  const deny = String(bitsOf(denied));
  const overwrite = { id: state.bot.id, type: OverwriteType.Member, allow: "0", deny };
  return { ...common, position: 0, permission_overwrites: denied.length > 0 ? [overwrite] : [] };
}

export function guildJson(
  state: DiscordState,
  { id, name }: Guild,
  all: readonly Channel[],
): object {
  const json = (channel: Channel): object => channelJson(state, channel);
  const colors = { primary_color: 0, secondary_color: null, tertiary_color: null };
  return {
    id,
    name,
    icon: null,
    owner_id: "1",
    unavailable: false,
    joined_at: LONG_AGO,
    preferred_locale: "en-US",
    member_count: state.users.size,
    features: [],
    emojis: [],
    stickers: [],
    roles: [{ id, name: "@everyone", permissions: String(EVERYONE), position: 0, colors }],
    members: [{ ...memberJson(state.bot), user: userJson(state.bot) }],
    channels: all.filter(({ kind }) => kind !== "thread").map(json),
    threads: all.filter(({ kind, archived }) => kind === "thread" && !archived).map(json),
  };
}

function fileUrl(state: DiscordState, { id, filename }: Attachment): string {
  return `${state.origin}/attachments/${id}/${filename}`;
}

function attachmentJson(state: DiscordState, file: Attachment): object {
  const { contentType, ...rest } = file;
  const url = fileUrl(state, file);
  return { ...rest, content_type: contentType, url, proxy_url: url };
}

function embedJson(state: DiscordState, embed: Embed, files: readonly Attachment[]): object {
  const resolve = (picture: Embed["image"]): object | undefined => {
    const file = picture && fileAt(picture.url, files);
    return file ? { url: fileUrl(state, file) } : (picture ?? undefined);
  };
  const { image, thumbnail } = embed;
  return { ...embed, type: "rich", image: resolve(image), thumbnail: resolve(thumbnail) };
}

export function messageJson(state: DiscordState, message: Message): object {
  const { id, content, components, attachments, mentions, cause, replyTo, editedAt } = message;
  const user = (userId: string): object[] => {
    const found = state.users.get(userId);
    return found ? [userJson(found)] : [];
  };
  const plainType = replyTo ? MessageType.Reply : MessageType.Default;
  return {
    id,
    type: cause?.command ? MessageType.ChatInputCommand : plainType,
    channel_id: message.channelId,
    author: user(message.authorId)[0],
    content,
    components,
    embeds: message.embeds.map((embed) => embedJson(state, embed, attachments)),
    attachments: attachments.map((file) => attachmentJson(state, file)),
    mentions: mentions.flatMap(user),
    mention_roles: mentions.filter((it) => it.startsWith("&")).map((it) => it.slice(1)),
    mention_everyone: mentions.includes("everyone") || mentions.includes("here"),
    timestamp: new Date(message.createdAt).toISOString(),
    edited_timestamp: editedAt ? new Date(editedAt).toISOString() : null,
    flags:
      (message.onlyFor ? MessageFlags.Ephemeral : 0) |
      (message.loading ? MessageFlags.Loading : 0) |
      (message.silent ? MessageFlags.SuppressNotifications : 0),
    pinned: false,
    tts: false,
    message_reference: replyTo && { message_id: replyTo, channel_id: message.channelId },
    ...(cause && {
      webhook_id: state.bot.id,
      application_id: state.bot.id,
      interaction_metadata: {
        id: cause.interactionId,
        type: cause.command ? 2 : 3,
        user: user(cause.userId)[0],
        authorizing_integration_owners: {},
      },
    }),
  };
}
