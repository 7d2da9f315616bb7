/** What the desk adds to a host's actions, whichever way they are asked for. */

import type { Slot } from "../../../engine/desk-index.ts";
import type { Act } from "../../../engine/flow.ts";
import { canonical } from "../../../engine/json.ts";
import { isToCome } from "../../../engine/plan.ts";
import { GUIDE } from "../../../engine/seats.ts";
import { atTable, type Effect, tableActionOf } from "../../core/model/effect.ts";
import type { RequestContext } from "../../core/model/request.ts";
import { isRunner } from "../../core/model/request.ts";
import type { Services } from "../../core/model/services.ts";
import type { Table } from "../../core/model/table.ts";
import { viewAt } from "../../core/model/table.ts";
import type { TableAction } from "../../core/reducer/actions.ts";
import { refuseWith } from "../../core/reducer/context.ts";
import { HOOK, isSameEntry, kindNamed } from "../../core/reducer/desk-kinds.ts";
import { hostsSlots } from "../../core/reducer/slots.ts";
import { prepare } from "../../core/storage/commit.ts";
import type { DeskItem } from "./desk.ts";
import { deskOf, editOf, revealAction, telling } from "./desk.ts";
import { NOT_BEGUN } from "./desk-screens.ts";

/** Reads the hook out as play begins. */
export function withHook(
  { services, participant }: RequestContext,
  effect: Effect,
): Act<Effect> | undefined {
  if (!participant || !("type" in effect) || !isRunner(participant)) return undefined;
  const { game, table, view } = participant;
  const begin = view.stage === "lobby" ? game.commands.begin(view) : undefined;
  if (begin?.kind !== "act" || begin.action.type !== effect.type) return undefined;
  const hook = hookAt(services, table);
  return hook && atTable(revealAction(hook, effect));
}

function hookAt(services: Services, table: Table): DeskItem | undefined {
  return deskOf(services, table, (slot) => slot.kind === HOOK.id && isToCome(slot))[0];
}

/** The action by which a table's host begins play, with its hook. */
export function beginAction(services: Services, table: Table): TableAction {
  const { host } = table.match.state;
  const begin = table.game.commands.begin(viewAt(table, host));
  if (begin.kind !== "act") refuseWith(begin.kind === "refuse" ? begin.reason : NOT_BEGUN);
  const hook = hookAt(services, table);
  return {
    type: "play",
    action: { ...begin.action },
    prep: hook && telling(hook),
    ...(host === GUIDE && { seat: GUIDE }),
  };
}

/** Writes to the desk what an action changes of an entry that is in play, so that the two are one. */
export function withDeskInStep(
  { services, participant, caller }: RequestContext,
  effect: Effect,
): Act<Effect> | undefined {
  const action = tableActionOf(effect);
  if (
    !participant ||
    !isRunner(participant) ||
    (action?.type !== "play" && action?.type !== "adjust") ||
    action.prep
  )
    return undefined;
  const { game, table, view, player } = participant;
  const isInPlay = ({ kind, shown }: Slot): boolean => !!shown && !!kindNamed(game, kind).isTrouble;
  if (!hostsSlots(table.match.state).some(isInPlay)) return undefined;
  const { match } = prepare(services, table, {
    actor: { player, moderator: caller.moderator },
    action,
  });
  const [before = [], after = []] = [view, game.rules.view(match.state, player)].map((each) =>
    game.prep?.inGame?.(each),
  );
  const changed =
    before.length === after.length
      ? before.findIndex((entry, at) => canonical(entry) !== canonical(after[at]))
      : -1;
  const [was, now] = [before[changed], after[changed]];
  if (!was || !now) return undefined;
  const desk = deskOf(services, table);
  const item = desk.find(({ entry, shown }) => shown && isSameEntry(game, entry, was));
  const isTaken = desk.some((other) => other !== item && isSameEntry(game, other.entry, now));
  return item && !isTaken
    ? atTable({ ...action, prep: editOf(game, desk, item, { ...item.entry, ...now }) })
    : undefined;
}
