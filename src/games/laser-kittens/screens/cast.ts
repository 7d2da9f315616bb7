/** How the kittens look, and who else lives in the house. */

import type { CastCharacter, CastMember } from "../../../engine/cast.ts";
import { fingerprint } from "../../../engine/json.ts";
import type { Language } from "../../../engine/language.ts";
import { loose } from "../../../engine/names.ts";
import type { Likeness } from "../../../engine/portrait.ts";
import { inContext } from "../../../engine/words.ts";
import { HOUSE, type ReadyId } from "../content.ts";
import type { Kitten } from "../state.ts";
import { typedForms } from "../typed-card.ts";
import type { View } from "../view.ts";

const READY_LOOKS: Record<ReadyId, NonNullable<Likeness["suits"]>> = {
  bartholomew: { coat: ["black"], markings: ["tuxedo"], eyes: ["green"], ears: ["pointed"] },
  tofu: { coat: ["white"], markings: ["patch"], eyes: ["blue"], ears: ["round"] },
  ramen: { coat: ["ginger"], markings: ["tabby"], eyes: ["green"], ears: ["tall"] },
  cheerio: { coat: ["tawny"], markings: ["spots"], eyes: ["copper"], ears: ["pointed"] },
  dumplin: { coat: ["cream"], markings: ["calico"], eyes: ["gold"], ears: ["folded"] },
  lutefisk: { coat: ["silver"], markings: ["blaze"], eyes: ["teal"], ears: ["tufted"] },
};

function likenessOf({ ready, laser }: Kitten): Likeness {
  const details = { laser: laser.filter(({ up }) => up).length };
  return { figure: "kitten", details, ...(ready && { suits: READY_LOOKS[ready] }) };
}

const FIGURES = {
  human: inContext("typed, comma-separated: single words for a human, in every gender")`human`,
  rabbit: inContext("typed, comma-separated: single words for a rabbit, in every gender")`rabbit`,
};

/** Splits a line of the house sheet, which is a name, then perhaps what they are, then the rest. */
function partsOf(line: string): { name: string; words: string[]; about: string | undefined } {
  const [heading = "", ...rest] = line.split(/[:：]/);
  return {
    name: heading.split(",")[0]?.trim() || line,
    words: heading.split(/[^\p{L}\p{M}]+/u).map(loose),
    about: rest.join(":").trim() || undefined,
  };
}

export function housemateName(line: string): string {
  return partsOf(line).name;
}

function housemate(line: string, language: Language | undefined): CastMember {
  const { name, about } = partsOf(line);
  // Those who come with the house are the same people in every language.
  const original = partsOf(HOUSE.npcs.find((each) => each.in(language) === line)?.english ?? line);
  const figure = (["human", "rabbit"] as const).find((kind) =>
    [kind, ...typedForms(FIGURES[kind], language)].some((word) => original.words.includes(word)),
  );
  return {
    // The sheet is free text, so the name is all that lasts when it is rewritten.
    id: `npc.${fingerprint(original.name, 8)}`,
    name,
    role: "supporting",
    about,
    likeness: figure ? { figure } : { figure: "cat", details: { bell: 1 } },
  };
}

export function cast(view: View, characters: readonly CastCharacter<Kitten>[]): CastMember[] {
  const housemates = new Map(
    view.house.npcs.map((line) => housemate(line, view.language)).map((each) => [each.id, each]),
  );
  return [
    ...characters.map(({ member, character }) => ({
      ...member,
      about: character.description || undefined,
      likeness: likenessOf(character),
    })),
    ...housemates.values(),
  ];
}
