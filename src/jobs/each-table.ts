/** The jobs that do one small thing at each of many tables. */

import { digestOf } from "../discord/channel/context.ts";
import { memberContext, toBody } from "../discord/render/message.ts";
import { isErrorKind } from "../discord/rest/errors.ts";
import type { SavedJob } from "../table/core/model/job.ts";
import { memberOf } from "../table/core/model/table.ts";
import { enqueueDms } from "../table/core/storage/outbox.ts";
import { readTableIfSound } from "../table/core/storage/tables.ts";
import { hostNotice } from "../table/features/channels/index.ts";
import { applyBans } from "../table/features/server/index.ts";
import type { JobContext } from "./context.ts";
import { breathe } from "./erasing.ts";

/** Does some work at each of a job's tables that can be read, and saves how far it has got. */
async function atEach(
  context: JobContext,
  { id, kind, tables }: SavedJob<"tell-hosts" | "ban">,
  work: (key: number) => Promise<void>,
): Promise<void> {
  const { store } = context.services;
  for (const [at, key] of tables.entries()) {
    await work(key);
    context.dispatcher.deliver(key);
    store.transactionNoSync(() =>
      store.jobs.rewrite(id, JSON.stringify({ kind, tables: tables.slice(at + 1) })),
    );
    await breathe(context);
  }
  store.jobs.remove(id);
}

/** Tells hosts that their games have lost a channel or a server. One whose DMs are closed or off has `/tables`. */
export function tellHosts(context: JobContext, job: SavedJob<"tell-hosts">): Promise<void> {
  const { services, api } = context;
  const { store } = services;
  return atEach(context, job, async (key) => {
    const table = readTableIfSound(services, store.tables.byKey(key));
    const notice = table && hostNotice(services, table);
    if (!notice) return;
    if (table.row.channelLost) store.transactionNoSync(() => enqueueDms(services, table));
    for (const player of notice.to) {
      const userId = memberOf(table, player)?.userId;
      if (!userId || !store.people.preferences(userId).dms) continue;
      const body = toBody(notice.screen, memberContext(services, table, player));
      try {
        await api.post(await api.openDm(userId), { body }, digestOf(table.row.id, job.id, player));
      } catch (error) {
        if (!isErrorKind(error, "dm-closed", "forbidden")) throw error;
      }
    }
  });
}

export function banFromTables(context: JobContext, job: SavedJob<"ban">): Promise<void> {
  const { services } = context;
  return atEach(context, job, (key) =>
    context.inTurn(async () => {
      const table = readTableIfSound(services, services.store.tables.evenIfDeleted(key));
      if (table) applyBans(services, table);
    }),
  );
}
