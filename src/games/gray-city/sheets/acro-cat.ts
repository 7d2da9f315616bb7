import { inContext, t } from "../../../engine/words.ts";
import { LIMITS } from "../content.ts";
import { erase, give, has, lift, markExperience } from "../rules/effects.ts";
import {
  claimedMove,
  GOAL,
  goalSlot,
  harmSlot,
  harmTrack,
  healing,
  marksOn,
  usedMove,
} from "./parts.ts";
import type { Sheet, Status, Track } from "./types.ts";

const harm = harmTrack(t`Bruised and shaken`, t`Lame`, t`Dead`);
const daring: Track = {
  id: "daring",
  name: t`Daredevil`,
  boxes: [t`In the zone`, t`Blind to risk`, t`Always takes the riskiest way`],
  ends: "never",
};

const warned: Status = {
  id: "warned",
  label: inContext("said of a cat")`warned: +2 dice for heeding it`,
  waivable: true,
  claims: [
    {
      id: "heed",
      label: t`Heed the warning`,
      text: t`I act on the MC's warning`,
      dice: () => 2,
      effect: ({ cat }) => lift(cat, warned),
    },
  ],
};

const doubted: Status = {
  id: "doubted",
  label: inContext("said of a cat")`no special moves until {other} believes again`,
  mutes: t`Your special moves don't work while your muse withholds their faith. Win it back first.`,
};

const muse: Status = {
  id: "is-muse",
  label: inContext("said of a cat")`{other}'s muse`,
  standing: true,
  uses: [
    {
      id: "withhold",
      label: t`Withhold faith`,
      text: t`Turn off {other}'s special moves, and erase their Daredevil boxes.`,
      news: t`{cat} loses faith in {other}, whose special moves stop working.`,
      needs: [
        {
          holds: ({ other }) => !has(other, doubted),
          text: t`That works only while they have your faith.`,
        },
      ],
      asks: [
        { label: t`Why`, example: t`You nearly got us both killed`, limit: LIMITS.story },
        { label: t`The way back`, example: t`Take the stairs, just once`, limit: LIMITS.story },
      ],
      effect({ cat, other, context }): void {
        give(other, doubted, cat);
        if (other) erase(other, daring, "all", context);
      },
    },
    {
      id: "believe",
      label: t`Restore faith`,
      text: t`{other} has won you back. You both mark experience.`,
      news: t`{other} wins back {cat}'s faith. Both mark experience.`,
      once: "scene",
      needs: [
        {
          holds: ({ other }) => has(other, doubted),
          text: t`That works only while you withhold your faith.`,
        },
      ],
      cue: () => true,
      effect({ cat, other, context }): void {
        lift(other, doubted);
        for (const each of [other, cat]) if (each) markExperience(each, 1, context);
      },
    },
  ],
};

export const acroCat: Sheet = {
  id: "acro-cat",
  name: t`Acro-cat`,
  icon: "🎪",
  text: t`A rooftop daredevil who soars as long as someone believes in them.`,
  names: [
    "Kite",
    "Sylvan",
    "Copper",
    "Lulu",
    "Prancer",
    "Howl",
    "Wind",
    "Daywisp",
    "Opera",
    "Haku",
  ],
  look: {
    hint: t`Short, wind-ruffled fur and flowing markings`,
    example: t`Lean and sandy, streaked from nose to tail`,
  },
  dice: 10,
  statuses: [warned, doubted],
  slots: [
    goalSlot(t`My grace prevails`),
    {
      id: "wind",
      label: t`I feel the wind in my whiskers`,
      filled: {
        text: t`The MC warns you of something. Heeding it is worth two bonus dice.`,
        mc: t`Give {cat} a warning.`,
        effect: ({ cat }) => give(cat, warned),
      },
      empty: {
        text: t`You miss something, and learn of it too late.`,
        mc: t`Once it is too late, tell {cat} what they missed.`,
      },
    },
    {
      id: "ground",
      label: t`I stay grounded`,
      filled: { text: t`You keep your head.` },
      track: daring,
    },
    harmSlot(harm),
  ],
  uses: [healing(harm, 2)],
  bond: {
    id: "muse",
    name: inContext("what a bond makes the other cat")`muse`,
    news: t`{cat}'s special moves work only while {other} keeps faith.`,
    text: t`Your special moves need their faith. If they withhold it, win it back, and you both mark experience.`,
    ruling: t`The muse starts out faithful, and can be won back once a scene. Borrowed moves need their faith too.`,
    gives: muse,
  },
  moves: [
    claimedMove(
      {
        id: "aerialist",
        name: t`Aerialist`,
        text: t`Any climb succeeds without a die, however high. Getting down is another matter.`,
      },
      { text: t`I mean to climb up something`, frees: GOAL },
    ),
    usedMove(
      {
        id: "leaf-on-the-wind",
        name: t`Leaf on the wind`,
        text: t`While in the zone, pay a die to dodge whatever is coming at you.`,
        relies: daring.id,
      },
      {
        cost: { dice: 1 },
        needs: [marksOn(daring, 1, t`That works only while you are in the zone.`)],
        cue: ({ cat }) => cat.roll?.harmsWay ?? cat.harmsWay,
        dodges: harm.id,
        news: t`{cat} twists out of harm's way.`,
        effect({ cat }): void {
          cat.harmsWay = false;
          if (cat.roll) cat.roll.harmsWay = false;
        },
      },
    ),
    usedMove(
      {
        id: "keen-eyes",
        name: t`Keen eyes`,
        text: t`Look out from somewhere high, and the MC lays out all that is below.`,
      },
      {
        news: t`{cat} looks out from on high.`,
        mc: t`Map the view for {cat}: who is about, and what doesn't belong.`,
      },
    ),
    usedMove(
      {
        id: "elfenstep",
        name: t`Elfenstep`,
        text: t`No footing is too thin, frail or wobbly for you.`,
      },
      { news: t`{cat} strolls over footing that would bear nobody else.` },
    ),
    claimedMove(
      { id: "great-leap", name: t`Great leap`, text: t`Two bonus dice for a daring leap.` },
      { text: t`I take a daring leap`, dice: () => 2 },
    ),
  ],
};
