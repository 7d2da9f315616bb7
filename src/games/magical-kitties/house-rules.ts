/** Numbers that the reference sheet lacks. They come from fan references, so the GM may change each. */

import type { Option } from "../../engine/flow.ts";
import { type HouseRule, houseRule, toggle } from "../../engine/house-rules.ts";
import type { BaseState } from "../../engine/seats.ts";
import { type Plain, t } from "../../engine/words.ts";

type HasHouseRules = Pick<BaseState, "houseRules">;

function choice(key: string, label: Plain, usual: string, ...others: string[]): HouseRule {
  const option = (value: string): Option => ({ value, label: value.replaceAll("-", ", ") });
  return { key, label, options: [option(usual), ...others.map(option)] };
}

const SPREAD = choice(
  "attributes",
  t`A new kitty's attributes`,
  "3-2-1",
  "2-2-2",
  "3-3-2",
  "4-3-2",
);
const OWIE_LIMIT = choice("owie-limit", t`The usual Owie Limit`, "2", "1", "3", "4");
const TREATS = choice("treats", t`Treats each episode`, "2", "0", "1", "3", "4");
export const KEEP_TREATS = toggle("keep-treats", t`Unspent Treats carry over`, "off");
export const POWER_ONCE = toggle("power-once", t`A power works once a scene`, "on");
export const FAILURE_TEACHES = toggle("failure-xp", t`A failed roll earns experience`, "on");
export const EPISODE_TEACHES = toggle("episode-xp", t`An episode's end earns experience`, "on");

export const HOUSE_RULES = [
  SPREAD,
  OWIE_LIMIT,
  TREATS,
  KEEP_TREATS,
  POWER_ONCE,
  FAILURE_TEACHES,
  EPISODE_TEACHES,
];

/** A new kitty's three numbers, highest first. */
export function startingSpread(state: HasHouseRules): number[] {
  return houseRule(state, SPREAD).split("-").map(Number);
}

export function usualOwieLimit(state: HasHouseRules): number {
  return Number(houseRule(state, OWIE_LIMIT));
}

export function treatsEachEpisode(state: HasHouseRules): number {
  return Number(houseRule(state, TREATS));
}
