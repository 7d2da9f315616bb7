/** Bringing a kitty over from another table. */

import {
  act,
  button,
  draft,
  form,
  goto,
  menu,
  panel,
  present,
  redraft,
  refuse,
  textField,
} from "../../../engine/controls.ts";
import type { Act } from "../../../engine/flow.ts";
import type { OtherTable } from "../../../engine/game.ts";
import { fingerprint } from "../../../engine/json.ts";
import { guardName } from "../../../engine/seating.ts";
import type { Prompt } from "../../../engine/seats.ts";
import { bold, joined, lines, type Markdown, md } from "../../../engine/text.ts";
import { plainJoined, t, type Words } from "../../../engine/words.ts";
import type { Action } from "../actions.ts";
import { LIMITS } from "../content.ts";
import { sheetOf } from "../rules/kitties.ts";
import { kittyIf } from "../rules/lookup.ts";
import type { Kitty } from "../state.ts";
import type { MagicalKitties } from "../types.ts";
import type { View } from "../view.ts";
import { MY_KITTY } from "./ids.ts";
import type { Next } from "./step.ts";
import { attributesLine } from "./wording.ts";

export const BRING = "bring";
const COPY = "copy";
const PAGE_SIZE = 10;

interface Copy {
  /**
   * Names the copy in the menu. Tables change order as they are played, so it holds no place in the
   * list.
   */
  readonly value: string;
  readonly kitty: Kitty;
  readonly channel: Markdown;
  readonly isKept: boolean;
  readonly playedAt: number;
}

/** The copies, the one that was itself played latest first. */
function copiesAt(tables: readonly OtherTable<MagicalKitties>[]): Copy[] {
  return tables
    .flatMap(({ id, channel, view, playedAt }) => {
      const kitty = kittyIf(view, view.viewer);
      // A kitty in a lobby has yet to be played.
      const when = (before?: Prompt): number =>
        view.stage === "lobby" ? 0 : (playedAt(before) ?? 0);
      return present([
        kitty && {
          value: `${id}.${fingerprint(kitty.name, 4)}`,
          kitty,
          channel,
          isKept: false,
          playedAt: when(),
        },
        ...view.kept.map((kept) => ({
          value: `${id}.k.${kept.id}`,
          kitty: kept.character,
          channel,
          isKept: true,
          playedAt: when(kept.id),
        })),
      ]);
    })
    .toSorted((a, b) => b.playedAt - a.playedAt);
}

export function summary({ attributes, experience }: Kitty): Words {
  return plainJoined(" · ", [t`${experience} experience`, attributesLine(attributes)]);
}

/** Asks for a new name only if another kitty here has this one's. */
export function underFreeName(
  view: View,
  { name }: Kitty,
  next: (name: string | undefined) => Act<Action>,
): Next {
  if (!guardName(view.kitties, name, view.viewer)) return next(undefined);
  const field = textField({
    key: "name",
    label: t`What is yours called here?`,
    hint: t`Another kitty here is called ${name}.`,
    limit: LIMITS.name,
    example: t`Captain Whiskers`,
  });
  return form(t`That name is taken`, [field], ({ text }) => next(text("name")));
}

export function bringPanel(
  view: View,
  tables: readonly OtherTable<MagicalKitties>[],
  swap: true | undefined,
): Next {
  const copies = copiesAt(tables).map((copy, at) => ({ ...copy, number: at + 1 }));
  if (copies.length === 0)
    return refuse(
      md`You have no kitty at another table in this server. Make a new one with \`/kitty\`.`,
    );
  const bring = ({ kitty }: Copy): Next =>
    underFreeName(view, kitty, (name = kitty.name) =>
      act({ type: "bring", sheet: { ...sheetOf(kitty), name }, swap }, goto(MY_KITTY)),
    );
  return draft("0", (text) => {
    const start = Number(text) < copies.length ? Number(text) : 0;
    const shown = copies.slice(start, start + PAGE_SIZE);
    const page = {
      title: t`Bring a kitty over`,
      text: lines(
        ...shown.map(({ number, kitty, channel, isKept }) =>
          joined(" · ", [
            md`${number}. ${bold(kitty)}`,
            t`${kitty.experience} experience`,
            isKept ? md`${channel} (stepped out)` : channel,
          ]),
        ),
      ),
      footnote: t`The latest played is first. It comes with its whole sheet and no Owies, and the GM looks it over. The other table keeps its own copy.`,
    };
    return panel(page, [
      menu(
        COPY,
        t`Which one?`,
        shown,
        ({ value, number, kitty }) => ({
          value,
          label: `${number}. ${kitty.name}`,
          description: summary(kitty),
        }),
        bring,
      ),
      copies.length > PAGE_SIZE &&
        button("more", t`Show others`, "grey", () => redraft(String(start + PAGE_SIZE))),
    ]);
  });
}
