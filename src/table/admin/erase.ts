/**
 * Erasing a person, a table at a time. First they leave it, and their id and name go.
 * Then a worker plans the log without their words, and the plan is put in place in slices.
 */

import { deflateSync, inflateSync } from "node:zlib";
import { canonical } from "../../engine/json.ts";
import type { Language } from "../../engine/language.ts";
import { ownerOf, type PlayerId } from "../../engine/seats.ts";
import { escapeText } from "../../engine/text.ts";
import { mapText } from "../../engine/user-text.ts";
import type { EntryRow } from "../../store/log.ts";
import type { TableRow } from "../../store/tables.ts";
import { eventsSchema } from "../reducer/events.ts";
import type { Services } from "../services.ts";
import { erasePassages } from "../speech/erase.ts";
import { commitIfAccepted } from "../storage/commit.ts";
import { type Entry, logOf } from "../storage/log.ts";
import { enqueue, enqueueDms, type NewsItem, pendingItems } from "../storage/outbox.ts";
import { BOARD, deleteLater, putSent, sentBoard, sentDms } from "../storage/sent-messages.ts";
import {
  changeSettings,
  formatOf,
  NAME_ERASED,
  readTableIfSound,
  type Table,
} from "../storage/table.ts";
import { deleteTable } from "./delete.ts";
import { type SavedJob, saveJob } from "./jobs.ts";
import { erasedMark, redact, wordsBy } from "./redaction.ts";

const ENTRIES_IN_PATCH = 200;

/** A table's log and state as they would be without one player's words. It is plain data. */
export interface ErasurePlan {
  /** It fits the table only while this is its latest entry. */
  readonly position: number;
  readonly words: ReadonlySet<string>;
  readonly state: string;
  readonly replays: boolean;
  /** The entries that change, in slices. They are compressed, so that saving them all is quick. */
  readonly patches: readonly Uint8Array[];
}

type PatchedEntry = Pick<EntryRow, "position" | "action" | "events">;

/** Erases a person's settings, and saves the job of taking them out of every game. */
export function requestErasure(
  { store }: Services,
  userId: string,
  language: Language,
): SavedJob | undefined {
  return store.transaction(() => {
    const { dms: mayDm, plainText } = store.people.preferences(userId);
    store.people.forget(userId);
    store.drafts.dropOf(userId);
    const tables = store.tables.keysWithMember(userId);
    return saveJob(store, { kind: "erase-person", userId, tables, mayDm, plainText, language });
  });
}

/** Takes the person out of one of the job's tables. It gives the job that is then left to do there. */
export function leaveTable(
  services: Services,
  { id, ...job }: SavedJob<"erase-person">,
  key: number,
): SavedJob | undefined {
  const { store } = services;
  return store.transaction(() => {
    const tables = job.tables.filter((other) => other !== key);
    store.jobs.rewrite(id, JSON.stringify({ ...job, tables }));
    const row = store.tables.byKey(key);
    return row && eraseFrom(services, row, job.userId);
  });
}

function eraseFrom(services: Services, row: TableRow, userId: string): SavedJob | undefined {
  const { store } = services;
  const members = store.tables.members(row.key);
  const player = members.find((member) => member.userId === userId)?.player;
  if (!player) return undefined;
  let table = readTableIfSound(services, row);
  store.tables.putMember(row.key, { player, userId: null, name: NAME_ERASED });
  // Words can't be picked out of a game that can't be read.
  if (!table || members.every((member) => !member.userId || member.player === player))
    return deleteTable(store, row);
  if (table.settings.pitch?.by === player)
    table = changeSettings(services, table, { pitch: undefined });
  if (
    table.match.state.stage !== "over" ||
    store.log.lastSnapshot(row.key) ||
    table.match.state.kept.some(({ character }) => ownerOf(character.player) === player)
  ) {
    table = commitIfAccepted(services, table, {
      actor: { player, moderator: false },
      action: { type: "erase" },
    });
  }
  deleteLater(store, sentDms(store, row.key).get(player) ?? {});
  store.outbox.dropPost(row.key, player);
  store.drafts.dropAt(row.key);
  store.portraits.dropBy(row.key, player);
  return saveJob(store, { kind: "erase-words", table: row.key, player });
}

