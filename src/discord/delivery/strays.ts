/** A reply takes no nonce, so one that arrived just before a crash is found by reading the channel. */
import { type APIMessage, ComponentType } from "discord-api-types/v10";
import type { Spent } from "../../table/storage/sent-messages.ts";
import { controlIdOf, type Table } from "../../table/storage/table.ts";
import { fromCustomId } from "../render/custom-id.ts";
import type { Api } from "../rest/api.ts";
import { latestMessages } from "../rest/latest-messages.ts";

/** The line that pings whoever is awaited, which is part of the board and not of the news. */
const CALL = /^.*(?<!\\)<@\d+>.*$/gm;

/**
 * The table's boards that lie between the last one noted and the one just posted. Each keeps its
 * words, unless the new board has them all.
 */
export async function strayBoards(
  api: Api,
  table: Table,
  notedId: string | undefined,
  postedId: string,
): Promise<Spent[]> {
  const latest = await latestMessages(api, table.row.channelId);
  const repeated = new Set(latest.find(({ id }) => id === postedId)?.content.split("\n"));
  return latest
    .filter(({ id }) => BigInt(id) > BigInt(notedId ?? 0) && BigInt(id) < BigInt(postedId))
    .filter((message) => isBoardOf(table, message))
    .map(({ id, content }) => {
      const news = content.replace(CALL, "").trim();
      const isRepeat = news.split("\n").every((line) => !line || repeated.has(line));
      return { messageId: id, remnant: isRepeat ? "" : news };
    });
}

function isBoardOf(table: Table, { components: [row] = [] }: APIMessage): boolean {
  const [control] = row?.type === ComponentType.ActionRow ? row.components : [];
  const customId = control && "custom_id" in control ? control.custom_id : "";
  return fromCustomId(customId)?.table === controlIdOf(table);
}
