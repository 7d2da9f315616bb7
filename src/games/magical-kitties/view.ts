import type { Slot } from "../../engine/desk-index.ts";
import type { PlanView } from "../../engine/plan.ts";
import { planView } from "../../engine/plan.ts";
import { returnable } from "../../engine/seating.ts";
import type { BaseView, Kept, PlayerId } from "../../engine/seats.ts";
import type { Attributes } from "./content.ts";
import { offStage, sceneOf } from "./rules/plan.ts";
import type { Foe, FoeFace, Kitty, PublicState, State } from "./state.ts";

export interface FoeView extends FoeFace {
  /** The difficulties that rolls have revealed. */
  readonly known: Partial<Attributes>;
  /** The foe's numbers and Reactions, for the GM alone. */
  readonly secrets: Pick<Foe, "difficulties" | "owieLimit" | "reactions"> | undefined;
}

/**
 * What one viewer may see. Kitties have no secrets: a foe's numbers and Reactions, and the GM's
 * plan, are the only ones.
 */
export interface View extends PublicState, Pick<BaseView, "viewer" | "away"> {
  readonly foes: readonly FoeView[];
  /** The viewer's own kitties that have left play, the latest first. */
  readonly kept: readonly Kept<Kitty>[];
  readonly plan: PlanView | undefined;
  /** For the GM alone. */
  readonly offStage: readonly Pick<Slot, "id" | "kind">[];
}

export function view(state: State, viewer: PlayerId | undefined): View {
  const { host, stage, houseRules, phase, prompt, episode, scene, kitties } = state;

  const foes = state.foes.map((foe) => foeView(foe, viewer === host));
  return {
    viewer,
    language: state.language,
    host,
    stage,
    houseRules,
    phase,
    prompt,
    episode,
    scene,
    kitties,
    foes,
    kept: returnable(state, viewer),
    plan: planView(state, viewer, sceneOf(state)),
    offStage: viewer === host ? offStage(state) : [],
  };
}

function foeView(foe: Foe, isGm: boolean): FoeView {
  const { id, kind, name, owies, defeated, heldOff, difficulties, owieLimit, reactions } = foe;
  const known: Partial<Attributes> = {};
  for (const attribute of foe.revealed) known[attribute] = difficulties[attribute];
  const secrets = isGm ? { difficulties, owieLimit, reactions } : undefined;
  return { id, kind, name, owies, defeated, heldOff, known, secrets };
}
