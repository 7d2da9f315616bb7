/** Choices that are made for people, when play goes on without their answer. None spends a Treat. */
import type { Bonus, Complication, SuperBonus } from "../actions.ts";
import type { Kitty, PublicState, State } from "../state.ts";
import type { RuleContext } from "../types.ts";
import { stand } from "./check.ts";
import { takeThreat } from "./harm.ts";
import { complicate, takeBonus, takeSuperBonus } from "./outcomes.ts";

/**
 * The choices that are taken when nobody makes one. These need no target and hurt nobody, so they
 * are always possible.
 */
export const USUAL_COMPLICATION: Complication = { kind: "flaw" };
export const USUAL_BONUS: Bonus = { kind: "second-goal" };
export const USUAL_SUPER_BONUS: SuperBonus = { kind: "all-dice" };

/** The kitties whose roll or Injury still waits for a choice. */
function undecided({ kitties }: PublicState): Kitty[] {
  return kitties.filter(({ check, threat }) => check ?? threat);
}

export function settleOpenChoices(state: State, context: RuleContext): void {
  for (const kitty of undecided(state)) {
    const { player } = kitty;
    takeThreat(kitty, context);
    if (kitty.check?.awaits === "reroll") stand(state, kitty, kitty.check, context);
    switch (kitty.check?.awaits) {
      case "complication":
        complicate(
          state,
          { type: "complication", player, choice: USUAL_COMPLICATION },
          { ...context, actor: state.host },
        );
        break;
      case "bonus":
        takeBonus(state, USUAL_BONUS, { ...context, actor: player });
        break;
      case "super-bonus":
        takeSuperBonus(state, USUAL_SUPER_BONUS, { ...context, actor: player });
        break;
    }
  }
}
