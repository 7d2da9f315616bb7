/** How each cat looks: as its sheet says to draw it, and as play has marked it. */

import type { CastCharacter, CastMember } from "../../../engine/cast.ts";
import type { Language } from "../../../engine/language.ts";
import { isSameName } from "../../../engine/names.ts";
import type { Detail, Likeness } from "../../../engine/portrait.ts";
import { inContext, t } from "../../../engine/words.ts";
import { tallied } from "../rules/effects.ts";
import { talliesOf } from "../rules/kit.ts";
import { HARM } from "../sheets/parts.ts";
import type { Cat } from "../state.ts";
import type { View } from "../view.ts";

const SHEET_LIKENESSES: Readonly<Record<string, Likeness>> = {
  bruiser: {
    figure: "burly",
    suits: {
      coat: ["ginger", "slate", "brown", "silver"],
      markings: ["tabby", "tuxedo", "blaze"],
      eyes: ["gold", "copper", "green"],
      ears: ["notched"],
    },
  },
  shadow: {
    figure: "cat",
    suits: {
      coat: ["black", "slate", "white"],
      markings: ["plain"],
      eyes: ["violet", "teal", "red", "odd"],
      ears: ["pointed", "tall"],
    },
    details: { moon: 1 },
  },
  magus: {
    figure: "shaggy",
    suits: {
      coat: ["slate", "chocolate", "lilac", "brown", "black"],
      markings: ["plain", "points", "patch"],
      ears: ["tufted", "pointed"],
    },
    details: { whiskers: 1 },
  },
  gremlin: {
    figure: "scruffy",
    suits: {
      coat: ["cream", "lilac", "silver", "ginger"],
      markings: ["patch", "plain", "split"],
      ears: ["tall"],
    },
    details: { singed: 1, radio: 1 },
  },
  "acro-cat": {
    figure: "sleek",
    suits: {
      coat: ["tawny", "cream", "silver", "ginger"],
      markings: ["sweeping"],
      ears: ["pointed", "tall"],
    },
    details: { wind: 1 },
  },
  dandy: {
    figure: "fancy",
    suits: {
      coat: ["cream", "white", "lilac", "silver"],
      markings: ["points"],
      eyes: ["blue", "violet", "teal"],
      ears: ["pointed", "round", "folded"],
    },
    details: { bow: 1 },
  },
  wildcat: {
    figure: "wild",
    suits: {
      coat: ["tawny", "brown", "silver"],
      markings: ["spots", "tabby"],
      eyes: ["gold", "green", "copper"],
      ears: ["tufted"],
    },
  },
};

/** What each track's marked boxes show as. */
const TRACK_DETAILS: Readonly<Record<string, Detail>> = {
  [HARM]: "plasters",
  beast: "fury",
  fade: "fading",
  darkness: "gloom",
  void: "gloom",
  haywire: "static",
  daring: "wind",
  grime: "grime",
  disgrace: "fury",
};

function likenessOf(cat: Cat): Likeness {
  const likeness = SHEET_LIKENESSES[cat.sheet] ?? {
    figure: cat.homebrew?.sheets[0]?.build ?? "cat",
  };
  const details = { ...likeness.details };
  const holds = (status: string): boolean => cat.statuses.some(({ id }) => id === status);
  for (const [track, detail] of Object.entries(TRACK_DETAILS)) {
    const boxes = cat.marks[track];
    if (boxes) details[detail] = (details[detail] ?? 0) + boxes;
  }
  const scars = talliesOf(cat).find(({ id }) => id === "scars");
  if (scars) details.scars = tallied(cat, scars);
  if ((cat.sheet === "magus" || holds("is-protege")) && !cat.usedThisGame.includes("release"))
    details.symbol = 1;
  if (holds("is-conspirator")) details.radio = 1;
  return { ...likeness, details };
}

const TITLES = inContext("typed before a ruler's name: list every form")`Queen, King`;

/** What an MC may have called the sovereign: by name, with or without a title, or by the office. */
function sovereignsNames(name: string, language: Language | undefined): string[] {
  const titles = [TITLES.in(language), TITLES.english].join(",").split(",");
  const [first = "", ...rest] = name.split(" ");
  const isTitled = rest.length > 0 && titles.some((title) => isSameName(title, first));
  const others = isTitled ? [rest.join(" ")] : titles.map((title) => `${title} ${name}`);
  const office = t`The sovereign`;
  return [...(name ? [name, ...others] : []), office.in(language), office.english];
}

export function cast(view: View, characters: readonly CastCharacter<Cat>[]): CastMember[] {
  const sovereign = view.answers.filter(({ question }) => question === "sovereign");
  return [
    ...characters.map(({ member, character }) => ({
      ...member,
      about: character.look || undefined,
      likeness: likenessOf(character),
    })),
    ...sovereign.map(
      ({ name, story }): CastMember => ({
        id: "sovereign",
        name: name || t`The sovereign`.in(view.language),
        role: "supporting",
        about: story || undefined,
        likeness: { figure: "cat", details: { crown: 1 } },
        preparedAs: sovereignsNames(name, view.language),
      }),
    ),
    ...view.met.map(
      ({ id, name }): CastMember => ({
        id: `extra.${id}`,
        name,
        role: "supporting",
        likeness: { figure: "cat" },
      }),
    ),
  ];
}
