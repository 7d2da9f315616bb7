/** Reads looks from a character's description, so that "a ginger tabby" is drawn as one. */
import { ENGLISH, type Language } from "../../../engine/language.ts";
import { folded } from "../../../engine/names.ts";
import type { Feature, Looks } from "../../../engine/portrait.ts";
import { inContext, type Words } from "../../../engine/words.ts";

/** Each is a list with commas. A translation gives every form of its words, in any number. */
type Vocabulary<F extends Feature> = Partial<Record<Looks[F], Words>>;

const COATS: Vocabulary<"coat"> = {
  ginger: inContext("typed of fur: list every form")`ginger, orange, marmalade`,
  slate: inContext("typed of fur: list every form")`gray, grey, slate, smoke, smoky`,
  cream: inContext("typed of fur: list every form")`cream`,
  black: inContext("typed of fur: list every form")`black`,
  brown: inContext("typed of fur: list every form")`brown`,
  white: inContext("typed of fur: list every form")`white, snowy`,
  tawny: inContext("typed of fur: list every form")`tawny, sandy, golden`,
  silver: inContext("typed of fur: list every form")`silver`,
  chocolate: inContext("typed of fur: list every form")`chocolate`,
  lilac: inContext("typed of fur: list every form")`lilac, lavender`,
};
const MARKINGS: Vocabulary<"markings"> = {
  tabby: inContext("typed of fur: list every form")`tabby, striped, stripes, stripy`,
  tuxedo: inContext("typed of fur: list every form")`tuxedo, black and white`,
  calico: inContext("typed of fur: list every form")`calico, tortie, tortoiseshell`,
  points: inContext("typed of fur: list every form")`siamese, points`,
  spots: inContext("typed of fur: list every form")`spotted, spots, spotty`,
};
const EYES: Vocabulary<"eyes"> = {
  green: inContext("typed of eyes: list every form")`green, emerald`,
  gold: inContext("typed of eyes: list every form")`gold, golden, yellow`,
  blue: inContext("typed of eyes: list every form")`blue`,
  copper: inContext("typed of eyes: list every form")`copper, amber, orange`,
  violet: inContext("typed of eyes: list every form")`violet, purple`,
  teal: inContext("typed of eyes: list every form")`teal, turquoise`,
  red: inContext("typed of eyes: list every form")`red`,
  odd: inContext("typed of eyes: list every form")`odd, mismatched`,
};
const EARS: Vocabulary<"ears"> = {
  tall: inContext("typed of ears: list every form")`tall, long, big, huge, enormous`,
  round: inContext("typed of ears: list every form")`round, small, tiny`,
  folded: inContext("typed of ears: list every form")`folded, floppy`,
  tufted: inContext("typed of ears: list every form")`tufted`,
  notched: inContext("typed of ears: list every form")`notched, split, torn, ragged`,
};

/** A colour beside one of these is not the coat's. */
const PARTS = {
  eyes: inContext("typed: list how the words begin")`eye`,
  ears: inContext("typed: list how the words begin")`ear`,
  others: inContext(
    "typed: list how the words begin",
  )`paw, tail, sock, boot, bib, chest, nose, whisker, collar, point, patch, stripe, spot, mark, tip, bow`,
};

/** A pattern that is named without a colour brings its usual one. */
const USUAL_COATS: Partial<Record<Looks["markings"], Looks["coat"]>> = {
  tuxedo: "black",
  calico: "white",
  points: "cream",
};

type Reader = (text: string) => Partial<Looks>;

function readerFor(language: Language): Reader {
  const anyOf = (list: Words): string =>
    list
      .in(language)
      .split(",")
      .map((word) => folded(word).replace(/[^\p{L}\p{M}]+/gu, "[ '-]"))
      .filter(Boolean)
      .join("|");
  /** Matches no text, at the start of a word that stands next to one of these. */
  function beside(...lists: Words[]): string {
    const part = `(?:${lists.map(anyOf).join("|")})`;
    const ahead = `(?=\\p{L}+[ -]${part})`;
    // In English "green" comes before "eyes". In other languages it may come after.
    return language === ENGLISH ? ahead : `(?:${ahead}|(?<=(?<!\\p{L})${part}\\p{L}{0,3} ))`;
  }
  function finder<F extends Feature>(
    words: Vocabulary<F>,
    where = "",
  ): (text: string) => Looks[F] | undefined {
    const values = Object.keys(words) as Looks[F][];
    const groups = Object.values<Words>(words as Record<string, Words>).map(
      (list) => `(${anyOf(list)})`,
    );
    const pattern = new RegExp(`(?<!\\p{L})${where}(?:${groups.join("|")})(?!\\p{L})`, "u");
    return (text) => values[pattern.exec(text)?.slice(1).findIndex(Boolean) ?? -1];
  }
  const coat = finder<"coat">(COATS, `(?!${beside(...Object.values(PARTS))})`);
  const markings = finder<"markings">(MARKINGS);
  const eyes = finder<"eyes">(EYES, beside(PARTS.eyes));
  const ears = finder<"ears">(EARS, beside(PARTS.ears));
  return (text) => ({
    coat: coat(text),
    markings: markings(text),
    eyes: eyes(text),
    ears: ears(text),
  });
}

const readers = new Map<Language, Reader>();

function read(text: string, language: Language): Partial<Looks> {
  const reader = readers.get(language) ?? readerFor(language);
  readers.set(language, reader);
  return reader(text);
}

/** The looks that a description names, in the table's language, or else in English. */
export function looksIn(description: string, language: Language = ENGLISH): Partial<Looks> {
  const text = folded(description);
  const own = read(text, language);
  const english = language === ENGLISH ? own : read(text, ENGLISH);
  const markings = own.markings ?? english.markings;
  return {
    coat: own.coat ?? english.coat ?? (markings && USUAL_COATS[markings]),
    markings,
    eyes: own.eyes ?? english.eyes,
    ears: own.ears ?? english.ears,
  };
}
