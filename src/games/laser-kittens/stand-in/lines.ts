/** What a stand-in tries to do, and what becomes of it. */

import type { Temperament } from "../../../engine/stand-ins.ts";
import { t, type Words } from "../../../engine/words.ts";
import type { Class } from "../content.ts";

interface Goal {
  readonly goal: Words;
  readonly subject: Class;
}

/** Each has to fit any scene. */
export const GOALS: Record<Temperament, readonly Goal[]> = {
  bold: [
    { goal: t`Leap onto the highest thing in sight`, subject: "physics" },
    { goal: t`Take charge by shouting`, subject: "political-science" },
    { goal: t`Make an entrance that nobody will forget`, subject: "film-studies" },
  ],
  shy: [
    { goal: t`Pass for a slipper until it is over`, subject: "film-studies" },
    { goal: t`Hold in an enormous sneeze`, subject: "health" },
  ],
  kind: [
    { goal: t`Wash an ear that badly needs it`, subject: "health" },
    { goal: t`Get everyone to take turns`, subject: "political-science" },
  ],
  sly: [
    { goal: t`Look as if it was someone else`, subject: "film-studies" },
    { goal: t`Trade a bit of fluff for something better`, subject: "political-science" },
    { goal: t`Nudge something useful off its shelf`, subject: "physics" },
  ],
  dreamy: [
    { goal: t`Work out where the sunbeam goes next`, subject: "astronomy" },
    { goal: t`Catch a floating speck of dust`, subject: "physics" },
    { goal: t`Ask the moon for a hint`, subject: "astronomy" },
  ],
};

/** What a Captain sets a person's kitten against. Each has to fit any scene. */
export const TROUBLES: readonly Goal[] = [
  { goal: t`Get clear before the laundry basket topples`, subject: "physics" },
  { goal: t`Look innocent as a human walks in`, subject: "film-studies" },
  { goal: t`Talk a grumpy witness into helping`, subject: "political-science" },
  { goal: t`Find the way when the lights go out`, subject: "astronomy" },
  { goal: t`Stay awake, just when it matters`, subject: "health" },
  { goal: t`Squeeze through before the door swings shut`, subject: "physics" },
  { goal: t`Stop a squabble before it wakes the house`, subject: "political-science" },
  { goal: t`Create a diversion, and quickly`, subject: "film-studies" },
  { goal: t`Tell whether that smell means dinner or danger`, subject: "health" },
  { goal: t`Work out what is casting that shadow`, subject: "astronomy" },
  { goal: t`Get past the vacuum cleaner`, subject: "physics" },
];

export const EPILOGUES: Record<Temperament, Words> = {
  bold: t`A firefighter takes me home. She has fetched me down from eleven trees so far, and I let her think that I needed it.`,
  shy: t`A librarian sits by my cage for three days without a word. On the fourth I get into her bag. These days I sleep on top of the sofa.`,
  kind: t`I go to an old man whose house had got too quiet. I sit on him every day, and he is coming along nicely.`,
  sly: t`A nice family adopts me. So does the one next door. Neither knows, and both serve dinner.`,
  dreamy: t`I live in an attic with a painter and a skylight. The moon comes by most nights, and I have nearly caught it.`,
};
