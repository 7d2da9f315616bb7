/** The ids of the steps that other steps and commands lead to. */
import type { Kitty } from "../state.ts";

export const MY_KITTY = "kitty";
export const SHEET = "sheet";
export const SWAP = "swap";
export const ANSWER = "answer";
export const ROLL = "roll";
export const TREAT = "treat";
export const HEAL = "heal";
/** Whichever question about a roll is next for the viewer. */
export const NEXT_QUESTION = "question";

export const GM_PANEL = "gm";
export const CALL = "call";
export const CARE = "care";
export const FOES = "foes";
export const ADD_FOE = "add-foe";
export const NEXT_SCENE = "next-scene";
export const END_EPISODE = "end-episode";
export const LAST_CALL = "last-call";
export const EXPERIENCE = "experience";

/** The id of a question about one kitty. */
export function questionId(
  question: "injury" | "keep" | "reroll" | "bonus" | "trouble" | "rule" | "grow" | "review",
  { player }: Kitty,
): string {
  return `${question}.${player}`;
}
