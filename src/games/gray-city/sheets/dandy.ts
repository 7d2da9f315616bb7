import { inContext, t } from "../../../engine/words.ts";
import { gain, give, marked, pass } from "../rules/effects.ts";
import { goalSlot, harmSlot, harmTrack, healing, recovery, usedMove } from "./parts.ts";
import type { Sheet, Status, Track } from "./types.ts";

const harm = harmTrack(t`Wincing`, t`Wheezing and weeping`, t`Dead`);
const grime: Track = {
  id: "grime",
  name: t`Grime`,
  boxes: [t`Ruffled`, t`Dirty`, t`Retires to a life of comfort`],
};

const upstaged: Status = {
  id: "upstaged",
  label: inContext("said of a cat")`out of the spotlight until someone else moves`,
  ends: ["other-move", "scene"],
  waivable: true,
  holdsBack: t`You lost the spotlight, so someone else has to move before you can.`,
};

export const dandy: Sheet = {
  id: "dandy",
  name: t`Dandy`,
  icon: "🎀",
  text: t`The court's great beauty, who lives for the spotlight and dreads dirt.`,
  names: ["Plum", "Reis", "Queen Mary", "Sebastian", "Iridium", "Gabriel", "Mercury"],
  look: {
    hint: t`Big, lovely eyes and a pedigree's coat`,
    example: t`Cream silk with chocolate points`,
  },
  dice: 8,
  given: "rare-stock",
  statuses: [upstaged],
  slots: [
    goalSlot(t`My beauty prevails`),
    {
      id: "star",
      label: t`I'm the star`,
      options: [
        { value: "hope", label: t`What are they hoping or dreading I will do?` },
        { value: "win", label: t`What would win them over?` },
      ],
      filled: {
        text: t`Everyone watches you. You ask “{choice}” and then act.`,
        news: t`everyone watches to see what {cat} does next`,
        mc: t`Answer {cat}: “{choice}”`,
      },
      empty: {
        text: t`You can't move again until someone else has.`,
        news: t`{cat} waits until someone else has moved`,
        effect: ({ cat }) => give(cat, upstaged),
      },
    },
    {
      id: "poise",
      label: t`I keep my poise`,
      filled: { text: t`You stay spotless.` },
      track: grime,
    },
    harmSlot(harm),
  ],
  uses: [
    healing(harm, 2),
    recovery(grime, "all", {
      id: "bath",
      label: t`Take a bath`,
      text: t`You have had a bath. Erase all of Grime.`,
      news: t`{cat} takes a bath.`,
    }),
  ],
  bond: {
    id: "admirer",
    name: inContext("what a bond makes the other cat")`admirer`,
    news: t`{other} gets a bonus die while {cat} watches, but approval costs them two.`,
    text: t`They get a bonus die while you watch. Once a scene, your approval takes two of their dice.`,
    ruling: t`The admirer is taken to be in your presence, unless they untick it as they stake.`,
    uses: [
      {
        id: "approve",
        label: t`Bestow approval`,
        text: t`Show {other} your favour, and take two of their dice.`,
        news: t`{cat} bestows approval on {other}, and takes up to two of their dice.`,
        once: "scene",
        needs: [
          {
            holds: ({ other }) => Boolean(other?.pool),
            text: t`That works only while your admirer has dice.`,
          },
        ],
        effect: ({ cat, other }) => pass(other, cat, 2),
      },
    ],
    gives: {
      id: "is-admirer",
      label: inContext("said of a cat")`{other}'s admirer`,
      standing: true,
      claims: [
        {
          id: "admire",
          label: t`Impress {other}`,
          text: t`{other} is here to see it`,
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
        name: t`Rare stock`,
        text: t`Unless you are dirty, humans think you someone's lost pet, and most will let you in.`,
        relies: grime.id,
      },
      {
        needs: [
          {
            holds: ({ cat }) => marked(cat, grime) < 2,
            text: t`That works only while you are not dirty.`,
          },
        ],
        news: t`The humans are sure that {cat} is someone's lost pet.`,
      },
    ),
    usedMove(
      {
        id: "enthralling-gaze",
        name: t`Enthralling gaze`,
        text: t`Fix on someone and pay a die: they can't look away before you do.`,
      },
      { cost: { dice: 1 }, news: t`{cat} holds someone's gaze, and they can't look away first.` },
    ),
    usedMove(
      {
        id: "silver-tongue",
        name: t`Silver tongue`,
        text: t`Whatever price is asked for a favour, your promise will do instead.`,
      },
      { news: t`{cat} pays with a promise, and it is accepted.` },
    ),
    usedMove(
      {
        id: "cuddle-monster",
        name: t`Cuddle monster`,
        text: t`Trust a human with your life, and your pool gains two dice.`,
        ruling: t`Once a scene.`,
      },
      {
        once: "scene",
        news: t`{cat} trusts a human with their life, and gains two dice.`,
        effect: ({ cat }) => gain(cat, 2),
      },
    ),
  ],
};
