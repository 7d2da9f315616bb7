import { act, form, textField } from "../../../engine/controls.ts";
import type { Prompt } from "../../../engine/seats.ts";
import { LIMITS } from "../content.ts";
import type { View } from "../view.ts";
import { type Step, step } from "./step.ts";

/** Until this many scenes are played, ending the story is tucked away in the menu. */
const SHORTEST_STORY = 3;

export function lastCallStep(view: View, prompt: Prompt): Step {
  const isRipe = view.phase.name === "election" && view.scenes >= SHORTEST_STORY;
  return step(view, "last-call", {
    prompt,
    label: "End the story",
    tone: "blue",
    place: isRipe || view.shortHanded ? "next" : "menu",
    open: () => act({ type: "last-call" }),
  });
}

export function voteSteps(view: View, prompt: Prompt): Step[] {
  return [
    step(view, "agree", {
      prompt,
      label: "That's the end",
      tone: "green",
      place: "next",
      due: true,
      open: () => act({ type: "vote", agree: true }),
    }),
    step(view, "play-on", {
      prompt,
      label: "Play on",
      tone: "blue",
      place: "next",
      open: () => act({ type: "vote", agree: false }),
    }),
  ];
}

export function epilogueStep(view: View, prompt: Prompt): Step {
  const story = textField({
    key: "story",
    label: "What becomes of your kitten?",
    hint: "Leave it empty if you would rather tell it in chat.",
    limit: LIMITS.epilogue,
    example: "A lighthouse keeper takes me home, and I never fear rats again",
    long: true,
    optional: true,
  });
  return step(view, "epilogue", {
    prompt,
    label: "Tell my epilogue",
    tone: "green",
    place: "next",
    due: true,
    open: () =>
      form("Your forever home", [story], ({ text }) =>
        act({ type: "epilogue", story: text("story") }),
      ),
  });
}
