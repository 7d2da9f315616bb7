/** How a stand-in gathers its dice, and when it spends a Treat on them. */

import type { Mind } from "../../../engine/stand-ins.ts";
import type { Action } from "../actions.ts";
import { isReady, poolOf, resultOf, sizeOf } from "../rules/pool.ts";
import type { Call, Check, Kitty, Power } from "../state.ts";
import type { View } from "../view.ts";
import { TEMPERS } from "./temper.ts";

/** A Bonus Feature that a lent kitty has borrowed cost its player a Treat, so that power waits. */
export function powersAtHand(view: View, { powers }: Kitty, { isLent }: Mind): Power[] {
  return powers.filter((power) => isReady(view, power) && !(isLent && power.borrowed));
}

/** The goal stays its writer's, so the action does not repeat it. */
export function answerCall(view: View, kitty: Kitty, call: Call, mind: Mind): Action {
  const { attribute, against } = call;
  const { talentBelow, powerFrom } = TEMPERS[mind.temperament];
  const sizeWith = (talent?: string, power?: string): number =>
    sizeOf(poolOf(kitty, attribute, talent, power));
  const talent = sizeWith() < talentBelow ? mind.chance.pick(kitty.talents) : undefined;
  const isHard = "foe" in against || against.difficulty >= powerFrom;
  // A healing power is saved for healing, unless there is no roll without it.
  const power = powersAtHand(view, kitty, mind).find(
    ({ heals }) => sizeWith(talent?.name) === 0 || (isHard && !heals),
  );
  if (sizeWith(talent?.name, power?.name) === 0) return { type: "pass" };
  return {
    type: "roll",
    attribute,
    ...against,
    talent: talent?.id,
    power: power?.id,
    keepsGoal: true,
  };
}

export function keepOrReroll(kitty: Kitty, check: Check, { temperament, isLent }: Mind): Action {
  const [failure, complication] = TEMPERS[temperament].saves;
  const result = resultOf(check);
  const isPoor = result === "failure" || result === "success-but";
  // A free Treat lapses with the scene, so it is never saved.
  const canSpare =
    kitty.freeTreats > 0 || kitty.treats > (result === "failure" ? failure : complication);
  return { type: !isLent && isPoor && canSpare ? "reroll" : "keep" };
}
