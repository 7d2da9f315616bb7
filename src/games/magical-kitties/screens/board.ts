import type { Page } from "../../../engine/page.ts";
import { lines, type Markdown, md, nameOf, type Text } from "../../../engine/text.ts";
import { ATTRIBUTE_NAMES, MOST } from "../content.ts";
import { canAnyoneRoll } from "../rules/check.ts";
import { isWaiting } from "../rules/lookup.ts";
import type { Check, Kitty } from "../state.ts";
import type { View } from "../view.ts";
import { attributesLine, condition, foeLine, titled } from "./wording.ts";

export function board(view: View): Page {
  if (view.phase === "lobby") return lobby(view);
  const isPlaying = view.phase === "scene" || view.phase === "opening";
  return {
    title: title(view),
    text: guidance(view),
    sections: [
      {
        heading: "Kitties",
        text: lines(
          ...view.kitties.map((kitty) => (isPlaying ? kittyLine(view, kitty) : tally(kitty))),
        ),
      },
      { heading: "Trouble", text: lines(...(view.phase === "over" ? [] : view.foes.map(foeLine))) },
    ],
  };
}

function lobby({ host, kitties }: View): Page {
  const seats = kitties.map(
    ({ name, player, attributes }) =>
      md`🐱 **${name}** (${nameOf(player)}) · ${attributesLine(attributes)}`,
  );
  return {
    title: "Magical Kitties Save the Day",
    text: lines(
      md`You are kitties with magical powers, and your humans need help!`,
      md`${nameOf(host)} is the GM, who tells the story. Everyone else: press **Join** to get a kitty.`,
      kitties.length > 0 && md`The GM presses **Begin** once everyone has one.`,
    ),
    sections: [
      { heading: `Kitties (${kitties.length} of ${MOST.kitties})`, text: lines(...seats) },
    ],
  };
}

function title({ phase, episode, scene }: View): string {
  if (phase === "over") return "The end";
  const heading = titled(`Episode ${episode.number}`, episode.title);
  return phase === "scene"
    ? `${heading} · ${titled(`Scene ${scene.number}`, scene.title)}`
    : heading;
}

function guidance(view: View): Markdown | undefined {
  const { phase, stage, scene, kitties } = view;
  if (stage === "over") return undefined;
  if (kitties.length === 0) return md`There are no kitties. Press **Join** to get one.`;
  if (phase === "opening") return md`GM, has there been time to heal?`;
  if (phase === "wrap-up") return md`GM, it's time to give out experience.`;
  if (phase === "rest")
    return md`Nap time! Has your kitty grown? Change its sheet with **My kitty**.`;
  if (kitties.some(isWaiting)) return undefined;
  if (!canAnyoneRoll(view)) {
    return kitties.some(({ unableToAct }) => unableToAct)
      ? md`No kitty can roll now. GM, set someone free, or end the scene.`
      : md`No kitty can roll now. GM, end the scene to heal a new Injury, or the episode to heal them all.`;
  }
  return md`${!scene.rolled && "The GM says what is happening. "}Say in chat what your kitty does. If it might go wrong, press **Roll**.`;
}

function tally({ name, experience }: Kitty): Markdown {
  return md`🐱 **${name}** · ${experience} experience`;
}

function kittyLine(view: View, kitty: Kitty): Markdown {
  const open = question(kitty);
  return md`🐱 **${kitty.name}** · ${condition(view, kitty)}${open && md`\n↳ ${open}`}`;
}

const QUESTIONS: Record<Check["awaits"], string> = {
  reroll: "Keep the roll, or spend a Treat to reroll?",
  complication: "The GM picks what goes wrong",
  bonus: "Pick a bonus",
  "super-bonus": "Pick a super bonus",
};

function question({ threat, check, call }: Kitty): Text {
  if (threat) return "Spend a Treat, or take an Injury?";
  if (check) return check.idea ? "The GM says yes or no to the idea" : QUESTIONS[check.awaits];
  return call && `Roll ${ATTRIBUTE_NAMES[call.attribute]}`;
}
