/** A cat's last box. */
import type { Track } from "../sheets/types.ts";
import type { Cat, PublicState, State } from "../state.ts";
import type { RuleContext } from "../types.ts";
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
export function sealFate({ scene }: PublicState, cat: Cat, context: RuleContext): void {
  const full = tracksOf(cat).filter((track) => isFull(cat, track));
  if (full.some(({ id }) => id === cat.fate?.track)) return;
  delete cat.fate;
  const fatal = full.find(({ ends }) => !ends || (ends === "with-scene" && !scene));
  if (!fatal) return;
  cat.fate = { track: fatal.id, prompt: context.prompt };
  delete cat.roll;
  context.emit({ type: "doomed", who: who(cat), box: lastBox(fatal) });
}

export function retire(state: State, story: string, context: RuleContext): void {
  const cat = actingCat(state, context);
  if (!cat.fate) context.refuse({ why: "not-doomed" });
  context.emit({ type: "retired", who: who(cat), box: fateOf(cat), story });
  removeCat(state, cat.player);
  state.bereaved.push(cat.player);
}
