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

/** The extra seat that a person would take next. One whose character is kept is left for its return. */
export function seatToAdd({ game, table, player }: Participant): PlayerId | undefined {
  const { state } = table.match;
  const seated = playersOf(game, state);
  const free = extraSeatsOf(player).filter((seat) => !seated.includes(seat));
  return free.find((seat) => returnable(state, seat).length === 0) ?? free[0];
}

/** The step that adds a seat, which is all that a table without extra seats sees of them. */
export function addSeatStep(context: RequestContext, participant: Participant): Step<Effect>[] {
  const { game, table, player } = participant;
  const { addLabel, addAnotherLabel, max } = game.seats;
  const { state } = table.match;
  if (!addLabel) return [];
  const seated = playersOf(game, state);
  const seat = seatToAdd(participant);
  const hasKept = extraSeatsOf(player).some((each) => returnable(state, each).length > 0);
  const full = explainSeatRefusal({ why: "table-full", max }, game.hostTitle);
  const disabledReason =
    guardNotOver(participant) ??
    (isAtTable(participant) || hasKept ? undefined : NO_SEAT) ??
    (seated.length < max ? undefined : full);
  function open(): Next {
    const join =
      seat &&
      ownSteps(context, inSeat(participant, seat)).find(({ id }) => id === stepIdIn(seat, JOIN));
    if (!join) return refuse(full);
    return join.disabledReason ? refuse(join.disabledReason) : join.open();
  }
  const label = (seatsOf(game, state, player).length > 0 && addAnotherLabel) || addLabel;
  return [tableStep(STEP.addSeat, label, open, disabledReason)];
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
