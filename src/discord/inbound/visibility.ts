/** Who can see a channel, worked out from what the gateway has said. In any doubt, they can't. */
import {
  PermissionFlagsBits as Bits,
  ChannelType,
  type Client,
  type NonThreadGuildBasedChannel,
  OverwriteType,
} from "discord.js";
import type { ChannelDirectory } from "../../table/core/model/services.ts";

export function channelDirectory(client: Client): ChannelDirectory {
  const { cache } = client.channels;

  /** The channel whose permissions hold in a channel or thread. */
  function holderOf(
    channelId: string,
    parentId: string | undefined,
  ): NonThreadGuildBasedChannel | undefined {
    const known = cache.get(channelId);
    const holder =
      known && !known.isThread() ? known : cache.get(known?.parentId ?? parentId ?? "");
    return holder && !holder.isDMBased() && !holder.isThread() && holder.guild.available
      ? holder
      : undefined;
  }

  const isPrivateThread = (channelId: string): boolean =>
    cache.get(channelId)?.type === ChannelType.PrivateThread;

  return {
    nameOf(channelId) {
      const channel = cache.get(channelId);
      return channel && !channel.isDMBased() ? channel.name : undefined;
    },

    categoryOf: (channelId) => holderOf(channelId, undefined)?.parentId ?? undefined,

    isPublic(channelId, parentId) {
      const holder = holderOf(channelId, parentId);
      if (!holder || isPrivateThread(channelId)) return false;
      const isDenied = holder.permissionOverwrites.cache.some(({ deny }) =>
        deny.has(Bits.ViewChannel),
      );
      return !isDenied && isSureOf(Bits.ViewChannel, holder, "", []);
    },

    slowMode(channelId) {
      const channel = cache.get(channelId);
      return (channel && "rateLimitPerUser" in channel && channel.rateLimitPerUser) || 0;
    },
    canSee(viewer, channelId, parentId) {
      const holder = holderOf(channelId, parentId);
      if (!holder) return false;
      // Who has been added to a private thread is told only to bots with a privileged intent.
      const needs = isPrivateThread(channelId)
        ? [Bits.ViewChannel, Bits.ManageThreads]
        : [Bits.ViewChannel];
      const roles = viewer.guildId === holder.guildId ? viewer.roles : undefined;
      return needs.every((bit) => isSureOf(bit, holder, viewer.userId, roles));
    },
  };
}

/**
 * Whether a member surely has a permission, by Discord's order of precedence. Where their roles are
 * unknown, any that denies may be theirs.
 */
function isSureOf(
  bit: bigint,
  { guild, permissionOverwrites }: NonThreadGuildBasedChannel,
  userId: string,
  roles: readonly string[] | undefined,
): boolean {
  const granted = [guild.id, ...(roles ?? [])].reduce(
    (bits, id) => bits | (guild.roles.cache.get(id)?.permissions.bitfield ?? 0n),
    0n,
  );
  if (guild.ownerId === userId || granted & Bits.Administrator) return true;
  const says = (how: "allow" | "deny", ids: readonly string[]): boolean =>
    ids.some((id) => (permissionOverwrites.cache.get(id)?.[how].bitfield ?? 0n) & bit);
  const anyRole = permissionOverwrites.cache.filter(
    ({ id, type }) => type === OverwriteType.Role && id !== guild.id,
  );
  const levels: [sure: readonly string[], possible: readonly string[]][] = [
    [[userId], [userId]],
    [roles ?? [], roles ?? [...anyRole.keys()]],
    [[guild.id], [guild.id]],
  ];
  for (const [sure, possible] of levels) {
    if (says("allow", sure)) return true;
    if (says("deny", possible)) return false;
  }
  return (granted & bit) !== 0n;
}
