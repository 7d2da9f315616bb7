/** The stored records as Discord's JSON. */
import {
  ApplicationFlags,
  ChannelType,
  MessageFlags,
  MessageReferenceType,
  MessageType,
  OverwriteType,
  WebhookType,
} from "discord-api-types/v10";
import { fileAt } from "./attachments.ts";
import { BOT_ROLE, bitsOf, EVERYONE, memberPermissions } from "./permissions.ts";
import type { DiscordState } from "./state.ts";
import type { Attachment, Channel, Embed, Guild, Message, User, Webhook } from "./types.ts";

const LONG_AGO = "2024-01-01T00:00:00.000Z";

const MEMBER = { nick: null, roles: [], joined_at: LONG_AGO, flags: 0 };
/** How long a file's signed link lasts. Discord does not say; this is what others report. */
const LINK_LIFE_MS = 24 * 60 * 60_000;

const CHANNEL_TYPES = {
  text: ChannelType.GuildText,
  forum: ChannelType.GuildForum,
  thread: ChannelType.PublicThread,
  dm: ChannelType.DM,
  category: ChannelType.GuildCategory,
};

export function userJson({ id, name, bot }: User): object {
  const username = bot ? name : name.toLowerCase().replace(/[^a-z0-9_.]/g, "") || "user";
  return { id, username, global_name: bot ? null : name, discriminator: "0", avatar: null, bot };
}

/** A member without its `user`, which some places leave out. */
export function memberJson(state: DiscordState, user: User, channel: Channel): object {
  const { timedOutUntil } = user;
  return {
    ...MEMBER,
    roles: user.roles ?? [],
    permissions: String(memberPermissions(state, user, channel)),
    // Discord leaves a past time in place once a timeout has run out.
    communication_disabled_until: timedOutUntil ? new Date(timedOutUntil).toISOString() : null,
  };
}

export function applicationFlags({ messageContent }: DiscordState): number {
  return messageContent ? ApplicationFlags.GatewayMessageContentLimited : 0;
}

export function webhookJson(
  state: DiscordState,
  { id, channelId, name, token, foreign, avatarId }: Webhook,
): object {
  return {
    id,
    name,
    type: WebhookType.Incoming,
    avatar: avatarId ?? null,
    channel_id: channelId,
    guild_id: state.channels.get(channelId)?.guildId,
    application_id: foreign ? null : state.bot.id,
    token: foreign ? undefined : token,
  };
}

export function channelJson(state: DiscordState, channel: Channel): object {
  const { id, kind, name, guildId, parentId, recipientId, archived, locked } = channel;
  const type = channel.privacy ? ChannelType.PrivateThread : CHANNEL_TYPES[kind];
  const last_message_id = channel.lastMessageId ?? null;
  const recipient = recipientId && state.users.get(recipientId);
  if (recipient) return { id, type, last_message_id, recipients: [userJson(recipient)] };
  const common = {
    id,
    type,
    name,
    guild_id: guildId,
    parent_id: parentId ?? channel.categoryId ?? null,
    last_message_id,
    rate_limit_per_user: channel.slowMode ?? 0,
    flags: 0,
  };
  if (kind === "thread") {
    const timing = { auto_archive_duration: 1440, archive_timestamp: LONG_AGO };
    return { ...common, thread_metadata: { archived, locked, ...timing } };
  }
  return { ...common, position: 0, permission_overwrites: overwritesJson(state, channel) };
}

function overwritesJson(
  state: DiscordState,
  { guildId, denied, deniedMembers, onlyRoles }: Channel,
): object[] {
  const members = Object.entries({ ...deniedMembers, [state.bot.id]: denied })
    .filter(([, permissions]) => permissions.length > 0)
    .map(([id, permissions]) => ({
      id,
      type: OverwriteType.Member,
      allow: "0",
      deny: String(bitsOf(permissions)),
    }));
  if (!onlyRoles) return members;
  const [type, view] = [OverwriteType.Role, String(bitsOf(["ViewChannel"]))];
  return [
    ...members,
    { id: guildId, type, allow: "0", deny: view },
    ...[state.bot.id, ...onlyRoles].map((id) => ({ id, type, allow: view, deny: "0" })),
  ];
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
    roles: [
      { id, name: "@everyone", permissions: String(EVERYONE), position: 0, colors },
      {
        id: state.bot.id,
        name: state.bot.name,
        permissions: String(BOT_ROLE),
        position: 1,
        colors,
      },
    ],
    members: [{ ...MEMBER, roles: [state.bot.id], user: userJson(state.bot) }],
    channels: all.filter(({ kind }) => kind !== "thread").map(json),
    threads: all
      .filter((it) => it.kind === "thread" && !it.archived && it.privacy !== "without-bot")
      .map(json),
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

/** A file given to a command, whose signed link runs out. */
export function optionFileJson(state: DiscordState, file: Attachment): object {
  const hex = (ms: number): string => Math.floor(ms / 1000).toString(16);
  const signature = `ex=${hex(state.now() + LINK_LIFE_MS)}&is=${hex(state.now())}&hm=${file.id}`;
  const url = `${fileUrl(state, file)}?${signature}`;
  return { ...attachmentJson(state, file), url, proxy_url: url, ephemeral: true };
}

/**
 * A message as read from a channel, where most of what others wrote needs the Message Content
 * switch.
 */
export function fetchedMessageJson(state: DiscordState, message: Message): object {
  const { authorId, mentions, channelId } = message;
  const readable =
    state.messageContent ||
    [authorId, ...mentions].includes(state.bot.id) ||
    state.channels.get(channelId)?.kind === "dm";
  const blank = { content: "", embeds: [], attachments: [], components: [] };
  return messageJson(state, readable ? message : { ...message, ...blank });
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
  const commandType = cause?.targetId
    ? MessageType.ContextMenuCommand
    : MessageType.ChatInputCommand;
  const plainType = replyTo ? MessageType.Reply : MessageType.Default;
  return {
    id,
    type: cause?.command ? commandType : plainType,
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
    ...(message.sticker && { sticker_items: [{ id, name: message.sticker, format_type: 1 }] }),
    ...(message.forwarded && {
      message_reference: { type: MessageReferenceType.Forward, message_id: message.forwarded },
    }),
    ...(message.webhook && {
      author: {
        id: message.authorId,
        username: message.webhook.username,
        discriminator: "0000",
        avatar: message.webhook.avatarId ?? null,
        bot: true,
      },
      webhook_id: message.authorId,
      application_id: state.webhooks.get(message.authorId)?.foreign
        ? message.authorId
        : state.bot.id,
    }),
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
