/** The first half of a move: the goal, the stake and the roll. */

import { barIf } from "../../../engine/bars.ts";
import type { PlayerId } from "../../../engine/seats.ts";
import type { ActionOf } from "../actions.ts";
import { LIMITS } from "../content.ts";
import type { Claim } from "../sheets/types.ts";
import type { Cat, State, Table } from "../state.ts";
import type { Bar, Turn } from "../terms.ts";
import { barUnmet, expire, type Held, partsOf, statusesOf } from "./kit.ts";
import { actingCat, barSceneless, catIf, catless, othersOf, who } from "./lookup.ts";

export function barMove(table: Table, player: PlayerId | undefined): Bar {
  const cat = catIf(table, player);
  if (!cat) return catless(table, player);
  const hold = statusesOf(table, cat).find(({ part }) => part.holdsBack);
  const waits = hold && othersOf(table, cat).some(({ fate }) => !fate);
  return (
    barSceneless(table) ??
    barIf(cat.fate, "doomed") ??
    barIf(cat.roll, "mid-move") ??
    (waits ? { why: "held-back", status: hold.part.id } : undefined)
  );
}

export function barStake({ pool }: Cat, dice: number): Bar {
  if (dice > pool) return { why: "too-few-dice", needed: dice, held: pool };
  return barIf(dice < 0, "negative-dice") ?? barIf(dice > LIMITS.stake, "stake-too-big");
}

export function claimsOf(table: Table, cat: Cat): Held<Claim>[] {
  return partsOf(table, cat, ({ claims }) => claims);
}

/** The claims that are the player's to make now. */
export function openClaims(table: Table, cat: Cat): Held<Claim>[] {
  return claimsOf(table, cat).filter((held) => held.part.made !== "always" && !barUnmet(held));
}

export function usualClaims(table: Table, cat: Cat): string[] {
  return openClaims(table, cat).flatMap(({ part }) => (part.made === "usually" ? part.id : []));
}

export interface Handful {
  /** Pool dice that are rolled. */
  readonly own: number;
  readonly total: number;
  readonly claims: readonly (Held<Claim> & { readonly dice: number })[];
}

/** What a stake comes to. Bonus dice need a pool die beside them, and are not used up without one. */
export function handful(table: Table, cat: Cat, stake: number, ids: readonly string[]): Handful {
  const own = Math.max(stake - Number(cat.edge === "disadvantage"), 0);
  const claims = claimsOf(table, cat)
    .filter(({ part }) => part.made === "always" || ids.includes(part.id))
    .filter((held) => !barUnmet(held) && (own > 0 || !held.part.dice))
    .map((held) => ({ ...held, dice: held.part.dice?.(held.holder) ?? 0 }));
  const advantage = Number(own > 0 && cat.edge === "advantage");
  return { own, claims, total: claims.reduce((sum, { dice }) => sum + dice, own + advantage) };
}

export function aim(state: State, goal: string, turn: Turn): void {
  turn.forbid(barMove(state, turn.actor));
  const cat = actingCat(state, turn);
  cat.aim = goal;
  turn.tell({ type: "aimed", who: who(cat), goal });
}

export function roll(state: State, action: ActionOf<"roll">, turn: Turn): void {
  const { goal, dice: staked, claims: ids = [] } = action;
  turn.forbid(barMove(state, turn.actor));
  const cat = actingCat(state, turn);
  turn.forbid(barStake(cat, staked));
  for (const id of ids) {
    const held = claimsOf(state, cat).find(({ part }) => part.id === id);
    turn.forbid(held ? barUnmet(held) : { why: "unlearned" });
  }

  const { own, total, claims } = handful(state, cat, staked, ids);
  const faces = turn.chance.roll(total);
  const harmsWay = cat.harmsWay || action.harmsWay === true;
  for (const { part, holder } of claims) part.effect?.({ ...holder, turn });
  turn.tell({
    type: "rolled",
    who: who(cat),
    goal,
    staked,
    faces,
    harmsWay,
    edge: staked > 0 ? cat.edge : undefined,
    claims: claims.map(({ part, holder, dice }) => ({
      id: part.id,
      dice,
      other: holder.other?.name,
    })),
    statuses: statusesOf(state, cat)
      .filter(({ part }) => part.atMove)
      .map(({ part, holder }) => ({ id: part.id, other: holder.other?.name })),
  });

  cat.pool -= staked;
  cat.roll = {
    prompt: turn.prompt,
    goal,
    faces,
    own,
    harmsWay,
    claims: claims.map(({ part }) => part.id),
  };
  cat.fresh = false;
  forgetNextMove(cat);
  expire(cat, "own-move");
  for (const other of othersOf(state, cat)) expire(other, "other-move");
}

export function forgetNextMove(cat: Cat): void {
  cat.harmsWay = false;
  delete cat.edge;
  delete cat.aim;
}
