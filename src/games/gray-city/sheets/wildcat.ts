import { LIMITS } from "../content.ts";
import {
  addPlace,
  addTo,
  erase,
  gain,
  give,
  isFull,
  marked,
  pass,
  tallied,
} from "../rules/effects.ts";
import { claimedMove, goalSlot, harmSlot, harmTrack, healing, marksOn, usedMove } from "./parts.ts";
import type { Sheet, Status, Tally, Track } from "./types.ts";

const harm = harmTrack("Bloodied and panting", "Lame", "Barely awake", "Dead");
const disgrace: Track = {
  id: "disgrace",
  name: "Disgrace",
  boxes: ["Feared and hated at court", "Shunned by all but the advocate", "Banished for good"],
};
const prey: Tally = { id: "prey", name: "Prey eaten", start: 0, max: 9 };
const DENS = ["The Culvert", "Behind the Bakery", "The Burnt Tram"];

const wary: Status = {
  id: "wary",
  label: "can't be surprised until their next move",
  ends: ["own-move"],
  waivable: true,
  atMove: "no longer on guard",
};

export const wildcat: Sheet = {
  id: "wildcat",
  name: "Wildcat",
  icon: "🐆",
  text: "Something older and fiercer than a cat, out of its cage and hunted by the Catchers.",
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
    hint: "Spotted or striped, long-eared, all claws and teeth",
    example: "Tufted ears and far too many teeth",
  },
  dice: 10,
  statuses: [wary],
  slots: [
    goalSlot("My instinct prevails"),
    {
      id: "wary",
      label: "I keep a wary eye",
      filled: {
        text: "You can't be surprised before your next move.",
        news: "no surprises before {cat}'s next move",
        effect: ({ cat }) => give(cat, wary),
      },
      empty: {
        text: "Your guard is down. Expect the worst.",
        mc: "{cat}'s guard is down: spring the worst on them.",
      },
    },
    {
      id: "manners",
      label: "I mind my manners",
      filled: { text: "You pass for a cat of the court." },
      track: disgrace,
    },
    harmSlot(harm),
  ],
  uses: [healing(harm, 2)],
  bond: {
    id: "advocate",
    name: "advocate",
    news: "{other} gets one of {cat}'s dice each scene, and speaks for them at court.",
    text: "They speak for you at court. Each scene they get one of your dice, and may pay one to erase Disgrace.",
    opening: {
      order: "gift",
      news: "{cat} gives {dice} to {other}",
      effect: ({ cat, other }) => pass(cat, other, 1),
    },
    gives: {
      id: "is-advocate",
      label: "{other}'s advocate",
      standing: true,
      uses: [
        {
          id: "vouch",
          label: "Speak up at court",
          text: "Erase a box of {other}'s Disgrace.",
          news: "{cat} speaks up for {other} at court.",
          cost: { dice: 1 },
          time: "opening",
          once: "scene",
          needs: [
            {
              holds: ({ other }) =>
                other !== undefined && marked(other, disgrace) > 0 && !isFull(other, disgrace),
              text: "while the Wildcat is in disgrace, but not yet banished",
            },
          ],
          effect: ({ other, context }) => other && erase(other, disgrace, 1, context),
        },
      ],
    },
  },
  moves: [
    claimedMove(
      { id: "predator", name: "Predator", text: "Two bonus dice to track someone down." },
      { text: "I mean to track someone down", dice: () => 2 },
    ),
    claimedMove(
      {
        id: "primal-authority",
        name: "Primal Authority",
        text: "While the court fears you, two bonus dice to intimidate or command.",
        relies: disgrace.id,
      },
      {
        text: "I mean to intimidate or command",
        needs: [marksOn(disgrace, 1, "while the court fears and hates you")],
        dice: () => 2,
      },
    ),
    {
      ...usedMove(
        {
          id: "gnawed-bones",
          name: "Gnawed Bones",
          text: "Bring down prey and leave nothing of it: your next scene starts with two more dice.",
          ruling: "Each kill counts.",
        },
        {
          time: "scene",
          needs: [
            {
              holds: ({ cat }) => tallied(cat, prey) < prey.max,
              text: `${prey.max} times a scene`,
            },
          ],
          news: "{cat} leaves nothing of their prey, and will start the next scene with two more dice.",
          effect: ({ cat }) => addTo(cat, prey, 1),
        },
      ),
      tallies: [prey],
      opening: {
        order: "bonus",
        news: "{cat} has fed well: +{dice}",
        effect({ cat }): number {
          const meals = tallied(cat, prey);
          addTo(cat, prey, -meals);
          return gain(cat, 2 * meals);
        },
      },
    },
    usedMove(
      { id: "wildspeak", name: "Wildspeak", text: "You can talk with many other kinds of animal." },
      { news: "{cat} speaks to another creature in its own tongue." },
    ),
    usedMove(
      { id: "secret-den", name: "Secret den", text: "Put three hideouts of your own on the map." },
      {
        once: "game",
        needs: [
          {
            holds: ({ state }) => state.places.length + DENS.length <= LIMITS.places,
            text: "while the map has room for three places",
          },
        ],
        cue: ({ state }) => !state.scene,
        asks: DENS.map((example, at) => ({ label: `Den ${at + 1}`, example, limit: LIMITS.place })),
        news: "{cat} puts three secret dens on the map.",
        effect({ state, context }, { texts }): void {
          for (const name of texts) addPlace(state, { name, kind: "den" }, context);
        },
      },
    ),
  ],
};
