import { inContext, t } from "../../../engine/words.ts";
import { give, has, lift, marked, pass } from "../rules/effects.ts";
import { catIf } from "../rules/lookup.ts";
import {
  claimedMove,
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
import type { Sheet, Special, Status, Track } from "./types.ts";

const harm = harmTrack(t`Suffering in silence`, t`Hurt and slow`, t`Slips away to die`);
const fade: Track = {
  id: "fade",
  name: t`Fading`,
  boxes: [t`See-through`, t`Only a voice`, t`Gone beyond the veil`],
};
const SEEN = "seen";

const unnoticed: Status = {
  id: "unnoticed",
  label: inContext("said of a cat")`unnoticed while still`,
  ends: ["own-move", "scene"],
  waivable: true,
};

const bodiless: Status = {
  id: "bodiless",
  label: inContext("said of a cat")`began the scene as a voice`,
  standing: true,
  ends: ["own-move", "scene"],
};

const possessing: Status = {
  id: "possessing",
  label: inContext("said of a cat")`possessing {other}`,
  waivable: true,
  slots: [
    {
      id: "hold",
      label: t`I keep my hold`,
      filled: { text: t`You go on possessing {other}.` },
      empty: {
        text: t`You lose your hold on {other}.`,
        news: t`{other} shakes {cat} off`,
        effect: ({ cat }) => lift(cat, possessing),
      },
    },
  ],
  uses: [
    {
      id: "let-go",
      label: inContext("stop possessing someone")`Let go`,
      text: t`Stop possessing {other}.`,
      news: t`{cat} drifts out of {other}.`,
      effect: ({ cat }) => lift(cat, possessing),
    },
  ],
};

/**
 * The status of a cat that the Shadow asks to possess. A player's cat is possessed only if its
 * player agrees.
 */
const courted: Status = {
  id: "courted",
  label: inContext("said of a cat")`{other} asks to possess them`,
  ends: ["scene"],
  uses: [
    {
      id: "let-in",
      label: t`Be possessed`,
      text: t`Let {other} possess you.`,
      news: t`{cat} lets {other} in, and is possessed.`,
      cue: () => true,
      due: true,
      effect({ cat, other }): void {
        lift(cat, courted);
        give(other, possessing, cat);
      },
    },
    {
      id: "keep-out",
      label: t`Refuse possession`,
      text: t`Keep {other} out.`,
      news: t`{cat} keeps {other} out.`,
      cue: () => true,
      due: true,
      fallback: true,
      effect: ({ cat }) => lift(cat, courted),
    },
  ],
};

const haunt: Special = {
  ...usedMove(
    {
      id: "haunt",
      name: inContext("a special move: to possess someone")`Haunt`,
      text: t`Begin a scene as only a voice, and you may possess someone. Holding on takes a die a move.`,
      relies: fade.id,
      ruling: t`Another player's cat is possessed only if they agree. It lasts until you lose your hold or let go.`,
    },
    {
      time: "opening",
      once: "scene",
      needs: [
        {
          holds: ({ cat }) => has(cat, bodiless),
          text: t`That works only if you began the scene as only a voice.`,
        },
        {
          holds: ({ cat }) => !has(cat, possessing),
          text: t`That works only while you possess nobody.`,
        },
      ],
      options: [SUPPORTING],
      targets: otherCats,
      news: t`{cat} reaches out to possess {choice}.`,
      effect({ state, cat }, { choice }): void {
        const host = catIf(state, choice);
        if (host) give(host, courted, cat);
        else give(cat, possessing);
      },
    },
  ),
  opening: {
    order: "last",
    effect({ cat }): number {
      if (marked(cat, fade) >= 2) give(cat, bodiless);
      return 0;
    },
  },
};

export const shadow: Sheet = {
  id: "shadow",
  name: t`Shadow`,
  icon: "🌑",
  text: t`A shy, silent cat, half in the spirit world and at risk of fading into it.`,
  names: [
    "Grim",
    "Luna",
    "Shadow",
    "Po",
    "Moonkitty",
    "Whispersilk",
    "Carbon",
    "Sweetsleep",
    "Cloud",
    "Quicksilver",
  ],
  look: {
    hint: t`All black, gray or white, with strange bright eyes`,
    example: t`Smoke gray, with violet eyes`,
  },
  dice: 6,
  statuses: [unnoticed, bodiless, possessing, courted],
  slots: [
    goalSlot(t`My wits prevail`),
    {
      id: SEEN,
      label: t`I'm seen / unseen`,
      filled: { text: t`You decide who notices you.`, news: t`{cat} says who notices them` },
      empty: {
        text: t`The MC decides who notices you.`,
        mc: t`Say who notices {cat}, and who doesn't.`,
      },
    },
    { id: "real", label: t`I don't fade away`, filled: { text: t`You stay solid.` }, track: fade },
    harmSlot(harm),
  ],
  uses: [
    healing(harm, 1),
    recovery(fade, 1, {
      id: "named",
      label: t`Called by name`,
      text: t`Someone has spoken your name to you. Erase a box of Fading.`,
      news: t`Someone calls {cat} by name.`,
      once: "scene",
    }),
  ],
  bond: {
    id: "tether",
    name: inContext("what a bond makes the other cat")`tether`,
    news: t`{other} can always find {cat}, who takes one of their dice each scene.`,
    text: t`They can always find and see you. You take one of their dice as each scene starts.`,
    gives: {
      id: "is-tether",
      label: inContext("said of a cat")`{other}'s tether: can always find and see them`,
      standing: true,
    },
    opening: {
      order: "theft",
      news: t`{cat} takes {dice} from {other}`,
      effect: ({ cat, other }) => pass(other, cat, 1),
    },
  },
  moves: [
    usedMove(
      {
        id: "black-as-night",
        name: t`Black as night`,
        text: t`Mark a box of Fading, and nobody notices you for as long as you keep still.`,
        relies: fade.id,
      },
      {
        time: "scene",
        cost: { box: fade },
        needs: [
          {
            holds: ({ cat }) => !cat.roll,
            text: t`That works only while you are not making a move.`,
          },
          {
            holds: ({ cat }) => !has(cat, unnoticed),
            text: t`That works only while you can still be noticed.`,
          },
        ],
        news: t`{cat} holds still, and nobody notices them.`,
        effect: ({ cat }) => give(cat, unnoticed),
      },
    ),
    claimedMove(
      {
        id: "into-the-dark",
        name: t`Into the dark`,
        text: t`When you try to escape, the seen / unseen slot needs no die.`,
        relies: SEEN,
      },
      { text: t`I mean to escape`, frees: SEEN },
    ),
    usedMove(
      {
        id: "shadow-step",
        name: t`Shadow step`,
        text: t`While see-through, pay a die to walk through something solid.`,
        relies: fade.id,
      },
      {
        cost: { dice: 1 },
        needs: [marksOn(fade, 1, t`That works only while you are see-through.`)],
        news: t`{cat} walks through something solid.`,
        mc: t`Say what waits on the far side.`,
      },
    ),
    haunt,
  ],
};
