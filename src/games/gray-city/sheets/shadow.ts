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

const harm = harmTrack("Suffering in silence", "Hurt and slow", "Slips away to die");
const fade: Track = {
  id: "fade",
  name: "Fading",
  boxes: ["See-through", "Only a voice", "Gone beyond the veil"],
};
const SEEN = "seen";

const unnoticed: Status = {
  id: "unnoticed",
  label: "unnoticed while still",
  ends: ["own-move", "scene"],
  waivable: true,
};

const bodiless: Status = {
  id: "bodiless",
  label: "began the scene as a voice",
  standing: true,
  ends: ["own-move", "scene"],
};

const possessing: Status = {
  id: "possessing",
  label: "possessing {other}",
  waivable: true,
  slots: [
    {
      id: "hold",
      label: "I keep my hold",
      filled: { text: "You go on possessing {other}." },
      empty: {
        text: "You lose your hold on {other}.",
        news: "{other} shakes {cat} off",
        effect: ({ cat }) => lift(cat, possessing),
      },
    },
  ],
  uses: [
    {
      id: "let-go",
      label: "Let go",
      text: "Stop possessing {other}.",
      news: "{cat} drifts out of {other}.",
      effect: ({ cat }) => lift(cat, possessing),
    },
  ],
};

/** A player's cat is possessed only if its player agrees. */
const courted: Status = {
  id: "courted",
  label: "{other} asks to possess them",
  ends: ["scene"],
  uses: [
    {
      id: "let-in",
      label: "Be possessed",
      text: "Let {other} possess you.",
      news: "{cat} lets {other} in, and is possessed.",
      cue: () => true,
      due: true,
      effect({ cat, other }): void {
        lift(cat, courted);
        give(other, possessing, cat);
      },
    },
    {
      id: "keep-out",
      label: "Refuse possession",
      text: "Keep {other} out.",
      news: "{cat} keeps {other} out.",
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
      name: "Haunt",
      text: "Begin a scene as only a voice, and you may possess someone. Holding on takes a die a move.",
      relies: fade.id,
      ruling:
        "Another player's cat is possessed only if they agree. It lasts until you lose your hold or let go.",
    },
    {
      time: "opening",
      once: "scene",
      needs: [
        { holds: ({ cat }) => has(cat, bodiless), text: "if you began the scene as only a voice" },
        { holds: ({ cat }) => !has(cat, possessing), text: "while you possess nobody" },
      ],
      options: [SUPPORTING],
      targets: otherCats,
      news: "{cat} reaches out to possess {choice}.",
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
  name: "Shadow",
  icon: "🌑",
  text: "A shy, silent cat, half in the spirit world and at risk of fading into it.",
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
    hint: "All black, gray or white, with strange bright eyes",
    example: "Smoke gray, with violet eyes",
  },
  dice: 6,
  statuses: [unnoticed, bodiless, possessing, courted],
  slots: [
    goalSlot("My wits prevail"),
    {
      id: SEEN,
      label: "I'm seen / unseen",
      filled: { text: "You decide who notices you.", news: "{cat} says who notices them" },
      empty: {
        text: "The MC decides who notices you.",
        mc: "Say who notices {cat}, and who doesn't.",
      },
    },
    { id: "real", label: "I don't fade away", filled: { text: "You stay solid." }, track: fade },
    harmSlot(harm),
  ],
  uses: [
    healing(harm, 1),
    recovery(fade, 1, {
      id: "named",
      label: "Called by name",
      text: "Someone has spoken your name to you. Erase a box of Fading.",
      news: "Someone calls {cat} by name.",
      once: "scene",
    }),
  ],
  bond: {
    id: "tether",
    name: "tether",
    news: "{other} can always find {cat}, who takes one of their dice each scene.",
    text: "They can always find and see you. You take one of their dice as each scene starts.",
    gives: {
      id: "is-tether",
      label: "{other}'s tether: can always find and see them",
      standing: true,
    },
    opening: {
      order: "theft",
      news: "{cat} takes {dice} from {other}",
      effect: ({ cat, other }) => pass(other, cat, 1),
    },
  },
  moves: [
    usedMove(
      {
        id: "black-as-night",
        name: "Black as night",
        text: "Mark a box of Fading, and nobody notices you for as long as you keep still.",
        relies: fade.id,
      },
      {
        time: "scene",
        cost: { box: fade },
        needs: [
          { holds: ({ cat }) => !cat.roll, text: "while you are not making a move" },
          { holds: ({ cat }) => !has(cat, unnoticed), text: "while you can still be noticed" },
        ],
        news: "{cat} holds still, and nobody notices them.",
        effect: ({ cat }) => give(cat, unnoticed),
      },
    ),
    claimedMove(
      {
        id: "into-the-dark",
        name: "Into the dark",
        text: "When you try to escape, the seen / unseen slot needs no die.",
        relies: SEEN,
      },
      { text: "I mean to escape", frees: SEEN },
    ),
    usedMove(
      {
        id: "shadow-step",
        name: "Shadow step",
        text: "While see-through, pay a die to walk through something solid.",
        relies: fade.id,
      },
      {
        cost: { dice: 1 },
        needs: [marksOn(fade, 1, "while you are see-through")],
        news: "{cat} walks through something solid.",
        mc: "Say what waits on the far side.",
      },
    ),
    haunt,
  ],
};
