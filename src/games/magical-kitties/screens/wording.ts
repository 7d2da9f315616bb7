import { dice } from "../../../engine/dice.ts";
import type { Option } from "../../../engine/flow.ts";
import { bold, joined, listed, type Markdown, md } from "../../../engine/text.ts";
import {
  inContext,
  type Plain,
  plainJoined,
  plainList,
  plural,
  t,
  type Words,
} from "../../../engine/words.ts";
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
import type { Roll } from "../rules/pool.ts";
import { resultFor, sizeOf, successes } from "../rules/pool.ts";
import type { FoeFace, Kitty, PublicState } from "../state.ts";
import type { FoeView } from "../view.ts";

export const FEAT_WORDS: Record<Feat, Words> = {
  saved: inContext("what experience is earned for")`saving the day`,
  fun: inContext("what experience is earned for")`having fun`,
  lesson: inContext("what experience is earned for")`learning a lesson`,
};

export const REACTION_WORDS: Record<ReactionKind, Words> = {
  hurts: t`gives an Owie`,
  heals: t`heals an Owie`,
  words: t`just words`,
};

export const ATTRIBUTE_HINT = t`Cute charms, Cunning is clever or sneaky, Fierce is bold or strong.`;

function injuries(count: number): Words {
  return t`${plural(count, "# Injury", "# Injuries")}`;
}

/** Owies and Injuries in words: "1 Owie and 1 Injury". */
export function hurts(owies: number, injured: number): Words {
  return plainList([
    owies > 0 && t`${plural(owies, "# Owie", "# Owies")}`,
    injured > 0 && injuries(injured),
  ]);
}

/** A difficulty's name and number: "Typical (4+)". */
export function difficultyLabel(difficulty: number): Words {
  return t`${DIFFICULTIES.find(({ value }) => value === difficulty)?.name} (${difficulty}+)`;
}

export function toggleLabel(label: Plain, isOn: boolean | undefined): Words {
  return isOn ? t`☑ ${label} (on)` : t`☐ ${label}`;
}

export function titled(heading: Words, title: string): Words {
  return title ? t`${heading}: ${title}` : heading;
}

/** The three attributes on a line: "Cute 3, Cunning ?, Fierce 1". */
export function attributesLine(scores: Partial<Attributes>): Words {
  return plainJoined(
    ", ",
    ATTRIBUTES.map((each) => t`${ATTRIBUTE_NAMES[each]} ${scores[each] ?? "?"}`),
  );
}

/** A pool as a sum: "3 Cute + 1 Tiptoeing − 1 Injury = 3 dice". */
export function poolSum(pool: Pool): Markdown {
  const parts = joined(" ", [
    t`${pool.score} ${ATTRIBUTE_NAMES[pool.attribute]}`,
    pool.talent && md`+ ${TALENT_DICE} ${pool.talent}`,
    pool.power && md`+ ${POWER_DICE} ${pool.power}`,
    pool.bonus > 0 && md`+ ${pool.bonus} bonus`,
    pool.penalty > 0 && md`− ${pool.penalty} penalty`,
    pool.injuries > 0 && md`− ${injuries(pool.injuries)}`,
  ]);
  return md`${parts} = **${dice(sizeOf(pool))}**`;
}

const RESULT_WORDS: Record<Result, Words> = {
  failure: inContext("a kitty's result, after its dice")`fails, with a complication`,
  "success-but": inContext("a kitty's result, after its dice")`does it, with a complication`,
  success: inContext("a kitty's result, after its dice")`does it!`,
  "success-and": inContext("a kitty's result, after its dice")`does it, with a bonus!`,
  super: inContext("a kitty's result, after its dice")`does it, with a super bonus!`,
};

/** The dice, parted into hits and misses: "hit: 5, 4 · miss: 2". */
export function facesLine({ dice, difficulty }: Roll): Markdown {
  const hits = dice.filter((pips) => pips >= difficulty).join(", ");
  const misses = dice.filter((pips) => pips < difficulty).join(", ");
  return joined(" · ", [hits && md`hit: **${hits}**`, misses && md`miss: ${misses}`]);
}

/** The dice and their result: "hit: 5, 4 · miss: 2 → 2 successes: does it!" */
export function rollLine(roll: Roll): Markdown {
  const count = successes(roll);
  const total = t`${plural(count, "# success", "# successes")}`;
  return md`${facesLine(roll)} → **${total}**: ${RESULT_WORDS[resultFor(count)]}`;
}

export function names(kitties: readonly string[]): Markdown {
  return listed(kitties.map((name) => bold({ name })));
}

export function treatsLeft({ treats, freeTreats }: Kitty): Words {
  return freeTreats > 0
    ? t`${plural(treats, "# Treat", "# Treats")} + ${plural(freeTreats, "# free", "# free")}`
    : t`${plural(treats, "# Treat", "# Treats")}`;
}

/** How a kitty is doing, as plain text. */
export function condition(state: PublicState, kitty: Kitty, { isBrief = false } = {}): Words {
  return plainJoined(" · ", [
    (kitty.owies > 0 || !isBrief) && t`Owies ${kitty.owies} of ${owieLimitOf(state, kitty)}`,
    kitty.injuries > 0 && injuries(kitty.injuries),
    treatsLeft(kitty),
    kitty.bonusDice > 0 && t`+${dice(kitty.bonusDice)}`,
    kitty.penaltyDice > 0 && t`−${dice(kitty.penaltyDice)}`,
    isIncapacitated(kitty) && t`knocked out`,
    kitty.unableToAct && t`can't act`,
    kitty.sticky !== undefined && t`in a sticky spot`,
  ]);
}

export function kittyLine(state: PublicState, kitty: Kitty): Markdown {
  return md`🐱 ${bold(kitty)} · ${condition(state, kitty)}`;
}

export function foeIcon({ kind }: Pick<FoeFace, "kind">): string {
  return kind === "foe" ? "👹" : "🌪️";
}

/** As much of a foe as the viewer knows, as plain text. */
function foeFacts({ kind, known, secrets, owies, defeated, heldOff }: FoeView): Words {
  const scores = secrets?.difficulties ?? known;
  if (kind === "disaster") return t`Disaster, difficulty ${scores.cute ?? "?"}`;
  if (defeated && !secrets) return t`defeated`;
  return plainJoined(" · ", [
    attributesLine(scores),
    secrets ? t`Owies ${owies} of ${secrets.owieLimit}` : owies > 0 && hurts(owies, 0),
    defeated ? t`defeated` : heldOff && t`held off`,
  ]);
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
