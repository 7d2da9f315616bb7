import { act, button, goto, panel } from "../../../engine/controls.ts";
import type { PlayerId } from "../../../engine/seats.ts";
import { lines, md } from "../../../engine/text.ts";
import { VERDICTS, type Verdict } from "../state.ts";
import type { VerdictsView, View } from "../view.ts";
import { HAND, handPage } from "./hand.ts";
import { VERDICT_WORDS } from "./news.ts";
import { type Next, type Step, step } from "./step.ts";
import { cardLabel, cardList, kittenOf, laserLine, ownKitten, slotLabel } from "./wording.ts";

export function judgeStep(view: View, { prompt, unjudged: [player] }: VerdictsView): Step {
  return step(view, "judge", {
    prompt,
    label: "Give verdicts",
    tone: "green",
    place: "next",
    due: true,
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

export function swapStep(view: View): Step | undefined {
  const kitten = ownKitten(view);
  const gift = view.secrets?.gift;
  if (kitten?.swap === undefined || !gift) return undefined;
  const text = md`🎁 The Captain gives you **${cardLabel(gift)}**. **Tap the laser card that it replaces.** It will lie the same way up.`;
  return step(view, "swap", {
    prompt: kitten.swap,
    label: "Swap in my gift",
    tone: "green",
    place: "next",
    due: true,
    open: () =>
      panel(
        handPage(view, text, { heading: "Gift", cards: [gift] }),
        kitten.laser.map((each, slot) =>
          button(String(slot), `${slot + 1}: ${slotLabel(each)}`, "green", () =>
            act({ type: "swap", slot }, goto(HAND)),
          ),
        ),
      ),
  });
}
