import { give, isFull, lift } from "../rules/effects.ts";
import { goalSlot, harmSlot, harmTrack, healing, marksOn, recovery, usedMove } from "./parts.ts";
import type { Sheet, Status, Track } from "./types.ts";

const harm = harmTrack("Bruised and rumpled", "Lame in a forepaw", "Dead");
const haywire: Track = {
  id: "haywire",
  name: "Haywire",
  boxes: ["Static behind the eyes", "Odd signals on the radio", "No heartbeat"],
  ends: "with-scene",
};

const focused: Status = {
  id: "focused",
  label: "focused: +1 die next roll",
  claims: [
    {
      id: "focus",
      label: "Focus",
      text: "I stayed focused",
      made: "always",
      dice: () => 1,
      effect: ({ cat }) => lift(cat, focused),
    },
  ],
};

export const gremlin: Sheet = {
  id: "gremlin",
  name: "Gremlin",
  icon: "📻",
  text: "An uncannily clever tinkerer with a radio in its skull.",
  names: [
    "Radar",
    "Rocket",
    "Radio",
    "Pounce",
    "Looper",
    "Skipper",
    "Mischief",
    "Red",
    "Wirewhisk",
  ],
  look: {
    hint: "Cute but odd, with scorched or bald patches",
    example: "Huge ears and a scorched tail",
  },
  dice: 7,
  given: "copy-that",
  statuses: [focused],
  slots: [
    goalSlot("My skill prevails"),
    {
      id: "focus",
      label: "I stay focused",
      filled: {
        text: "Your next roll gets a bonus die.",
        news: "+1 die next roll",
        effect: ({ cat }) => give(cat, focused),
      },
      empty: {
        text: "Curiosity leads you off, wherever the MC says.",
        news: "{cat} must follow their curiosity",
        mc: "Say where curiosity takes {cat}.",
      },
    },
    {
      id: "sprites",
      label: "Things don't go haywire",
      filled: { text: "Your sprites behave." },
      empty: { text: "Your sprites run riot.", mc: "Say how things go haywire." },
      track: haywire,
    },
    harmSlot(harm),
  ],
  uses: [
    healing(harm, 2),
    recovery(haywire, "all", {
      id: "earth",
      label: "Touch bare earth",
      text: "Your paws are on bare earth. Erase all of Haywire.",
      news: "{cat} sets paw on bare earth, and the static drains away.",
      cue: ({ cat }) => isFull(cat, haywire),
    }),
  ],
  bond: {
    id: "conspirator",
    name: "conspirator",
    news: "{other} carries the other half of the radio.",
    text: "They carry the other half of your radio, and had better not lose it.",
    gives: {
      id: "is-conspirator",
      label: "{other}'s conspirator: carries half the radio",
      standing: true,
      uses: [
        {
          id: "radio",
          label: "Use the radio",
          text: "Talk to {other} from afar, or unheard by those nearby.",
          news: "{cat} raises {other} on the radio.",
        },
      ],
    },
  },
  moves: [
    usedMove(
      {
        id: "copy-that",
        name: "Copy that",
        text: "Talk by radio with the cat you are bonded to, from afar or unheard by those nearby.",
      },
      {
        needs: [{ holds: ({ other }) => other !== undefined, text: "while you have a bond" }],
        news: "{cat} raises {other} on the radio.",
      },
    ),
    usedMove(
      {
        id: "baffling-panoply",
        name: "Baffling panoply",
        text: "Pay a die to produce the very object you need, or know where it is.",
      },
      { cost: { dice: 1 }, news: "{cat} has the very thing, or knows where it is." },
    ),
    usedMove(
      {
        id: "monkeypaw",
        name: "Monkeypaw",
        text: "Simple human gadgets obey you. Once a scene, pay a die to learn how one works.",
      },
      {
        cost: { dice: 1 },
        once: "scene",
        news: "{cat} studies a human contraption.",
        mc: "Tell {cat} how it works.",
      },
    ),
    usedMove(
      {
        id: "signal-booster",
        name: "Signal booster",
        text: "While you have static, pay a die to tap a nearby radio, speaker, microphone or mind.",
        relies: haywire.id,
      },
      {
        cost: { dice: 1 },
        needs: [marksOn(haywire, 1, "while you have static behind your eyes")],
        news: "{cat} taps into a nearby device, or mind.",
      },
    ),
  ],
};
