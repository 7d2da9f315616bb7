/** Runs the features' operations, and does for each what all of them need. */

import { memoised } from "../../../engine/memo.ts";
import { hostOf } from "../../../engine/seats.ts";
import type { Invocation, LocalEffect } from "../model/effect.ts";
import type { Feature } from "../model/feature.ts";
import { type Changes, type Operation, type Outcome, operation } from "../model/operation.ts";
import type { Participant, RequestContext } from "../model/request.ts";
import type { Services } from "../model/services.ts";
import type { Table } from "../model/table.ts";
import { playerOf } from "../model/table.ts";
import { refuseWith } from "../reducer/context.ts";
import { changeRow } from "../storage/channels.ts";
import { commitIfAccepted } from "../storage/commit.ts";
import { enqueue, enqueueDms } from "../storage/outbox.ts";
import { charge } from "../storage/quota.ts";
import { idleTime } from "../storage/tables.ts";
import { noGame, OUT_OF_DATE } from "./refusals.ts";
import { type Done, NOTHING_DONE, type Result } from "./result.ts";

const operationsOf = memoised(
  (features: readonly Feature[]): ReadonlyMap<string, Operation<unknown>> =>
    new Map(features.flatMap(({ operations = [] }) => operations).map((it) => [it.name, it])),
);

/** An operation that is refused where there is no game. */
export function tableOperation<Input = undefined>(
  name: string,
  run: (
    context: RequestContext,
    participant: Participant,
    input: Input,
    interactionId: string,
  ) => Outcome,
): Operation<Input> {
  return operation(name, (context, input, interactionId) =>
    run(context, context.participant ?? refuseWith(noGame(context)), input, interactionId),
  );
}

/** Runs an operation in `perform`'s transaction. It gives a result, or the effect that takes its place. */
export function runOperation(
  context: RequestContext,
  { operation: name, input }: Invocation,
  interactionId: string,
): Result | { readonly instead: LocalEffect } {
  const found = operationsOf(context.services.features).get(name) ?? refuseWith(OUT_OF_DATE);
  const outcome = found.run(context, input, interactionId);
  if ("instead" in outcome) return outcome;
  if ("look" in outcome) return { kind: "look", screen: outcome.look };
  if ("needsThread" in outcome) return { kind: "needs-thread", name: outcome.needsThread };
  return settle(context, outcome);
}

function settle(context: RequestContext, changes: Changes): Done {
  const { services, caller, participant } = context;
  const { news, stored, staleDms = [], receipt, question, followUps = [] } = changes;
  const { table: changed } = changes;
  if (changed && stored !== undefined) {
    const writer = changed.members.find(({ userId }) => userId === caller.userId);
    charge(services, changed, writer?.player, Buffer.byteLength(stored));
  }
  if (changed && news) for (const item of [news].flat()) enqueue(services, changed, item);
  for (const each of staleDms) enqueueDms(services, each);

  const table = changed && withHostPresent(context, touched(services, changed));
  const before = participant?.table.row;
  // An action that was committed on the way has put its own news in the outbox.
  const hasMoved = table?.row.key !== before?.key || table?.row.position !== before?.position;
  const pending = [...(table && (news || hasMoved) ? [table] : []), ...staleDms];
  const pendingTables = [...new Set(pending.map(({ row }) => row.key))];
  return { ...NOTHING_DONE, table, pendingTables, receipt, screen: question, followUps };
}

/** Starts a lobby's idle days again. */
function touched(services: Services, table: Table): Table {
  const idleAt = idleTime(table.match, services.now());
  return idleAt === null ? table : changeRow(services, table, { idleAt });
}

/**
 * Notes that the host is here. Asking for the board, or changing a setting, calls off a vote on an
 * absent host as playing does.
 */
function withHostPresent({ services, caller }: RequestContext, table: Table): Table {
  const { tableState, state } = table.match;
  if (!tableState.vote || hostOf(state) !== playerOf(table, caller.userId)) return table;
  const actor = { player: hostOf(state), moderator: false };
  return commitIfAccepted(services, table, { actor, action: { type: "check-in" } });
}
