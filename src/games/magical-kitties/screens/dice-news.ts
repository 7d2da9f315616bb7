/** Checks, put into words. */
import { dice, dicePicture } from "../../../engine/dice.ts";
import type { News } from "../../../engine/page.ts";
import { lines, type Markdown, md } from "../../../engine/text.ts";
import { ATTRIBUTE_NAMES, type Result } from "../content.ts";
import type { EventOf } from "../events.ts";
import { resultFor } from "../rules/pool.ts";
import { difficultyLabel, poolSum, rollLine } from "./wording.ts";

export function spends({ kitty, free }: { kitty: string; free: boolean }): Markdown {
  return md`🐟 **${kitty}** spends a ${free && "free "}Treat`;
}

export function calledNews({
  kitty,
  attribute,
  foe,
  difficulty,
  goal,
}: EventOf<"called">): Markdown {
  const who = kitty ? md`**${kitty}**` : "everyone";
  const against = difficulty ? md`, ${difficultyLabel(difficulty)}` : md` against **${foe}**`;
  return md`📣 The GM asks ${who} to roll **${ATTRIBUTE_NAMES[attribute]}**${against}${goal ? md`: “${goal}”` : "."}`;
}

export function rolledNews(event: EventOf<"rolled">): News {
  const { kitty, pool, borrowed, difficulty, foe, goal } = event;
  return {
    text: lines(
      md`🎲 **${kitty}** rolls **${ATTRIBUTE_NAMES[pool.attribute]}**${foe && md` against **${foe}**`}, ${difficultyLabel(difficulty)}${goal && md`: “${goal}”`}`,
      md`${poolSum(pool)}${borrowed && md` (just this once: ${borrowed})`}`,
      rollLine(event),
    ),
    picture: dicePicture(event.dice, event.difficulty),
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

const RESULT_WORDS: Record<Result, (kitty: string) => Markdown> = {
  failure: (kitty) => md`❌ **${kitty}** fails, and something goes wrong.`,
  "success-but": (kitty) => md`✅ **${kitty}** does it, but something goes wrong.`,
  success: (kitty) => md`✅ **${kitty}** does it!`,
  "success-and": (kitty) => md`🌟 **${kitty}** does it, and gets a bonus!`,
  super: (kitty) => md`🌈 **${kitty}** does it, and gets a super bonus!`,
};

export function resolvedNews({ kitty, successes, experience }: EventOf<"resolved">): Markdown {
  return md`${RESULT_WORDS[resultFor(successes)](kitty)}${experience && md` (+1 experience for trying)`}`;
}
