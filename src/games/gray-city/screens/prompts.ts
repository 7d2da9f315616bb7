/** Advice for the MC, by the moment it is for. */

import type { Page } from "../../../engine/page.ts";
import { bullets, lines } from "../../../engine/text.ts";
import { t, type Words } from "../../../engine/words.ts";
import { isRipe } from "../rules/scene.ts";
import type { View } from "../view.ts";

interface Advice {
  readonly title: Words;
  readonly ideas: readonly Words[];
  readonly always: Words;
}

export const ADVICE = {
  prepare: {
    title: t`Getting ready`,
    ideas: [
      t`Picture the sovereign. Let the table add one striking detail.`,
      t`What is the sovereign after, whom do they trust, and how do they see our cats?`,
      t`What could the menace really be? Listen for what the cats dread.`,
      t`Invent a few supporting characters, each wanting something that helps or hurts the cats.`,
      t`As each cat is introduced, keep asking why.`,
    ],
    always: t`Hold your ideas loosely. Play decides which are true.`,
  },
  start: {
    title: t`Starting a scene`,
    ideas: [
      t`Find out what a cat longs for, and put it just out of reach.`,
      t`Find out what a cat dreads, and bring it on.`,
      t`Name a coming danger.`,
      t`Block their path with humans.`,
      t`Leave a window ajar, with a hint of prize and peril inside.`,
      t`Let hunger, cold or sickness bite.`,
      t`Have the sovereign invoke a right at their expense.`,
      t`Spring an ambush.`,
      t`Show them the menace, up close.`,
      t`Let them overhear something.`,
      t`Throw them in with another character.`,
      t`Simply ask where they go from here.`,
    ],
    always: t`Pick one. Then settle who is present, where, and how the place strikes the senses.`,
  },
  during: {
    title: t`Running a scene`,
    ideas: [
      t`Call for a move when the outcome matters.`,
      t`Give the supporting characters a voice.`,
      t`Let humans blunder in and out.`,
      t`Attach a price or a catch.`,
      t`Speed time up, or slow it down.`,
      t`Place a cat in harm's way.`,
      t`Hint at trouble ahead.`,
      t`Ask what is on a cat's mind.`,
      t`Describe sights, smells and sounds.`,
      t`Make a marked box hurt.`,
      t`Split them up.`,
      t`Hand a question back to whoever asked it.`,
    ],
    always: t`After each of these, ask a player what their cat does.`,
  },
  end: {
    title: t`Ending a scene`,
    ideas: [
      t`Fade out.`,
      t`Cut to somewhere else.`,
      t`Narrate how it winds up.`,
      t`Run straight on into a new scene.`,
    ],
    always: t`Any time will do, once two cats are out of dice.`,
  },
  between: {
    title: t`Between scenes`,
    ideas: [
      t`Check how everyone is enjoying the game.`,
      t`Ask what each player hopes to see next.`,
      t`If time goes by, settle together what filled it.`,
    ],
    always: t`Pools refill when the next scene starts.`,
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

const IDEAS_AT_ONCE = 3;

/** A few ways to open a scene, other ones each time. The MC's desk has them all. */
export function openingIdeas(scenes: number): Page {
  const { title, ideas, always } = ADVICE.start;
  const from = (scenes * IDEAS_AT_ONCE) % ideas.length;
  return { title, text: lines(bullets(ideas.slice(from, from + IDEAS_AT_ONCE)), always) };
}
