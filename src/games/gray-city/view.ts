import type { BaseView, PlayerId } from "../../engine/seats.ts";
import type { Extra, PublicState, State } from "./state.ts";

export interface View extends PublicState, Pick<BaseView, "viewer"> {
  /** All but the MC get only those who have been introduced, and no motives. */
  readonly cast: readonly Extra[];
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
    bereaved: state.bereaved,
    begun: state.begun,
    scenes: state.scenes,
    scene: state.scene,
    cast:
      viewer === state.host
        ? state.cast
        : state.cast.flatMap(({ id, name, met }) => (met ? { id, name, met, motive: "" } : [])),
  };
}
