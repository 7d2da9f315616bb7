/** What a roll is against, as a control holds it: a difficulty such as `4`, or a foe such as `f12`. */

import { menu } from "../../../engine/controls.ts";
import { t } from "../../../engine/words.ts";
import { DIFFICULTIES, DIFFICULTY, MOST } from "../content.ts";
import type { Against, Kitty } from "../state.ts";
import type { FoeView, View } from "../view.ts";
import { difficultyOptions } from "./fields.ts";
import type { Control, Next } from "./step.ts";
import { foeOption } from "./wording.ts";

export function targetOf(against: Against): string {
  return "foe" in against ? `f${against.foe}` : String(against.difficulty);
}

function standingFoes({ foes }: View): FoeView[] {
  return foes.filter(({ defeated }) => !defeated);
}

/**
 * The foe or difficulty that a control names. It gives nothing for a foe that has gone since the
 * control was shown.
 */
export function againstOf(view: View, target: string): Against | undefined {
  const foe = standingFoes(view).find(({ id }) => targetOf({ foe: id }) === target);
  const difficulty = DIFFICULTIES.find(({ value }) => String(value) === target)?.value;
  return foe ? { foe: foe.id } : difficulty && { difficulty };
}

/** What the kitty last rolled against in this scene, while that is still there. */
export function usualTarget(view: View, { lastTarget }: Kitty): Against {
  const stands = lastTarget && view.scene.rolled && againstOf(view, targetOf(lastTarget));
  return stands ? lastTarget : { difficulty: DIFFICULTY.typical };
}

/** A menu of the difficulties and the latest `mostFoes` foes, with the one that is chosen among them. */
export function targetMenu(
  view: View,
  target: string,
  next: (target: string) => Next,
  mostFoes: number = MOST.foes,
): Control {
  const all = standingFoes(view).map(foeOption);
  const others = all.filter(({ value }) => value !== target);
  const dropped = others.slice(0, Math.max(0, all.length - mostFoes));
  return menu(
    "vs",
    t`How hard, or against what?`,
    [...difficultyOptions(undefined), ...all.filter((each) => !dropped.includes(each))],
    (option) => ({ ...option, chosen: option.value === target }),
    ({ value }) => next(value),
  );
}
