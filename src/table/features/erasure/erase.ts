/**
 * Erasing a person, a table at a time. First they leave it, and their id and name go.
 * Next each feature erases what it keeps. Then a worker plans the log without their words, and the plan is put in place in slices.
 */

import { inflateSync } from "node:zlib";
import { present } from "../../../engine/controls.ts";
import { ENGLISH, type Language } from "../../../engine/language.ts";
import { type BaseView, ownerOf, type PlayerId } from "../../../engine/seats.ts";
import { bullets, md } from "../../../engine/text.ts";
import type { TableRow } from "../../../store/tables.ts";
import type { SavedJob } from "../../core/model/job.ts";
import { newsItem } from "../../core/model/notice.ts";
import { operation } from "../../core/model/operation.ts";
import type { Services } from "../../core/model/services.ts";
import { languageAt, NAME_ERASED, type Table } from "../../core/model/table.ts";
import { refuseWith } from "../../core/reducer/context.ts";
import { FIRST_HOST } from "../../core/reducer/state.ts";
import { withBar, withKickOf } from "../../core/storage/barred.ts";
import { commitIfAccepted } from "../../core/storage/commit.ts";
import { saveJob } from "../../core/storage/jobs.ts";
import { followLines } from "../../core/storage/mentions.ts";
import { enqueue, enqueueDms } from "../../core/storage/outbox.ts";
import { readerOf } from "../../core/storage/reader.ts";
import { deleteLater, sentDms } from "../../core/storage/sent-messages.ts";
import { formatOf } from "../../core/storage/state.ts";
import { changeSettings, readTableIfSound, salvageTable } from "../../core/storage/tables.ts";
import { unnameThread } from "../../core/storage/thread-name.ts";
import type { ErasurePlan, PatchedEntry } from "../../history/redaction.ts";
import { deleteTable } from "../deletion/index.ts";
import { eraseFromMessages, TO_RENAME } from "./news.ts";

type WordsJob = SavedJob<"erase-words">;

export const ERASE_ME = operation("erase-me", ({ services, caller, participant }, _: undefined) => {
  const { language } = readerOf(services, caller, participant?.table);
  const job =
    requestErasure(services, caller.userId, language) ??
    refuseWith(md`I am erasing your data already.`);
  const receipt = md`🧹 I am erasing your data, and will tell you when it is done.`;
  return { table: undefined, receipt, followUps: [{ kind: "start-job", job }] };
});

/** Erases a person's settings, and saves the job of taking them out of every game. */
export function requestErasure(
  services: Services,
  userId: string,
  language: Language,
): SavedJob | undefined {
  const { store, now } = services;
  return store.transaction(() => {
    const { dms: mayDm, plainText } = store.people.preferences(userId);
    const job = saveErasure(services, { userId, mayDm, plainText, language });
    if (job) store.erasures.add(userId, now());
    return job;
  });
}

/** Saves the same job for all whom a restore has brought back. They are not told again. */
export function repeatErasures(services: Services): SavedJob[] {
  const { store } = services;
  return store.transaction(() =>
    store.erasures
      .takeMissed()
      .flatMap(
        (userId) => saveErasure(services, { userId, mayDm: false, language: ENGLISH }) ?? [],
      ),
  );
}

function saveErasure(
  { store }: Services,
  person: Omit<SavedJob<"erase-person">, "id" | "kind" | "tables">,
): SavedJob | undefined {
  const { userId } = person;
  store.people.forget(userId);
  store.drafts.dropOf(userId);
  store.moderation.forget(userId);
  const tables = new Set([
    ...store.tables.keysWithMember(userId),
    ...store.mentions.tablesOf(userId),
  ]);
  return saveJob(store, { kind: "erase-person", tables: [...tables], ...person });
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
    const row = store.tables.evenIfDeleted(key);
    return row && eraseFrom(services, row, job.userId);
  });
}

