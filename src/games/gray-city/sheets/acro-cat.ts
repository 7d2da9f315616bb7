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

const harm = harmTrack("Bruised and shaken", "Lame", "Dead");
const daring: Track = {
  id: "daring",
  name: "Daredevil",
  boxes: ["In the zone", "Blind to risk", "Always takes the riskiest way"],
  ends: "never",
};

const warned: Status = {
  id: "warned",
  label: "warned: +2 dice for heeding it",
  waivable: true,
  claims: [
    {
      id: "heed",
      label: "Heed the warning",
      text: "I act on the MC's warning",
      dice: () => 2,
      effect: ({ cat }) => lift(cat, warned),
    },
  ],
};

const doubted: Status = {
  id: "doubted",
  label: "no special moves until {other} believes again",
  mutes: "Your special moves don't work while your muse withholds their faith. Win it back first.",
};

const muse: Status = {
  id: "is-muse",
  label: "{other}'s muse",
  standing: true,
  uses: [
    {
      id: "withhold",
      label: "Withhold faith",
      text: "Turn off {other}'s special moves, and erase their Daredevil boxes.",
      news: "{cat} loses faith in {other}, whose special moves stop working.",
      needs: [{ holds: ({ other }) => !has(other, doubted), text: "while they have your faith" }],
      asks: [
        { label: "Why", example: "You nearly got us both killed", limit: LIMITS.story },
        { label: "The way back", example: "Take the stairs, just once", limit: LIMITS.story },
      ],
      effect({ cat, other, context }): void {
        give(other, doubted, cat);
        if (other) erase(other, daring, "all", context);
      },
    },
    {
      id: "believe",
      label: "Restore faith",
      text: "{other} has won you back. You both mark experience.",
      news: "{other} wins back {cat}'s faith. Both mark experience.",
      once: "scene",
      needs: [{ holds: ({ other }) => has(other, doubted), text: "while you withhold your faith" }],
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
  name: "Acro-cat",
  icon: "🎪",
  text: "A rooftop daredevil who soars as long as someone believes in them.",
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
    hint: "Short, wind-ruffled fur and flowing markings",
    example: "Lean and sandy, streaked from nose to tail",
  },
  dice: 10,
  statuses: [warned, doubted],
  slots: [
    goalSlot("My grace prevails"),
    {
      id: "wind",
      label: "I feel the wind in my whiskers",
      filled: {
        text: "The MC warns you of something. Heeding it is worth two bonus dice.",
        mc: "Give {cat} a warning.",
        effect: ({ cat }) => give(cat, warned),
      },
      empty: {
        text: "You miss something, and learn of it too late.",
        mc: "Once it is too late, tell {cat} what they missed.",
      },
    },
    {
      id: "ground",
      label: "I stay grounded",
      filled: { text: "You keep your head." },
      track: daring,
    },
    harmSlot(harm),
  ],
  uses: [healing(harm, 2)],
  bond: {
    id: "muse",
    name: "muse",
    news: "{cat}'s special moves work only while {other} keeps faith.",
    text: "Your special moves need their faith. If they withhold it, win it back, and you both mark experience.",
    ruling:
      "The muse starts out faithful, and can be won back once a scene. Borrowed moves need their faith too.",
    gives: muse,
  },
  moves: [
    claimedMove(
      {
        id: "aerialist",
        name: "Aerialist",
        text: "Any climb succeeds without a die, however high. Getting down is another matter.",
      },
      { text: "I mean to climb up something", frees: GOAL },
    ),
    usedMove(
      {
        id: "leaf-on-the-wind",
        name: "Leaf on the wind",
        text: "While in the zone, pay a die to dodge whatever is coming at you.",
        relies: daring.id,
      },
      {
        cost: { dice: 1 },
        needs: [marksOn(daring, 1, "while you are in the zone")],
        cue: ({ cat }) => cat.roll?.harmsWay ?? cat.harmsWay,
        news: "{cat} twists out of harm's way.",
        effect({ cat }): void {
          cat.harmsWay = false;
          if (cat.roll) cat.roll.harmsWay = false;
        },
      },
    ),
    usedMove(
      {
        id: "keen-eyes",
        name: "Keen eyes",
        text: "Look out from somewhere high, and the MC lays out all that is below.",
      },
      {
        news: "{cat} looks out from on high.",
        mc: "Map the view for {cat}: who is about, and what doesn't belong.",
      },
    ),
    usedMove(
      {
        id: "elfenstep",
        name: "Elfenstep",
        text: "No footing is too thin, frail or wobbly for you.",
      },
      { news: "{cat} strolls over footing that would bear nobody else." },
    ),
    claimedMove(
      { id: "great-leap", name: "Great leap", text: "Two bonus dice for a daring leap." },
      { text: "I take a daring leap", dice: () => 2 },
    ),
  ],
};
