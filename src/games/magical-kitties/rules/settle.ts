import type { Call, State } from "../state.ts";
import type { RuleContext } from "../types.ts";
import { canAnswer, stand } from "./check.ts";
import { takeThreat } from "./harm.ts";
import { byId } from "./lookup.ts";
import { hasTreat } from "./treats.ts";

/** Closes every question that no longer has a choice in it. */
export function settle(state: State, context: RuleContext): void {
  for (const kitty of state.kitties.filter((each) => !hasTreat(each))) {
    takeThreat(kitty, context);
    delete kitty.rerollable;
    if (kitty.check?.awaits === "reroll") stand(state, kitty, kitty.check, context);
  }
  for (const kitty of state.kitties) {
    const { call } = kitty;
    if (call && (isFoeGone(state, call) || !canAnswer(state, kitty, call.attribute)))
      delete kitty.call;
  }
}

function isFoeGone({ foes }: State, { against }: Call): boolean {
  return "foe" in against && byId(foes, against.foe)?.defeated !== false;
}
