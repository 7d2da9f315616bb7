/** The special moves, bonds and recoveries that a stand-in uses of its own accord. */

import type { Mind } from "../../../engine/stand-ins.ts";
import type { Action } from "../actions.ts";
import { isPending } from "../rules/asking.ts";
import { isFull, marked } from "../rules/effects.ts";
import { type Owned, talliesOf, tracksOf } from "../rules/kit.ts";
import { cuedUses, usable } from "../rules/uses.ts";
import { USUAL_STAKE } from "../screens/stake.ts";
import { isLastBox } from "../screens/wording.ts";
import { trackIf } from "../sheets/index.ts";
import { HARM, STEP_IN } from "../sheets/parts.ts";
import type { Holder, Use } from "../sheets/types.ts";
import type { Cat } from "../state.ts";
import type { View } from "../view.ts";
import { TEMPERS } from "./temper.ts";

type Wish = (holder: Holder, mind: Mind, view: View) => boolean;

/** It sees to a track that is nearly full as a scene starts, and to a full one at once. */
function tending(id: string): Wish {
  return ({ cat }) =>
    tracksOf(cat).some(
      (track) => track.id === id && (isFull(cat, track) || (cat.fresh && isLastBox(cat, track))),
    );
}

const isShortOfDice: Wish = ({ cat }) => isPending(cat) && cat.pool < USUAL_STAKE;

/** When it wants each use. Every one of them spends its own occasion, so none can repeat. */
const WISHES: Readonly<Record<string, Wish>> = {
  // A scene card counts only a stand-in's rescue, and would tell of a failure after any other.
  [STEP_IN]: (_, { isLent }, { plan }) => !isLent || !plan?.isScripted,
  vouch: () => true,
  believe: (_, { isLent }) => !isLent,
  heal({ cat }, { temperament, isLent }) {
    const isScarred = talliesOf(cat).some(({ id }) => id === "scars");
    const isWorthIt =
      marked(cat, { id: HARM }) > TEMPERS[temperament].grit || isLastBox(cat, trackIf(cat, HARM));
    return isWorthIt && !(isLent && isScarred);
  },
  earth: tending("haywire"),
  bath: tending("grime"),
  release: isShortOfDice,
  "cuddle-monster": isShortOfDice,
};

/** A homebrew move is used for a roll if it adds more dice than it costs. */
function paysOff({ part, holder: { cat } }: Owned<Use>): boolean {
  const move = cat.homebrew?.moves.find(({ id }) => id === part.id);
  return move !== undefined && isPending(cat) && move.bonus > move.cost && cat.pool > move.cost;
}

export function wantedUse(view: View, cat: Cat, mind: Mind): Action | undefined {
  const wanted = usable(view, cat).find(
    (owned) =>
      !(mind.isLent && owned.part.once === "game") &&
      (WISHES[owned.part.id]?.(owned.holder, mind, view) ?? paysOff(owned)),
  );
  return wanted && { type: "use", use: wanted.part.id };
}

/** Its answer to another cat's plea. A partner always gets a yes, and a lent cat agrees to nothing. */
export function answerPlea(view: View, cat: Cat, mind: Mind): Action | undefined {
  const answers = cuedUses(view, cat).filter(({ part }) => part.due);
  const asker = answers[0]?.holder.other;
  const isPartner = asker !== undefined && (asker.bond === cat.player || cat.bond === asker.player);
  const agrees = !mind.isLent && (isPartner || TEMPERS[mind.temperament].isTrusting);
  const answer = answers.find(({ part }) => !part.fallback === agrees) ?? answers[0];
  return answer && { type: "use", use: answer.part.id };
}
