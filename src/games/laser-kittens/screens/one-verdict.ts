/** Verdicts one kitten at a time. Only buttons that 0.1.0 posted lead here. */
import { act, button, goto, panel } from "../../../engine/controls.ts";
import type { PlayerId } from "../../../engine/seats.ts";
import { lines, md } from "../../../engine/text.ts";
import { VERDICTS, type Verdict } from "../state.ts";
import type { VerdictsView, View } from "../view.ts";
import { HAND } from "./ids.ts";
import { type Next, type Step, step } from "./step.ts";
import { cardLabel, cardList, kittenOf, laserLine, VERDICT_WORDS } from "./wording.ts";

export function judgeStep(view: View, { prompt, unjudged: [player] }: VerdictsView): Step {
  return step(view, "judge", {
    prompt,
    label: "Give verdicts",
    tone: "green",
    place: "link",
    open: () => (player ? verdictPanel(view, player) : goto(HAND)),
  });
}

function verdictPanel(view: View, player: PlayerId): Next {
  const page = {
    title: `How did ${kittenOf(view, player).name} behave?`,
    text: md`Next you may give a card. You hold ${cardList(view.secrets?.drawn ?? [])}.`,
  };
  const labels = { mature: "Mature", impulsive: "Impulsive" } as const;
  return panel(
    page,
    VERDICTS.map((verdict) =>
      button(verdict, labels[verdict], "green", () => giftPanel(view, player, verdict)),
    ),
  );
}

function giftPanel(view: View, player: PlayerId, verdict: Verdict): Next {
  const kitten = kittenOf(view, player);
  const judgement = { type: "judge", player, verdict } as const;
  const text = lines(
    md`They were ${VERDICT_WORDS[verdict]}. A gift must go into their laser: a high card rewards, and a low one teaches a lesson.`,
    md`Their laser: ${laserLine(kitten)}`,
  );
  return panel({ title: `A card for ${kitten.name}?`, text }, [
    ...(view.secrets?.drawn ?? []).map((gift, at) =>
      button(String(at), cardLabel(gift), "green", () =>
        act({ ...judgement, gift }, goto("judge")),
      ),
    ),
    button("none", "No card", "blue", () => act(judgement, goto("judge"))),
  ]);
}
