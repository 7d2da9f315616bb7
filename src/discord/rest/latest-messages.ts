import { type APIMessage, Routes } from "discord-api-types/v10";
import type { Api } from "./api.ts";
import { isErrorKind } from "./errors.ts";

const PAGE = 100;
/** People may have chatted on through an outage, but the search has to end. */
const MOST_PAGES = 10;

/**
 * A channel's latest hundred messages, newest first, or none where the bot may not look. Who wrote
 * each, and when, needs no privileged intent.
 */
export async function latestMessages(
  api: Api,
  channelId: string,
  before?: string,
): Promise<APIMessage[]> {
  try {
    const query = new URLSearchParams({ limit: String(PAGE), ...(before && { before }) });
    return (await api.get(Routes.channelMessages(channelId), query)) as APIMessage[];
  } catch (error) {
    if (isErrorKind(error, "forbidden")) return [];
    throw error;
  }
}

/** The latest messages, back to this id and including it, oldest first. */
export async function messagesFrom(api: Api, channelId: string, id: string): Promise<APIMessage[]> {
  const messages: APIMessage[] = [];
  for (let pages = 0; pages < MOST_PAGES; pages++) {
    const page = await latestMessages(api, channelId, messages.at(-1)?.id);
    messages.push(...page.filter((each) => !isAfter(id, each.id)));
    if (page.length < PAGE || !isAfter(page.at(-1)?.id ?? id, id)) break;
  }
  return messages.reverse();
}

/** Whether one id is later than another. Ids grow with time. */
export function isAfter(id: string, other: string): boolean {
  return BigInt(id) > BigInt(other);
}

/** A bot's plain post, or its reply, which Discord puts down to the application's own webhook. */
export function isByBot({ author, webhook_id, application_id }: APIMessage): boolean {
  return author.bot === true && (!webhook_id || webhook_id === application_id);
}
