import type { PlanView } from "../../engine/plan.ts";
import { planView } from "../../engine/plan.ts";
import type { BaseView, PlayerId } from "../../engine/seats.ts";
import { knownCast } from "./rules/lookup.ts";
import { sceneOf } from "./rules/scene.ts";
import type { Extra, PublicState, State } from "./state.ts";

export interface View extends PublicState, Pick<BaseView, "viewer" | "away"> {
  readonly plan: PlanView | undefined;
  /** The seats that a stand-in plays for someone who is away. The table adds it. */
  readonly lent?: readonly PlayerId[] | undefined;
  /** The viewer's own supporting characters, as an MC now or earlier. */
  readonly cast: readonly Extra[];
  /** Those who have been introduced, as the table knows them. */
  readonly met: readonly Pick<Extra, "id" | "name">[];
}

export function view(state: State, viewer: PlayerId | undefined): View {
  return {
    viewer,
    language: state.language,
    host: state.host,
    stage: state.stage,
    houseRules: state.houseRules,
    kept: state.kept,
    prompt: state.prompt,
    answers: state.answers,
    lastTeller: state.lastTeller,
    places: state.places,
    cats: state.cats,
    homebrew: state.homebrew,
    bereaved: state.bereaved,
    begun: state.begun,
    scenes: state.scenes,
    scene: state.scene,
    plan: planView(state, viewer, sceneOf(state)),
    cast: knownCast(state, viewer),
    met: state.cast.flatMap(({ id, name, met, metAs }) => (met ? { id, name: metAs ?? name } : [])),
  };
}
