import { inContext, t } from "../../../engine/words.ts";
import { gain, give, has, hide, lift, pass } from "../rules/effects.ts";
import { catIf } from "../rules/lookup.ts";
import type { Cat } from "../state.ts";
import {
  claimedMove,
  goalSlot,
  harmSlot,
  harmTrack,
  healing,
  marksOn,
  otherCats,
  recovery,
  usedMove,
} from "./parts.ts";
import type { Holder, Play, Sheet, Status, Track, Use } from "./types.ts";

const harm = harmTrack(t`Lame`, t`Coughing blood`, t`In need of warmth`, t`Dead`);
const darkness: Track = {
  id: "darkness",
  name: t`Darkness`,
  boxes: [t`Puts own safety first`, t`Sure of a plot`, t`A shadow, and every cat's enemy`],
};
const theVoid: Track = {
  id: "void",
  name: t`The void`,
  boxes: [t`Watched from beyond`, t`Tormented by spirits`, t`Dragged into the void`],
};
const SEAL = "seal";
const SUMMONS = "void-summons";

const release: Use = {
  id: "release",
  label: t`Erase the symbol`,
  text: t`All your hidden dice join your pool. No more can be hidden with you afterwards.`,
  news: t`{cat} erases the symbol, and every hidden die floods back.`,
  once: "game",
  time: "scene",
  needs: [
    { holds: ({ cat }) => cat.hidden > 0, text: t`That works only while you have hidden dice.` },
  ],
  cue: ({ cat }) => cat.pool === 0,
  timely: true,
  effect({ cat }): void {
    cat.hidden -= gain(cat, cat.hidden);
  },
};

const symbol: Status = {
  id: "is-protege",
  label: inContext("said of a cat")`a Magus's protégé`,
  standing: true,
  outlasts: true,
  uses: [release],
};

const commanding: Status = {
  id: "commanding",
  label: inContext("said of a cat")`bent the last summons to another task`,
  standing: true,
  ends: ["own-move", "scene"],
};

const victim: Status = {
  id: "victim",
  label: inContext("said of a cat")`steals from {other} as each scene starts`,
  standing: true,
};

const chooseVictim: Use = {
  id: "steal-from",
  label: t`Steal a die from…`,
  text: t`You steal a die as each scene starts. Say whose, or it comes from the fullest pool.`,
  news: t`As each scene starts, {cat} will steal a die from {choice}.`,
  time: "any",
  needs: [
    {
      holds: (holder) => otherCats(holder).length > 0,
      text: t`That works only while there is another cat.`,
    },
  ],
  cue: ({ state, cat }) => state.scenes === 0 && !has(cat, victim),
  options: [{ value: "fullest", label: t`the fullest pool` }],
  targets: otherCats,
  effect({ state, cat }, { choice }): void {
    const named = catIf(state, choice);
    if (named) give(cat, victim, named);
    else lift(cat, victim);
  },
};

/** The theft as a button, for a scene that started without it, as when nobody had a die to lose. */
const lateTheft: Use = {
  id: "steal",
  label: t`Steal a die`,
  text: t`Take a die from another cat's pool.`,
  news: t`{cat} steals a die from {choice}.`,
  time: "opening",
  once: "scene",
  when: ({ cat }) => cat.fresh && !cat.usedThisScene.includes(lateTheft.id),
  targets: withDice,
  effect: ({ state, cat }, { choice }) => pass(catIf(state, choice), cat, 1),
};

function withDice(holder: Holder): Cat[] {
  return otherCats(holder).filter(({ pool }) => pool > 0);
}

/** The cat named beforehand, or else the one with the fullest pool. Chance breaks a tie. */
function victimOf(play: Play): Cat | undefined {
  const cats = withDice(play);
  const named = play.cat.statuses.find(({ id }) => id === victim.id)?.by;
  const fullest = cats.filter(({ pool }) => cats.every((other) => other.pool <= pool));
  return (
    cats.find(({ player }) => player === named) ??
    (fullest.length > 1 ? play.context.chance.pick(fullest) : fullest[0])
  );
}

function isUnerased(cat: Cat | undefined): boolean {
  return cat !== undefined && !cat.usedThisGame.includes(release.id);
}

