/** Verdicts one kitten at a time. Only buttons that 0.1.0 posted lead here. */

import { act, button, goto, panel } from "../../../engine/controls.ts";
import type { PlayerId } from "../../../engine/seats.ts";
import { joined, lines, md } from "../../../engine/text.ts";
import { t } from "../../../engine/words.ts";
import { VERDICTS, type Verdict } from "../state.ts";
import type { VerdictsView, View } from "../view.ts";
import { HAND } from "./ids.ts";
import { type Next, type Step, step } from "./step.ts";
import { cardLabel, cardList, kittenOf, laserLine } from "./wording.ts";

export function judgeStep(view: View, { prompt, unjudged: [player] }: VerdictsView): Step {
  return step(view, "judge", {
    prompt,
    label: t`Give verdicts`,
    tone: "green",
    place: "link",
    open: () => (player ? verdictPanel(view, player) : goto(HAND)),
  });
}

function verdictPanel(view: View, player: PlayerId): Next {
  const page = {
    title: t`How did ${kittenOf(view, player).name} behave?`,
    text: md`Next you may give a card. You hold ${cardList(view.secrets?.drawn ?? [])}.`,
  };
  const labels = { mature: t`Mature`, impulsive: t`Impulsive` } as const;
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
    joined(" ", [
      verdict === "mature"
        ? t`They were mature and responsible.`
        : t`They were immature and impulsive.`,
      t`A gift must go into their laser: a high card rewards, and a low one teaches a lesson.`,
    ]),
    md`Their laser: ${laserLine(kitten)}`,
  );
  return panel({ title: t`A card for ${kitten.name}?`, text }, [
    ...(view.secrets?.drawn ?? []).map((gift, at) =>
      button(String(at), cardLabel(gift), "green", () =>
        act({ ...judgement, gift }, goto("judge")),
      ),
    ),
    button("none", t`No card`, "blue", () => act(judgement, goto("judge"))),
  ]);
}
