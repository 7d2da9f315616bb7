import { gain, give, marked, pass } from "../rules/effects.ts";
import { goalSlot, harmSlot, harmTrack, healing, recovery, usedMove } from "./parts.ts";
import type { Sheet, Status, Track } from "./types.ts";

const harm = harmTrack("Wincing", "Wheezing and weeping", "Dead");
const grime: Track = {
  id: "grime",
  name: "Grime",
  boxes: ["Ruffled", "Dirty", "Retires to a life of comfort"],
};

const upstaged: Status = {
  id: "upstaged",
  label: "out of the spotlight until someone else moves",
  ends: ["other-move", "scene"],
  waivable: true,
  holdsBack: "You lost the spotlight, so someone else has to move before you can.",
};

export const dandy: Sheet = {
  id: "dandy",
  name: "Dandy",
  icon: "🎀",
  text: "The court's great beauty, who lives for the spotlight and dreads dirt.",
  names: ["Plum", "Reis", "Queen Mary", "Sebastian", "Iridium", "Gabriel", "Mercury"],
  look: {
    hint: "Big, lovely eyes and a pedigree's coat",
    example: "Cream silk with chocolate points",
  },
  dice: 8,
  given: "rare-stock",
  statuses: [upstaged],
  slots: [
    goalSlot("My beauty prevails"),
    {
      id: "star",
      label: "I'm the star",
      options: [
        { value: "hope", label: "What are they hoping or dreading I will do?" },
        { value: "win", label: "What would win them over?" },
      ],
      filled: {
        text: "Everyone watches you. You ask “{choice}” and then act.",
        news: "everyone watches to see what {cat} does next",
        mc: "Answer {cat}: “{choice}”",
      },
      empty: {
        text: "You can't move again until someone else has.",
        news: "{cat} waits until someone else has moved",
        effect: ({ cat }) => give(cat, upstaged),
      },
    },
    { id: "poise", label: "I keep my poise", filled: { text: "You stay spotless." }, track: grime },
    harmSlot(harm),
  ],
  uses: [
    healing(harm, 2),
    recovery(grime, "all", {
      id: "bath",
      label: "Take a bath",
      text: "You have had a bath. Erase all of Grime.",
      news: "{cat} takes a bath.",
    }),
  ],
  bond: {
    id: "admirer",
    name: "admirer",
    news: "{other} gets a bonus die while {cat} watches, but approval costs them two.",
    text: "They get a bonus die while you watch. Once a scene, your approval takes two of their dice.",
    ruling: "The admirer is taken to be in your presence, unless they untick it as they stake.",
    uses: [
      {
        id: "approve",
        label: "Bestow approval",
        text: "Show {other} your favour, and take two of their dice.",
        news: "{cat} bestows approval on {other}, and takes up to two of their dice.",
        once: "scene",
        needs: [
          { holds: ({ other }) => Boolean(other?.pool), text: "while your admirer has dice" },
        ],
        effect: ({ cat, other }) => pass(other, cat, 2),
      },
    ],
    gives: {
      id: "is-admirer",
      label: "{other}'s admirer",
      standing: true,
      claims: [
        {
          id: "admire",
          label: "Impress {other}",
          text: "{other} is here to see it",
          made: "usually",
          dice: () => 1,
        },
      ],
    },
  },
  moves: [
    usedMove(
      {
        id: "rare-stock",
        name: "Rare stock",
        text: "Unless you are dirty, humans think you someone's lost pet, and most will let you in.",
        relies: grime.id,
      },
      {
        needs: [{ holds: ({ cat }) => marked(cat, grime) < 2, text: "while you are not dirty" }],
        news: "The humans are sure that {cat} is someone's lost pet.",
      },
    ),
    usedMove(
      {
        id: "enthralling-gaze",
        name: "Enthralling gaze",
        text: "Fix on someone and pay a die: they can't look away before you do.",
      },
      { cost: { dice: 1 }, news: "{cat} holds someone's gaze, and they can't look away first." },
    ),
    usedMove(
      {
        id: "silver-tongue",
        name: "Silver tongue",
        text: "Whatever price is asked for a favour, your promise will do instead.",
      },
      { news: "{cat} pays with a promise, and it is accepted." },
    ),
    usedMove(
      {
        id: "cuddle-monster",
        name: "Cuddle monster",
        text: "Trust a human with your life, and your pool gains two dice.",
        ruling: "Once a scene.",
      },
      {
        once: "scene",
        news: "{cat} trusts a human with their life, and gains two dice.",
        effect: ({ cat }) => gain(cat, 2),
      },
    ),
  ],
};
