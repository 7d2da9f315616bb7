import type { PlayerId } from "../../../engine/seats.ts";
import type { Action } from "../actions.ts";
import type { Kitty, State } from "../state.ts";
import type { RuleContext } from "../types.ts";
import { act } from "./act.ts";
import { takeThreat } from "./harm.ts";
import { kittyIf } from "./lookup.ts";
import { USUAL_BONUS, USUAL_COMPLICATION, USUAL_SUPER_BONUS } from "./loose-ends.ts";
import { settle } from "./settle.ts";

/** Goes on without someone. It never rolls for them or spends their Treats. */
export function skip(state: State, player: PlayerId, context: RuleContext): boolean {
  const kitty = kittyIf(state, player);
  if (kitty?.threat) {
    takeThreat(kitty, context);
    settle(state, context);
    return true;
  }
  const action = player === state.host ? forGm(state) : kitty && forKitty(kitty);
  if (action) act(state, action, context);
  return action !== undefined;
}

function forKitty({ check, call }: Kitty): Action | undefined {
  if (!check) return call && { type: "pass" };
  if (check.awaits === "reroll") return { type: "keep" };
  if (check.idea || check.awaits === "complication") return undefined;
  return check.awaits === "bonus"
    ? { type: "bonus", choice: USUAL_BONUS }
    : { type: "super-bonus", choice: USUAL_SUPER_BONUS };
}

/** The gentlest answer. Nobody but the GM starts an episode. */
function forGm({ phase, kitties, episode }: State): Action | undefined {
  if (phase === "opening")
    return episode.awaitsScene === "ready"
      ? { type: "first-scene" }
      : { type: "reset", heal: true };
  if (phase === "wrap-up") return { type: "experience", feats: ["fun"] };
  for (const { player, check } of kitties) {
    if (check?.idea) return { type: "rule", player, approve: false };
    if (check?.awaits === "complication")
      return { type: "complication", player, choice: USUAL_COMPLICATION };
  }
  return undefined;
}
