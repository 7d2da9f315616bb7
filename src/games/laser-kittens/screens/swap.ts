import { act, button, goto, panel } from "../../../engine/controls.ts";
import { md } from "../../../engine/text.ts";
import type { Phase } from "../state.ts";
import type { View } from "../view.ts";
import { handPage } from "./hand.ts";
import { ELECTION, ENTRANCE, HAND } from "./ids.ts";
import { type Step, step } from "./step.ts";
import { cardLabel, ownKitten, slotLabel } from "./wording.ts";

/** The question that the swap held up. */
const AFTER_SWAP: Partial<Record<Phase["name"], string>> = { election: ELECTION, scene: ENTRANCE };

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
            act({ type: "swap", slot }, goto(AFTER_SWAP[view.phase.name] ?? HAND)),
          ),
        ),
      ),
  });
}
