import { SnowflakeUtil } from "discord.js";
import {
  type APIInteraction,
  type APIInteractionGuildMember,
  PermissionFlagsBits as Bits,
  ChannelType,
} from "discord-api-types/v10";
import type { Caller } from "../../table/core/model/request.ts";

/** All that the bot asks for when it is invited. */
export const LEAST_PERMISSIONS =
  Bits.ViewChannel |
  Bits.SendMessages |
  Bits.SendMessagesInThreads |
  Bits.CreatePublicThreads |
  Bits.EmbedLinks |
  Bits.AttachFiles |
  Bits.ManageWebhooks |
  Bits.ReadMessageHistory;

const THREADS: readonly (ChannelType | undefined)[] = [
  ChannelType.PublicThread,
  ChannelType.PrivateThread,
  ChannelType.AnnouncementThread,
];

export function isThread(channel: ChannelType | undefined): boolean {
  return THREADS.includes(channel);
}

export function allows(granted: string, permission: bigint): boolean {
  return (BigInt(granted) & (permission | Bits.Administrator)) !== 0n;
}

/** What play needs and the bot lacks, by the names in Discord's settings. Pictures are optional. */
export function lacking(granted: string, channel: ChannelType | undefined): string[] {
  const needs: [bigint, string][] = [
    [Bits.ViewChannel, "View Channel"],
    isThread(channel)
      ? [Bits.SendMessagesInThreads, "Send Messages in Threads"]
      : [Bits.SendMessages, "Send Messages"],
    [Bits.EmbedLinks, "Embed Links"],
  ];
  return needs.filter(([bit]) => !allows(granted, bit)).map(([, name]) => name);
}

/**
 * Whether a member may post here. Discord leaves a timeout's end in place once it has passed, so it
 * is set against the interaction's own time.
 */
export function mayWrite(
  { permissions, communication_disabled_until: until }: APIInteractionGuildMember,
  channel: APIInteraction["channel"],
  interactionId: string,
): boolean {
  if (until && Date.parse(until) > SnowflakeUtil.timestampFrom(interactionId)) return false;
  const isLocked = channel && "thread_metadata" in channel && channel.thread_metadata?.locked;
  if (isLocked && !allows(permissions, Bits.ManageThreads)) return false;
  return allows(
    permissions,
    isThread(channel?.type) ? Bits.SendMessagesInThreads : Bits.SendMessages,
  );
}

/** The bot makes a thread only for someone who could make it themselves. */
export function whyNoThread({
  channel,
  member,
  app_permissions: granted,
}: APIInteraction): Caller["noThread"] {
  if (!member || channel?.type !== ChannelType.GuildText) return "not-here";
  if (!allows(member.permissions, Bits.CreatePublicThreads)) return "caller-lacks";
  const needs = [
    Bits.ViewChannel,
    Bits.CreatePublicThreads,
    Bits.SendMessagesInThreads,
    Bits.EmbedLinks,
  ];
  return needs.every((bit) => allows(granted, bit)) ? undefined : "bot-lacks";
}

/** The caller's slow mode in seconds, or nothing if the interaction's channel came without it. */
export function slowModeOf({ channel, member }: APIInteraction): number | undefined {
  if (!member || allows(member.permissions, Bits.BypassSlowmode)) return 0;
  return channel && "rate_limit_per_user" in channel ? channel.rate_limit_per_user : undefined;
}
