import { PermissionFlagsBits as Bits } from "discord-api-types/v10";
import { DiscordError } from "./errors.ts";
import type { DiscordState } from "./state.ts";
import type { Channel, Permission, User } from "./types.ts";

export const EVERYONE =
  Bits.ViewChannel |
  Bits.SendMessages |
  Bits.SendMessagesInThreads |
  Bits.CreatePublicThreads |
  Bits.CreatePrivateThreads |
  Bits.EmbedLinks |
  Bits.AttachFiles |
  Bits.ReadMessageHistory |
  Bits.UseApplicationCommands;

/** What the bot's own role adds. */
export const BOT_ROLE = Bits.ManageWebhooks;

const IN_TIMEOUT = Bits.ViewChannel | Bits.ReadMessageHistory;
const IN_DMS = Bits.EmbedLinks | Bits.AttachFiles | Bits.MentionEveryone | Bits.UseExternalEmojis;

export function bitsOf(permissions: readonly Permission[]): bigint {
  return permissions.reduce((bits, name) => bits | Bits[name], 0n);
}

export function isTimedOut(state: DiscordState, { timedOutUntil = 0 }: User): boolean {
  return timedOutUntil > state.now();
}

export function memberPermissions(state: DiscordState, user: User, channel: Channel): bigint {
  const { onlyRoles } = state.channels.get(channel.parentId ?? "") ?? channel;
  if (onlyRoles && !onlyRoles.some((role) => user.roles?.includes(role))) return 0n;
  const byRole = user.moderator
    ? EVERYONE | Bits.ManageGuild | Bits.ManageChannels | Bits.ManageThreads | Bits.BypassSlowmode
    : EVERYONE;
  const granted = lessDenied(state, channel, byRole, (it) => it.deniedMembers?.[user.id] ?? []);
  return isTimedOut(state, user) ? granted & IN_TIMEOUT : granted;
}

/**
 * Whether a member has a permission in a channel. Neither a timeout nor a permission reaches into
 * DMs.
 */
export function memberMay(
  state: DiscordState,
  user: User,
  channel: Channel,
  permission: Permission,
): boolean {
  return channel.kind === "dm" || (memberPermissions(state, user, channel) & Bits[permission]) > 0n;
}

export function permissionToPost({ kind }: Channel): Permission {
  return kind === "thread" ? "SendMessagesInThreads" : "SendMessages";
}

export function botPermissions(state: DiscordState, channel: Channel): bigint {
  if (channel.kind === "dm") return IN_DMS;
  return lessDenied(state, channel, EVERYONE | BOT_ROLE, ({ denied }) => denied);
}

function lessDenied(
  state: DiscordState,
  channel: Channel,
  bits: bigint,
  deniedIn: (channel: Channel) => readonly Permission[],
): bigint {
  const parent = channel.parentId ? state.channels.get(channel.parentId) : undefined;
  const granted = bits & ~bitsOf(deniedIn(channel)) & ~bitsOf(parent ? deniedIn(parent) : []);
  // Without sight of a channel, no other permission in it counts.
  return granted & Bits.ViewChannel ? granted : 0n;
}

/** The channel, if the bot may see it. */
export function requireChannel(state: DiscordState, channelId: string): Channel {
  const channel = state.channels.get(channelId);
  if (!channel) throw new DiscordError("unknownChannel");
  const presence = state.guildOf(channel)?.bot;
  if (presence === "unavailable") throw new DiscordError("unavailable");
  if (
    presence === "removed" ||
    channel.privacy === "without-bot" ||
    botPermissions(state, channel) === 0n
  ) {
    throw new DiscordError("missingAccess");
  }
  return channel;
}

export function requirePermission(
  state: DiscordState,
  channel: Channel,
  permission: Permission,
): void {
  if (channel.kind !== "dm" && !(botPermissions(state, channel) & Bits[permission])) {
    throw new DiscordError("missingPermissions");
  }
}

export function requireCanPost(state: DiscordState, channel: Channel): void {
  if (channel.kind === "forum") throw new DiscordError("forumChannel");
  requirePermission(state, channel, permissionToPost(channel));
  if (!channel.recipientId) return;
  if (state.users.get(channel.recipientId)?.dmsClosed) throw new DiscordError("dmsClosed");
  for (const guild of state.guilds.values()) if (guild.bot !== "removed") return;
  throw new DiscordError("noSharedGuild");
}
