import type { z } from "zod";

/** What a finished game hands on to the next. A game without this has no sequels. */
export interface Sequel<State, Character, Action> {
  /** The fields of the state that carry over. Everyone may read them. */
  setting(state: State): Partial<State>;
  /** As it would start a new game. It names no other player. */
  rested(character: Character): Character;
  /** Where each of those two holds `FreeText`, so that erasing finds it. */
  readonly settingText: z.ZodRawShape;
  readonly characterText: z.ZodRawShape;
  /** The actions that set up the host's secrets again, for that same host alone. */
  secrets?(state: State): readonly Action[];
}
