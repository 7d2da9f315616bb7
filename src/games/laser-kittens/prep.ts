/** What a pack can bring to this game: a house, and kittens to go in it. */

import * as z from "zod";
import { act } from "../../engine/controls.ts";
import { canonical } from "../../engine/json.ts";
import type { Prep, PrepKind } from "../../engine/prep.ts";
import { bullets, lines, md } from "../../engine/text.ts";
import { inLanguage, t, worded } from "../../engine/words.ts";
import { type Action, House, OwnKitten } from "./actions.ts";
import { HOUSE, LIMITS } from "./content.ts";
import { direction } from "./direction.ts";
import type { Event } from "./events.ts";
import { hasFitGrades } from "./rules/setup.ts";
import { gradesLine } from "./screens/wording.ts";
import type { View } from "./view.ts";

const { cry, power, aClasses, cClass } = OwnKitten.shape;
const ReadyKitten = z.object({ cry, power, "a-classes": aClasses, "c-class": cClass });

function sheetOf(entry: { readonly name: string }): z.infer<typeof OwnKitten> {
  const { "a-classes": aClasses, "c-class": cClass, ...laser } = ReadyKitten.parse(entry);
  return { name: entry.name, ...laser, aClasses, cClass };
}

const house: PrepKind<Action> = {
  id: "house",
  key: "house",
  label: t`The house`,
  heading: t`House sheet`,
  icon: "🏠",
  use: "setting",
  isSingle: true,
  name: { label: t`Name`, example: t`The house` },
  fields: House.shape,
  details(entry) {
    const { situations, npcs } = House.parse(entry);
    return bullets([...situations, ...npcs]);
  },
};

const kitten: PrepKind<Action> = {
  id: "kitten",
  key: "kittens",
  label: t`Ready-made kitten`,
  heading: t`Ready-made kittens`,
  icon: "🐱",
  use: "character",
  name: { label: t`Name`, example: t`Sir Pounce`, limit: LIMITS.name },
  fields: ReadyKitten.shape,
  problem: (entry) =>
    hasFitGrades(sheetOf(entry))
      ? undefined
      : t`A kitten has an A in two classes, and a C in a third.`,
  details(entry) {
    const sheet = sheetOf(entry);
    return lines(md`**${sheet.cry}** ${sheet.power}`, gradesLine(sheet));
  },
  action: (entry) => ({ type: "create", ...sheetOf(entry) }),
};

export const prep: Prep<View, Action, Event> = {
  direction,
  kinds: [house, kitten],
  load: ([entry]) => ({ type: "house", ...House.parse(entry) }),
  /**
   * Starts a prepared scene. A host with a kitten takes the open post of Captain.
   */
  startScene: ({ phase, kittens, host }, premise) =>
    phase.name === "election" && kittens.some(({ player }) => player === host)
      ? act({ type: "appoint", player: host, premise })
      : undefined,
  inGame: (view) =>
    canonical(view.house) === canonical(worded(HOUSE, view.language))
      ? []
      : [{ kind: house.id, name: inLanguage(house.label, view.language), ...view.house }],
};
