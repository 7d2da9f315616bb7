import * as z from "zod";
import type { Sequel } from "../../engine/sequel.ts";
import { FreeText } from "../../engine/user-text.ts";
import type { Action } from "./actions.ts";
import { placeholder, subjectAt } from "./authorship.ts";
import { Homebrew } from "./homebrew/definitions.ts";
import { isFull } from "./rules/effects.ts";
import { tracksOf } from "./rules/kit.ts";
import { knownCast } from "./rules/lookup.ts";
import { statusNamed } from "./sheets/index.ts";
import { Answer, type Cat, Place, type State } from "./state.ts";

/**
 * A cat as it starts a sequel, with clear tracks and no bond. One that has marked a last box stays
 * behind.
 */
function rested(cat: Cat): Cat | undefined {
  if (tracksOf(cat).some((track) => track.ends !== "never" && isFull(cat, track))) return undefined;
  const { player, sheet, name, look, moves, experience, unlearned, hidden, tallies, usedThisGame } =
    cat;
  return {
    ...{ player, sheet, name, look, moves, experience, unlearned, hidden, tallies, usedThisGame },
    ...(cat.homebrew && { homebrew: cat.homebrew }),
    statuses: cat.statuses.flatMap(({ id }) =>
      statusNamed(id).outlasts && hidden > 0 ? { id } : [],
    ),
    ...{ pool: 0, marks: {}, usedThisScene: [], fresh: false, ranOut: false, harmsWay: false },
  };
}

/** What carries over: the same city, and the cats who came through. */
export const sequel: Sequel<State, Cat, Action> = {
  setting: ({ answers, places, homebrew }) => ({
    ...(homebrew && { homebrew }),
    answers,
    places: places.map((place, at) => ({ ...place, id: `0-${at}` })),
  }),
  rested,
  settingText: { answers: z.array(Answer), places: z.array(Place), homebrew: Homebrew },
  subjectAt,
  placeholder,
  characterText: { name: FreeText, look: FreeText, homebrew: Homebrew },
  copiedFields: ["homebrew"],
  secrets: (state, host) =>
    knownCast(state, host).map(({ name, motive }) => ({ type: "cast", name, motive })),
};
