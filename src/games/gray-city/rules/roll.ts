/** The first half of a move: the goal, the stake and the roll. */

import { refuseIf } from "../../../engine/guards.ts";
import type { PlayerId } from "../../../engine/seats.ts";
import type { ActionOf } from "../actions.ts";
import { LIMITS } from "../content.ts";
import type { GuardResult } from "../refusals.ts";
import type { Claim, Status } from "../sheets/types.ts";
import type { Cat, PublicState, State } from "../state.ts";
import type { RuleContext } from "./context.ts";
import { expire, guardNeeds, type Owned, partsOf, statusesOf } from "./kit.ts";
import { actingCat, catIf, catless, guardScene, othersOf, who, whoInFull } from "./lookup.ts";

/** What makes a cat wait for someone else's move, while there is anyone else. */
export function holdOn(state: PublicState, cat: Cat): Owned<Status> | undefined {
  if (othersOf(state, cat).every(({ fate }) => fate)) return undefined;
  return statusesOf(state, cat).find(({ part }) => part.holdsBack);
}

export function guardMove(state: PublicState, player: PlayerId | undefined): GuardResult {
  const cat = catIf(state, player);
  if (!cat) return catless(state, player);
  const hold = holdOn(state, cat);
  return (
    guardScene(state) ??
    refuseIf(cat.fate, "doomed") ??
    refuseIf(cat.roll, "mid-move") ??
    (hold && { why: "must-wait", status: hold.part.id })
  );
}

export function guardStake({ pool }: Cat, dice: number): GuardResult {
  if (dice > pool) return { why: "too-few-dice", needed: dice, available: pool };
  return refuseIf(dice < 0, "negative-dice") ?? refuseIf(dice > LIMITS.stake, "stake-too-big");
}

export function claimsOf(state: PublicState, cat: Cat): Owned<Claim>[] {
  return partsOf(state, cat, ({ claims }) => claims);
}

/** The claims that are the player's to make now. */
export function openClaims(state: PublicState, cat: Cat): Owned<Claim>[] {
  return claimsOf(state, cat).filter((owned) => owned.part.made !== "always" && !guardNeeds(owned));
}

export function usualClaims(state: PublicState, cat: Cat): string[] {
  return openClaims(state, cat).flatMap(({ part }) => (part.made === "usually" ? part.id : []));
}

export interface Handful {
  /** Pool dice that are rolled. */
  readonly own: number;
  readonly total: number;
  readonly claims: readonly (Owned<Claim> & { readonly dice: number })[];
}

/** What a stake comes to. Bonus dice need a pool die beside them, and are not used up without one. */
export function handful(
  state: PublicState,
  cat: Cat,
  stake: number,
  ids: readonly string[],
): Handful {
  const own = Math.max(stake - Number(cat.edge === "disadvantage"), 0);
  const claims = claimsOf(state, cat)
    .filter(({ part }) => part.made === "always" || ids.includes(part.id))
    .filter((owned) => !guardNeeds(owned) && (own > 0 || !owned.part.dice))
    .map((owned) => ({ ...owned, dice: owned.part.dice?.(owned.holder) ?? 0 }));
  const advantage = Number(own > 0 && cat.edge === "advantage");
  return { own, claims, total: claims.reduce((sum, { dice }) => sum + dice, own + advantage) };
}

/** Whether the table has heard of a cat's next move. */
export function isAnnounced({ aim, asked }: Cat): boolean {
  return aim !== undefined || asked !== undefined;
}

export function aim(state: State, goal: string, context: RuleContext): void {
  context.forbid(guardMove(state, context.actor));
  const cat = actingCat(state, context);
  context.emit({ type: "aimed", who: who(cat), goal, again: isAnnounced(cat) });
  cat.aim = goal;
}

export function roll(state: State, action: ActionOf<"roll">, context: RuleContext): void {
  const { dice: staked, claims: ids = [] } = action;
  context.forbid(guardMove(state, context.actor));
  const cat = actingCat(state, context);
  const goal = action.keepsAim ? (cat.aim ?? "") : action.goal;
  context.forbid(guardStake(cat, staked));
  for (const id of ids) {
    const owned = claimsOf(state, cat).find(({ part }) => part.id === id);
    context.forbid(owned ? guardNeeds(owned) : { why: "unlearned" });
  }

  const { own, total, claims } = handful(state, cat, staked, ids);
  const claimed = claims.map(({ part }) => part.id);
  const faces = context.chance.roll(total);
  const harmsWay = cat.harmsWay || action.harmsWay === true;
  for (const { part, holder } of claims) part.effect?.({ ...holder, context });
  context.emit({
    type: "rolled",
    who: whoInFull(cat, claimed),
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
    aimed: isAnnounced(cat),
  });

  cat.pool -= staked;
  cat.roll = {
    prompt: context.prompt,
    goal,
    faces,
    own,
    harmsWay,
    claims: claimed,
  };
  cat.fresh = false;
  if (claims.some(({ part }) => cat.moves.includes(part.id))) cat.hasUsed = true;
  forgetNextMove(cat);
  expire(cat, "own-move");
  for (const other of othersOf(state, cat)) expire(other, "other-move");
}

export function forgetNextMove(cat: Cat): void {
  cat.harmsWay = false;
  delete cat.edge;
  delete cat.aim;
  delete cat.asked;
  delete cat.ruled;
}
