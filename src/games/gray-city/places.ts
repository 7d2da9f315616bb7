/** The kinds of place that the rules put on the map. */

import type { MapSymbolId } from "../../engine/picture.ts";
import { t, type Words } from "../../engine/words.ts";

/** What the Prologue offers, in the order of its list. */
export const LANDMARKS = [
  "water",
  "refuge",
  "hermit",
  "contested",
  "forbidden",
  "abandoned",
  "portal",
  "human",
  "hideout",
  "zoo",
  "dogs",
  "ghost",
] as const;

export const PLACE_KIND_IDS = ["home", ...LANDMARKS, "den"] as const;
export type PlaceKind = (typeof PLACE_KIND_IDS)[number];

export const PLACE_KINDS: Readonly<Record<PlaceKind, { label: Words; symbol: MapSymbolId }>> = {
  home: { label: t`The sovereign's home`, symbol: "crown" },
  water: { label: t`Dangerous water`, symbol: "waves" },
  refuge: { label: t`A natural refuge`, symbol: "tree" },
  hermit: { label: t`A hermit's haunt`, symbol: "lantern" },
  contested: { label: t`Contested territory`, symbol: "claws" },
  forbidden: { label: t`Forbidden ground`, symbol: "skull" },
  abandoned: { label: t`An abandoned house`, symbol: "ruin" },
  portal: { label: t`A way into the spirit world`, symbol: "portal" },
  human: { label: t`A kind human's door`, symbol: "heart" },
  hideout: { label: t`An outlaw's hideout`, symbol: "mask" },
  zoo: { label: t`A zoo`, symbol: "cage" },
  dogs: { label: t`Wild dogs' turf`, symbol: "dog" },
  ghost: { label: t`An old ghost's corner`, symbol: "ghost" },
  den: { label: t`A secret den`, symbol: "den" },
};
