import { z } from "zod";
import type { Sequel } from "../../engine/sequel.ts";
import { FreeText } from "../../engine/user-text.ts";
import type { Action } from "./actions.ts";
import { Answer, type Cat, Place, type State } from "./state.ts";

/** The same city. Cats keep what they have learned, and start with clear tracks and no bond. */
export const sequel: Sequel<State, Cat, Action> = {
  setting: ({ answers, places }) => ({
    answers,
    places: places.map((place, at) => ({ ...place, id: `0-${at}` })),
  }),
  rested: ({ player, sheet, name, look, moves, experience, unlearned }) => ({
    ...{ player, sheet, name, look, moves, experience, unlearned },
    ...{ pool: 0, hidden: 0, marks: {}, tallies: {}, statuses: [] },
    ...{ usedThisScene: [], usedThisGame: [], fresh: false, ranOut: false, harmsWay: false },
  }),
  settingText: { answers: z.array(Answer), places: z.array(Place) },
  characterText: { name: FreeText, look: FreeText },
  secrets: ({ cast }) => cast.map(({ name, motive }) => ({ type: "cast", name, motive })),
};
