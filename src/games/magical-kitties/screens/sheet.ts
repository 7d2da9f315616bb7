/** Looking at kitties. */

import { PORTRAIT_STEP } from "../../../engine/cast.ts";
import { draft, link, menu, panel, redraft } from "../../../engine/controls.ts";
import type { Page } from "../../../engine/page.ts";
import { ALWAYS } from "../../../engine/seats.ts";
import { bullets, joined, lines, type Markdown, md, nameOf } from "../../../engine/text.ts";
import { inContext, plural, t } from "../../../engine/words.ts";
import { POWER_DICE, TALENT_DICE } from "../content.ts";
import { owieLimitOf } from "../rules/harm.ts";
import { kittyIf } from "../rules/lookup.ts";
import { isReady } from "../rules/pool.ts";
import type { Kitty, Power } from "../state.ts";
import type { View } from "../view.ts";
import { MY_KITTY, SHEET } from "./ids.ts";
import { type Next, refused, type Step } from "./step.ts";
import { attributesLine, condition, kittyOption } from "./wording.ts";

export function sheetStep(view: View): Step {
  return {
    id: SHEET,
    prompt: ALWAYS,
    label: t`Kitties`,
    tone: "grey",
    place: view.stage === "playing" ? "board" : "menu",
    open: () => draft(kittyIf(view, view.viewer)?.player ?? "", (player) => sheets(view, player)),
  };
}

export function powerText(view: View, power: Power): Markdown {
  return lines(
    joined(" · ", [
      md`✨ **${power.name}**`,
      power.heals && inContext("said of a power that can heal")`heals`,
      !isReady(view, power) && t`used this scene`,
    ]),
    bullets([...power.features, power.borrowed && md`${power.borrowed} (borrowed, just once)`]),
  );
}

export function sheetPage(view: View, kitty: Kitty): Page {
  return {
    title: kitty.name,
    portrait: { player: kitty.player },
    text: lines(
      kitty.look,
      kitty.human && md`Human: ${kitty.human}`,
      md`**${attributesLine(kitty.attributes)}**`,
      view.phase === "lobby" ? t`Owie Limit ${owieLimitOf(view, kitty)}` : condition(view, kitty),
      kitty.sticky && md`Sticky spot: ${kitty.sticky}`,
    ),
    sections: [
      {
        heading: t`Talents (+${plural(TALENT_DICE, "# die", "# dice")})`,
        text: lines(...kitty.talents.map(({ name }) => name)),
      },
      {
        heading: t`Magical Powers (+${plural(POWER_DICE, "# die", "# dice")})`,
        text: lines(...kitty.powers.map((power) => powerText(view, power))),
      },
      { heading: t`Flaw`, text: md`${kitty.flaw}` },
    ],
    footnote: t`Played by ${nameOf(kitty.player)} · ${kitty.experience} experience`,
  };
}

function sheets(view: View, player: string): Next {
  const kitty = kittyIf(view, player) ?? view.kitties[0];
  if (!kitty) return refused({ why: "no-kitties" });
  return panel(sheetPage(view, kitty), [
    menu(
      "kitty",
      t`Look at another kitty`,
      view.kitties.length > 1 ? view.kitties : [],
      (other) => ({ ...kittyOption(view, other), chosen: other === kitty }),
      (other) => redraft(other.player),
    ),
    kitty.player === view.viewer && link(MY_KITTY),
    kitty.player === view.viewer && link(PORTRAIT_STEP),
  ]);
}
