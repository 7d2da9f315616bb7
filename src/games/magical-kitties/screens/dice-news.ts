/** Checks, put into words. */
import { dice, dicePicture } from "../../../engine/dice.ts";
import type { News } from "../../../engine/page.ts";
import { lines, type Markdown, md } from "../../../engine/text.ts";
import { ATTRIBUTE_NAMES, type Result } from "../content.ts";
import type { EventOf } from "../events.ts";
import { resultFor } from "../rules/pool.ts";
import { difficultyLabel, names, poolSum, resultWords, rollLine } from "./wording.ts";

export function spends({ kitty, free }: { kitty: string; free: boolean }): Markdown {
  return md`🐟 **${kitty}** spends a ${free && "free "}Treat`;
}

export function calledNews(event: EventOf<"called">): News {
  const { kitty, attribute, foe, difficulty, goal, replaces } = event;
  const who = kitty ? md`**${kitty}**` : "everyone";
  const against = difficulty ? md`, ${difficultyLabel(difficulty)}` : md` against **${foe}**`;
  return {
    text: lines(
      md`📣 The GM asks ${who} to roll **${ATTRIBUTE_NAMES[attribute]}**${against}${goal ? md`: “${goal}”` : "."}`,
      replaces && md`This replaces the earlier call for ${names(replaces)}.`,
    ),
    opens: true,
  };
}

export function rollHeading({ kitty, pool, difficulty, foe, goal }: EventOf<"rolled">): Markdown {
  return md`**${kitty}** rolls **${ATTRIBUTE_NAMES[pool.attribute]}**${foe && md` against **${foe}**`}, ${difficultyLabel(difficulty)}${goal && md`: “${goal}”`}`;
}

export function poolLine({ pool, borrowed }: EventOf<"rolled">): Markdown {
  return md`${poolSum(pool)}${borrowed && md` (just this once: ${borrowed})`}`;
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
    text: lines(md`${spends(event)} to reroll ${dice(event.count)}.`, rollLine(event)),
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

export const FOR_TRYING = " (+1 experience)";

export function resolvedNews({ kitty, successes, experience }: EventOf<"resolved">): Markdown {
  return md`${RESULT_ICONS[resultFor(successes)]} **${kitty}** ${resultWords(successes)}${experience && FOR_TRYING}`;
}
