/** How the kitties look. A foe may be any creature at all, so it has an emblem. */
import type { CastCharacter, CastMember } from "../../../engine/cast.ts";
import type { Likeness } from "../../../engine/portrait.ts";
import type { Kitty } from "../state.ts";
import type { View } from "../view.ts";

function likenessOf({ attributes: { cute, cunning, fierce }, injuries }: Kitty): Likeness {
  const best = Math.max(cute, cunning, fierce);
  const figure = cute === best ? "kitten" : cunning === best ? "sleek" : "wild";
  return { figure, details: { sparkles: 1, bell: 1, plasters: injuries } };
}

export function cast(view: View, characters: readonly CastCharacter<Kitty>[]): CastMember[] {
  return [
    ...characters.map(({ member, character }) => ({
      ...member,
      about: character.look || undefined,
      likeness: likenessOf(character),
    })),
    ...view.foes.map(
      ({ id, name, kind }): CastMember => ({
        id: `foe.${id}`,
        name,
        role: "supporting",
        likeness: { figure: kind },
      }),
    ),
  ];
}