/** Erases some of what the player wrote beside the log, and says whether there was any. */
export function eraseSomePassages(services: Services, job: SavedJob<"erase-words">): boolean {
  const { store } = services;
  const table = readTableIfSound(services, store.tables.byKey(job.table));
  if (!table) return false;
  let texts: string[] = [];
  store.transactionNoSync(() => {
    texts = erasePassages(store, table.row, job.player).map(({ text }) => text);
    if (texts.length > 0)
      eraseFromMessages(services, table, job.player, new Set(texts.filter(Boolean)));
  });
  return texts.length > 0;
}

/** It only reads, and its cost grows with the game. It gives nothing if they wrote nothing. */
export function planErasure(
  services: Services,
  table: Table,
  player: PlayerId,
): ErasurePlan | undefined {
  const log = [...logOf(services, table)];
  const words = wordsBy(table.game, log, player);
  if (words.size === 0) return undefined;

  const { entries, state, replays } = redact(table, log, player, words);
  const stored = ({ position, action, events }: Entry): PatchedEntry => ({
    position,
    action: JSON.stringify(action),
    events: JSON.stringify(events),
  });
  // An entry's `press` is a digest of what was typed, and goes as the entry is patched.
  const changed = entries.filter((entry, at) => canonical(entry) !== canonical(log[at]));
  const patches: Uint8Array[] = [];
  for (let at = 0; at < changed.length; at += ENTRIES_IN_PATCH) {
    const slice = changed.slice(at, at + ENTRIES_IN_PATCH).map(stored);
    patches.push(new Uint8Array(deflateSync(JSON.stringify(slice))));
  }
  return { position: table.row.position, words, state: JSON.stringify(state), replays, patches };
}

/** Finishes the job, but for `patchLog`. It does nothing, and says so, if play has moved on. */
export function applyErasure(
  services: Services,
  job: SavedJob<"erase-words">,
  plan: ErasurePlan | undefined,
): boolean {
  const { store } = services;
  return store.transaction(() => {
    const table = readTableIfSound(services, store.tables.byKey(job.table));
    if (table && plan) {
      if (table.row.position !== plan.position) return false;
      store.tables.change(job.table, { format: formatOf(table.game), state: plan.state });
      // Play since they left has saved states with their words in them.
      store.log.dropSnapshots(job.table, 0);
      for (const patch of plan.patches) store.jobs.addPatch(job.table, Buffer.from(patch));
      store.passages.renameSpeakers(job.table, plan.words, erasedMark(table));
    }
    if (table) {
      const erasures = table.settings.erasures + 1;
      changeSettings(services, table, { erasures, ...(plan && { redacted: !plan.replays }) });
      eraseFromMessages(services, table, job.player, plan?.words ?? new Set());
      enqueue(services, table, { events: [] });
      enqueueDms(services, table);
    }
    store.jobs.remove(job.id);
    return true;
  });
}

/** Puts one waiting slice of a plan in place, and says whether there was one. */
export function patchLog({ store }: Services): boolean {
  const patch = store.jobs.firstPatch();
  if (!patch) return false;
  const entries = JSON.parse(inflateSync(patch.body).toString()) as PatchedEntry[];
  store.transactionNoSync(() => {
    for (const entry of entries) store.log.redact({ ...entry, table: patch.table });
    store.jobs.removePatch(patch.id);
  });
  return true;
}

/** The news that is still to be sent, and the news on the board, which is then drawn again. */
function eraseFromMessages(
  services: Services,
  table: Table,
  player: PlayerId,
  words: ReadonlySet<string>,
): void {
  const { game, row } = table;
  const { store } = services;
  const forms = [...words].flatMap((word) => [word, escapeText(word)]);
  const quotes = (text: string): boolean => forms.some((form) => text.includes(form));
  const clean = (items: readonly NewsItem[]): NewsItem[] =>
    items.flatMap((item) => {
      if (item.by !== "bot")
        return mapText<NewsItem[]>(eventsSchema(game), [item], (text) =>
          words.has(text) ? erasedMark(table) : text,
        );
      const { event } = item;
      if (event.type === "spotlight" && event.by === player) return [];
      if (event.type === "summary") return words.has(event.text) ? [] : [item];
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
