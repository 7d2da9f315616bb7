import { present } from "../../../engine/controls.ts";
import { dice } from "../../../engine/dice.ts";
import type { Option } from "../../../engine/flow.ts";
import { bold, counted, joined, listed, type Markdown, md } from "../../../engine/text.ts";
import {
  ATTRIBUTE_NAMES,
  ATTRIBUTES,
  type Attributes,
  DIFFICULTIES,
  type Feat,
  POWER_DICE,
  type ReactionKind,
  type Result,
  TALENT_DICE,
} from "../content.ts";
import type { Pool } from "../events.ts";
import { isIncapacitated, owieLimitOf } from "../rules/harm.ts";
import { type Roll, resultFor, sizeOf, successes } from "../rules/pool.ts";
import type { FoeFace, Kitty, PublicState } from "../state.ts";
import type { FoeView } from "../view.ts";

export const FEAT_WORDS: Record<Feat, string> = {
  saved: "saving the day",
  fun: "having fun",
  lesson: "learning a lesson",
};

export const REACTION_WORDS: Record<ReactionKind, string> = {
  hurts: "gives an Owie",
  heals: "heals an Owie",
  words: "just words",
};

export const ATTRIBUTE_HINT = "Cute charms, Cunning is clever or sneaky, Fierce is bold or strong.";

export function injuries(count: number): string {
  return counted(count, "Injury", "Injuries");
}

/** "1 Owie and 1 Injury". */
export function hurts(owies: number, injured: number): string {
  return present([owies > 0 && counted(owies, "Owie"), injured > 0 && injuries(injured)]).join(
    " and ",
  );
}

/** "Typical (4+)". */
export function difficultyLabel(difficulty: number): string {
  return `${DIFFICULTIES.find(({ value }) => value === difficulty)?.name} (${difficulty}+)`;
}

export function titled(heading: string, title: string): string {
  return title ? `${heading}: ${title}` : heading;
}

/** "Cute 3, Cunning ?, Fierce 1". */
export function attributesLine(scores: Partial<Attributes>): string {
  return ATTRIBUTES.map((each) => `${ATTRIBUTE_NAMES[each]} ${scores[each] ?? "?"}`).join(", ");
}

/** "3 Cute + 1 Tiptoeing − 1 Injury = 3 dice". */
export function poolSum(pool: Pool): Markdown {
  const parts = joined(" ", [
    `${pool.score} ${ATTRIBUTE_NAMES[pool.attribute]}`,
    pool.talent && md`+ ${TALENT_DICE} ${pool.talent}`,
    pool.power && md`+ ${POWER_DICE} ${pool.power}`,
    pool.bonus > 0 && md`+ ${pool.bonus} bonus`,
    pool.penalty > 0 && md`− ${pool.penalty} penalty`,
    pool.injuries > 0 && md`− ${injuries(pool.injuries)}`,
  ]);
  return md`${parts} = **${dice(sizeOf(pool))}**`;
}

const RESULT_WORDS: Record<Result, string> = {
  failure: "fails, with a complication",
  "success-but": "does it, with a complication",
  success: "does it!",
  "success-and": "does it, with a bonus!",
  super: "does it, with a super bonus!",
};

export function resultWords(count: number): string {
  return RESULT_WORDS[resultFor(count)];
}

/** "5✓ 4✓ 2✗". */
export function facesLine({ dice, difficulty }: Roll): Markdown {
  return joined(
    " ",
    dice.map((pips) => (pips >= difficulty ? md`**${pips}**✓` : md`${pips}✗`)),
  );
}

/** "5✓ 4✓ 2✗ → 2 successes: does it!" */
export function rollLine(roll: Roll): Markdown {
  const count = successes(roll);
  return md`${facesLine(roll)} → **${counted(count, "success", "successes")}**: ${resultWords(count)}`;
}

export function names(kitties: readonly string[]): Markdown {
  return listed(kitties.map((name) => bold({ name })));
}

export function treatsLeft({ treats, freeTreats }: Kitty): string {
  return counted(treats, "Treat") + (freeTreats > 0 ? ` + ${freeTreats} free` : "");
}

/** How a kitty is doing, as plain text. */
export function condition(state: PublicState, kitty: Kitty, { isBrief = false } = {}): string {
  return present([
    (kitty.owies > 0 || !isBrief) && `Owies ${kitty.owies}/${owieLimitOf(state, kitty)}`,
    kitty.injuries > 0 && injuries(kitty.injuries),
    treatsLeft(kitty),
    kitty.bonusDice > 0 && `+${dice(kitty.bonusDice)}`,
    kitty.penaltyDice > 0 && `−${dice(kitty.penaltyDice)}`,
    isIncapacitated(kitty) && "knocked out",
    kitty.unableToAct && "can't act",
    kitty.sticky !== undefined && "in a sticky spot",
  ]).join(" · ");
}

export function kittyLine(state: PublicState, kitty: Kitty): Markdown {
  return md`🐱 ${bold(kitty)} · ${condition(state, kitty)}`;
}

export function foeIcon({ kind }: Pick<FoeFace, "kind">): string {
  return kind === "foe" ? "👹" : "🌪️";
}

/** As much of a foe as the viewer knows, as plain text. */
export function foeFacts({ kind, known, secrets, owies, defeated, heldOff }: FoeView): string {
  const scores = secrets?.difficulties ?? known;
  if (kind === "disaster") return `Disaster, difficulty ${scores.cute ?? "?"}`;
  if (defeated && !secrets) return "defeated";
  return present([
    attributesLine(scores),
    secrets ? `Owies ${owies}/${secrets.owieLimit}` : owies > 0 && counted(owies, "Owie"),
    defeated ? "defeated" : heldOff && "held off",
  ]).join(" · ");
}

export function foeLine(foe: FoeView): Markdown {
  return md`${foeIcon(foe)} **${foe.name}** · ${foeFacts(foe)}`;
}

export function foeOption(foe: FoeView): Option {
  return { value: `f${foe.id}`, label: foe.name, description: foeFacts(foe) };
}

export function kittyOption(state: PublicState, kitty: Kitty): Option {
  return { value: kitty.player, label: kitty.name, description: condition(state, kitty) };
}
