import { barIf } from "../../../engine/bars.ts";
import type { PlayerId } from "../../../engine/seats.ts";
import { sheetNamed, statusNamed } from "../sheets/index.ts";
import type { Cat, State, Table } from "../state.ts";
import type { Bar, Turn } from "../terms.ts";
import { give, lift } from "./effects.ts";
import { actingCat, catIf, catless, namedCat, othersOf, who } from "./lookup.ts";

export function partnersFor(table: Table, cat: Cat): Cat[] {
  return othersOf(table, cat).filter(({ fate }) => !fate);
}

/** A bond can change until play begins, and after that only when the other cat is gone. */
export function barBond(table: Table, player: PlayerId | undefined): Bar {
  const cat = catIf(table, player);
  if (!cat) return catless(table, player);
  return (
    barIf(cat.fate, "doomed") ??
    barIf(cat.bond && table.stage !== "lobby", "bond-is-set") ??
    barIf(partnersFor(table, cat).length === 0, "nobody-to-bond")
  );
}

export function chooseBond(state: State, player: PlayerId, turn: Turn): void {
  turn.forbid(barBond(state, turn.actor) ?? barIf(player === turn.actor, "bond-with-self"));
  tie(state, actingCat(state, turn), namedCat(state, player, turn), turn);
}

export function bondAtRandom(state: State, cat: Cat, turn: Turn): boolean {
  if (cat.bond || barBond(state, cat.player)) return false;
  tie(state, cat, turn.chance.pick(partnersFor(state, cat)), turn);
  return true;
}

function tie(state: State, cat: Cat, partner: Cat, turn: Turn): void {
  const { gives } = sheetNamed(cat.sheet).bond;
  lift(catIf(state, cat.bond), gives);
  cat.bond = partner.player;
  give(partner, gives, cat);
  turn.tell({ type: "bonded", who: who(cat), partner: who(partner) });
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
