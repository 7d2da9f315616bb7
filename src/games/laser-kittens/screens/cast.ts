/** How the kittens look, and who else lives in the house. */
import type { CastCharacter, CastMember } from "../../../engine/cast.ts";
import { fingerprint } from "../../../engine/json.ts";
import type { Likeness } from "../../../engine/portrait.ts";
import type { ReadyId } from "../content.ts";
import type { Kitten } from "../state.ts";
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

/** A line of the house sheet is a name, then perhaps what they are, then the rest. */
function housemate(line: string): CastMember {
  const [heading = "", ...rest] = line.split(/[:：]/);
  const name = heading.split(",")[0]?.trim() || line;
  const figure = (["human", "rabbit"] as const).find((kind) =>
    heading.toLowerCase().split(/\W+/).includes(kind),
  );
  return {
    // The sheet is free text, so the name is all that lasts when it is rewritten.
    id: `npc.${fingerprint(name, 8)}`,
    name,
    role: "supporting",
    about: rest.join(":").trim() || undefined,
    likeness: figure ? { figure } : { figure: "cat", details: { bell: 1 } },
  };
}

export function cast(view: View, characters: readonly CastCharacter<Kitten>[]): CastMember[] {
  const housemates = new Map(view.house.npcs.map(housemate).map((each) => [each.id, each]));
  return [
    ...characters.map(({ member, character }) => ({
      ...member,
      about: character.description || undefined,
      likeness: likenessOf(character),
    })),
    ...housemates.values(),
  ];
}
