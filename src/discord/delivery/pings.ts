/** Who is pinged. A ping is for someone who has looked away, so it is held back from anyone else. */

import type { PlayerId } from "../../engine/seats.ts";
import { isBot, ownerOf } from "../../engine/seats.ts";
import type { Wait } from "../../table/core/board/board.ts";
import { boardOf } from "../../table/core/board/board.ts";
import type { OutboxItem } from "../../table/core/model/outbox-item.ts";
import type { Services } from "../../table/core/model/services.ts";
import { STEP } from "../../table/core/model/step-ids.ts";
import type { Table } from "../../table/core/model/table.ts";
import { memberOf } from "../../table/core/model/table.ts";
import { isResting } from "../../table/core/reducer/state.ts";
import type { SentBoard } from "../../table/core/storage/sent-messages.ts";
import { openCalls } from "../../table/features/turns/index.ts";

const MINUTE = 60_000;
/** For so long after acting or speaking, a person counts as at the table. */
const PRESENT_MS = 10 * MINUTE;
/** How long play waits for someone at the table before they are pinged. */
const PATIENCE_MS = MINUTE;
/** How far back a person's last action or line is looked for. */
const REACH = { entries: 100, passages: 20 } as const;
const ASKED_WHEN_AWAY = new RegExp(`^(${STEP.checkIn}|${STEP.accept}):`);

type Held = NonNullable<SentBoard["held"]>[number];

export interface Pings {
  /** The people to ping with this message. */
  readonly now: readonly PlayerId[];
  readonly held: Held[] | undefined;
}

/**
 * Sorts those who are newly waited for, reminded, or called by the news. While a message
 * `isGrowing`, one call serves its narrator for every result in it.
 */
export function pingsFor(
  services: Services,
  table: Table,
  items: readonly OutboxItem[],
  live: SentBoard | undefined,
  { called, isGrowing }: { called: readonly PlayerId[]; isGrowing: boolean },
): Pings {
  const { tableState, state } = table.match;
  const { away } = tableState;
  const time = services.now();
  const lastActor = items.findLast(
    ({ events, actor }) => !isBot(actor) && (actor || events.length > 0),
  )?.actor;
  const activeAt = (player: PlayerId): number =>
    ownerOf(player) === lastActor ? time : lastActive(services, table, ownerOf(player));
  const isAbsent = ({ player }: Pick<Wait, "player">): boolean =>
    time - activeAt(player) >= PRESENT_MS;

  const calls = openCalls(table).filter(({ player }) => !away.includes(player));
  // Being away stops the game's pings, but not a question about the table itself.
  const waits = [
    ...boardOf(table).waits,
    ...calls.filter(({ kind }) => kind === "spotlight"),
  ].filter(({ player, question }) => !away.includes(player) || ASKED_WHEN_AWAY.test(question));
  const fresh: Held[] = [
    ...waits.filter(({ player, question }) => !live?.asked.includes(`${player} ${question}`)),
    ...called
      .filter((player) => ownerOf(player) !== lastActor && !away.includes(player) && !isBot(player))
      .map((player) => ({ player, question: undefined })),
  ].map(({ player, question }) => ({ player, question, since: time }));
  const standing = (isResting(tableState) || state.stage === "over" ? [] : (live?.held ?? []))
    .filter(({ player, question, since }) =>
      question
        ? waits.some((wait) => wait.player === player && wait.question === question)
        : activeAt(player) < since,
    )
    .map((held) => (ownerOf(held.player) === lastActor ? { ...held, since: time } : held));
  // Play never waits for a narrator, so one who is at the table is only named.
  const narrators = calls.filter(
    ({ player, kind, question }) =>
      kind === "narrate" &&
      !live?.asked.some((asked) =>
        isGrowing ? asked.startsWith(`${player} ${kind}:`) : asked === `${player} ${question}`,
      ),
  );

  const due = [
    ...[...fresh, ...narrators].filter(isAbsent),
    ...standing.filter(({ since }) => time - since >= PATIENCE_MS),
  ].map(({ player }) => player);
  const open = [...waits, ...calls].map(({ player }) => player);
  const reminded = items.flatMap(({ repost, remind = [] }) =>
    remind.filter((player) => repost === "nudge" || open.includes(player)),
  );
  const now = [...new Set([...due, ...reminded].map(ownerOf))];
  const held = [...standing, ...fresh].filter(({ player }) => !now.includes(ownerOf(player)));
  return {
    now: now.filter((player) => memberOf(table, player)?.userId),
    held: held.length > 0 ? held : undefined,
  };
}

/** When the first of a board's held pings is due. */
export function nextPingAt({ held }: Pick<SentBoard, "held">): number | undefined {
  return held && Math.min(...held.map(({ since }) => since)) + PATIENCE_MS;
}

/** Only what the table has seen a person do counts, so that a missing ping gives no secret away. */
function lastActive({ store, now }: Services, { row }: Table, person: PlayerId): number {
  const acted = store.log.lastActed(row.key, row.position - REACH.entries, person) ?? 0;
  if (now() - acted < PRESENT_MS) return acted;
  const said = store.passages
    .recent(row.key, REACH.passages)
    .findLast(({ kind, author }) => kind === "speech" && author === person);
  return Math.max(acted, said?.at ?? 0);
}
