/** The host or a moderator takes others' public words out of the story. Nothing is destroyed, so they can be put back. */

import { md } from "../../../engine/text.ts";
import type { Strike } from "../../core/model/effect.ts";
import { forbid, refuseWith } from "../../core/reducer/context.ts";
import { including, without } from "../../core/reducer/state.ts";
import type { Participant, RequestContext } from "../../core/request/context.ts";
import type { Done } from "../../core/request/result.ts";
import { doneAt } from "../../core/request/result.ts";
import { guardAuthority } from "../../core/request/table-step.ts";
import { enqueue } from "../../core/storage/outbox.ts";
import { changeSettings, isLatest } from "../../core/storage/tables.ts";

export function strike(
  context: RequestContext,
  participant: Participant,
  { of, isStruck }: Strike,
): Done {
  const { services } = context;
  const { passages } = services.store;
  const { key } = participant.table.row;
  forbid(guardAuthority(context, participant));

  if ("passage" in of) {
    const passage = passages.byId(key, of.passage);
    if (!passage || passage.kind === "whisper")
      refuseWith(md`That line is no longer in the story.`);
    passages.change(passage.id, { struck: isStruck });
    return { kind: "done", table: participant.table, pendingTables: [] };
  }

  const { author } = of;
  passages.strikeAllBy(key, author, isStruck);
  const struck = (isStruck ? including : without)(participant.table.settings.struck ?? [], author);
  const table = changeSettings(services, participant.table, { struck });
  if (!isLatest(services, table)) return { kind: "done", table, pendingTables: [] };
  enqueue(services, table, {
    events: [{ by: "bot", event: { type: "struck", player: author, isStruck } }],
  });
  return doneAt(table);
}
