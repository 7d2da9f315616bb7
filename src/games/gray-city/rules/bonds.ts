import { refuseIf } from "../../../engine/guards.ts";
import type { PlayerId } from "../../../engine/seats.ts";
import type { GuardResult } from "../refusals.ts";
import { isHomebrew } from "../sheets/homebrew.ts";
import { SHEETS, sheetOf, statusNamed } from "../sheets/index.ts";
import type { Cat, PublicState, State } from "../state.ts";
import type { RuleContext } from "./context.ts";
import { give, lift } from "./effects.ts";
import {
  actingCat,
  catIf,
  catless,
  isAtHand,
  namedCat,
  othersOf,
  who,
  whoInFull,
} from "./lookup.ts";

type Bonder = Pick<Cat, "player" | "sheet">;

/**
 * Whether another cat of this sheet has that bond already. Two cats can share a sheet once one has
 * come back, but no cat can be the muse of both.
 */
function isSpokenFor(state: PublicState, cat: Bonder, player: PlayerId): boolean {
  return othersOf(state, cat).some(({ sheet, bond }) => sheet === cat.sheet && bond === player);
}

export function partnersFor(state: PublicState, cat: Bonder): Cat[] {
  return othersOf(state, cat).filter(
    ({ fate, player }) => !fate && !isSpokenFor(state, cat, player),
  );
}

/**
 * Who may choose a bond. A bond can change until play begins, and after that only when the other
 * cat is gone.
 */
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
  const cat = actingCat(state, context);
  context.forbid(refuseIf(isSpokenFor(state, cat, player), "spoken-for"));
  tie(state, cat, namedCat(state, player, context), context);
}

/** A player leaves their bond to chance. */
export function bondByChance(state: State, context: RuleContext): void {
  context.forbid(guardBond(state, context.actor));
  drawBond(state, actingCat(state, context), context);
}

/** Leaves a bond that is still open to chance, and says whether that changed anything. */
export function bondAtRandom(state: State, cat: Cat, context: RuleContext): boolean {
  if (cat.bond || guardBond(state, cat.player)) return false;
  if (cat.bondWaits && partnersHere(state, cat, context).length === 0) return false;
  drawBond(state, cat, context);
  return true;
}

function partnersHere(state: State, cat: Cat, context: RuleContext): Cat[] {
  return partnersFor(state, cat).filter(
    (other) => context.older?.bondsToAway || isAtHand(other, context),
  );
}

/**
 * Bonds a cat to one whose player is here. With none, the bond stays open, since it lasts the whole
 * story and whoever is away may not come back.
 */
function drawBond(state: State, cat: Cat, context: RuleContext): void {
  const partners = partnersHere(state, cat, context);
  if (partners.length > 0) tie(state, cat, context.chance.pick(partners), context);
  else {
    context.forbid(refuseIf(cat.bond, "no-change"));
    cat.bondWaits = true;
    context.emit({ type: "bond-left-open", who: who(cat) });
  }
}

export function bondTheRest(state: State, context: RuleContext): void {
  for (const cat of state.cats) bondAtRandom(state, cat, context);
}

function tie(state: State, cat: Cat, partner: Cat, context: RuleContext): void {
  const { gives } = sheetOf(cat).bond;
  const last = catIf(state, cat.bond);
  // A protégé from an earlier game needs the symbol to reach their hidden dice.
  if (!gives.outlasts || !last?.hidden) lift(last, gives);
  cat.bond = partner.player;
  delete cat.bondWaits;
  give(partner, gives, cat);
  context.emit({ type: "bonded", who: whoInFull(cat), partner: who(partner) });
}

/** Takes a cat out of the story, with every tie to it. */
export function removeCat(state: State, player: PlayerId): void {
  state.cats = state.cats.filter((cat) => cat.player !== player);
  for (const cat of state.cats) {
    if (cat.bond === player) delete cat.bond;
    cat.statuses = cat.statuses.flatMap((status) => {
      if (status.by !== player) return status;
      const hasHistory = state.stage !== "lobby" || cat.hidden > 0;
      return hasHistory && statusNamed(status.id).outlasts ? { id: status.id } : [];
    });
  }
}

/** Gives a cat who has come back those of its ties that still have another end. */
export function retie(state: State, cat: Cat): void {
  const partner = partnersFor(state, cat).find(({ player }) => player === cat.bond);
  if (partner) give(partner, sheetOf(cat).bond.gives, cat);
  else delete cat.bond;

  cat.statuses = cat.statuses.flatMap((entry) => {
    const status = statusNamed(entry.id);
    const giver = catIf(state, entry.by);
    const lapsed = status.outlasts ? { id: entry.id } : [];
    if (!entry.by) return entry;
    if (!giver || status.uses?.some(({ due }) => due)) return lapsed;
    // The only homebrew status that one cat gives another is a bond's.
    if (!isHomebrew(status.id) && !SHEETS.some(({ bond }) => bond.gives === status)) return entry;
    if (giver.bond || sheetOf(giver).bond.gives.id !== status.id) return lapsed;
    giver.bond = cat.player;
    return entry;
  });
  // Only its muse can give an Acro-cat's moves back, so a doubt can't outlive the bond.
  if (!cat.bond) cat.statuses = cat.statuses.filter(({ id }) => !statusNamed(id).mutes);
}
