import * as z from "zod";
import type { Sequel } from "../../engine/sequel.ts";
import { FreeText } from "../../engine/user-text.ts";
import type { Action } from "./actions.ts";
import type { Kitty, State } from "./state.ts";

/**
 * What carries over: kitties keep their sheets and experience, and start unhurt. The ids on those
 * sheets stay taken.
 */
export const sequel: Sequel<State, Kitty, Action> = {
  setting: ({ lastId }) => ({ lastId }),
  rested: ({
    player,
    name,
    look,
    human,
    attributes,
    talents,
    flaw,
    powers,
    owieLimit,
    experience,
  }) => ({
    ...{ player, name, look, human, attributes, talents, flaw, owieLimit, experience },
    powers: powers.map(({ borrowed: _, ...power }) => ({ ...power, used: false })),
    ...{ treats: 0, freeTreats: 0, owies: 0, injuries: 0, freshInjuries: 0 },
    ...{ bonusDice: 0, penaltyDice: 0, unableToAct: false },
  }),
  settingText: {},
  characterText: {
    ...{ name: FreeText, look: FreeText, human: FreeText, flaw: FreeText },
    talents: z.array(z.object({ name: FreeText })),
    powers: z.array(z.object({ name: FreeText, features: z.array(FreeText) })),
  },
};
