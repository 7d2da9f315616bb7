/** Advice for the MC, by the moment it is for. */
import type { Page } from "../../../engine/page.ts";
import { bullets, lines } from "../../../engine/text.ts";
import { isRipe } from "../rules/scene.ts";
import type { View } from "../view.ts";

interface Advice {
  readonly title: string;
  readonly ideas: readonly string[];
  readonly always: string;
}

export const ADVICE = {
  prepare: {
    title: "Getting ready",
    ideas: [
      "Picture the sovereign. Let the table add one striking detail.",
      "What is the sovereign after, whom do they trust, and how do they see our cats?",
      "What could the menace really be? Listen for what the cats dread.",
      "Invent a few supporting characters, each wanting something that helps or hurts the cats.",
      "As each cat is introduced, keep asking why.",
    ],
    always: "Hold your ideas loosely. Play decides which are true.",
  },
  start: {
    title: "Starting a scene",
    ideas: [
      "Find out what a cat longs for, and put it just out of reach.",
      "Find out what a cat dreads, and bring it on.",
      "Name a coming danger.",
      "Block their path with humans.",
      "Leave a window ajar, with a hint of prize and peril inside.",
      "Let hunger, cold or sickness bite.",
      "Have the sovereign invoke a right at their expense.",
      "Spring an ambush.",
      "Show them the menace, up close.",
      "Let them overhear something.",
      "Throw them in with another character.",
      "Simply ask where they go from here.",
    ],
    always: "Pick one. Then settle who is present, where, and how the place strikes the senses.",
  },
  during: {
    title: "Running a scene",
    ideas: [
      "Call for a move when the outcome matters.",
      "Give the supporting characters a voice.",
      "Let humans blunder in and out.",
      "Attach a price or a catch.",
      "Speed time up, or slow it down.",
      "Place a cat in harm's way.",
      "Hint at trouble ahead.",
      "Ask what is on a cat's mind.",
      "Describe sights, smells and sounds.",
      "Make a marked box hurt.",
      "Split them up.",
      "Hand a question back to whoever asked it.",
    ],
    always: "After each of these, ask a player what their cat does.",
  },
  end: {
    title: "Ending a scene",
    ideas: [
      "Fade out.",
      "Cut to somewhere else.",
      "Narrate how it winds up.",
      "Run straight on into a new scene.",
    ],
    always: "Any time will do, once two cats are out of dice.",
  },
  between: {
    title: "Between scenes",
    ideas: [
      "Check how everyone is enjoying the game.",
      "Ask what each player hopes to see next.",
      "If time goes by, settle together what filled it.",
    ],
    always: "Pools refill when the next scene starts.",
  },
} as const satisfies Record<string, Advice>;

export type Moment = keyof typeof ADVICE;
export const MOMENTS = Object.keys(ADVICE) as Moment[];

export function momentOf(view: View): Moment {
  if (view.stage === "lobby") return "prepare";
  if (view.scene) return isRipe(view) ? "end" : "during";
  return view.scenes > 0 ? "between" : "start";
}

export function advicePage(moment: Moment): Page {
  const { title, ideas, always } = ADVICE[moment];
  return { title, text: lines(bullets(ideas), always) };
}
