import { lines, md } from "../../engine/text.ts";
import { type Result, runAdminOperation } from "../admin/operations.ts";
import { isAnonymous, type TableAction } from "../reducer/actions.ts";
import { newsOf } from "../screens/news.ts";
import { noGame, SUPERSEDED } from "../screens/refusals.ts";
import type { Services } from "../services.ts";
import { commit } from "../storage/commit.ts";
import { isAtTable, isLatest, type Participant, type RequestContext } from "./context.ts";
import type { Operation } from "./intent.ts";

export interface Origin {
  readonly interactionId: string;
  /** A digest of the control and what was entered in it. A command has none. */
  readonly press?: string | undefined;
}

/** Far more actions than can come between the two halves of a double click. */
const DOUBLE_CLICK_SPAN = 12;

/** The same person's last action came from this very control, and nothing was undone since. */
export function isDoubleClick(
  { store }: Services,
  { table, player }: Participant,
  press: string,
): boolean {
  const { key, position } = table.row;
  const recent = store.log.pressesSince(key, position - DOUBLE_CLICK_SPAN);
  return recent.find(({ actor, type }) => actor === player || type === "undo")?.press === press;
}

export function perform(context: RequestContext, operation: Operation, origin: Origin): Result {
  if ("type" in operation) return act(context, { type: "play", action: { ...operation } }, origin);
  if ("table" in operation) return act(context, operation.table, origin);
  return runAdminOperation(context, operation.admin, origin.interactionId);
}

function act(context: RequestContext, action: TableAction, origin: Origin): Result {
  const { services, caller, participant } = context;
  if (!participant) return { ok: false, reason: noGame(context) };
  const anonymous = isAnonymous(action);
  if (anonymous && !isAtTable(participant)) {
    return { ok: false, reason: md`Only those at the table can do that. \`/join\` takes a seat.` };
  }
  if (action.type === "undo" && !isLatest(services, participant.table)) {
    return { ok: false, reason: SUPERSEDED };
  }

  const { game, player, members } = participant;
  const result = commit(services, participant.table, {
    ...origin,
    actor: { player, moderator: caller.moderator },
    action,
    members,
  });
  if (!result.ok) return result;
  const whispers = result.events
    .filter(({ to }) => to === player)
    .map((events) => newsOf(game, events).text);
  const receipt = lines(
    ...whispers,
    anonymous && "Done. Nobody is told that it was you, and I keep no note of it.",
  );
  const { table } = result;
  return {
    ok: true,
    table,
    pendingTables: [table.row.key],
    anonymous,
    receipt: receipt.markdown ? receipt : undefined,
  };
}
