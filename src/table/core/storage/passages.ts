/** Adding to the story that is outside the log. */

import { md } from "../../../engine/text.ts";
import { type NewPassage, PASSAGE_LIMITS, type Passage } from "../../../store/passages.ts";
import type { Services } from "../model/services.ts";
import type { Table } from "../model/table.ts";
import { refuseWith } from "../reducer/context.ts";

/** A new passage. It follows the latest log entry and is of this moment, unless it says otherwise. */
export type PassageToAdd = Omit<NewPassage, "table" | "position" | "at"> &
  Partial<Pick<NewPassage, "position" | "at">>;

/** Stores a passage, or refuses it past a limit. */
export function addPassage(services: Services, table: Table, passage: PassageToAdd): Passage {
  const { store, now } = services;
  const { row } = table;
  if (passage.text.length > PASSAGE_LIMITS.text)
    refuseWith(md`That can be at most ${PASSAGE_LIMITS.text} characters long.`);
  if (store.passages.countBy(row.key, passage.author) >= PASSAGE_LIMITS.perAuthor) {
    refuseWith(
      md`You have written ${PASSAGE_LIMITS.perAuthor} passages in this game, which is all that one person may. A sequel starts afresh.`,
    );
  }

  return store.passages.add({ table: row.key, position: row.position, at: now(), ...passage });
}
