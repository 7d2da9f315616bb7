/** How the scene card runs an episode. */

import * as z from "zod";
import { act, choiceField, goto } from "../../engine/controls.ts";
import { isSameName } from "../../engine/names.ts";
import { nextInTurn } from "../../engine/plan.ts";
import type { Direction, Guidance, Rolls, SuggestedRoll } from "../../engine/script.ts";
import { bold, clip, lines, md } from "../../engine/text.ts";
import { userText } from "../../engine/user-text.ts";
import { t } from "../../engine/words.ts";
import { type Action, Difficulty } from "./actions.ts";
import { ATTRIBUTE_NAMES, ATTRIBUTES, DIFFICULTY, LIMITS } from "./content.ts";
import type { Event } from "./events.ts";
import { calledKitties, canAnyoneRoll } from "./rules/check.ts";
import { isWaiting } from "./rules/lookup.ts";
import { sceneOf } from "./rules/plan.ts";
import { difficultyField } from "./screens/fields.ts";
import { SUGGESTED_COST } from "./screens/growth.ts";
import { EXPERIENCE, GM_PANEL, NEXT_QUESTION } from "./screens/ids.ts";
import { isPlayedOut, sceneFoes } from "./screens/pace.ts";
import { AttributeName, type State } from "./state.ts";
import { startScene } from "./typed/episodes.ts";
import type { FoeView, View } from "./view.ts";

const Numbers = z.object({
  attribute: AttributeName,
  difficulty: Difficulty.optional(),
  against: userText(t`A name`, LIMITS.name, { isPrivate: true })
    .optional()
    .describe("A foe or Disaster, whose own difficulty counts."),
  gentle: z.boolean().optional().describe("A success gives the foe no Owie."),
  alone: z.boolean().optional().describe("One kitty rolls, in place of all."),
});

function foeNamed({ foes }: View, name: string | undefined): FoeView | undefined {
  return foes.find((foe) => name !== undefined && isSameName(foe.name, name));
}

const rolls: Rolls<View, Action, Event> = {
  key: "rolls",
  addLabel: t`Add a roll`,
  fields: Numbers.shape,
  questions: [
    choiceField({
      key: "attribute",
      label: t`What do they roll?`,
      options: ATTRIBUTES.map((value) => ({ value, label: ATTRIBUTE_NAMES[value] })),
    }),
    difficultyField("difficulty", t`How hard is it?`, DIFFICULTY.typical),
  ],
  read: ({ text }) => ({ attribute: text("attribute"), difficulty: Number(text("difficulty")) }),
  details(roll) {
    const { attribute, against, alone, difficulty = DIFFICULTY.typical } = Numbers.parse(roll);
    const check = against
      ? t`${ATTRIBUTE_NAMES[attribute]}, against ${against}`
      : t`${ATTRIBUTE_NAMES[attribute]} ${difficulty}+`;
    return alone ? t`${check}, one kitty` : check;
  },
  call(view, roll, last, preferred) {
    const { attribute, against, alone, difficulty, gentle } = Numbers.parse(roll);
    const foe = foeNamed(view, against);
    if (view.phase !== "scene" || (against && foe?.defeated !== false)) return undefined;
    const action = {
      type: "call",
      attribute,
      goal: roll.goal,
      ...(foe ? { foe: foe.id, gentle } : { difficulty }),
    } as const;
    const able = calledKitties(view, action).filter(({ player }) => !view.away?.includes(player));
    const player = alone ? nextInTurn(able, last, preferred)?.player : undefined;
    if (able.length === 0) return undefined;
    return {
      action: { ...action, player },
      who: player ? [player] : able.map((kitty) => kitty.player),
    };
  },
  stands(view, { against, gentle }: SuggestedRoll) {
    const foe = foeNamed(view, against);
    return foe?.kind === "foe" && !gentle ? !foe.defeated : undefined;
  },
  resultsIn: (event) =>
    event.type === "resolved" && event.source?.call !== undefined
      ? [{ player: event.source.player, won: event.successes > 0 }]
      : [],
};

const MANNERS = { cute: t`With charm`, cunning: t`With cleverness`, fierce: t`With force` };

const guidance: Guidance<View, Action, Event> = {
  // It is against a foe who stands in the scene, or else as hard as the scene makes that attribute.
  approaches: ATTRIBUTES.map((attribute) => ({
    id: attribute,
    label: MANNERS[attribute],
    terms(view, scene) {
      const foe = sceneFoes(view).findLast(({ kind, defeated }) => kind === "foe" && !defeated);
      if (foe) return { attribute, against: foe.name, alone: true };
      const like = scene
        .map((roll) => Numbers.parse(roll))
        .find((roll) => roll.attribute === attribute && !roll.against);
      return { attribute, difficulty: like?.difficulty, alone: true };
    },
  })),
  answer({ kitties }) {
    const {
      player = "",
      review,
      experience = 0,
    } = kitties.find((it) => it.review !== undefined || it.request) ?? {};
    if (!player) return undefined;
    if (review !== undefined) return { type: "review", player, stays: true };
    return experience >= SUGGESTED_COST
      ? { type: "grow", player, cost: SUGGESTED_COST }
      : { type: "drop-request", player };
  },
};

export const direction: Direction<View, Action, Event> = {
  rolls,
  guidance,
  sceneOf: (state) => sceneOf(state as State),
  pace(view) {
    if (view.phase === "opening" && view.episode.awaitsScene === "ready") return "between";
    if (view.phase !== "scene" || view.kitties.length === 0 || view.kitties.some(isWaiting))
      return "busy";
    return isPlayedOut(view) || !canAnyoneRoll(view) ? "played" : "playing";
  },
  tools: { step: GM_PANEL, label: t`Roll for their own idea` },
  moveOn(view, title, names) {
    const leaving = names.flatMap((name) => foeNamed(view, name)?.id ?? []);
    if (view.phase === "opening") return act({ type: "first-scene", title });
    if (!title)
      return leaving.length > 0 ? act({ type: "leave-behind", foes: leaving }) : undefined;
    const intent = startScene(view, title);
    return intent.kind === "act" && intent.action.type === "next-scene"
      ? act({ ...intent.action, leaving })
      : intent;
  },
  finish: () => act({ type: "end-episode", isTold: true }, goto(EXPERIENCE)),
  finishLabel: t`End the episode`,
  complications: ({ kitties }) =>
    kitties.flatMap(({ player, check }) =>
      check?.awaits === "complication"
        ? {
            player,
            prompt: check.prompt,
            take: (text: string) =>
              act(
                { type: "complication", player, choice: { kind: "other", text } } as const,
                goto(NEXT_QUESTION),
              ),
          }
        : [],
    ),
  ties: ({ kitties }) =>
    lines(
      ...kitties.map(
        (kitty) => kitty.human && md`${bold(kitty)}'s human: ${clip(kitty.human, 40)}`,
      ),
    ),
};