export const magus: Sheet = {
  id: "magus",
  name: t`Magus`,
  icon: "🔮",
  text: t`A ragged old sorcerer who hoards power and bargains with the dark.`,
  names: [
    "Geist",
    "Cleopatra",
    "Serpico",
    "Viscious",
    "Loki",
    "Leviathan",
    "Lookfar",
    "Draco",
    "Fortuna",
    "Maev",
    "Arrietty",
  ],
  look: {
    hint: t`Unkempt, long-whiskered, with a strange symbol on your coat`,
    example: t`Damp and matted, with a spiral on one flank`,
  },
  dice: 8,
  given: SUMMONS,
  statuses: [commanding, victim],
  opening: {
    order: "last",
    other: (play) => (play.context.older?.stealsByHand ? undefined : victimOf(play)),
    news: t`{cat} steals {dice} from {other}`,
    effect({ cat, other }): number {
      if (other) cat.usedThisScene.push(lateTheft.id);
      return pass(other, cat, 1);
    },
  },
  slots: [
    goalSlot(t`My arts prevail`),
    {
      id: "resist",
      label: t`I resist the darkness`,
      filled: { text: t`The dark gets no hold.` },
      track: darkness,
    },
    harmSlot(harm),
    {
      id: SEAL,
      label: t`I seal away my power`,
      stores: true,
      when: ({ cat }) => isUnerased(cat),
      filled: {
        text: t`Dice put here are hidden for later.`,
        news: t`{cat} hides {dice}`,
        effect: ({ cat }, { dice }) => hide(cat, dice),
      },
    },
  ],
  uses: [
    chooseVictim,
    lateTheft,
    healing(harm, 2),
    release,
    recovery(darkness, 1, {
      id: "protected",
      label: t`A risk taken for me`,
      text: t`Someone has run a risk for your sake. Erase a box of Darkness.`,
      news: t`Someone runs a risk for {cat}'s sake.`,
    }),
  ],
  bond: {
    id: "protege",
    name: inContext("what a bond makes the other cat")`protégé`,
    news: t`{cat} may hide dice with {other}, who can claim them once a game.`,
    text: t`They bear your symbol, and you may hide sealed dice with them. Once a game they may take those dice.`,
    gives: symbol,
    slots: [
      {
        id: "entrust",
        label: t`I seal it in my protégé`,
        stores: true,
        when: ({ other }) => has(other, symbol) && isUnerased(other),
        filled: {
          text: t`Dice put here are hidden with {other}, for them to use.`,
          news: t`{cat} hides {dice} with {other}`,
          effect: ({ other }, { dice }) => other && hide(other, dice),
        },
      },
    ],
  },
  moves: [
    claimedMove(
      {
        id: SUMMONS,
        name: t`Void summons`,
        text: t`Send dark spirits to tail, seek or watch someone. It takes a die, or marks The void.`,
      },
      {
        text: t`I call on dark spirits`,
        opens: {
          id: "summon",
          label: t`I master the spirits`,
          filled: {
            text: t`The spirits serve, and take nothing.`,
            mc: t`Say what the spirits do for {cat}.`,
          },
          empty: {
            text: t`The spirits serve, at a price.`,
            mc: t`Say what the spirits do for {cat}.`,
          },
          track: theVoid,
        },
      },
    ),
    usedMove(
      {
        id: "void-discipline",
        name: t`Void discipline`,
        text: t`As you summon, pay a hidden die to have the spirits take a voice, wreak havoc or work a door.`,
        relies: SEAL,
        ruling: t`It is offered after a roll with Void summons, whose slot still needs its die.`,
      },
      {
        cost: { hidden: 1 },
        needs: [
          {
            holds: ({ cat }) =>
              cat.roll?.claims.includes(SUMMONS) === true && !has(cat, commanding),
            text: t`That works only once in a move with Void summons, between the roll and its assignment.`,
          },
        ],
        cue: () => true,
        options: [
          { value: "voice", label: t`take someone's voice` },
          { value: "mayhem", label: t`wreak havoc all around` },
          { value: "door", label: t`open a door, or lock it shut` },
        ],
        news: t`{cat} bends the spirits to another task: {choice}.`,
        effect: ({ cat }) => give(cat, commanding),
      },
    ),
    usedMove(
      {
        id: "reaper-seal",
        name: t`Reaper seal`,
        text: t`While you are watched from beyond, nobody can break a bargain with you, and nor can you.`,
        relies: theVoid.id,
      },
      {
        needs: [marksOn(theVoid, 1, t`That works only while you are watched from beyond.`)],
        news: t`Grim powers seal {cat}'s bargain. Nobody can break it.`,
      },
    ),
    usedMove(
      {
        id: "99-lives",
        name: t`99 lives`,
        text: t`Pay a hidden die to recall something helpful from a former life.`,
        relies: SEAL,
      },
      {
        cost: { hidden: 1 },
        news: t`{cat} reaches back through many lives.`,
        mc: t`Give {cat} a memory that helps.`,
      },
    ),
  ],
};
