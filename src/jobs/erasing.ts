/** The jobs that erase. Every write is short, and interactions are answered between them. */

import { setImmediate as nextTurn } from "node:timers/promises";
import { type APIThreadChannel, Routes } from "discord-api-types/v10";
import { isErrorKind } from "../discord/rest/errors.ts";
import type { SavedJob } from "../table/core/model/job.ts";
import {
  abandonedGuilds,
  deleteSlice,
  deleteTable,
  dueForPurge,
  removeTable,
} from "../table/features/deletion/index.ts";
import {
  applyErasure,
  eraseFromFeatures,
  leaveTable,
  patchLog,
} from "../table/features/erasure/index.ts";
import type { JobContext } from "./context.ts";

export async function breathe({ signal }: JobContext): Promise<void> {
  await nextTurn();
  signal.throwIfAborted();
}

/** Does some work while a table takes no action. */
async function whileLocked<T>(
  { services: { locked } }: JobContext,
  key: number,
  work: () => Promise<T>,
): Promise<T> {
  locked.add(key);
  try {
    return await work();
  } finally {
    locked.delete(key);
  }
}

/** Puts every waiting slice of a plan in place. No job may read a log until this is done. */
export async function patchLogs(context: JobContext): Promise<void> {
  while (patchLog(context.services)) await breathe(context);
}

export async function eraseWords(context: JobContext, job: SavedJob<"erase-words">): Promise<void> {
  const { services, worker, dispatcher, signal } = context;
  const { table } = job;
  // A message that is on its way would be noted afterwards, with the words that it had.
  const step = <T>(work: () => T): Promise<T> =>
    dispatcher.betweenMessages(table, () => {
      signal.throwIfAborted();
      return work();
    });
  const slices = eraseFromFeatures(services, job);
  while (!(await step(() => slices.next().done))) await breathe(context);

  const attempt = async (): Promise<boolean> => {
    const plan = await worker({ kind: "plan-erasure", table, erased: job }, signal);
    return step(() => applyErasure(services, job, plan));
  };
  // Play goes on at first. Only a table that outruns the plan is made to wait for the next.
  let isDone = await attempt();
  while (!isDone) isDone = await whileLocked(context, table, attempt);
  // A recap meanwhile would quote the old words.
  await whileLocked(context, table, async () => {
    await breathe(context);
    await patchLogs(context);
  });
  dispatcher.deliver(table);
}

export async function deleteLongGame(context: JobContext, job: SavedJob<"delete">): Promise<void> {
  const { store } = context.services;
  const row = store.tables.evenIfDeleted(job.table);
  await whileLocked(context, job.table, async () => {
    while (row && deleteSlice(store, row)) await breathe(context);
    store.transaction(() => {
      if (row) removeTable(store, row);
      store.jobs.remove(job.id);
    });
  });
  context.panels.clear(job.table);
}

/** Takes a person out of each of their games. `finish` does the job that is left at one. */
export async function erasePerson(
  context: JobContext,
  job: SavedJob<"erase-person">,
  finish: (job: SavedJob) => Promise<void>,
): Promise<void> {
  const { services } = context;
  for (const [at, key] of job.tables.entries()) {
    await context.inTurn(async () => {
      const rest = leaveTable(services, { ...job, tables: job.tables.slice(at) }, key);
      if (rest) await finish(rest);
      context.panels.clear(key);
      await breathe(context);
    });
  }
  services.store.jobs.remove(job.id);
}

/** Erases the games that were deleted, or whose servers removed the bot, long enough ago. It says how many. */
export async function purge(
  context: JobContext,
  finish: (job: SavedJob) => Promise<void>,
): Promise<number> {
  const { services } = context;
  const { store } = services;
  let erased = 0;
  /** A game may have been brought back, or the bot invited back, while it waited its turn. */
  const purgeIf = (key: number, isDue: () => boolean): Promise<void> =>
    context.inTurn(async () => {
      const row = isDue() && store.tables.evenIfDeleted(key);
      if (!row) return;
      const rest = store.transaction(() => deleteTable(store, row));
      if (rest) await finish(rest);
      erased++;
      await breathe(context);
    });

  for (const key of dueForPurge(services))
    await purgeIf(key, () => dueForPurge(services).includes(key));
  for (const guildId of abandonedGuilds(services)) {
    for (const key of store.tables.keysInGuild(guildId))
      await purgeIf(key, () => store.guilds.isRemoved(guildId));
    if (store.guilds.isRemoved(guildId)) {
      store.guilds.dropSettings(guildId);
      store.moderation.dropGuild(guildId);
    }
    store.guilds.markPresent(guildId);
  }
  return erased;
}

/** Takes the pitch out of a thread's name, unless someone has named the thread since. */
export async function unname(
  { api, services }: JobContext,
  job: SavedJob<"unname-thread">,
): Promise<void> {
  const title = services.games.find(({ id }) => id === job.game)?.title;
  try {
    const { name } = (await api.get(Routes.channel(job.channelId))) as APIThreadChannel;
    if (title && name.startsWith(`${title}: `)) await api.renameThread(job.channelId, title);
  } catch (error) {
    if (!isErrorKind(error, "channel-gone", "forbidden", "locked")) throw error;
  }
  services.store.jobs.remove(job.id);
}
