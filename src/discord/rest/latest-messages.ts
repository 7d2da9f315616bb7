import { type APIMessage, Routes } from "discord-api-types/v10";
import type { Api } from "./api.ts";
import { isErrorKind } from "./errors.ts";

/**
 * A channel's latest hundred messages, newest first, or none where the bot may not look. Who wrote
 * each, and when, needs no privileged intent.
 */
export async function latestMessages(api: Api, channelId: string): Promise<APIMessage[]> {
  try {
    const query = new URLSearchParams({ limit: "100" });
    return (await api.get(Routes.channelMessages(channelId), query)) as APIMessage[];
  } catch (error) {
    if (isErrorKind(error, "forbidden")) return [];
    throw error;
  }
}
