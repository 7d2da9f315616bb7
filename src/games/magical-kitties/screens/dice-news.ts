/** Checks, put into words. */

import { dicePicture } from "../../../engine/dice.ts";
import type { News } from "../../../engine/page.ts";
import { joined, lines, type Markdown, md } from "../../../engine/text.ts";
import { plural, t } from "../../../engine/words.ts";
import { ATTRIBUTE_NAMES, type Result } from "../content.ts";
import type { EventOf } from "../events.ts";
import { resultFor } from "../rules/pool.ts";
import { difficultyLabel, names, poolSum, rollLine } from "./wording.ts";

export function rerollLine({ kitty, free, count }: EventOf<"rerolled">): Markdown {
  return free
    ? md`🐟 **${kitty}** spends a free Treat to reroll ${plural(count, "# die", "# dice")}.`
    : md`🐟 **${kitty}** spends a Treat to reroll ${plural(count, "# die", "# dice")}.`;
}

function callHeading({ kitty, attribute, foe, difficulty }: EventOf<"called">): Markdown {
  const attributeName = ATTRIBUTE_NAMES[attribute];
  if (difficulty) {
    return kitty
      ? md`📣 The GM asks **${kitty}** to roll **${attributeName}**, ${difficultyLabel(difficulty)}`
      : md`📣 The GM asks everyone to roll **${attributeName}**, ${difficultyLabel(difficulty)}`;
  }
  return kitty
    ? md`📣 The GM asks **${kitty}** to roll **${attributeName}** against **${foe}**`
    : md`📣 The GM asks everyone to roll **${attributeName}** against **${foe}**`;
}

export function calledNews(event: EventOf<"called">): News {
  const { goal, replaces, gentle } = event;
  return {
    text: lines(
      md`${callHeading(event)}${goal ? md`: “${goal}”` : "."}`,
      gentle && md`A success gives it no Owie.`,
      replaces && md`This replaces the earlier call for ${names(replaces)}.`,
    ),
    opens: true,
  };
}

export function rollHeading({ kitty, pool, difficulty, foe, goal }: EventOf<"rolled">): Markdown {
  const attributeName = ATTRIBUTE_NAMES[pool.attribute];
  const heading = foe
    ? md`**${kitty}** rolls **${attributeName}** against **${foe}**, ${difficultyLabel(difficulty)}`
    : md`**${kitty}** rolls **${attributeName}**, ${difficultyLabel(difficulty)}`;
  return goal ? md`${heading}: “${goal}”` : heading;
}

export function poolLine({ pool, borrowed }: EventOf<"rolled">): Markdown {
  return joined(" ", [poolSum(pool), borrowed && md`(just this once: ${borrowed})`]);
}

export function rolledNews(event: EventOf<"rolled">): News {
  return {
    text: lines(md`🎲 ${rollHeading(event)}`, poolLine(event), rollLine(event)),
    picture: dicePicture(event.dice, event.difficulty),
    opens: !event.called,
    reveals: true,
  };
}

export function rerolledNews(event: EventOf<"rerolled">): News {
  return {
    text: lines(rerollLine(event), rollLine(event)),
    picture: dicePicture(event.dice, event.difficulty),
    reveals: true,
  };
}

export const RESULT_ICONS: Record<Result, string> = {
  failure: "❌",
  "success-but": "✅",
  success: "✅",
  "success-and": "🌟",
  super: "🌈",
};

export const FOR_TRYING = t`(+1 experience)`;

const RESULT_NEWS: Record<Result, (kitty: string) => Markdown> = {
  failure: (kitty) => md`**${kitty}** fails, with a complication`,
  "success-but": (kitty) => md`**${kitty}** does it, with a complication`,
  success: (kitty) => md`**${kitty}** does it!`,
  "success-and": (kitty) => md`**${kitty}** does it, with a bonus!`,
  super: (kitty) => md`**${kitty}** does it, with a super bonus!`,
};

export function resolvedNews({ kitty, successes, experience }: EventOf<"resolved">): Markdown {
  const result = resultFor(successes);
  return joined(" ", [RESULT_ICONS[result], RESULT_NEWS[result](kitty), experience && FOR_TRYING]);
}
