/** The MC grants a cat a special move. */

import { act, chosen, goto, link, menu, panel } from "../../../engine/controls.ts";
import { guardHost } from "../../../engine/seating.ts";
import { ALWAYS } from "../../../engine/seats.ts";
import { md } from "../../../engine/text.ts";
import { t, type Words } from "../../../engine/words.ts";
import { grantable } from "../rules/cats.ts";
import { guardBegun } from "../rules/lookup.ts";
import { isHomebrew } from "../sheets/homebrew.ts";
import { SHEETS } from "../sheets/index.ts";
import type { Special } from "../sheets/types.ts";
import type { Cat } from "../state.ts";
import type { View } from "../view.ts";
import { DESK, GRANT, RULE } from "./ruling.ts";
import { moveOption } from "./specials.ts";
import { type Next, type Step, step } from "./step.ts";
import { catOption } from "./wording.ts";

/** Some of the moves on offer, few enough for one menu. */
interface Source {
  readonly value: string;
  readonly label: Words;
  readonly moves: readonly Special[];
}

export function grantStep(view: View): Step {
  return step(GRANT, guardHost(view, view.viewer) ?? guardBegun(view), {
    prompt: ALWAYS,
    label: t`Grant a move`,
    tone: "grey",
    place: "link",
    open: () =>
      panel({ title: t`Grant a move` }, [
        menu("cat", t`To which cat?`, view.cats, catOption, (cat) => sourcesPanel(view, cat)),
        link(DESK),
      ]),
  });
}

function sourcesFor(view: View, cat: Cat): Source[] {
  const moves = grantable(view, cat);
  return [
    {
      value: "homebrew",
      label: t`Homebrew moves`,
      moves: moves.filter(({ id }) => isHomebrew(id)),
    },
    ...SHEETS.map((sheet) => ({
      value: sheet.id,
      label: t`${sheet.icon} ${sheet.name}`,
      moves: moves.filter((move) => sheet.moves.includes(move)),
    })),
  ].filter((source) => source.moves.length > 0);
}

function sourcesPanel(view: View, cat: Cat): Next {
  const sources = sourcesFor(view, cat);
  const page = {
    title: t`Grant ${cat.name} a move`,
    text:
      sources.length > 0
        ? md`It costs no experience, and the cat keeps it. This is a house rule. You can write moves of your own in \`/prep\`.`
        : md`There is no move left that this cat could use.`,
  };
  const grant = ({ id }: Special): Next =>
    act({ type: "grant", player: cat.player, move: id }, goto(DESK, chosen(RULE, cat.player)));
  return panel(page, [
    menu(
      "from",
      t`From which sheet?`,
      sources,
      ({ value, label }) => ({ value, label }),
      ({ moves }) => panel(page, [menu("move", t`Grant this move`, moves, moveOption, grant)]),
    ),
  ]);
}
