import { refuse } from "../../../engine/controls.ts";
import type { Step } from "../../../engine/flow.ts";
import { JOIN, playersOf } from "../../../engine/game.ts";
import { explainSeatRefusal, returnable } from "../../../engine/seating.ts";
import { extraSeatsOf, type PlayerId } from "../../../engine/seats.ts";
import { t } from "../../../engine/words.ts";
import { roleName, stepIdIn } from "../../core/board/seat-names.ts";
import { atTable, type Effect, type Intent, oneOf } from "../../core/model/effect.ts";
import {
  inSeat,
  isAtTable,
  type Participant,
  type RequestContext,
} from "../../core/model/request.ts";
import { STEP } from "../../core/model/step-ids.ts";
import { NO_SEAT } from "../../core/reducer/context.ts";
import { seatsOf } from "../../core/reducer/state.ts";
import { ownSteps } from "../../core/request/steps.ts";
import { guardNotOver, type Next, tableStep } from "../../core/request/table-step.ts";

/** The step that adds a seat, which is all that a table without extra seats sees of them. */
export function addSeatStep(context: RequestContext, participant: Participant): Step<Effect>[] {
  const { game, table, player } = participant;
  const { addLabel, max } = game.seats;
  const { state } = table.match;
  if (!addLabel) return [];
  const seated = playersOf(game, state);
  const free = extraSeatsOf(player).filter((seat) => !seated.includes(seat));
  const isUnused = (seat: PlayerId): boolean => returnable(state, seat).length === 0;
  // A seat whose character is kept is left for its return.
  const seat = free.find(isUnused) ?? free[0];
  const full = explainSeatRefusal({ why: "table-full", max }, game.hostTitle);
  const disabledReason =
    guardNotOver(participant) ??
    (isAtTable(participant) || !free.every(isUnused) ? undefined : NO_SEAT) ??
    (seated.length < max ? undefined : full);
  function open(): Next {
    const join =
      seat &&
      ownSteps(context, inSeat(participant, seat)).find(({ id }) => id === stepIdIn(seat, JOIN));
    if (!join) return refuse(full);
    return join.disabledReason ? refuse(join.disabledReason) : join.open();
  }
  return [tableStep(STEP.addSeat, addLabel, open, disabledReason)];
}

export function leaveAsWhoever(participant: Participant): Intent {
  const { game, table, player } = participant;
  const all = atTable({ type: "leave" });
  const seats = seatsOf(game, table.match.state, player);
  if (seats.length < 2) return all;
  const each = seats.map((seat) => ({
    label: roleName(table, seat),
    intent: atTable({ type: "leave", seat }),
  }));
  return oneOf(t`Who leaves?`, [...each, { label: t`All of them`, intent: all }]) ?? all;
}