function eraseFrom(services: Services, row: TableRow, userId: string): SavedJob | undefined {
  const { store } = services;
  const members = store.tables.members(row.key);
  const player = members.find((member) => member.userId === userId)?.player;
  const mentions = store.mentions.take(row.key, userId).map(({ name, line }) => ({ name, line }));
  const job = { kind: "erase-words", table: row.key, player, mentions } as const;
  store.drafts.dropAt(row.key);
  if (!player) return mentions.length > 0 ? saveJob(store, job) : undefined;

  store.tables.putMember(row.key, { player, userId: null, name: NAME_ERASED });
  if (members.every((member) => !member.userId || member.player === player))
    return deleteTable(store, row);

  deleteLater(store, sentDms(store, row.key).get(player) ?? {});
  store.outbox.dropPost(row.key, player);

  if (player === FIRST_HOST) unnameThread(store, row);
  if (!services.games.some(({ id }) => id === row.game)) {
    // No feature can read a table whose game is missing, and a photo must not wait for its return.
    store.portraits.dropBy(row.key, player);
    return saveJob(store, job);
  }

  const sound = readTableIfSound(services, row);
  const table = sound ?? salvageTable(services, row);
  const { barred } = table.settings;
  const { kicked } = withKickOf(table, userId, player).match.tableState;
  const changed = changeSettings(services, table, {
    barred: withBar(barred, userId, kicked.includes(player)),
  });
  if (sound) takeOutOfPlay(services, changed, player);
  return saveJob(store, job);
}

function takeOutOfPlay(services: Services, table: Table, player: PlayerId): Table {
  const { stage, kept } = table.match.state;
  const isNeeded =
    stage !== "over" ||
    services.store.log.lastSnapshot(table.row.key) ||
    kept.some(({ character }) => ownerOf(character.player) === player);
  return isNeeded
    ? commitIfAccepted(services, table, {
        actor: { player, moderator: false },
        action: { type: "erase" },
      })
    : table;
}

/** The job's table as it now stands, however damaged, unless it is gone. */
export function tableBeingErased(services: Services, { table: key }: WordsJob): Table | undefined {
  const row = services.store.tables.evenIfDeleted(key);
  return row && (readTableIfSound(services, row) ?? salvageTable(services, row));
}

/** Finishes the job, but for `patchLog`. It does nothing, and says so, if play has moved on. */
export function applyErasure(
  services: Services,
  job: WordsJob,
  plan: ErasurePlan | undefined,
): boolean {
  const { store } = services;
  return store.transaction(() => {
    const before = tableBeingErased(services, job);
    if (before && plan && before.row.position !== plan.position) return false;
    if (before) {
      if (plan) putInPlace(services, before, plan);
      store.keptLists.prune(before.row.key);
      const erased = tableBeingErased(services, job) ?? before;
      const table = plan ? changeSettings(services, erased, { redacted: !plan.replays }) : erased;
      eraseFromMessages(services, table, job, plan ?? {});
      if (readTableIfSound(services, table.row)) resumePlay(services, before, table, job, plan);
    }
    store.jobs.remove(job.id);
    return true;
  });
}

function putInPlace(services: Services, { game, row }: Table, plan: ErasurePlan): void {
  const { store } = services;
  const { state, tableState } = plan;
  const isCurrent = plan.replays || readTableIfSound(services, row);
  store.tables.change(row.key, { state, tableState, ...(isCurrent && { format: formatOf(game) }) });
  // Play since they left has saved states with their words in them.
  store.log.dropSnapshots(row.key, 0);

  for (const patch of plan.patches) store.jobs.addPatch(row.key, Buffer.from(patch));
  store.passages.renameCast(row.key, plan.names);
  followLines(services, row.key, plan.lines);
}

/** Leaves the table ready to play on, and tells its host what to rename. */
function resumePlay(
  services: Services,
  before: Table,
  erased: Table,
  { player }: WordsJob,
  plan: ErasurePlan | undefined,
): void {
  const { game } = erased;
  const isMended = plan?.tableState !== undefined;
  let table = player && isMended ? takeOutOfPlay(services, erased, player) : erased;
  // What is left of their preparation holds no secret of theirs, and may be an adventure under way.
  if (player)
    table = commitIfAccepted(services, table, {
      actor: { player, moderator: false },
      action: { type: "share-desk", forGood: true },
    });

  const viewOf = ({ match }: Table): BaseView => game.rules.view(match.state, undefined);
  const isOn = table.match.state.stage !== "over" && !isMended;
  const points = present(
    (isOn && game.authorship?.toRename?.(viewOf(before), viewOf(erased))) || [],
  );
  const markdown = bullets(points).in(languageAt(table));
  enqueue(services, table, {
    events: markdown ? [newsItem(TO_RENAME, { markdown })] : [],
  });
  enqueueDms(services, table);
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
