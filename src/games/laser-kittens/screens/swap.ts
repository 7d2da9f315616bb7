import { act, button, panel } from "../../../engine/controls.ts";
import { md } from "../../../engine/text.ts";
import { t } from "../../../engine/words.ts";
import type { View } from "../view.ts";
import { handPage } from "./hand.ts";
import { type Step, step } from "./step.ts";
import { cardLabel, laserBrief, ownKitten, slotLabel } from "./wording.ts";

export function swapStep(view: View): Step | undefined {
  const kitten = ownKitten(view);
  const gift = view.secrets?.gift;
  if (kitten?.swap === undefined || !gift) return undefined;
  const text = md`🎁 The Captain gives you **${cardLabel(gift)}**. **Tap the laser card that it replaces.** It will lie the same way up.`;
  return step(view, "swap", {
    prompt: kitten.swap,
    label: t`Swap in my gift`,
    tone: "green",
    place: "next",
    due: true,
    open: () =>
      panel(
        handPage(view, text, { heading: t`Gift`, cards: [gift] }),
        kitten.laser.map((each, slot) =>
          button(
            String(slot),
            t`${slot + 1}: ${slotLabel(each)}`,
            "green",
            () => act({ type: "swap", slot }),
            { basis: laserBrief(kitten).english },
          ),
        ),
      ),
  });
}
