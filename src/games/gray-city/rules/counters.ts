import type { Counter } from "../../../engine/game.ts";
import { EXPERIENCE_BOXES, LIMITS } from "../content.ts";
import { OWN_SLOTS } from "../sheets/homebrew.ts";
import type { Cat, State } from "../state.ts";
import type { GrayCity } from "../types.ts";
import { marked, tallied } from "./effects.ts";
import { talliesOf, tracksOf } from "./kit.ts";
import { settling } from "./settle.ts";

export function counters(state: State): Counter<GrayCity>[] {
  if (state.stage === "lobby") return [];
  const scenes: Counter<GrayCity> = {
    key: "scenes",
    value: state.scenes,
    min: 0,
    max: LIMITS.scenes,
    set: (value) => {
      state.scenes = value;
    },
  };
  return [scenes, ...state.cats.flatMap((cat) => countersOf(state, cat))];
}

function countersOf(state: State, cat: Cat): Counter<GrayCity>[] {
  function counter<Key extends string>(
    store: Record<Key, number>,
    key: Key,
    max: number,
    value: number = store[key],
  ): Counter<GrayCity> {
    return {
      key: `${cat.player}.${key}`,
      owner: cat.name,
      value,
      min: 0,
      max,
      set: (next, context) =>
        settling(state, context, () => {
          store[key] = next;
          // A pool that a correction empties has not run out, so it earns no experience.
          if (key === "pool") cat.emptied = next === 0;
        }),
    };
  }
  return [
    ...(state.scene ? [counter(cat, "pool", LIMITS.dice)] : []),
    counter(cat, "hidden", LIMITS.dice),
    counter(cat, "experience", EXPERIENCE_BOXES - 1),
    counter(cat, "unlearned", LIMITS.unlearned),
    ...tracksOf(cat).map((track) => ({
      // A key alone can't name a homebrew track.
      detail: OWN_SLOTS.some((id) => id === track.id) ? track.name.english : undefined,
      ...counter(cat.marks, track.id, track.boxes.length, marked(cat, track)),
    })),
    ...talliesOf(cat).map((tally) =>
      counter(cat.tallies, tally.id, tally.max, tallied(cat, tally)),
    ),
  ];
}
