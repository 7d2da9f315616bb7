/** `/foe`. */

import { act, chosen, drafted, goto, refuse } from "../../../engine/controls.ts";
import type { Refuse } from "../../../engine/flow.ts";
import type { Language } from "../../../engine/language.ts";
import { byName, named } from "../../../engine/names.ts";
import { PREP } from "../../../engine/prep.ts";
import { guardHost } from "../../../engine/seating.ts";
import { md } from "../../../engine/text.ts";
import type { FoeSheet } from "../actions.ts";
import {
  ATTRIBUTES,
  type Attributes,
  DIFFICULTY,
  REACTION_KINDS,
  READY_IDS,
  type ReactionKind,
} from "../content.ts";
import { isIdea, READY_FOES, readyFoe } from "../ideas.ts";
import { allAt } from "../rules/foes.ts";
import { toFoe, toNewestFoe, USUAL_FOE_LIMIT } from "../screens/foe-forms.ts";
import { ADD_FOE } from "../screens/ids.ts";
import { refused } from "../screens/step.ts";
import type { View } from "../view.ts";
import type { Intent } from "./reply.ts";
import { unknown } from "./unknown.ts";

export interface TypedFoe extends Partial<Attributes>, Partial<Record<ReactionKind, string>> {
  name?: string | undefined;
  /** For each attribute that has none of its own. */
  difficulty?: number | undefined;
  owieLimit?: number | undefined;
}

export function isBare(typed: object): boolean {
  return Object.values(typed).every((value) => value === undefined);
}

function difficultiesOf(typed: TypedFoe, before: Attributes): Attributes {
  const { cute, cunning, fierce, difficulty } = typed;
  return {
    cute: cute ?? difficulty ?? before.cute,
    cunning: cunning ?? difficulty ?? before.cunning,
    fierce: fierce ?? difficulty ?? before.fierce,
  };
}

/**
 * A foe's Reactions after a typed change. A typed Reaction takes the place of those of its kind.
 */
function reactionsOf(typed: TypedFoe, before: FoeSheet["reactions"]): FoeSheet["reactions"] {
  return REACTION_KINDS.flatMap((kind) => {
    const text = typed[kind];
    return text ? [{ kind, text }] : before.filter((each) => each.kind === kind);
  });
}

export function addFoe(
  view: View,
  { name, ...typed }: TypedFoe,
  isDisaster: boolean,
  hidden?: boolean,
  languages: readonly Language[] = [],
): Intent {
  const refusal = guardHost(view, view.viewer);
  if (refusal) return refused(refusal);
  if (!name) {
    if (isBare(typed) && hidden)
      return goto(PREP, drafted("home"), chosen("add", isDisaster ? "disaster" : "foe"));
    if (isBare(typed)) return isDisaster ? goto(ADD_FOE, "disaster") : goto(ADD_FOE);
    return refuse(md`It needs a \`name\` too. Or use \`/foe add\` alone.`);
  }
  const ready = READY_IDS.find((id) =>
    isIdea(name, READY_FOES[id].name, [...languages, view.language]),
  );
  const isAsMade = ready && (!isDisaster || READY_FOES[ready].kind === "disaster");
  if (isAsMade && isBare(typed)) return act({ type: "ready-foe", ready, hidden }, toNewestFoe());

  // What is typed changes a ready-made one, or else a plain one.
  const base = isAsMade ? readyFoe(ready, view.language) : plainSheet(name, isDisaster);
  const sheet = changedSheet(base, typed);
  return sheet.kind === "refuse" ? sheet : act({ type: "add-foe", sheet, hidden }, toNewestFoe());
}

export function changedSheet(base: FoeSheet, typed: TypedFoe): FoeSheet | Refuse {
  const reactions = reactionsOf(typed, base.reactions);
  if (base.kind === "foe") {
    const difficulties = difficultiesOf(typed, base.difficulties);
    return { ...base, difficulties, owieLimit: typed.owieLimit ?? base.owieLimit, reactions };
  }
  if (typed.owieLimit !== undefined) return refused({ why: "is-disaster" });
  if (ATTRIBUTES.some((each) => typed[each] !== undefined))
    return refused({ why: "one-difficulty" });
  return { ...base, difficulty: typed.difficulty ?? base.difficulty, reactions };
}

function plainSheet(name: string, isDisaster: boolean): FoeSheet {
  const { typical } = DIFFICULTY;
  return isDisaster
    ? { kind: "disaster", name, difficulty: typical, reactions: [] }
    : {
        kind: "foe",
        name,
        difficulties: allAt(typical),
        owieLimit: USUAL_FOE_LIMIT,
        reactions: [],
      };
}

export function editFoe(view: View, which: string | undefined, typed: TypedFoe): Intent {
  const foe = named(view.foes, which, byName);
  if (!foe?.secrets) return noSuchFoe(view, which);
  if (isBare(typed)) return toFoe(foe);
  const { name, owieLimit } = typed;
  const difficulties = difficultiesOf(typed, foe.secrets.difficulties);
  const reactions = REACTION_KINDS.some((kind) => typed[kind])
    ? reactionsOf(typed, foe.secrets.reactions)
    : undefined;
  return act(
    { type: "edit-foe", foe: foe.id, name, difficulties, owieLimit, reactions },
    toFoe(foe),
  );
}

export function removeFoe(view: View, which: string | undefined): Intent {
  const foe = named(view.foes, which, byName);
  return foe ? act({ type: "remove-foe", foe: foe.id }) : noSuchFoe(view, which);
}

function noSuchFoe(view: View, which: string | undefined): Intent {
  const refusal = guardHost(view, view.viewer);
  return refusal ? refused(refusal) : unknown("no-such-foe", view.foes, which);
}
