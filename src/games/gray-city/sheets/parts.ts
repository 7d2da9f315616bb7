/** Parts that several sheets share. */
import { inContext, t, type Words } from "../../../engine/words.ts";
import { erase, give, marked } from "../rules/effects.ts";
import { othersOf } from "../rules/lookup.ts";
import type { Cat } from "../state.ts";
import type { Choice, Claim, Holder, Need, Slot, Special, Status, Track, Use } from "./types.ts";

export const GOAL = "goal";
export const HARM = "harm";
export const STEP_IN = "step-in";

export const FELL_SHORT: Status = {
  id: "fell-short",
  label: inContext("said of a cat")`fell short of the last goal`,
  standing: true,
  ends: ["own-move", "scene"],
};

export function goalSlot(label: Words): Slot {
  return {
    id: GOAL,
    label,
    filled: { text: t`You reach your goal.`, mc: t`Say what happens as {cat} succeeds.` },
    empty: {
      text: t`You fall short: the MC makes you choose between evils, or makes things worse.`,
      news: t`{cat} falls short`,
      mc: t`Make {cat} choose between evils, or make things worse for them.`,
      effect: ({ cat }) => give(cat, FELL_SHORT),
    },
  };
}

export function harmTrack(...boxes: Words[]): Track {
  return { id: HARM, name: t`Harm`, boxes };
}

export function harmSlot(track: Track): Slot {
  return {
    id: HARM,
    label: t`I get out unscathed`,
    filled: { text: t`You are not hurt.` },
    track,
    when: ({ cat }) => cat.roll?.harmsWay ?? false,
  };
}

export function marksOn(track: Pick<Track, "id">, least: number, text: Words): Need {
  return { holds: ({ cat }) => marked(cat, track) >= least, text };
}

function anyMark(track: Track): Need {
  return marksOn(track, 1, t`That works only while a box of ${track.name} is marked.`);
}

/** Erases boxes when the story calls for it. */
export function recovery(track: Track, count: number | "all", use: Use): Use {
  return {
    needs: [anyMark(track)],
    effect: ({ cat, context }) => erase(cat, track, count, context),
    ...use,
  };
}

export function healing(harm: Track, dice: number): Use {
  return recovery(harm, 1, {
    id: "heal",
    label: t`Heal`,
    text: t`Erase your latest box of Harm.`,
    news: t`{cat} licks their wounds.`,
    cost: { dice },
    time: "opening",
    once: "scene",
  });
}

type Named = Pick<Special, "id" | "name" | "text" | "relies" | "ruling">;

/** A special move that is one button, under the move's own name. */
export function usedMove(move: Named, use: Omit<Use, "id" | "label" | "text">): Special {
  return { ...move, uses: [{ id: move.id, label: move.name, text: move.text, ...use }] };
}

/** A special move that is claimed before a roll, under the move's own name. */
export function claimedMove(move: Named, claim: Omit<Claim, "id" | "label">): Special {
  return { ...move, claims: [{ id: move.id, label: move.name, ...claim }] };
}

export const SUPPORTING: Choice = { value: "npc", label: t`a supporting character` };

export function otherCats({ state, cat }: Holder): Cat[] {
  return othersOf(state, cat);
}
