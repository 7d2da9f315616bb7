import { act, button, form, panel, textField } from "../../../engine/controls.ts";
import type { Prompt } from "../../../engine/seats.ts";
import { lines, md } from "../../../engine/text.ts";
import { t } from "../../../engine/words.ts";
import { LIMITS } from "../content.ts";
import type { View } from "../view.ts";
import { isTimeToEnd } from "./pacing.ts";
import { asButton, type Step, step } from "./step.ts";
import { ownKitten } from "./wording.ts";

export function lastCallStep(view: View, prompt: Prompt): Step {
  // With too few kittens, ending is all that those at the table can do.
  const isOnlyWay = view.shortHanded && ownKitten(view) !== undefined;
  return step(view, "last-call", {
    prompt,
    label: t`End the story`,
    tone: isTimeToEnd(view) ? "green" : isOnlyWay ? "blue" : "grey",
    place: isOnlyWay ? "next" : "menu",
    open: () => act({ type: "last-call" }),
  });
}

export function voteSteps(view: View, { prompt }: NonNullable<View["lastCall"]>): Step[] {
  const answers = [
    step(view, "agree", {
      prompt,
      label: t`That's the end`,
      tone: "green",
      place: "link",
      open: () => act({ type: "vote", agree: true }),
    }),
    step(view, "play-on", {
      prompt,
      label: t`Play on`,
      tone: "blue",
      place: "link",
      open: () => act({ type: "vote", agree: false }),
    }),
  ];
  const conflict = view.phase.name === "scene" && view.phase.conflict;
  const text = lines(
    md`If everyone agrees, the epilogue follows. To go on another day, choose **Play on**: the game keeps.`,
    conflict && md`Ending drops the open conflict.`,
  );
  return [
    step(view, "play-on", {
      id: "vote",
      prompt,
      label: t`Vote`,
      tone: "green",
      place: "next",
      due: !view.refusals.agree,
      open: () =>
        panel(
          { title: t`Is that the end?`, text },
          answers.map((answer) => asButton(answer)),
        ),
    }),
    ...answers,
  ];
}

export function epilogueStep(view: View, prompt: Prompt): Step {
  const story = textField({
    key: "story",
    label: t`What becomes of your kitten?`,
    limit: LIMITS.epilogue,
    example: t`A lighthouse keeper takes me home, and I never fear rats again`,
    long: true,
    optional: true,
  });
  return step(view, "epilogue", {
    prompt,
    label: t`Tell my epilogue`,
    tone: "green",
    place: "next",
    due: true,
    open: () =>
      panel(
        {
          title: t`Your forever home`,
          text: md`Tell the table who adopts your kitten, and what school has taught it.`,
        },
        [
          button("told", t`I have told it`, "green", () => act({ type: "epilogue", story: "" })),
          button("write", t`Write it down`, "blue", () =>
            form(t`Your forever home`, [story], ({ text }) =>
              act({ type: "epilogue", story: text("story") }),
            ),
          ),
        ],
      ),
  });
}
