import { goto } from "../../../engine/controls.ts";
import type { Game, GameTypes } from "../../../engine/game.ts";
import type { Direction } from "../../../engine/script.ts";
import type { BaseView } from "../../../engine/seats.ts";
import { t } from "../../../engine/words.ts";
import { STEP } from "../../core/model/step-ids.ts";

/** For a game that says nothing of how a plan is run: each scene is read out, and leads to the next. */
export function plainDirection({
  commands,
}: Game): Direction<BaseView, GameTypes["action"], GameTypes["event"]> {
  return {
    sceneOf: () => undefined,
    pace: () => "played",
    tools: { step: STEP.more, label: t`More` },
    moveOn: (view, title) => (title ? commands.startScene?.(view, title) : undefined),
    finish: () => goto(STEP.end),
    finishLabel: t`End the story`,
  };
}
