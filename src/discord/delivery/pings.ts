/** Who is pinged. A ping means that it is your turn. Everyone else is named in plain text. */

import { ownerOf, type PlayerId } from "../../engine/seats.ts";
import { joined, lines, type Markdown, md, nameOf, verbatim } from "../../engine/text.ts";
import { boardOf } from "../../table/core/board/board.ts";
import type { OutboxItem } from "../../table/core/model/outbox-item.ts";
import { STEP } from "../../table/core/model/step-ids.ts";
import { memberOf, type Table } from "../../table/core/model/table.ts";
import type { SentBoard } from "../../table/core/storage/sent-messages.ts";
import { openCalls } from "../../table/features/turns/index.ts";

/**
 * Those newly waited for, reminded, or called by the news. Whoever has just acted is pinged only to
 * tell. While a message `isGrowing`, one ping serves its narrator for every result in it.
 */
export function whomToPing(
  table: Table,
  items: readonly OutboxItem[],
  live: SentBoard | undefined,
  called: readonly PlayerId[],
  isGrowing: boolean,
): PlayerId[] {
  const { waits } = boardOf(table);
  const { away } = table.match.tableState;
  const lastActor = items.findLast(({ events, actor }) => actor || events.length > 0)?.actor;
  const reminded = items.flatMap(({ remind }) => remind ?? []);
  const awaited = waits.filter(({ player, question }) => {
    if (reminded.includes(player)) return true;
    // Being away stops the game's pings, but not a question about the table itself.
    const isLeftAlone =
      ownerOf(player) === lastActor || (away.includes(player) && !ASKED_WHEN_AWAY.test(question));
    return !isLeftAlone && !live?.asked.includes(`${player} ${question}`);
  });
  const others = called.filter((player) => ownerOf(player) !== lastActor && !away.includes(player));
  const calls = openCalls(table).filter(({ player }) => !away.includes(player));
  const tellers = calls.filter(({ player, kind, question }) => {
    const isThisCall = (asked: string): boolean =>
      isGrowing ? asked.startsWith(`${player} ${kind}:`) : asked === `${player} ${question}`;
    return reminded.includes(player) || !live?.asked.some(isThisCall);
  });
  const nudged = items.flatMap(({ repost, remind = [] }) => (repost === "nudge" ? remind : []));
  const players = [...awaited, ...tellers].map(({ player }) => player);
  return [...new Set([...players, ...others, ...nudged].map(ownerOf))].filter(
    (player) => memberOf(table, player)?.userId,
  );
}

const ASKED_WHEN_AWAY = new RegExp(`^(${STEP.checkIn}|${STEP.accept}):`);

/**
 * The line under the news, and whom it mentions. Each mention is allowed, since one that is not can
 * show as an unknown user. An edit notifies nobody, so it may mention all who are waited for.
 */
export function callLine(
  table: Table,
  pinged: readonly PlayerId[],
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
  const called = [...new Set([...calls.map(({ player }) => player), ...pinged])].filter(
    (player) => !awaited.includes(player) && !narrators.includes(player),
  );
  const text = lines(
    narrators.length > 0 &&
      md`🎙️ ${joined(", ", narrators.map(named))}: tell it in chat, or **Narrate**`,
    called.length > 0 && md`📣 Over to ${joined(", ", called.map(named))}`,
    awaited.length > 0 && md`⏳ Waiting for ${joined(", ", awaited.map(named))}`,
  );
  return { text, userIds: [...new Set(userIds)] };
}
