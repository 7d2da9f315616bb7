import { inContext, t } from "../../../engine/words.ts";
import { give, isFull, lift } from "../rules/effects.ts";
import { goalSlot, harmSlot, harmTrack, healing, marksOn, recovery, usedMove } from "./parts.ts";
import type { Sheet, Status, Track } from "./types.ts";

const harm = harmTrack(t`Bruised and rumpled`, t`Lame in a forepaw`, t`Dead`);
const haywire: Track = {
  id: "haywire",
  name: t`Haywire`,
  boxes: [t`Static behind the eyes`, t`Odd signals on the radio`, t`No heartbeat`],
  ends: "with-scene",
};

const focused: Status = {
  id: "focused",
  label: inContext("said of a cat")`focused: +1 die next roll`,
  claims: [
    {
      id: "focus",
      label: inContext("a bonus for having stayed focused")`Focus`,
      text: t`I stayed focused`,
      made: "always",
      dice: () => 1,
      effect: ({ cat }) => lift(cat, focused),
    },
  ],
};

export const gremlin: Sheet = {
  id: "gremlin",
  name: t`Gremlin`,
  icon: "📻",
  text: t`An uncannily clever tinkerer with a radio in its skull.`,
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
    hint: t`Cute but odd, with scorched or bald patches`,
    example: t`Huge ears and a scorched tail`,
  },
  dice: 7,
  given: "copy-that",
  statuses: [focused],
  slots: [
    goalSlot(t`My skill prevails`),
    {
      id: "focus",
      label: t`I stay focused`,
      filled: {
        text: t`Your next roll gets a bonus die.`,
        news: t`{cat} gets +1 die next roll`,
        effect: ({ cat }) => give(cat, focused),
      },
      empty: {
        text: t`Curiosity leads you off, wherever the MC says.`,
        news: t`{cat} must follow their curiosity`,
        mc: t`Say where curiosity takes {cat}.`,
      },
    },
    {
      id: "sprites",
      label: t`Things don't go haywire`,
      filled: { text: t`Your sprites behave.` },
      empty: { text: t`Your sprites run riot.`, mc: t`Say how things go haywire.` },
      track: haywire,
    },
    harmSlot(harm),
  ],
  uses: [
    healing(harm, 2),
    recovery(haywire, "all", {
      id: "earth",
      label: t`Touch bare earth`,
      text: t`Your paws are on bare earth. Erase all of Haywire.`,
      news: t`{cat} sets paw on bare earth, and the static drains away.`,
      cue: ({ cat }) => isFull(cat, haywire),
      timely: true,
    }),
  ],
  bond: {
    id: "conspirator",
    name: inContext("what a bond makes the other cat")`conspirator`,
    news: t`{other} carries the other half of the radio.`,
    text: t`They carry the other half of your radio, and had better not lose it.`,
    gives: {
      id: "is-conspirator",
      label: inContext("said of a cat")`{other}'s conspirator: carries half the radio`,
      standing: true,
      uses: [
        {
          id: "radio",
          label: t`Use the radio`,
          text: t`Talk to {other} from afar, or unheard by those nearby.`,
          news: t`{cat} raises {other} on the radio.`,
        },
      ],
    },
  },
  moves: [
    usedMove(
      {
        id: "copy-that",
        name: t`Copy that`,
        text: t`Talk by radio with the cat you are bonded to, from afar or unheard by those nearby.`,
      },
      {
        needs: [
          {
            holds: ({ other }) => other !== undefined,
            text: t`That works only while you have a bond.`,
          },
        ],
        news: t`{cat} raises {other} on the radio.`,
      },
    ),
    usedMove(
      {
        id: "baffling-panoply",
        name: t`Baffling panoply`,
        text: t`Pay a die to produce the very object you need, or know where it is.`,
      },
      { cost: { dice: 1 }, news: t`{cat} has the very thing, or knows where it is.` },
    ),
    usedMove(
      {
        id: "monkeypaw",
        name: t`Monkeypaw`,
        text: t`Simple human gadgets obey you. Once a scene, pay a die to learn how one works.`,
      },
      {
        cost: { dice: 1 },
        once: "scene",
        news: t`{cat} studies a human contraption.`,
        mc: t`Tell {cat} how it works.`,
      },
    ),
    usedMove(
      {
        id: "signal-booster",
        name: t`Signal booster`,
        text: t`While you have static, pay a die to tap a nearby radio, speaker, microphone or mind.`,
        relies: haywire.id,
      },
      {
        cost: { dice: 1 },
        needs: [marksOn(haywire, 1, t`That works only while you have static behind your eyes.`)],
        news: t`{cat} taps into a nearby device, or mind.`,
      },
    ),
  ],
};
