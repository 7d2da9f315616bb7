/** A stake in the making, and its odds. */

import { act, goto } from "../../../engine/controls.ts";
import { dice, percent, successOdds } from "../../../engine/dice.ts";
import type { Act, Option } from "../../../engine/flow.ts";
import { joined, lines, type Markdown, md } from "../../../engine/text.ts";
import { inContext, plainJoined, plural, t, type Words } from "../../../engine/words.ts";
import type { Action } from "../actions.ts";
import { LIMITS, SUCCESS } from "../content.ts";
import { type OpenSlot, slotsFor, toFill } from "../rules/assign.ts";
import type { Owned } from "../rules/kit.ts";
import { type Handful, handful, openClaims, usualClaims } from "../rules/roll.ts";
import { isHomebrew } from "../sheets/homebrew.ts";
import { CLAIMS } from "../sheets/index.ts";
import type { Claim } from "../sheets/types.ts";
import type { Cat } from "../state.ts";
import type { View } from "../view.ts";
import { blanksOf, isLastBox, say } from "./wording.ts";

/** The stake that is suggested: enough for two successes, more often than not. */
export const USUAL_STAKE = 4;
/** The fewest dice that the suggested stake leaves in a pool, unless it leaves none. */
const FEWEST_LEFT = 3;
const MOST_ODDS = 10;

export interface Stake {
  readonly dice: number;
  readonly harmsWay: boolean;
  readonly claims: readonly string[];
}

/** A claim in few letters: its place among ours, or the short id that homebrew has. */
function codeOf(id: string): string {
  return isHomebrew(id) ? id : String(CLAIMS.findIndex((claim) => claim.id === id));
}

export function encodeStake({ dice, harmsWay, claims }: Stake): string {
  return [dice, Number(harmsWay), ...claims.map(codeOf)].join(".");
}

export function decodeStake(view: View, cat: Cat, text: string): Stake {
  const parts = text.split(".");
  const [dice = 0, harmsWay] = parts.map(Number);
  const claims = openClaims(view, cat).flatMap(({ part }) =>
    parts.includes(codeOf(part.id), 2) ? part.id : [],
  );
  return { dice: Math.min(dice, mostOf(cat)), harmsWay: harmsWay === 1 || cat.harmsWay, claims };
}

export function mostOf(cat: Cat): number {
  return Math.min(cat.pool, LIMITS.stake);
}

export function usualStake(view: View, cat: Cat): Stake {
  const claims = cat.asked?.claims ?? usualClaims(view, cat);
  return withSuggestedDice(view, cat, { dice: 0, harmsWay: cat.harmsWay, claims });
}

/** The stake with the usual dice, or with all of them if few would be left or a last box is at risk. */
export function withSuggestedDice(view: View, cat: Cat, stake: Stake): Stake {
  const slots = slotsAt(view, cat, stake, handful(view, cat, cat.pool, stake.claims));
  const isDire = slots.some(({ slot }) => isLastBox(cat, slot.track));
  const takesAll = isDire || cat.pool < USUAL_STAKE + FEWEST_LEFT;
  return { ...stake, dice: takesAll ? mostOf(cat) : USUAL_STAKE };
}

export function rollAction(
  goal: string | undefined,
  { dice, harmsWay, claims }: Stake,
): Act<Action> {
  return act(
    { type: "roll", goal: goal ?? "", dice, harmsWay, claims: [...claims] },
    goto("assign"),
  );
}

/** The chance of each number of successes. The last figure takes in all that are higher. */
function oddsOf(total: number, upTo: number): Words[] {
  const odds = successOdds(total, SUCCESS);
  const exact = odds.slice(0, upTo).map((chance, count) => t`${count}: ${percent(chance)}`);
  const rest = odds.slice(upTo);
  if (rest.length === 0) return exact;
  const chance = rest.reduce((sum, each) => sum + each, 0);
  return [...exact, t`${upTo}${rest.length > 1 ? "+" : ""}: ${percent(chance)}`];
}

export function oddsLines(total: number, slots: number): Markdown {
  const enough = successOdds(total, SUCCESS)
    .slice(slots)
    .reduce((sum, each) => sum + each, 0);
  return lines(
    joined(" · ", oddsOf(total, MOST_ODDS)),
    md`Enough for every slot: **${percent(enough)}**`,
  );
}

export function slotsAt(
  view: View,
  cat: Cat,
  { harmsWay }: Stake,
  { claims }: Handful,
): OpenSlot[] {
  const ids = claims.map(({ part }) => part.id);
  const slots = slotsFor(view, cat, {
    prompt: 0,
    goal: "",
    faces: [],
    own: 0,
    harmsWay,
    claims: ids,
  });
  return toFill(slots);
}

/** All that the stake's panel shows and that can change under it. */
export function stakeBasis(view: View, cat: Cat, stake: Stake): unknown {
  const hand = handful(view, cat, mostOf(cat), stake.claims);
  const slots = slotsAt(view, cat, stake, hand).map(({ slot }) => slot.id);
  return [cat.pool, hand.total, cat.edge, slots, cat.marks, cat.aim];
}

export function stakeOptions(view: View, cat: Cat, stake: Stake, most: number): Option[] {
  return Array.from({ length: most + 1 }, (_, count) => {
    const hand = handful(view, cat, count, stake.claims);
    const odds = oddsOf(hand.total, slotsAt(view, cat, stake, hand).length);
    return {
      value: String(count),
      label: plainJoined(" ", [
        hand.total === count
          ? t`Stake ${plural(count, "# die", "# dice")}`
          : t`Stake ${plural(count, "# die", "# dice")}, roll ${hand.total}`,
        count === cat.pool && count > 0 && inContext("every die in the pool")`(all you have)`,
      ]),
      description:
        hand.total > 0 ? t`Successes ${odds.join(" · ")}` : t`No roll: every slot stays empty`,
      chosen: count === stake.dice,
    };
  });
}

function claimEffect({ part, holder }: Owned<Claim>): Words | undefined {
  if (part.dice) return t`+${dice(part.dice(holder))}`;
  if (part.opens) return t`an extra slot`;
  return part.frees ? inContext("one that needs no die")`a free slot` : undefined;
}

export function claimOption(owned: Owned<Claim>, chosen = false): Option {
  const blanks = blanksOf(owned.holder);
  const [name, effect] = [say(owned.part.label, blanks), claimEffect(owned)];
  const label = effect ? t`${name} (${effect})` : name;
  return { value: owned.part.id, label, description: say(owned.part.text, blanks), chosen };
}
