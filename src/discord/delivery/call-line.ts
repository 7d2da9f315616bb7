import type { PlayerId } from "../../engine/seats.ts";
import { isBot, ownerOf } from "../../engine/seats.ts";
import type { Markdown } from "../../engine/text.ts";
import { joined, lines, md, nameOf, verbatim } from "../../engine/text.ts";
import { boardOf } from "../../table/core/board/board.ts";
import type { Table } from "../../table/core/model/table.ts";
import { memberOf } from "../../table/core/model/table.ts";
import { isWoven } from "../../table/features/book/index.ts";
import { openCalls } from "../../table/features/turns/index.ts";
import type { Pings } from "./pings.ts";

/**
 * The line under the news, and whom it mentions. Each mention is allowed, since one that is not can
 * show as an unknown user. An edit notifies nobody, so it may mention all who are waited for.
 */
export function callLine(
  table: Table,
  { now: pinged, held = [] }: Pings,
  as: "post" | "edit",
): { text: Markdown; userIds: string[] } {
  const { away } = table.match.tableState;
  const seats = boardOf(table).waits.map(({ player }) => player);
  const awaited = [...new Set(seats.map(ownerOf))];
  const userIds: string[] = [];
  const named = (player: PlayerId): Markdown => {
    const userId = memberOf(table, player)?.userId;
    const own = seats.filter((seat) => ownerOf(seat) === player);
    const isAway = (own.length > 0 ? own : [player]).every((seat) => away.includes(seat));
    if (!userId || !(pinged.includes(player) || (as === "edit" && !isAway)))
      return isAway ? md`${nameOf(player)} (away)` : md`${nameOf(player)}`;
    userIds.push(userId);
    return verbatim(`<@${userId}>`);
  };

  const calls = openCalls(table).filter(({ player }) => !away.includes(player));
  const narrators = calls.flatMap(({ player, kind }) => (kind === "narrate" ? player : []));
  const others = [...[...calls, ...held].map(({ player }) => ownerOf(player)), ...pinged];
  const called = [...new Set(others)].filter(
    (player) => !isBot(player) && !awaited.includes(player) && !narrators.includes(player),
  );
  const text = lines(
    narrators.length > 0 &&
      (isWoven(table)
        ? md`🎙️ ${joined(", ", narrators.map(named))}: tell it in chat, or **Narrate**`
        : md`🎙️ ${joined(", ", narrators.map(named))}: tell it, with **Narrate** to keep it in the book`),
    called.length > 0 && md`📣 Over to ${joined(", ", called.map(named))}`,
    awaited.length > 0 && md`⏳ Waiting for ${joined(", ", awaited.map(named))}`,
  );
  return { text, userIds: [...new Set(userIds)] };
}
