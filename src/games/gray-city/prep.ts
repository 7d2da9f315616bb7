/** What an MC can prepare beside scenes and cast: places that are not yet on the map. */

import { textField } from "../../engine/controls.ts";
import type { Prep, PrepEntry, PrepKind } from "../../engine/prep.ts";
import { md } from "../../engine/text.ts";
import { userText } from "../../engine/user-text.ts";
import { inContext, t } from "../../engine/words.ts";
import type { Action } from "./actions.ts";
import { LIMITS } from "./content.ts";
import { direction } from "./direction.ts";
import type { Event } from "./events.ts";
import { HOMEBREW_KINDS, homebrewEntries, loadHomebrew } from "./homebrew/kinds.ts";
import type { View } from "./view.ts";

function sortOf({ sort }: PrepEntry): string {
  return typeof sort === "string" ? sort : "";
}

const place: PrepKind<Action> = {
  id: "place",
  key: "places",
  label: inContext("somewhere on the map")`Place`,
  heading: t`Places`,
  icon: "🗺️",
  use: "reveal",
  name: { label: t`Name`, example: t`The Night Market`, limit: LIMITS.place },
  text: { label: t`How it strikes the senses`, example: t`Hot fat, wet canvas, a hundred ankles` },
  secret: { label: t`What it hides, for you alone`, example: t`The last stall sells names` },
  fields: {
    sort: userText(t`A kind of place`, LIMITS.place, { blank: true, isPrivate: true })
      .optional()
      .describe("What sort of place it is, for the map."),
  },
  details: (entry) => md`${sortOf(entry) && md`On the map: ${sortOf(entry)}`}`,
  forms: (entry) => [
    {
      key: "sort",
      title: t`On the map`,
      fields: [
        textField({
          key: "sort",
          label: t`What sort of place?`,
          limit: LIMITS.place,
          example: t`a market`,
          value: sortOf(entry),
          optional: true,
        }),
      ],
      read: ({ text }) => ({ sort: text("sort") || undefined }),
    },
  ],
  action: (entry) => ({ type: "chart", name: entry.name, kind: sortOf(entry) }),
};

export const prep: Prep<View, Action, Event> = {
  kinds: [place, ...HOMEBREW_KINDS],
  load: loadHomebrew,
  direction,
  inGame: ({ viewer, cast, met, places, homebrew }) => [
    ...homebrewEntries(homebrew),
    ...(viewer ? cast : met.map(({ name }) => ({ name, motive: "" }))).map(
      ({ name, motive }): PrepEntry => ({ kind: "cast", name, secret: motive, portrait: "cat" }),
    ),
    ...places.flatMap(({ name, kind, description }) =>
      kind || !name ? [] : { kind: place.id, name, sort: description || undefined },
    ),
  ],
};
