/** Which symbol a place has on the map. */
import { ENGLISH, type Language } from "../../engine/language.ts";
import { folded, loose } from "../../engine/names.ts";
import type { MapSymbolId } from "../../engine/picture.ts";
import { inContext, type Words } from "../../engine/words.ts";
import { PLACE_KINDS } from "./places.ts";
import type { Place } from "./state.ts";

/**
 * Each symbol's keywords: single words, of which a translation may have any number. The first match
 * wins, so who lives in a place comes before what sort of building it is.
 */
const KEYWORDS: readonly (readonly [MapSymbolId, Words])[] = [
  [
    "crown",
    inContext(
      "keywords for a map symbol",
    )`sovereign king queen throne palace castle royal court monarch`,
  ],
  ["ghost", inContext("keywords for a map symbol")`ghost haunted phantom spectre specter`],
  [
    "portal",
    inContext(
      "keywords for a map symbol",
    )`spirit portal gate gateway entrance underworld shrine temple church magic`,
  ],
  ["dog", inContext("keywords for a map symbol")`dog hound wolf wolves kennel coyote pack`],
  ["cage", inContext("keywords for a map symbol")`zoo cage menagerie pound prison vet`],
  [
    "mask",
    inContext("keywords for a map symbol")`outlaw hideout bandit thief thieves gang rogue smuggler`,
  ],
  [
    "lantern",
    inContext("keywords for a map symbol")`hermit oracle seer witch sage elder lantern lamp`,
  ],
  [
    "claws",
    inContext(
      "keywords for a map symbol",
    )`contested territory battle battleground war border disputed rival turf`,
  ],
  [
    "waves",
    inContext(
      "keywords for a map symbol",
    )`water river lake pond canal sea harbour harbor dock sewer drain fountain reservoir swamp bay`,
  ],
  [
    "skull",
    inContext(
      "keywords for a map symbol",
    )`forbidden cursed poison poisoned grave graveyard cemetery dead death`,
  ],
  [
    "ruin",
    inContext("keywords for a map symbol")`abandoned ruin ruined derelict empty burned burnt`,
  ],
  [
    "den",
    inContext(
      "keywords for a map symbol",
    )`den safehouse lair burrow secret hidden hideaway cellar basement tunnel`,
  ],
  [
    "heart",
    inContext("keywords for a map symbol")`human friend lady woman man child girl boy grandmother`,
  ],
  [
    "tree",
    inContext(
      "keywords for a map symbol",
    )`natural refuge park garden tree wood forest grove meadow field orchard sanctuary`,
  ],
  [
    "fish",
    inContext(
      "keywords for a map symbol",
    )`market fish fishmonger food restaurant cafe diner bakery butcher shop dumpster bin`,
  ],
  [
    "tower",
    inContext(
      "keywords for a map symbol",
    )`tower roof rooftop steeple spire lookout skyscraper factory station`,
  ],
  [
    "house",
    inContext(
      "keywords for a map symbol",
    )`house home apartment flat cottage mansion attic shed barn library school`,
  ],
];

function wordsOf(text: string): string[] {
  return (
    folded(text)
      .match(/[\p{L}\p{M}]+/gu)
      ?.map(loose) ?? []
  );
}

function calledFor(text: string, language: Language): MapSymbolId | undefined {
  const typed = new Set(wordsOf(text));
  const isTyped = (word: string): boolean => ["", "s", "es"].some((end) => typed.has(word + end));
  return KEYWORDS.find(([, keywords]) => wordsOf(keywords.in(language)).some(isTyped))?.[0];
}

/**
 * A place's symbol, by its kind. A place of the MC's goes by the words of its description, or else
 * of its name.
 */
export function symbolOf(
  { kind, description = "", name }: Omit<Place, "id">,
  language: Language = ENGLISH,
): MapSymbolId {
  if (kind) return PLACE_KINDS[kind].symbol;
  const by = (text: string): MapSymbolId | undefined =>
    calledFor(text, language) ?? calledFor(text, ENGLISH);
  return by(description) ?? by(name) ?? "paw";
}
