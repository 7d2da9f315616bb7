/** `/foe`, for those that wait on the GM's desk. */

import { drafted, goto, refuse } from "../../src/engine/controls.ts";
import { PREP } from "../../src/engine/prep.ts";
import { md } from "../../src/engine/text.ts";
import { foeEntryOf, foeSheetOf } from "../../src/games/magical-kitties/prep.ts";
import { changedSheet, isBare, type TypedFoe } from "../../src/games/magical-kitties/typed/foes.ts";
import { atTable, type Intent } from "../../src/table/core/model/effect.ts";
import type { Participant, RequestContext } from "../../src/table/core/model/request.ts";
import { isRunner } from "../../src/table/core/model/request.ts";
import { guardRunner } from "../../src/table/core/request/table-step.ts";
import {
  type DeskItem,
  deskOf,
  NOT_BEGUN,
  putEntry,
  revealAction,
  toEntry,
} from "../../src/table/features/prep/index.ts";

/** The foes that wait on the desk. Anyone but the GM gets none. */
export function offStageFoes({ services, participant }: RequestContext): DeskItem[] {
  if (!participant || !isRunner(participant)) return [];
  return deskOf(
    services,
    participant.table,
    ({ kind, shown }) => !shown && (kind === "foe" || kind === "disaster"),
  );
}

export function revealFoe(participant: Participant, item: DeskItem | undefined): Intent {
  const refusal = guardRunner(participant);
  if (refusal) return refuse(refusal);
  if (!item) return refuse(md`No such foe is waiting off stage. \`/prep\` shows those that are.`);
  return participant.view.stage === "lobby" ? refuse(NOT_BEGUN) : atTable(revealAction(item));
}

export function editOffStage(
  { services }: RequestContext,
  participant: Participant,
  { id, entry }: DeskItem,
  typed: TypedFoe,
): Intent {
  if (isBare(typed)) return toEntry(id);
  const sheet = changedSheet(foeSheetOf(entry), typed);
  if (sheet.kind === "refuse") return sheet;
  const changed = { ...entry, ...foeEntryOf({ ...sheet, name: typed.name ?? sheet.name }) };
  return putEntry(participant, deskOf(services, participant.table), changed, id);
}

export function removeOffStage({ id }: DeskItem): Intent {
  return goto(PREP, drafted(String(id)), "remove");
}
