/** Adding to the story that is outside the log. */
import { md } from "../../engine/text.ts";
import { type NewPassage, PASSAGE_LIMITS, type Passage } from "../../store/passages.ts";
import { refuseWith } from "../reducer/context.ts";
import type { Services } from "../services.ts";
import type { Table } from "./table.ts";

/** It follows the latest log entry and is of this moment, unless it says otherwise. */
export type PassageToAdd = Omit<NewPassage, "table" | "position" | "at"> &
  Partial<Pick<NewPassage, "position" | "at">>;

/** It throws `Refused` past a limit. */
export function addPassage(
  { store, now }: Services,
  { row }: Table,
  passage: PassageToAdd,
): Passage {
  if (passage.text.length > PASSAGE_LIMITS.text)
    refuseWith(md`That can be at most ${PASSAGE_LIMITS.text} characters long.`);
  if (store.passages.count(row.key) >= PASSAGE_LIMITS.perTable) {
    refuseWith(
      md`This game's story is full, at ${PASSAGE_LIMITS.perTable} passages. Go on in plain chat, which works as well.`,
    );
  }
  return store.passages.add({ table: row.key, position: row.position, at: now(), ...passage });
}
