/** A guard says why something may not be done now. Rules refuse by the guards that steps are offered by. */

import { refuse } from "./controls.ts";
import type { Refuse, Step } from "./flow.ts";
import type { GameTypes } from "./game.ts";
import { explainSeatRefusal, isSeatRefusal, type SeatRefusal } from "./seating.ts";
import { Markdown } from "./text.ts";
import type { Plain } from "./words.ts";

export function refuseIf<const Why extends string>(
  condition: unknown,
  why: Why,
): { why: Why } | undefined {
  return condition ? { why } : undefined;
}

export interface GuardedSteps<T extends GameTypes> {
  /** A step that is disabled whenever the rules would refuse it. */
  step(
    id: string,
    refusal: T["refusal"] | SeatRefusal | undefined,
    rest: Omit<Step<T["action"]>, "id" | "disabledReason">,
  ): Step<T["action"]>;
  refused(refusal: T["refusal"] | SeatRefusal): Refuse;
}

/** Lets screens use a game's guards, put in that game's words. */
export function guardedSteps<T extends GameTypes>(
  explain: (refusal: T["refusal"]) => Markdown,
  hostTitle: Plain,
): GuardedSteps<T> {
  const reason = (refusal: T["refusal"] | SeatRefusal): Markdown =>
    isSeatRefusal(refusal) ? explainSeatRefusal(refusal, hostTitle) : explain(refusal);
  return {
    // Every press lists dozens of steps. They share one shape, and few reasons are ever shown.
    step: (id, refusal, { prompt, label, tone, place, due, unhurried, timely, open }) => ({
      id,
      prompt,
      label,
      tone,
      place,
      due,
      unhurried,
      timely,
      disabledReason: refusal && new Markdown((language) => reason(refusal).in(language)),
      open,
    }),
    refused: (refusal) => refuse(reason(refusal)),
  };
}
