/** A cat's last box. */

import { keepCharacter } from "../../../engine/seating.ts";
import type { Box } from "../events.ts";
import type { Cat, PublicState, State } from "../state.ts";
import { removeCat } from "./bonds.ts";
import type { RuleContext } from "./context.ts";
import { isFull, marked } from "./effects.ts";
import { tracksOf } from "./kit.ts";
import { actingCat, whoInFull } from "./lookup.ts";

/** The last box that has doomed a cat, if one has. */
export function fateOf(cat: Cat): Box | undefined {
  return cat.fate && { track: cat.fate.track, number: marked(cat, { id: cat.fate.track }) };
}

/** Whether a cat's last box is marked on a track that gives it until the scene ends. */
export function isDying(cat: Cat): boolean {
  return (
    !cat.fate && tracksOf(cat).some((track) => track.ends === "with-scene" && isFull(cat, track))
  );
}

/** Dooms a cat whose last box is marked, and spares one whose box the MC has since erased. */
export function sealFate(
  { scene }: Pick<PublicState, "scene">,
  cat: Cat,
  context: RuleContext,
): void {
  const full = tracksOf(cat).filter((track) => isFull(cat, track));
  if (full.some(({ id }) => id === cat.fate?.track)) return;
  delete cat.fate;
  const fatal = full.find(({ ends }) => !ends || (ends === "with-scene" && !scene));
  if (!fatal) return;
  cat.fate = { track: fatal.id, prompt: context.prompt };
  delete cat.roll;
  context.emit({
    type: "doomed",
    who: whoInFull(cat),
    box: { track: fatal.id, number: fatal.boxes.length },
  });
}

export function retire(state: State, story: string, context: RuleContext): void {
  const cat = actingCat(state, context);
  const box = fateOf(cat) ?? context.refuse({ why: "not-doomed" });
  context.emit({ type: "retired", who: whoInFull(cat), box, story });
  keepCharacter(state, cat, context.prompt, { retired: true });
  removeCat(state, cat.player);
  state.bereaved.push(cat.player);
}
