import { PermissionFlagsBits as Bits, ChannelType } from "discord-api-types/v10";

/** All that the bot asks for when it is invited. */
export const LEAST_PERMISSIONS =
  Bits.ViewChannel |
  Bits.SendMessages |
  Bits.SendMessagesInThreads |
  Bits.EmbedLinks |
  Bits.AttachFiles;

const THREADS: readonly (ChannelType | undefined)[] = [
  ChannelType.PublicThread,
  ChannelType.PrivateThread,
  ChannelType.AnnouncementThread,
];

export function allows(granted: string, permission: bigint): boolean {
  return (BigInt(granted) & (permission | Bits.Administrator)) !== 0n;
}

/** What play needs and the bot lacks, by the names in Discord's settings. Pictures are optional. */
export function lacking(granted: string, channel: ChannelType | undefined): string[] {
  const needs: [bigint, string][] = [
    [Bits.ViewChannel, "View Channel"],
    THREADS.includes(channel)
      ? [Bits.SendMessagesInThreads, "Send Messages in Threads"]
      : [Bits.SendMessages, "Send Messages"],
    [Bits.EmbedLinks, "Embed Links"],
  ];
  return needs.filter(([bit]) => !allows(granted, bit)).map(([, name]) => name);
}
