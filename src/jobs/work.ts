/** The parts of jobs whose cost grows with a game. They only read, so they can run on any thread. */

import type { PlayerId } from "../engine/seats.ts";
import { portraitPngOnce } from "../pictures/portrait/portrait.ts";
import { PictureQueue } from "../pictures/queue.ts";
import { type ErasurePlan, planErasure } from "../table/admin/erase.ts";
import { type ExportOrder, exportOf } from "../table/record/export.ts";
import type { Document } from "../table/record/files.ts";
import type { Services } from "../table/services.ts";
import { readTableIfSound } from "../table/storage/table.ts";

export type Work = { readonly table: number } & (
  | { readonly kind: "export"; readonly order: ExportOrder }
  | { readonly kind: "plan-erasure"; readonly player: PlayerId }
);

export interface Outputs {
  readonly export: Document[];
  readonly "plan-erasure": ErasurePlan;
}

/** It gives nothing for a table that is gone or can't be read. */
export async function doWork(
  services: Services,
  work: Work,
): Promise<Outputs[Work["kind"]] | undefined> {
  const table = readTableIfSound(services, services.store.tables.byKey(work.table));
  if (!table) return undefined;
  if (work.kind === "plan-erasure") return planErasure(services, table, work.player);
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
