import { addTo, erase, gain, give, has, lift, tallied } from "../rules/effects.ts";
import { catIf } from "../rules/lookup.ts";
import {
  claimedMove,
  FELL_SHORT,
  goalSlot,
  harmSlot,
  harmTrack,
  healing,
  marksOn,
  otherCats,
  recovery,
  SUPPORTING,
  usedMove,
} from "./parts.ts";
import type { Sheet, Status, Tally, Track, Use } from "./types.ts";

const harm = harmTrack("Bloodied", "Lame, but still dangerous", "Dead");
const beast: Track = {
  id: "beast",
  name: "Inner beast",
  boxes: ["Wild-eyed", "Attacks whatever is in the way", "Feral for good"],
};
const scars: Tally = { id: "scars", name: "Scars", start: 1, max: 20 };

const enemy: Status = {
  id: "enemy",
  label: "declared enemy of {other}",
  standing: true,
  waivable: true,
};

const cowed: Status = {
  id: "cowed",
  label: "must ask {other} before moving, or become their enemy",
  ends: ["own-move"],
  waivable: true,
  atMove: "with {other}'s permission",
  claims: [
    {
      id: "defy",
      label: "Defy {other}",
      text: "I move without permission, and declare myself their enemy",
      effect({ cat, other }): void {
        lift(cat, cowed);
        give(cat, enemy, other);
      },
    },
  ],
};

const stepIn: Use = {
  id: "step-in",
  label: "Step in",
  text: "Finish what {other} could not, then gloat. Their marked boxes stand.",
  news: "{cat} steps in, gets done what {other} could not, and gloats.",
  mc: "Say what happens as the goal is reached after all.",
  cost: { dice: 1 },
  needs: [
    { holds: ({ other }) => has(other, FELL_SHORT), text: "just after your rival misses a goal" },
  ],
  cue: () => true,
  effect: ({ other }) => lift(other, FELL_SHORT),
};

export const bruiser: Sheet = {
  id: "bruiser",
  name: "Bruiser",
  icon: "🥊",
  text: "A scarred heavyweight with a temper to hold down.",
  names: [
    "Moxie",
    "Raz",
    "Monster",
    "Bruiser",
    "Redbeard",
    "Bigfoot",
    "Bastion",
    "Beefcake",
    "Athena",
    "Tiger",
    "Torque",
  ],
  look: {
    hint: "Tough and intense, with one scar to know you by",
    example: "A slab of a tabby with a split ear",
  },
  dice: 10,
  tallies: [scars],
  statuses: [cowed, enemy],
  slots: [
    goalSlot("My strength prevails"),
    {
      id: "alpha",
      label: "I'm the alpha",
      options: [SUPPORTING],
      targets: otherCats,
      filled: {
        text: "Before their next move, {choice} must ask your permission or become your enemy.",
        news: "{choice} must ask before their next move, or become {cat}'s enemy",
        effect: ({ state, cat }, { choice }) => give(catIf(state, choice), cowed, cat),
      },
      empty: {
        text: "Someone challenges your authority, and you must confront them.",
        news: "{cat} has a challenger to confront",
        mc: "Say who challenges {cat}'s authority.",
      },
    },
    { id: "cool", label: "I keep my cool", filled: { text: "The beast stays in." }, track: beast },
    harmSlot(harm),
  ],
  uses: [
    {
      ...healing(harm, 2),
      text: "Erase your latest box of Harm, and gain a scar.",
      news: "{cat}'s wound closes into a new scar.",
      effect({ cat, context }): void {
        erase(cat, harm, 1, context);
        addTo(cat, scars, 1);
      },
    },
    recovery(beast, 1, {
      id: "trusted",
      label: "Trusted with a life",
      text: "Someone has trusted you with their life. Erase a box of Inner beast.",
      news: "Someone trusts {cat} with their life.",
    }),
  ],
  bond: {
    id: "rival",
    name: "rival",
    news: "When one misses a goal, the other may pay a die to reach it.",
    text: "When either of you misses a goal, the other may pay a die to reach it, and gloat.",
    ruling:
      "The chance lasts until the cat who missed moves again, or the scene ends. Marked boxes stand.",
    uses: [stepIn],
    gives: { id: "is-rival", label: "{other}'s rival", standing: true, uses: [stepIn] },
  },
  moves: [
    claimedMove(
      {
        id: "killer-instinct",
        name: "Killer instinct",
        text: "While hurt, an extra slot lets you finish whoever you set out to take down.",
      },
      {
        text: "I mean to take someone down",
        needs: [marksOn(harm, 1, "while a box of Harm is marked")],
        opens: {
          id: "finish",
          label: "Killer instinct",
          filled: {
            text: "They stay down, leave you alone for good, or bargain for their life.",
            mc: "Have {cat}'s victim choose: stay down, leave {cat} alone for good, or bargain for their life.",
          },
        },
      },
    ),
    claimedMove(
      {
        id: "dangerous-demeanor",
        name: "Dangerous demeanor",
        text: "A bonus die for every scar when you try to impress or intimidate.",
        relies: scars.id,
      },
      { text: "I mean to impress or intimidate", dice: ({ cat }) => tallied(cat, scars) },
    ),
    claimedMove(
      {
        id: "grudge",
        name: "Grudge",
        text: "Two bonus dice against anyone who has declared themselves your enemy.",
        ruling: "The printed move stops before its effect, so the two dice are ours.",
      },
      { text: "I move against my declared enemy", dice: () => 2 },
    ),
    usedMove(
      {
        id: "pin-down",
        name: "Pin down",
        text: "Pay a die to corner someone who is running from you, alone.",
      },
      { cost: { dice: 1 }, news: "{cat} corners the one who ran. It is just the two of them now." },
    ),
    {
      id: "big-as-hell",
      name: "Big as Hell",
      text: "Your pool starts every scene three dice bigger.",
      opening: {
        order: "bonus",
        news: "{cat} is Big as Hell: +{dice}",
        effect: ({ cat }) => gain(cat, 3),
      },
    },
  ],
};
