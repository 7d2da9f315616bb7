import { FORCED_AT } from "../content.ts";
import type { Kitten, State } from "../state.ts";
import type { Counter } from "./context.ts";
import { cardsUp } from "./laser.ts";
import { phaseIf, who } from "./lookup.ts";

export const SCENES = "scenes";

const MOST_SCENES = 9999;

export function counters(state: State): Counter[] {
  if (state.stage === "lobby") return [];
  const scenes: Counter = {
    key: SCENES,
    value: state.scenes,
    min: 0,
    max: MOST_SCENES,
    set: (value) => {
      state.scenes = value;
    },
  };
  return [scenes, ...state.kittens.map((kitten) => laserCounter(state, kitten))];
}

function laserCounter(state: State, kitten: Kitten): Counter {
  const scene = phaseIf(state, "scene");
  const canFire = scene?.entered.includes(kitten.player) && !scene.fired.includes(kitten.player);
  return {
    key: `up.${kitten.player}`,
    owner: kitten.name,
    value: cardsUp(kitten),
    min: 0,
    // A fourth card needs a scene for the laser to go off in.
    max: canFire ? FORCED_AT : FORCED_AT - 1,
    set: (value, context) => {
      const cards = kitten.laser.slice(cardsUp(kitten), value).map(({ card }) => card);
      for (const [index, slot] of kitten.laser.entries()) slot.up = index < value;
      if (cards.length > 0)
        context.emit({ type: "turned-up", who: who(state, kitten.player), cards });
    },
  };
}
