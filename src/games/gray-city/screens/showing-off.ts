/** The prompt for a cat whose special moves have yet to be seen. */

import { button, drafted, goto, link, panel } from "../../../engine/controls.ts";
import { bullets, lines, md } from "../../../engine/text.ts";
import { t } from "../../../engine/words.ts";
import type { Action } from "../actions.ts";
import { STORY_SCENES } from "../content.ts";
import type { Owned } from "../rules/kit.ts";
import { guardMove, openClaims } from "../rules/roll.ts";
import { usable } from "../rules/uses.ts";
import { specialNamed } from "../sheets/index.ts";
import type { Claim, Use } from "../sheets/types.ts";
import type { Cat } from "../state.ts";
import type { View } from "../view.ts";
import { lineFor, moveLine, SPECIAL, useButton } from "./specials.ts";
import { encodeStake, usualStake } from "./stake.ts";
import { MOVE, moveInstead, type Next, type Step } from "./step.ts";

/**
 * It comes as a story's later scenes start, and lapses at the cat's first move. The first scene is
 * left for learning the dice. No move that marks a box is suggested.
 */
export function showingOffSteps(view: View, cat: Cat): Step[] {
  const isTime = view.scenes > 1 && view.scenes <= STORY_SCENES && cat.fresh && !cat.hasUsed;
  if (!isTime || guardMove(view, cat.player)) return [];
  const uses = usable(view, cat).filter(
    ({ part }) => cat.moves.includes(part.id) && !part.cost?.box,
  );
  const claims = openClaims(view, cat).filter(({ part }) => cat.moves.includes(part.id));
  if (uses.length + claims.length === 0) return [];
  return [
    {
      id: "show-off",
      prompt: view.prompt,
      label: t`Try a special move`,
      tone: "green",
      place: "next",
      timely: true,
      open: () => showingOffPanel(view, cat, uses, claims),
    },
  ];
}

function showingOffPanel(
  view: View,
  cat: Cat,
  uses: readonly Owned<Use>[],
  claims: readonly Owned<Claim>[],
): Next {
  const page = {
    title: t`Show what ${cat.name} can do`,
    text: lines(
      md`You have not used a special move yet. Look for a chance in this scene.`,
      bullets([
        ...uses.map(lineFor),
        ...claims.map(({ part }) => moveLine(specialNamed(cat, part.id))),
      ]),
    ),
  };
  const usual = usualStake(view, cat);
  return panel(page, [
    ...uses.map((owned) => useButton(owned, "green")),
    ...claims.map(({ part: { id, label } }) =>
      button<Action>(id, label, "green", () =>
        goto(MOVE, drafted(encodeStake({ ...usual, claims: [...usual.claims, id] }))),
      ),
    ),
    moveInstead(view, cat),
    link(SPECIAL),
  ]);
}
