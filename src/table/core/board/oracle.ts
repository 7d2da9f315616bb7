/** What the oracle says. */

import type { Markdown } from "../../../engine/text.ts";
import { joined, lines, md, nameOf } from "../../../engine/text.ts";
import { t } from "../../../engine/words.ts";
import type { TableEvent } from "../reducer/events.ts";

/** By the die, from 1 to 6. */
const ANSWERS = [
  md`**No, and** it is worse than you feared.`,
  md`**No.**`,
  md`**No, but** there is another way.`,
  md`**Yes, but** there is a catch.`,
  md`**Yes.**`,
  md`**Yes, and** it is better than you hoped.`,
];

export const TWISTS = [
  t`Someone has been listening all along.`,
  t`The way that you came in is now shut.`,
  t`A human arrives, and wants to pick one of you up.`,
  t`Something small and frightened asks for your help.`,
  t`The lights go out.`,
  t`A dog has caught your scent.`,
  t`What you are looking for has just been moved.`,
  t`An old rival turns up, and wants the same thing.`,
  t`It starts to rain, even where it shouldn't.`,
  t`Someone whom you trusted has left out the worst part.`,
  t`There is a smell of something delicious, in quite the wrong direction.`,
  t`Whatever you are standing on begins to move.`,
  t`An enemy offers a bargain, and seems to mean it.`,
  t`You are mistaken for somebody important.`,
  t`There is far less time than you thought.`,
  t`One of you finds something that was lost long ago.`,
  t`A bird saw everything, and will talk for a price.`,
  t`Something that you knocked over earlier turns out to matter.`,
  t`Help arrives. It is the wrong kind.`,
  t`There is a box here. It was not here before.`,
];

export function oracleText({
  player,
  odds,
  question,
  answer,
}: Extract<TableEvent, { type: "divined" }>): Markdown {
  const guess = { likely: t`(likely)`, even: "", unlikely: t`(unlikely)` }[odds];
  const asked = question
    ? md`${nameOf(player)} asks the oracle: “${question}”`
    : md`${nameOf(player)} asks the oracle.`;
  return lines(joined(" ", [asked, guess]), ANSWERS[answer - 1]);
}

export function twistText(nth: number): Markdown {
  return md`**A twist:** ${TWISTS[nth]}`;
}
