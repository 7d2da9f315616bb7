import type { Erasure } from "../../core/model/feature.ts";
import type { SavedJob } from "../../core/model/job.ts";
import type { Services } from "../../core/model/services.ts";
import { languageAt, type Table } from "../../core/model/table.ts";
import { followLines, NameEraser } from "../../core/storage/mentions.ts";
import { tableBeingErased } from "./erase.ts";
import { eraseFromMessages } from "./news.ts";

/** Has each feature erase a person from one table. Each `next()` is one short transaction. */
export function* eraseFromFeatures(
  services: Services,
  job: SavedJob<"erase-words">,
): Generator<void> {
  for (const { erase } of services.features) {
    if (erase === "nothing") continue;
    const table = tableBeingErased(services, job);
    if (!table) return;
    const slices: Iterator<void>[] = [];
    services.store.transactionNoSync(() => erase(erasureAt(services, table, job, slices)));
    for (const work of slices) while (runSlice(services, work)) yield;
  }
}

/** Says whether there is more to do. */
function runSlice({ store }: Services, work: Iterator<void>): boolean {
  let hasMore = false;
  store.transactionNoSync(() => {
    hasMore = !work.next().done;
  });
  return hasMore;
}

function erasureAt(
  services: Services,
  table: Table,
  job: SavedJob<"erase-words">,
  slices: Iterator<void>[],
): Erasure {
  const { player, mentions } = job;
  const eraser = new NameEraser(mentions, languageAt(table));
  return {
    services,
    table,
    player,
    names: [...new Set(mentions.map(({ name }) => name))],
    withoutName(text) {
      const erased = eraser.erase(text);
      followLines(services, table.row.key, eraser.changed);
      eraser.changed.clear();
      return erased;
    },
    dropFromNews: (texts) =>
      eraseFromMessages(services, table, job, { gone: new Set(texts.filter(Boolean)) }),
    inSlices: (work) => void slices.push(work),
  };
}
