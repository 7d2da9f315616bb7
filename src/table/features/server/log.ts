/** The log of what hosts and moderators did, as a server's managers read it. */

import { draft, link, panel } from "../../../engine/controls.ts";
import type { Step } from "../../../engine/flow.ts";
import type { Markdown } from "../../../engine/text.ts";
import { joined, lines, md, timestamp } from "../../../engine/text.ts";
import type { Plain } from "../../../engine/words.ts";
import { t } from "../../../engine/words.ts";
import type { ModerationEntry } from "../../../store/moderation.ts";
import type { Effect } from "../../core/model/effect.ts";
import type { Committed } from "../../core/model/feature.ts";
import type { RequestContext } from "../../core/model/request.ts";
import type { Services } from "../../core/model/services.ts";
import { STEP } from "../../core/model/step-ids.ts";
import type { Table } from "../../core/model/table.ts";
import { memberOf } from "../../core/model/table.ts";
import { placeOf } from "../../core/request/access.ts";
import { pageOf } from "../../core/request/paging.ts";
import type { Next } from "../../core/request/table-step.ts";
import { tableStep } from "../../core/request/table-step.ts";
import type { ModerationKind } from "../../core/storage/moderation.ts";
import { logModeration } from "../../core/storage/moderation.ts";
import { readTableIfSound } from "../../core/storage/tables.ts";
import { guardManager } from "./settings.ts";

export const ERASED_PERSON = t`someone who has erased their data`;

const WORDS: Record<ModerationKind, (who: Plain, whom: Plain) => Markdown> = {
  kick: (who, whom) => md`${who} kept ${whom} out of a game.`,
  "free-seat": (who, whom) => md`${who} freed the seat of ${whom}.`,
  invite: (who, whom) => md`${who} let ${whom} join.`,
  decline: (who, whom) => md`${who} turned ${whom} away for now.`,
  "mark-away": (who, whom) => md`${who} marked ${whom} away.`,
  "offer-host": (who, whom) => md`${who} offered a table to ${whom}.`,
  "take-host": (who) => md`${who} took over as host.`,
  "end-now": (who) => md`${who} ended a game at once.`,
  "undo-end": (who) => md`${who} took back the end of a game.`,
  settings: (who) => md`${who} changed the server's settings.`,
  move: (who) => md`${who} moved a game.`,
  delete: (who) => md`${who} deleted a game.`,
  recover: (who) => md`${who} brought back a deleted game.`,
  strike: (who, whom) => md`${who} took words by ${whom} out of the story.`,
  unstrike: (who, whom) => md`${who} put words by ${whom} back in the story.`,
  "remove-line": (who, whom) => md`${who} removed a line by ${whom}.`,
  "remove-picture": (who, whom) => md`${who} removed a picture of ${whom}'s.`,
  ban: (who, whom) => md`${who} kept ${whom} out of all tables.`,
  unban: (who, whom) => md`${who} let ${whom} play here again.`,
};

function isKind(kind: string): kind is ModerationKind {
  return kind in WORDS;
}

/** Logs an action of the table's, if it is a person's and of a kind that belongs here. */
export function logAction(
  services: Services,
  table: Table,
  { before, actor, action }: Committed,
): void {
  const kind =
    action.type === "undo" && before.match.state.stage === "over" ? "undo-end" : action.type;
  if (!actor.player || !isKind(kind)) return;
  const subject = "player" in action && action.player ? memberOf(table, action.player) : undefined;
  logModeration(services, table, { kind, actor: memberOf(table, actor.player), subject });
}

export function logStep(context: RequestContext): Step<Effect> {
  return tableStep(
    STEP.moderationLog,
    t`Moderation log`,
    () => draft("0", (page) => logPanel(context, page)),
    guardManager(context.caller),
  );
}

function logPanel(context: RequestContext, page: string): Next {
  const { services, caller } = context;
  const { items, footnote, controls } = pageOf(
    services.store.moderation.log(caller.guildId ?? ""),
    page,
  );
  const text =
    items.length > 0
      ? lines(...items.map((entry) => entryLines(context, entry)))
      : md`No host or moderator has done anything to a person or a game yet.`;
  return panel({ title: t`Moderation log`, text, footnote }, [...controls, link(STEP.server)]);
}

function entryLines(
  context: RequestContext,
  { kind, at, game, table: key, actorName, subjectName }: ModerationEntry,
): Markdown | false {
  const { services } = context;
  const table =
    key !== null && readTableIfSound(services, services.store.tables.evenIfDeleted(key));
  const where = [
    timestamp(at, "R"),
    services.games.find(({ id }) => id === game)?.title,
    table && placeOf(context, table),
  ];
  return (
    isKind(kind) &&
    lines(
      WORDS[kind](actorName ?? ERASED_PERSON, subjectName ?? ERASED_PERSON),
      md`-# ${joined(" · ", where)}`,
    )
  );
}
