import { chanceAt, seedHash } from "../../engine/chance.ts";
import { RULES_VERSION } from "../../engine/game.ts";
import type { PlayerId } from "../../engine/seats.ts";
import { lines, type Markdown, md } from "../../engine/text.ts";
import type { Member } from "../../store/tables.ts";
import { type Actor, isAnonymous, type TableAction } from "../reducer/actions.ts";
import { canBeUndone, UNDO_DEPTH } from "../reducer/corrections.ts";
import type { LoggedEvent } from "../reducer/events.ts";
import { reduce } from "../reducer/reduce.ts";
import { publicNews } from "../screens/news.ts";
import type { Services } from "../services.ts";
import { lastAction } from "./log.ts";
import { enqueue, enqueueDms, type OutboxItem } from "./outbox.ts";
import { watch } from "./reminders.ts";
import { progressOf, remember, type Table } from "./table.ts";

export interface Submission {
  readonly actor: Actor;
  readonly action: TableAction;
  readonly interactionId?: string | undefined;
  /** A digest of the control that was pressed. */
  readonly press?: string | undefined;
  /** The table's people, with any that this action introduces. */
  readonly members?: readonly Member[];
}

export type Committed =
  | { readonly ok: true; readonly table: Table; readonly events: readonly LoggedEvent[] }
  | { readonly ok: false; readonly reason: Markdown };

export const SEED_IS_OUT = md`This game's record, with its seed, has been exported, so play can't be taken up again. \`/game start\` opens a new game.`;

/**
 * Applies one action. Its state, its log entry and the messages it owes are one transaction. The
 * log's key refuses it if another process has moved the table on since it was read.
 */
export function commit(services: Services, before: Table, submission: Submission): Committed {
  const { store } = services;
  const { game, row } = before;
  const isUndo = submission.action.type === "undo";
  if (isUndo && before.settings.seedShown) return { ok: false, reason: SEED_IS_OUT };

  const anonymous = isAnonymous(submission.action);
  const actor = anonymous ? { player: undefined, moderator: false } : submission.actor;
  const position = row.position + 1;
  const chance = chanceAt(row.seed, position);
  const undoable = isUndo ? lastAction(services, before) : undefined;
  const outcome = reduce(game, before.match, {
    actor,
    action: submission.action,
    position,
    chance,
    undoable,
    now: services.now(),
    version: RULES_VERSION,
  });
  if (!outcome.ok) return outcome;

  const { match, action, events } = outcome;
  const progress = progressOf(game, match, position);
  const members = (!anonymous && submission.members) || before.members;
  const table: Table = { ...before, row: { ...row, ...progress }, match, members };
  const item = { ...announcement(before, table, events, actor.player), anonymous };

  store.transaction(() => {
    store.log.append({
      table: row.key,
      position,
      interactionId: submission.interactionId ?? null,
      at: services.now(),
      actor: actor.player ?? null,
      moderator: actor.moderator,
      press: (!anonymous && submission.press) || null,
      rules: RULES_VERSION,
      type: action.type,
      action: JSON.stringify(action),
      draws: JSON.stringify(chance.draws),
      events: JSON.stringify(events),
    });
    store.tables.save(row.key, progress);
    for (const member of members) {
      if (!before.members.includes(member)) store.tables.putMember(row.key, member);
    }
    if (undoable) store.log.dropSnapshots(row.key, undoable.position);
    else if (canBeUndone(action, before.match, match)) {
      store.log.pushSnapshot(
        { table: row.key, position, format: row.format, state: row.state },
        UNDO_DEPTH,
      );
    }
    enqueue(services, table, item);
    enqueueDms(services, table);
    if (table.settings.reminderHours > 0) watch(services, table);
  });
  remember(services, table.row, match.state);
  return { ok: true, table, events };
}

function announcement(
  before: Table,
  after: Table,
  events: readonly LoggedEvent[],
  actor: PlayerId | undefined,
): OutboxItem {
  const loud = publicNews(after.game, events).filter(({ quiet }) => !quiet);
  // The lobby's message is about to lose its board, and the hash must stay in the channel.
  const leavesLobby = before.match.state.stage === "lobby" && after.match.state.stage === "playing";
  const promise = leavesLobby && md`-# Seed SHA-256: ${seedHash(after.row.seed)}`;
  const news = lines(...loud.map(({ text }) => text), promise);
  const picture = loud.findLast((each) => each.picture)?.picture;
  return { news: news.markdown ? news : undefined, picture, actor };
}
