import type { PlayerId } from "../../engine/seats.ts";
import { escapeText } from "../../engine/text.ts";
import { mapText } from "../../engine/user-text.ts";
import type { Store } from "../../store/store.ts";
import type { TableRow } from "../../store/tables.ts";
import { eventsSchema } from "../reducer/events.ts";
import type { Services } from "../services.ts";
import { deleteWhispers, erasePassages } from "../speech/erase.ts";
import { commitIfAccepted } from "../storage/commit.ts";
import { entriesOf } from "../storage/log.ts";
import { enqueue, enqueueDms, type NewsItem, pendingItems } from "../storage/outbox.ts";
import { BOARD, deleteLater, putSent, sentBoard, sentDms } from "../storage/sent-messages.ts";
import { changeSettings, formatOf, readTableIfSound, type Table } from "../storage/table.ts";
import { ERASED, redact, wordsBy } from "./redaction.ts";

const FORMER_PLAYER = "a former player";

/** How long a server's games are kept once the bot is removed from it. */
export const GRACE_DAYS = 30;
const DAY = 24 * 60 * 60 * 1000;

export function eraseAbandoned({ store, now }: Services): number {
  const erased = store.transaction(() => store.guilds.eraseRemovedBy(now() - GRACE_DAYS * DAY));
  if (erased > 0) store.truncateWal();
  return erased;
}

export function eraseTable({ store }: Services, row: TableRow): void {
  store.transaction(() => removeTable(store, row));
  store.truncateWal();
}

/** Its board and DMs go too, since they would show what is no longer there. */
function removeTable(store: Store, row: TableRow): void {
  const { key, channelId } = row;
  deleteWhispers(store, row);
  const board = sentBoard(store, key);
  for (const { messageId } of board ? [board, ...board.spent] : [])
    deleteLater(store, { channelId, messageId });
  for (const dm of sentDms(store, key).values()) deleteLater(store, dm);
  store.tables.remove(key);
}

/**
 * Takes a person out of every game, and erases their id, name, settings and words. The other
 * players keep their games. It gives the keys of the tables that changed.
 */
export function erasePerson(services: Services, userId: string): number[] {
  const { store } = services;
  const keys = store.transaction(() => {
    store.people.forget(userId);
    store.drafts.dropOf(userId);
    return store.tables.withMember(userId).map((row) => {
      eraseFrom(services, row, userId);
      return row.key;
    });
  });
  store.truncateWal();
  return keys;
}

function eraseFrom(services: Services, row: TableRow, userId: string): void {
  const { store } = services;
  const members = store.tables.members(row.key);
  const player = members.find((member) => member.userId === userId)?.player ?? "";
  erasePassages(store, row, player);
  let table = readTableIfSound(services, row);
  // Words can't be picked out of a game that can't be read.
  if (!table || members.every((member) => !member.userId || member.player === player)) {
    removeTable(store, row);
    return;
  }
  if (table.match.state.stage !== "over" || store.log.lastSnapshot(row.key)) {
    table = commitIfAccepted(services, table, {
      actor: { player, moderator: false },
      action: { type: "erase" },
    });
  }
  const words = eraseWords(services, table, player);
  eraseFromMessages(services, table, player, words);
  store.tables.putMember(row.key, { player, userId: null, name: FORMER_PLAYER });
  deleteLater(store, sentDms(store, row.key).get(player) ?? {});
  store.outbox.dropPost(row.key, player);
  store.drafts.dropAt(row.key);
  store.passages.renameSpeakers(row.key, words, ERASED);
  enqueue(services, table, { events: [] });
  enqueueDms(services, table);
}

function eraseWords(services: Services, table: Table, player: PlayerId): Set<string> {
  const { store } = services;
  const { game, row } = table;
  const log = entriesOf(services, table);
  const words = wordsBy(game, log, player);
  if (words.size === 0) return words;

  const { entries, state, replays } = redact(table, log, player);
  for (const { position, ...entry } of entries) {
    const [action, events] = [JSON.stringify(entry.action), JSON.stringify(entry.events)];
    store.log.redact({ table: row.key, position, action, events });
  }
  store.tables.change(row.key, { format: formatOf(game), state: JSON.stringify(state) });
  changeSettings(services, table, { redacted: !replays });
  return words;
}

/** The news that is still to be sent, and the news on the board, which is then drawn again. */
function eraseFromMessages(
  services: Services,
  { game, row }: Table,
  player: PlayerId,
  words: ReadonlySet<string>,
): void {
  const { store } = services;
  const forms = [...words].flatMap((word) => [word, escapeText(word)]);
  const quotes = (text: string): boolean => forms.some((form) => text.includes(form));
  const clean = (items: readonly NewsItem[]): NewsItem[] =>
    items.flatMap((item) => {
      if (item.by !== "bot")
        return mapText<NewsItem[]>(eventsSchema(game), [item], (text) =>
          words.has(text) ? ERASED : text,
        );
      const { event } = item;
      if (event.type === "spotlight" && event.by === player) return [];
      return event.type === "text" && quotes(event.markdown + event.picture?.alt) ? [] : [item];
    });

  for (const { id, ...item } of pendingItems(services, row.key))
    store.outbox.rewrite(id, JSON.stringify({ ...item, events: clean(item.events) }));
  const board = sentBoard(store, row.key);
  if (!board) return;
  const spent = board.spent.map((old) => (quotes(old.remnant) ? { ...old, remnant: "" } : old));
  putSent(store, row.key, BOARD, {
    ...board,
    events: clean(board.events),
    spent,
    preface: "",
    digest: "",
  });
}
