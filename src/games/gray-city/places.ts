/** The kinds of place that the rules put on the map. */
import type { MapSymbolId } from "../../engine/picture.ts";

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

export const PLACE_KINDS: Readonly<Record<PlaceKind, { label: string; symbol: MapSymbolId }>> = {
  home: { label: "The sovereign's home", symbol: "crown" },
  water: { label: "Dangerous water", symbol: "waves" },
  refuge: { label: "A natural refuge", symbol: "tree" },
  hermit: { label: "A hermit's haunt", symbol: "lantern" },
  contested: { label: "Contested territory", symbol: "claws" },
  forbidden: { label: "Forbidden ground", symbol: "skull" },
  abandoned: { label: "An abandoned house", symbol: "ruin" },
  portal: { label: "A way into the spirit world", symbol: "portal" },
  human: { label: "A kind human's door", symbol: "heart" },
  hideout: { label: "An outlaw's hideout", symbol: "mask" },
  zoo: { label: "A zoo", symbol: "cage" },
  dogs: { label: "Wild dogs' turf", symbol: "dog" },
  ghost: { label: "An old ghost's corner", symbol: "ghost" },
  den: { label: "A secret den", symbol: "den" },
};
