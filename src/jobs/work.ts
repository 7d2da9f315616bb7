/** The parts of jobs whose cost grows with a game. They only read, so they can run in any process. */

import { portraitPngOnce } from "../pictures/portrait/portrait.ts";
import { PictureQueue } from "../pictures/queue.ts";
import type { Services } from "../table/core/model/services.ts";
import { readTableIfSound } from "../table/core/storage/tables.ts";
import type { Export } from "../table/features/book/index.ts";
import { type ExportOrder, exportOf } from "../table/features/book/index.ts";
import { type Erased, type ErasurePlan, planErasure } from "../table/history/redaction.ts";

export type Work = { readonly table: number } & (
  | { readonly kind: "export"; readonly order: ExportOrder }
  | { readonly kind: "plan-erasure"; readonly erased: Erased }
);

export interface Outputs {
  readonly export: Export;
  readonly "plan-erasure": ErasurePlan;
}

const LARGE_FILES = 4 * 2 ** 20;

/** Whether an output takes so much memory to send that the worker should first give up its own. */
export function needsRoom(output: Outputs[Work["kind"]] | undefined): boolean {
  const documents = output && "documents" in output ? output.documents : [];
  return documents.reduce((sum, { size }) => sum + size, 0) > LARGE_FILES;
}

/** Does one piece of work. It gives nothing for a table that is gone. */
export async function doWork(
  services: Services,
  work: Work,
): Promise<Outputs[Work["kind"]] | undefined> {
  const { tables } = services.store;
  if (work.kind === "plan-erasure") {
    const row = tables.evenIfDeleted(work.table);
    return row && planErasure(services, row, work.erased);
  }
  const table = readTableIfSound(services, tables.byKey(work.table));
  if (!table) return undefined;
  const pictures = new PictureQueue({ cacheBytes: 0 });
  try {
    return await exportOf(services, table, work.order, {
      // The book stands without its pictures, as every message does.
      portrait: (portrait) => portraitPngOnce(portrait).catch(() => undefined),
      picture: (picture) => pictures.paint(picture),
    });
  } finally {
    await pictures.close();
  }
}
