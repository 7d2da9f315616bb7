import type { PlayerId } from "../../../engine/seats.ts";
import { hostOf } from "../../../engine/seats.ts";
import type { Passage } from "../../../store/passages.ts";
import type { RequestContext } from "../../core/model/request.ts";
import { memberOf, type Table } from "../../core/model/table.ts";
import { readTableIfSound } from "../../core/storage/tables.ts";

/** A character's line in the channel, and what the caller may do with it. */
export interface SpokenLine {
  readonly table: Table;
  readonly passage: Passage;
  readonly mayEdit: boolean;
  readonly mayRemove: boolean;
}

/** The line that a message shows. It may belong to an earlier game of the channel, or to one that has moved. */
export function spokenLine(
  { services, caller }: RequestContext,
  messageId: string,
): SpokenLine | undefined {
  const { store } = services;
  const passage = store.passages.byMessage(messageId);
  if (passage?.kind !== "speech") return undefined;
  const table = readTableIfSound(services, store.tables.byKey(passage.table));
  if (!table || passage.channelId !== caller.channelId) return undefined;
  const isCaller = (player: PlayerId): boolean => memberOf(table, player)?.userId === caller.userId;
  const mayEdit = isCaller(passage.author);
  const mayRemove = mayEdit || caller.moderator || isCaller(hostOf(table.match.state));
  return { table, passage, mayEdit, mayRemove };
}
