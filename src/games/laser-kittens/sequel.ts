import * as z from "zod";
import type { Sequel } from "../../engine/sequel.ts";
import { FreeText } from "../../engine/user-text.ts";
import type { Action } from "./actions.ts";
import { HOUSE_SUBJECT } from "./authorship.ts";
import type { Kitten, State } from "./state.ts";

const Lines = z.array(FreeText);

/** What carries over: the same house, and kittens who will be dealt new cards. */
export const sequel: Sequel<State, Kitten, Action> = {
  setting: ({ house }) => ({ house }),
  rested: ({ gift: _, ...kitten }) => ({ ...kitten, hand: [], laser: [] }),
  settingText: { house: z.object({ situations: Lines, npcs: Lines }) },
  subjectAt: () => HOUSE_SUBJECT,
  characterText: { name: FreeText, description: FreeText, cry: FreeText, power: FreeText },
};
