import { ChannelType } from "discord-api-types/v10";
import * as z from "zod";

export const threadBody = z.object({
  name: z.string().trim().min(1).max(100),
  /** The kind of thread. As on Discord, it is private unless this says otherwise. */
  type: z
    .literal([ChannelType.PublicThread, ChannelType.PrivateThread])
    .default(ChannelType.PrivateThread),
  auto_archive_duration: z.literal([60, 1440, 4320, 10_080]).optional(),
});

export const threadChange = z.object({
  name: threadBody.shape.name.optional(),
  archived: z.boolean().optional(),
});
