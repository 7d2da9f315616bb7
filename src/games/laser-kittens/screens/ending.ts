import { act, form, panel, textField } from "../../../engine/controls.ts";
import type { Prompt } from "../../../engine/seats.ts";
import { lines, md } from "../../../engine/text.ts";
import { t } from "../../../engine/words.ts";
import { LIMITS } from "../content.ts";
import type { View } from "../view.ts";
import { pinned, type Step, step } from "./step.ts";
import { goalOf, ownKitten } from "./wording.ts";

export function lastCallStep(view: View, prompt: Prompt): Step {
  return step(view, "last-call", {
    prompt,
    label: t`End the story`,
    tone: "blue",
    // With too few kittens, ending is all that those at the table can do.
    place: view.shortHanded && ownKitten(view) ? "next" : "menu",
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
    conflict && md`Ending drops the open conflict, “${goalOf(conflict)}”.`,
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
          answers.map((answer) => pinned(answer)),
        ),
    }),
    ...answers,
  ];
}

export function epilogueStep(view: View, prompt: Prompt): Step {
  const story = textField({
    key: "story",
    label: t`What becomes of your kitten?`,
    hint: t`Leave it empty if you would rather tell it in chat.`,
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
      form(t`Your forever home`, [story], ({ text }) =>
        act({ type: "epilogue", story: text("story") }),
      ),
  });
}
