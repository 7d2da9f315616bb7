/** A cat's last box. */
import type { Track } from "../sheets/types.ts";
import type { Cat, State, Table } from "../state.ts";
import type { Turn } from "../terms.ts";
import { removeCat } from "./bonds.ts";
import { isFull } from "./effects.ts";
import { tracksOf } from "./kit.ts";
import { actingCat, who } from "./lookup.ts";

function lastBox(track: Track | undefined): string {
  return track?.boxes.at(-1) ?? "";
}

export function fateOf(cat: Cat): string {
  return lastBox(tracksOf(cat).find(({ id }) => id === cat.fate?.track));
}

/** Dooms a cat whose last box is marked, and spares one whose box the MC has since erased. */
export function sealFate({ scene }: Table, cat: Cat, turn: Turn): void {
  const full = tracksOf(cat).filter((track) => isFull(cat, track));
  if (full.some(({ id }) => id === cat.fate?.track)) return;
  delete cat.fate;
  const fatal = full.find(({ ends }) => !ends || (ends === "with-scene" && !scene));
  if (!fatal) return;
  cat.fate = { track: fatal.id, prompt: turn.prompt };
  delete cat.roll;
  turn.tell({ type: "doomed", who: who(cat), box: lastBox(fatal) });
}

export function retire(state: State, story: string, turn: Turn): void {
  const cat = actingCat(state, turn);
  if (!cat.fate) turn.refuse({ why: "not-doomed" });
  turn.tell({ type: "retired", who: who(cat), box: fateOf(cat), story });
  removeCat(state, cat.player);
  state.bereaved.push(cat.player);
}
