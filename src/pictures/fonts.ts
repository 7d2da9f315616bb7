/** Our fonts: DejaVu for most names, and for the rest Noto, of which a part is loaded when a name needs it. */
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type * as Skia from "@napi-rs/canvas";
import { charactersOf, holds, type Ranges } from "./character-map.ts";
import { graphemes } from "./lettering.ts";

const SANS = "Clowder Sans";
const SERIF = "Clowder Serif";

/** These come before DejaVu, since letters join only within one font. */
const SHAPED: Readonly<Record<string, RegExp>> = {
  "noto-sans-arabic": /\p{sc=Arabic}/u,
  "noto-sans-bengali": /\p{sc=Bengali}/u,
  "noto-sans-devanagari": /\p{scx=Devanagari}/u,
  "noto-sans-ethiopic": /\p{sc=Ethiopic}/u,
  "noto-sans-gujarati": /\p{sc=Gujarati}/u,
  "noto-sans-gurmukhi": /\p{sc=Gurmukhi}/u,
  "noto-sans-kannada": /\p{sc=Kannada}/u,
  "noto-sans-khmer": /\p{sc=Khmer}/u,
  "noto-sans-malayalam": /\p{sc=Malayalam}/u,
  "noto-sans-myanmar": /\p{sc=Myanmar}/u,
  "noto-sans-oriya": /\p{sc=Oriya}/u,
  "noto-sans-sinhala": /\p{sc=Sinhala}/u,
  "noto-sans-tamil": /\p{sc=Tamil}/u,
  "noto-sans-telugu": /\p{sc=Telugu}/u,
  "noto-sans-thai": /\p{sc=Thai}/u,
};

/** These come after it. Han characters take their Japanese forms in a name that has kana. */
function lastResorts(text: string): string[] {
  const han = ["noto-sans-sc", "noto-sans-jp"];
  if (/[\p{sc=Hiragana}\p{sc=Katakana}]/u.test(text)) han.reverse();
  return ["noto-emoji", ...han, "noto-sans-kr"];
}

/** One file of a Noto package, and the code points that it is meant for. */
interface Subset {
  readonly file: string;
  readonly ranges: Ranges;
}

const { resolve } = createRequire(import.meta.url);

function readSubsets(font: string): Subset[] {
  const json = readFileSync(resolve(`@fontsource-variable/${font}/unicode.json`), "utf8");
  return Object.entries(JSON.parse(json) as Record<string, string>).map(([name, list]) => ({
    file: `${font}/files/${font}-${name.replace(/[[\]]/g, "")}-wght-normal.woff2`,
    ranges: list.split(",").map((range) => {
      const [first = 0, last = first] = range
        .slice(2)
        .split("-")
        .map((hex) => Number.parseInt(hex, 16));
      return [first, last];
    }),
  }));
}

/** Joiners and tags steer the shaping, and need no glyph. */
function visibleIn(grapheme: string): string[] {
  return grapheme.match(/\P{Default_Ignorable_Code_Point}/gu) ?? [];
}

export class Fonts {
  readonly #skia: typeof Skia;
  readonly #subsets = new Map<string, Subset[]>();
  /** The characters of each family that is loaded. */
  readonly #loaded = new Map<string, Ranges>();

  constructor(skia: typeof Skia) {
    this.#skia = skia;
    this.#load(SERIF, "dejavu-fonts-ttf/ttf/DejaVuSerif-Bold.ttf");
    this.#load(SANS, "dejavu-fonts-ttf/ttf/DejaVuSansCondensed-Bold.ttf");
  }

  canDraw(grapheme: string): boolean {
    return this.#familyFor(grapheme, grapheme) !== undefined;
  }

  /** The families that write this text, as CSS lists them. */
  familiesFor(text: string, serif = false): string {
    const found = graphemes(text).flatMap((grapheme) => this.#familyFor(grapheme, text) ?? []);
    const named = (isFirst: boolean): string[] =>
      found.flatMap((each) => (each.isFirst === isFirst ? each.family : []));
    const families = new Set([...named(true), serif ? SERIF : SANS, SANS, ...named(false)]);
    return [...families].map((family) => `"${family}"`).join(", ");
  }

  #familyFor(grapheme: string, text: string): { family: string; isFirst: boolean } | undefined {
    const characters = visibleIn(grapheme);
    for (const [font, script] of Object.entries(SHAPED)) {
      const family = script.test(grapheme) && this.#notoFamily(font, characters);
      if (family) return { family, isFirst: true };
    }
    if (this.#has(SANS, characters)) return { family: SANS, isFirst: false };
    for (const font of lastResorts(text)) {
      const family = this.#notoFamily(font, characters);
      if (family) return { family, isFirst: false };
    }
    return undefined;
  }

  #notoFamily(font: string, characters: readonly string[]): string | undefined {
    const subsets = this.#subsets.get(font) ?? readSubsets(font);
    this.#subsets.set(font, subsets);
    for (const [at, subset] of subsets.entries()) {
      if (!characters.every((character) => holds(subset.ranges, character))) continue;
      const family = `Clowder ${font} ${at}`;
      if (!this.#loaded.has(family)) this.#load(family, `@fontsource-variable/${subset.file}`);
      if (this.#has(family, characters)) return family;
    }
    return undefined;
  }

  #load(family: string, file: string): void {
    const path = resolve(file);
    if (!this.#skia.GlobalFonts.registerFromPath(path, family))
      throw new Error(`Cannot load the font ${path}`);
    this.#loaded.set(family, charactersOf(readFileSync(path)));
  }

  #has(family: string, characters: readonly string[]): boolean {
    return characters.every((character) => holds(this.#loaded.get(family) ?? [], character));
  }
}
