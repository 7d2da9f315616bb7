/** What the desk adds to a host's actions, whichever way they are asked for. */

import type { Slot } from "../../../engine/desk-index.ts";
import type { Act } from "../../../engine/flow.ts";
import { canonical } from "../../../engine/json.ts";
import { isToCome } from "../../../engine/plan.ts";
import { atTable, type Effect, tableActionOf } from "../../core/model/effect.ts";
import { isHost, type RequestContext } from "../../core/model/request.ts";
import { HOOK, isSameEntry, kindNamed } from "../../core/reducer/desk-kinds.ts";
import { hostsSlots } from "../../core/reducer/slots.ts";
import { prepare } from "../../core/storage/commit.ts";
import { deskOf, editOf, revealAction } from "./desk.ts";

/** Reads the hook out as play begins. */
export function withHook(
  { services, participant }: RequestContext,
  effect: Effect,
): Act<Effect> | undefined {
  if (!participant || !("type" in effect) || !isHost(participant)) return undefined;
  const { game, table, view } = participant;
  const begin = view.stage === "lobby" ? game.commands.begin(view) : undefined;
  if (begin?.kind !== "act" || begin.action.type !== effect.type) return undefined;
  const [hook] = deskOf(services, table, (slot) => slot.kind === HOOK.id && isToCome(slot));
  return hook && atTable(revealAction(hook, effect));
}

/** Writes to the desk what an action changes of an entry that is in play, so that the two are one. */
export function withDeskInStep(
  { services, participant, caller }: RequestContext,
  effect: Effect,
): Act<Effect> | undefined {
  const action = tableActionOf(effect);
  if (
    !participant ||
    !isHost(participant) ||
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
