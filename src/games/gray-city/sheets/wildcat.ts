import { inContext, plural, t } from "../../../engine/words.ts";
import { LIMITS } from "../content.ts";
import {
  addPlace,
  addTo,
  erase,
  gain,
  give,
  isFull,
  marked,
  markedEarlier,
  pass,
  tallied,
} from "../rules/effects.ts";
import { claimedMove, goalSlot, harmSlot, harmTrack, healing, marksOn, usedMove } from "./parts.ts";
import type { Sheet, Status, Tally, Track } from "./types.ts";

const harm = harmTrack(t`Bloodied and panting`, t`Lame`, t`Barely awake`, t`Dead`);
const disgrace: Track = {
  id: "disgrace",
  name: t`Disgrace`,
  boxes: [t`Feared and hated at court`, t`Shunned by all but the advocate`, t`Banished for good`],
};
const prey: Tally = { id: "prey", name: t`Prey eaten`, start: 0, max: 9 };
const DENS = [t`The Culvert`, t`Behind the Bakery`, t`The Burnt Tram`];

const wary: Status = {
  id: "wary",
  label: inContext("said of a cat")`can't be surprised until their next move`,
  ends: ["own-move"],
  waivable: true,
  atMove: t`{cat} is no longer on guard`,
};

export const wildcat: Sheet = {
  id: "wildcat",
  name: t`Wildcat`,
  icon: "🐆",
  text: t`Something older and fiercer than a cat, out of its cage and hunted by the Catchers.`,
  names: [
    "Lynx",
    "Jaguar",
    "Bobcat",
    "Wildcat",
    "Ocelot",
    "Caracal",
    "Tiger",
    "Leo",
    "Panther",
    "Sabertooth",
    "Snowcat",
  ],
  look: {
    hint: t`Spotted or striped, long-eared, all claws and teeth`,
    example: t`Tufted ears and far too many teeth`,
  },
  dice: 10,
  statuses: [wary],
  slots: [
    goalSlot(t`My instinct prevails`),
    {
      id: "wary",
      label: t`I keep a wary eye`,
      filled: {
        text: t`You can't be surprised before your next move.`,
        news: t`{cat} can't be surprised before their next move`,
        effect: ({ cat }) => give(cat, wary),
      },
      empty: {
        text: t`Your guard is down. Expect the worst.`,
        mc: t`{cat}'s guard is down: spring the worst on them.`,
      },
    },
    {
      id: "manners",
      label: t`I mind my manners`,
      filled: { text: t`You pass for a cat of the court.` },
      track: disgrace,
    },
    harmSlot(harm),
  ],
  uses: [healing(harm, 2)],
  bond: {
    id: "advocate",
    name: inContext("what a bond makes the other cat")`advocate`,
    news: t`{other} gets one of {cat}'s dice each scene, and speaks for them at court.`,
    text: t`They speak for you at court. Each scene they get one of your dice, and may pay one to erase Disgrace.`,
    opening: {
      order: "gift",
      news: t`{cat} gives {dice} to {other}`,
      effect: ({ cat, other }) => pass(cat, other, 1),
    },
    gives: {
      id: "is-advocate",
      label: inContext("said of a cat")`{other}'s advocate`,
      standing: true,
      uses: [
        {
          id: "vouch",
          label: t`Speak up at court`,
          text: t`Erase a box of {other}'s Disgrace.`,
          news: t`{cat} speaks up for {other} at court.`,
          cost: { dice: 1 },
          time: "opening",
          once: "scene",
          needs: [
            {
              holds: ({ other }) =>
                other !== undefined && marked(other, disgrace) > 0 && !isFull(other, disgrace),
              text: t`That works only while the Wildcat is in disgrace, but not yet banished.`,
            },
            {
              holds: ({ other }) => other !== undefined && markedEarlier(other, disgrace) > 0,
              text: t`That erases only a box that was marked before this scene.`,
            },
          ],
          effect: ({ other, context }) => other && erase(other, disgrace, 1, context),
        },
      ],
    },
  },
  moves: [
    claimedMove(
      { id: "predator", name: t`Predator`, text: t`Two bonus dice to track someone down.` },
      { text: t`I mean to track someone down`, dice: () => 2 },
    ),
    claimedMove(
      {
        id: "primal-authority",
        name: t`Primal Authority`,
        text: t`While the court fears you, two bonus dice to intimidate or command.`,
        relies: disgrace.id,
      },
      {
        text: t`I mean to intimidate or command`,
        needs: [marksOn(disgrace, 1, t`That works only while the court fears and hates you.`)],
        dice: () => 2,
      },
    ),
    {
      ...usedMove(
        {
          id: "gnawed-bones",
          name: t`Gnawed Bones`,
          text: t`Bring down prey and leave nothing of it: your next scene starts with two more dice.`,
          ruling: t`Each kill counts.`,
        },
        {
          time: "scene",
          needs: [
            {
              holds: ({ cat }) => tallied(cat, prey) < prey.max,
              text: t`That works only ${plural(prey.max, "# time", "# times")} a scene.`,
            },
          ],
          news: t`{cat} leaves nothing of their prey, and will start the next scene with two more dice.`,
          effect: ({ cat }) => addTo(cat, prey, 1),
        },
      ),
      tallies: [prey],
      opening: {
        order: "bonus",
        news: t`{cat} has fed well: +{dice}`,
        effect({ cat }): number {
          const meals = tallied(cat, prey);
          addTo(cat, prey, -meals);
          return gain(cat, 2 * meals);
        },
      },
    },
    usedMove(
      {
        id: "wildspeak",
        name: t`Wildspeak`,
        text: t`You can talk with many other kinds of animal.`,
      },
      { news: t`{cat} speaks to another creature in its own tongue.` },
    ),
    usedMove(
      {
        id: "secret-den",
        name: t`Secret den`,
        text: t`Put three hideouts of your own on the map.`,
      },
      {
        once: "game",
        needs: [
          {
            holds: ({ state }) => state.places.length + DENS.length <= LIMITS.places,
            text: t`That works only while the map has room for three places.`,
          },
        ],
        cue: ({ state }) => !state.scene,
        asks: DENS.map((example, at) => ({
          label: t`Den ${at + 1}`,
          example,
          limit: LIMITS.place,
        })),
        news: t`{cat} puts three secret dens on the map.`,
        effect({ state, context }, { texts }): void {
          for (const name of texts) addPlace(state, { name, kind: "den" }, context);
        },
      },
    ),
  ],
};
