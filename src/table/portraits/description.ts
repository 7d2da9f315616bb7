/** Reads looks from a character's description, so that "a ginger tabby" is drawn as one. */
import type { Feature, Looks } from "../../engine/portrait.ts";

/** A colour before one of these is not the coat's. */
const NOT_COAT =
  "(?![ -](?:eye|ear|paw|tail|sock|boot|bib|chest|nose|whisker|collar|point|patch|stripe|spot|mark|tip|bow))";

type Words<F extends Feature> = Partial<Record<Looks[F], string>>;

function finder<F extends Feature>(
  words: Words<F>,
  after: string,
): (text: string) => Looks[F] | undefined {
  const values = Object.keys(words) as Looks[F][];
  const groups = Object.values(words).map((alternatives) => `(${alternatives})`);
  const pattern = new RegExp(`\\b(?:${groups.join("|")})\\b${after}`, "i");
  return (text) => values[pattern.exec(text)?.slice(1).findIndex(Boolean) ?? -1];
}

const coatIn = finder<"coat">(
  {
    ginger: "ginger|orange|marmalade",
    slate: "gr[ae]y|slate|smoke|smoky",
    cream: "cream",
    black: "black",
    brown: "brown",
    white: "white|snowy",
    tawny: "tawny|sandy|golden",
    silver: "silver",
    chocolate: "chocolate",
    lilac: "lilac|lavender",
  },
  NOT_COAT,
);
const markingsIn = finder<"markings">(
  {
    tabby: "tabby|striped|stripes|stripy",
    tuxedo: "tuxedo|black[ -]and[ -]white",
    calico: "calico|tortie|tortoiseshell",
    points: "siamese|points",
    spots: "spotted|spots|spotty",
  },
  "",
);
const eyesIn = finder<"eyes">(
  {
    green: "green|emerald",
    gold: "gold|golden|yellow",
    blue: "blue",
    copper: "copper|amber|orange",
    violet: "violet|purple",
    teal: "teal|turquoise",
    red: "red",
    odd: "odd|mismatched",
  },
  "(?=[ -]eye)",
);
const earsIn = finder<"ears">(
  {
    tall: "tall|long|big|huge|enormous",
    round: "round|small|tiny",
    folded: "folded|floppy",
    tufted: "tufted",
    notched: "notched|split|torn|ragged",
  },
  "(?=[ -]ear)",
);

/** A pattern that is named without a colour brings its usual one. */
const USUAL_COATS: Partial<Record<Looks["markings"], Looks["coat"]>> = {
  tuxedo: "black",
  calico: "white",
  points: "cream",
};

export function looksIn(description: string): Partial<Looks> {
  const markings = markingsIn(description);
  return {
    coat: coatIn(description) ?? (markings && USUAL_COATS[markings]),
    markings,
    eyes: eyesIn(description),
    ears: earsIn(description),
  };
}
