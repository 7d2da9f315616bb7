import { refuseIf } from "../../../engine/guards.ts";
import type { PlayerId } from "../../../engine/seats.ts";
import type { GuardResult } from "../refusals.ts";
import { sheetNamed, statusNamed } from "../sheets/index.ts";
import type { Cat, PublicState, State } from "../state.ts";
import type { RuleContext } from "./context.ts";
import { give, lift } from "./effects.ts";
import { actingCat, catIf, catless, namedCat, othersOf, who } from "./lookup.ts";

export function partnersFor(state: PublicState, cat: Cat): Cat[] {
  return othersOf(state, cat).filter(({ fate }) => !fate);
}

/** A bond can change until play begins, and after that only when the other cat is gone. */
export function guardBond(state: PublicState, player: PlayerId | undefined): GuardResult {
  const cat = catIf(state, player);
  if (!cat) return catless(state, player);
  return (
    refuseIf(cat.fate, "doomed") ??
    refuseIf(cat.bond && state.stage !== "lobby", "bond-is-set") ??
    refuseIf(partnersFor(state, cat).length === 0, "nobody-to-bond")
  );
}

export function chooseBond(state: State, player: PlayerId, context: RuleContext): void {
  context.forbid(
    guardBond(state, context.actor) ?? refuseIf(player === context.actor, "bond-with-self"),
  );
  tie(state, actingCat(state, context), namedCat(state, player, context), context);
}

export function bondAtRandom(state: State, cat: Cat, context: RuleContext): boolean {
  if (cat.bond || guardBond(state, cat.player)) return false;
  tie(state, cat, context.chance.pick(partnersFor(state, cat)), context);
  return true;
}

function tie(state: State, cat: Cat, partner: Cat, context: RuleContext): void {
  const { gives } = sheetNamed(cat.sheet).bond;
  lift(catIf(state, cat.bond), gives);
  cat.bond = partner.player;
  give(partner, gives, cat);
  context.emit({ type: "bonded", who: who(cat), partner: who(partner) });
}

/** Takes a cat out of the story, with every tie to it. */
export function removeCat(state: State, player: PlayerId): void {
  state.cats = state.cats.filter((cat) => cat.player !== player);
  for (const cat of state.cats) {
    if (cat.bond === player) delete cat.bond;
    cat.statuses = cat.statuses.flatMap((status) => {
      if (status.by !== player) return status;
      return state.stage !== "lobby" && statusNamed(status.id).outlasts ? { id: status.id } : [];
    });
  }
}
