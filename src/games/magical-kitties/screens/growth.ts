/** A request to grow, and the GM's answer. Play does not wait for it. */

import { act, button, form, panel, refuse, textField } from "../../../engine/controls.ts";
import type { Panel } from "../../../engine/flow.ts";
import { readInteger } from "../../../engine/names.ts";
import { isGuided } from "../../../engine/seats.ts";
import { bullets, lines, type Markdown, md, paragraphs } from "../../../engine/text.ts";
import { t } from "../../../engine/words.ts";
import type { Action } from "../actions.ts";
import { ATTRIBUTE_NAMES, ATTRIBUTES, MOST } from "../content.ts";
import { owieLimitOf } from "../rules/harm.ts";
import type { Growth, Kitty } from "../state.ts";
import type { View } from "../view.ts";
import type { Next } from "./step.ts";
import { attributesLine } from "./wording.ts";

export const SUGGESTED_COST = 3;

export function gainsOf({ attributes, owieLimit, talents, powers }: Growth): Markdown {
  return bullets([
    ...ATTRIBUTES.map(
      (each) => each in attributes && md`${ATTRIBUTE_NAMES[each]} ${attributes[each]}`,
    ),
    owieLimit !== undefined && md`Owie Limit ${owieLimit}`,
    ...talents.map((talent) => md`A new Talent: ${talent}`),
    ...powers.flatMap(({ id, name, heals, features }) => [
      !id && md`A new power: ${name}`,
      heals && md`${name} can heal`,
      ...features.map((feature) => md`A Bonus Feature for ${name}: ${feature}`),
    ]),
  ]);
}

export function growthPanel(view: View, kitty: Kitty, growth: Growth): Panel<Action> {
  const { player, name, attributes, experience } = kitty;
  const page = {
    title: t`Can ${name} grow?`,
    text: paragraphs(
      gainsOf(growth),
      md`Now: ${attributesLine(attributes)}, Owie Limit ${owieLimitOf(view, kitty)}, and **${experience} experience** to spend.`,
    ),
  };
  return panel(page, [
    button("cost", t`Yes, name the cost`, "green", () => costForm(kitty)),
    button("no", t`Not this time`, "blue", () => act({ type: "drop-request", player })),
  ]);
}

function costForm({ player, name, experience }: Kitty): Next {
  const usual = String(Math.min(experience, SUGGESTED_COST));
  const field = textField({
    key: "cost",
    label: t`What does it cost, in experience?`,
    hint: t`From 0, a gift, to ${experience}, which is all that ${name} has.`,
    limit: String(MOST.experience).length,
    example: usual,
    value: usual,
  });
  return form(t`${name} grows`, [field], ({ text }) => {
    const cost = readInteger(text("cost"));
    return cost !== undefined && cost >= 0
      ? act({ type: "grow", player, cost })
      : refuse(md`That is not a whole number. Give one from 0 to ${experience}.`);
  });
}

/** What a player's own sheet says of growing. */
export function growthNote(view: View, { request }: Kitty): Markdown | undefined {
  if (request) return lines(md`**You have asked the GM for:**`, gainsOf(request.growth));
  if (view.stage === "lobby") return undefined;
  return isGuided(view)
    ? md`To grow, raise a number, or add a Talent, power or Bonus Feature. It costs ${SUGGESTED_COST} experience.`
    : md`To grow, raise a number, or add a Talent, power or Bonus Feature. The GM is asked, and names its cost in experience.`;
}
