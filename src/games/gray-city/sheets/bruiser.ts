import { inContext, t } from "../../../engine/words.ts";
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
  STEP_IN,
  SUPPORTING,
  usedMove,
} from "./parts.ts";
import type { Sheet, Status, Tally, Track, Use } from "./types.ts";

const harm = harmTrack(t`Bloodied`, t`Lame, but still dangerous`, t`Dead`);
const beast: Track = {
  id: "beast",
  name: t`Inner beast`,
  boxes: [t`Wild-eyed`, t`Attacks whatever is in the way`, t`Feral for good`],
};
const scars: Tally = { id: "scars", name: t`Scars`, start: 1, max: 20 };

const enemy: Status = {
  id: "enemy",
  label: inContext("said of a cat")`declared enemy of {other}`,
  standing: true,
  waivable: true,
};

const cowed: Status = {
  id: "cowed",
  label: inContext("said of a cat")`must ask {other} before moving, or become their enemy`,
  ends: ["own-move"],
  waivable: true,
  atMove: t`{cat} moves with {other}'s permission`,
  claims: [
    {
      id: "defy",
      label: t`Defy {other}`,
      text: t`I move without permission, and declare myself their enemy`,
      effect({ cat, other }): void {
        lift(cat, cowed);
        give(cat, enemy, other);
      },
    },
  ],
};

const stepIn: Use = {
  id: STEP_IN,
  label: t`Step in`,
  text: t`Finish what {other} could not, then gloat. Their marked boxes stand.`,
  news: t`{cat} steps in, gets done what {other} could not, and gloats.`,
  mc: t`Say what happens as the goal is reached after all.`,
  cost: { dice: 1 },
  needs: [
    { holds: ({ other }) => has(other, FELL_SHORT), text: t`just after your rival misses a goal` },
  ],
  cue: () => true,
  timely: true,
  effect: ({ other }) => lift(other, FELL_SHORT),
};

export const bruiser: Sheet = {
  id: "bruiser",
  name: t`Bruiser`,
  icon: "🥊",
  text: t`A scarred heavyweight with a temper to hold down.`,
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
    hint: t`Tough and intense, with one scar to know you by`,
    example: t`A slab of a tabby with a split ear`,
  },
  dice: 10,
  tallies: [scars],
  statuses: [cowed, enemy],
  slots: [
    goalSlot(t`My strength prevails`),
    {
      id: "alpha",
      label: t`I'm the alpha`,
      options: [SUPPORTING],
      targets: otherCats,
      filled: {
        text: t`Before their next move, {choice} must ask your permission or become your enemy.`,
        news: t`{choice} must ask before their next move, or become {cat}'s enemy`,
        effect: ({ state, cat }, { choice }) => give(catIf(state, choice), cowed, cat),
      },
      empty: {
        text: t`Someone challenges your authority, and you must confront them.`,
        news: t`{cat} has a challenger to confront`,
        mc: t`Say who challenges {cat}'s authority.`,
      },
    },
    {
      id: "cool",
      label: t`I keep my cool`,
      filled: { text: t`The beast stays in.` },
      track: beast,
    },
    harmSlot(harm),
  ],
  uses: [
    {
      ...healing(harm, 2),
      text: t`Erase your latest box of Harm, and gain a scar.`,
      news: t`{cat}'s wound closes into a new scar.`,
      effect({ cat, context }): void {
        erase(cat, harm, 1, context);
        addTo(cat, scars, 1);
      },
    },
    recovery(beast, 1, {
      id: "trusted",
      label: t`Trusted with a life`,
      text: t`Someone has trusted you with their life. Erase a box of Inner beast.`,
      news: t`Someone trusts {cat} with their life.`,
    }),
  ],
  bond: {
    id: "rival",
    name: inContext("what a bond makes the other cat")`rival`,
    news: t`When one misses a goal, the other may pay a die to reach it.`,
    text: t`When either of you misses a goal, the other may pay a die to reach it, and gloat.`,
    ruling: t`The chance lasts until the cat who missed moves again, or the scene ends. Marked boxes stand.`,
    uses: [stepIn],
    gives: {
      id: "is-rival",
      label: inContext("said of a cat")`{other}'s rival`,
      standing: true,
      uses: [stepIn],
    },
  },
  moves: [
    claimedMove(
      {
        id: "killer-instinct",
        name: t`Killer instinct`,
        text: t`While hurt, an extra slot lets you finish whoever you set out to take down.`,
      },
      {
        text: t`I mean to take someone down`,
        needs: [marksOn(harm, 1, t`That works only while a box of Harm is marked.`)],
        opens: {
          id: "finish",
          label: t`Killer instinct`,
          filled: {
            text: t`They stay down, leave you alone for good, or bargain for their life.`,
            mc: t`Have {cat}'s victim choose: stay down, leave {cat} alone for good, or bargain for their life.`,
          },
        },
      },
    ),
    claimedMove(
      {
        id: "dangerous-demeanor",
        name: t`Dangerous demeanor`,
        text: t`A bonus die for every scar when you try to impress or intimidate.`,
        relies: scars.id,
      },
      { text: t`I mean to impress or intimidate`, dice: ({ cat }) => tallied(cat, scars) },
    ),
    claimedMove(
      {
        id: "grudge",
        name: t`Grudge`,
        text: t`Two bonus dice against anyone who has declared themselves your enemy.`,
        ruling: t`The printed move stops before its effect, so the two dice are ours.`,
      },
      { text: t`I move against my declared enemy`, dice: () => 2 },
    ),
    usedMove(
      {
        id: "pin-down",
        name: t`Pin down`,
        text: t`Pay a die to corner someone who is running from you, alone.`,
      },
      {
        cost: { dice: 1 },
        news: t`{cat} corners the one who ran. It is just the two of them now.`,
      },
    ),
    {
      id: "big-as-hell",
      name: t`Big as Hell`,
      text: t`Your pool starts every scene three dice bigger.`,
      opening: {
        order: "bonus",
        news: t`{cat} is Big as Hell: +{dice}`,
        effect: ({ cat }) => gain(cat, 3),
      },
    },
  ],
};
