/** Our fonts: DejaVu for most names, and for the rest Noto, of which a part is loaded when a name needs it. */
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type * as Skia from "@napi-rs/canvas";
import { create, type Font } from "fontkitten";
import { graphemes } from "./lettering.ts";

const SANS = "Clowder Sans";
const SERIF = "Clowder Serif";

/** The fonts that come before DejaVu, each with its script, since letters join only within one font. */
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

/**
 * The fonts that come after DejaVu. Han characters take their Japanese forms in a name that has
 * kana.
 */
function lastResorts(text: string): string[] {
  const han = ["noto-sans-sc", "noto-sans-jp"];
  if (/[\p{sc=Hiragana}\p{sc=Katakana}]/u.test(text)) han.reverse();
  return ["noto-emoji", ...han, "noto-sans-kr"];
}

/** One file of a Noto package, and the code points that it is meant for. */
interface Subset {
  readonly file: string;
  readonly ranges: readonly (readonly [first: number, last: number])[];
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

/** The code points that need a glyph. Joiners and tags only steer the shaping. */
function visibleIn(grapheme: string): number[] {
  const characters = grapheme.match(/\P{Default_Ignorable_Code_Point}/gu) ?? [];
  return characters.map((character) => character.codePointAt(0) ?? 0);
}

function isMeantFor({ ranges }: Subset, point: number): boolean {
  return ranges.some(([first, last]) => point >= first && point <= last);
}

/**
 * Chooses and loads the fonts for a text. The canvas won't say which characters a font lacks, and
 * would take those from the machine's own fonts.
 */
export class Fonts {
  readonly #skia: typeof Skia;
  readonly #subsets = new Map<string, Subset[]>();
  /** The fonts that are loaded, by family. */
  readonly #loaded = new Map<string, Font>();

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
    const points = visibleIn(grapheme);
    for (const [font, script] of Object.entries(SHAPED)) {
      const family = script.test(grapheme) && this.#notoFamily(font, points);
      if (family) return { family, isFirst: true };
    }
    if (this.#has(SANS, points)) return { family: SANS, isFirst: false };
    for (const font of lastResorts(text)) {
      const family = this.#notoFamily(font, points);
      if (family) return { family, isFirst: false };
    }
    return undefined;
  }

  #notoFamily(font: string, points: readonly number[]): string | undefined {
    const subsets = this.#subsets.get(font) ?? readSubsets(font);
    this.#subsets.set(font, subsets);
    for (const [at, subset] of subsets.entries()) {
      if (!points.every((point) => isMeantFor(subset, point))) continue;
      const family = `Clowder ${font} ${at}`;
      if (!this.#loaded.has(family)) this.#load(family, `@fontsource-variable/${subset.file}`);
      if (this.#has(family, points)) return family;
    }
    return undefined;
  }

  #load(family: string, file: string): void {
    const path = resolve(file);
    const font = create(readFileSync(path));
    if (font.isCollection || !this.#skia.GlobalFonts.registerFromPath(path, family))
      throw new Error(`Cannot load the font ${path}`);
    this.#loaded.set(family, font);
  }

  #has(family: string, points: readonly number[]): boolean {
    return points.every((point) => this.#loaded.get(family)?.hasGlyphForCodePoint(point));
  }
}
