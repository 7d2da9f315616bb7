/** Writing a server's log of what hosts and moderators do. Nothing anonymous ever reaches it. */

import type { Services } from "../model/services.ts";
import type { Table } from "../model/table.ts";
import type { TableAction } from "../reducer/actions.ts";

export type ModerationKind =
  | Extract<
      TableAction["type"],
      | "kick"
      | "free-seat"
      | "invite"
      | "decline"
      | "mark-away"
      | "offer-host"
      | "take-host"
      | "end-now"
    >
  | "move"
  | "delete"
  | "recover"
  | "strike"
  | "unstrike"
  | "remove-line"
  | "remove-picture"
  | "ban"
  | "unban"
  | "undo-end"
  | "settings";

/** Someone who has erased their data has neither. */
interface Someone {
  readonly userId: string | null;
  readonly name: string | null;
}

export function logModeration(
  { store, now }: Services,
  where: Table | { readonly guildId: string },
  {
    kind,
    actor,
    subject,
  }: { kind: ModerationKind; actor: Someone | undefined; subject?: Someone | undefined },
): void {
  const {
    guildId,
    key = null,
    game = null,
  } = "row" in where ? where.row : { ...where, key: null, game: null };
  const nameOf = (person: Someone | undefined): string | null =>
    person?.userId ? person.name : null;
  store.moderation.append({
    ...{ guildId, at: now(), kind, table: key, game },
    ...{ actorId: actor?.userId ?? null, actorName: nameOf(actor) },
    ...{ subjectId: subject?.userId ?? null, subjectName: nameOf(subject) },
  });
}
