/** An evening of each game, played by the rules with its own dice and cards, and told as it falls. */
import { gunzipSync } from "node:zlib";
import { castOf } from "../../src/engine/game.ts";
import { grayCity } from "../../src/games/gray-city/index.ts";
import { sheetNamed } from "../../src/games/gray-city/sheets/index.ts";
import { worth } from "../../src/games/laser-kittens/cards.ts";
import { laserKittens } from "../../src/games/laser-kittens/index.ts";
import { shotOf } from "../../src/games/laser-kittens/rules/laser.ts";
import { magicalKitties } from "../../src/games/magical-kitties/index.ts";
import { doWork } from "../../src/jobs/work.ts";
import { addPassage } from "../../src/table/core/storage/passages.ts";
import { recentScenes } from "../../src/table/features/book/story/lately.ts";
import { StoredMatch } from "../table/stored-match.ts";

const PEOPLE = ["Tabby", "Calico", "Manx", "Korat"];

export class Evening extends StoredMatch {
  constructor(game, seed = "an evening") {
    super(game, seed);
    for (const [at, name] of PEOPLE.entries())
      this.services.store.tables.putMember(this.key, {
        player: `p${at + 1}`,
        userId: `10${at + 1}`,
        name,
      });
  }

  write(author, passage) {
    addPassage(this.services, this.stored, { author, at: this.now, ...passage });
    return this;
  }

  /** As their own character, unless another of the cast is named. */
  say(author, text, as?) {
    const { id, name } = castOf(this.game, this.state, author).find((member) =>
      as ? member.name === as : member.player === author,
    );
    return this.write(author, { kind: "speech", speakerId: id, speakerName: name, text });
  }

  narrate(author, text) {
    return this.write(author, { kind: "speech", speakerId: "narrator", text });
  }

  sumUp(author, text) {
    const { position } = recentScenes(this.services, this.stored).at(-1);
    return this.write(author, { kind: "summary", position, text });
  }

  event(type) {
    return this.events.find((event) => event.type === type);
  }

  /** The files as they are sent, pictures and all. */
  async files(order = {}) {
    const work = {
      kind: "export",
      table: this.key,
      order: { reader: "p1", limit: 2 ** 24, ...order },
    } as const;
    const { documents } = await doWork(this.services, work);
    return documents.map(({ name, gzipped }) => ({ name, text: gunzipSync(gzipped).toString() }));
  }
}

function laserKittensEvening() {
  const table = new Evening(laserKittens);
  const [ramen, tofu, bart] = ["p1", "p2", "p3"];
  const byWorth = (cards) => cards.toSorted((a, b) => worth(b) - worth(a));
  const handOf = (player) => table.state.kittens.find((kitten) => kitten.player === player).hand;
  const open = (captain, premise, ...entering) => {
    table.act(captain, { type: "propose", premise, card: byWorth(handOf(captain))[1] });
    for (const player of entering) table.act(player, { type: "pass" });
    for (const player of entering) table.act(player, { type: "enter" });
  };
  const conflict = (player, goal, won, lost) => {
    const { captain } = table.state.phase;
    table.act(player, { type: "conflict", goal });
    const { bidders, world } = table.state.phase.conflict;
    table.act(player, { type: "bid", card: byWorth(bidders[0].dealt.playable)[0] });
    table.act(captain, { type: "world", card: byWorth(world.cards)[1] });
    const [{ result }] = table.event("conflict-revealed").sides;
    if (result === "tie") table.act(player, { type: "distract", distraction: "A moth goes by." });
    return result === "win" ? table.say(player, won) : table.narrate(captain, lost);
  };
  const laser = (player, won, backfired) => {
    const { captain, cards } = table.act(player, { type: "fire" }).event("fired");
    return shotOf(cards).outcome === "win"
      ? table.say(player, won)
      : table.narrate(captain.player, backfired);
  };
  const close = (summary, verdicts) => {
    const { captain } = table.state.phase;
    table.sumUp(captain, summary).act(captain, { type: "end-scene" });
    if (table.state.phase.name === "narration") table.act(captain, { type: "open-verdicts" });
    const judgements = Object.entries(verdicts).map(([player, verdict]) => ({ player, verdict }));
    table.act(captain, { type: "verdicts", judgements });
  };

  for (const [player, kitten, description] of [
    [ramen, "ramen", "Mostly ears. Has a plan."],
    [tofu, "tofu", "Not that kind of doctor."],
    [bart, "bartholomew", "Damp, and dignified about it."],
  ])
    table.act(player, { type: "join", kitten }).act(player, { type: "describe", description });
  table.act(ramen, { type: "begin" });

  open(bart, "The treats are on top of the fridge", ramen, tofu);
  table.narrate(
    bart,
    "The humans have gone to bed. The kitchen hums. Far above, at the edge of the known world, a corner of the salmon bag sticks out.",
  );
  table.say(
    ramen,
    "I have studied the fridge for three days. It has no weaknesses.\n\nBut the ironing board does.",
  );
  table.say(tofu, "As your doctor, I advise against it. As your friend, I'll hold the bottom.");
  conflict(
    ramen,
    "Ride the ironing board to the top",
    "It unfolds with a scream and I go up like toast. I land on the bag, and pretend that was the plan.",
    "The board folds shut with Ramen inside it. A small voice says that this was the plan.",
  );
  laser(
    tofu,
    "One tiny sneeze. The fridge catches it, shudders, and blows the bag clean across the room.",
    "The fridge catches a cold. It coughs ice cubes across the floor, and upstairs a light comes on.",
  );
  close("The fridge was climbed, at some cost to the fridge.", {
    [ramen]: "impulsive",
    [tofu]: "mature",
  });

  open(ramen, "Somebody has to explain this to the dog", tofu, bart);
  table.narrate(
    ramen,
    "The dog stands in the doorway. He looks at the ice. He looks at the salmon. He takes a long breath, to bark with.",
  );
  table.say(bart, "Sir! Before you do anything loud, consider that there is enough here for four.");
  conflict(
    bart,
    "Talk the dog into a share",
    "He lets the breath out very slowly, and lies down with his chin on the bag. We have an accomplice.",
    "He considers it. Then he barks, once, with his mouth full.",
  );
  close("The dog named his price, and it was salmon.", { [tofu]: "mature", [bart]: "mature" });

  table.act(ramen, { type: "last-call" });
  for (const player of [tofu, bart])
    if (table.state.phase.name !== "epilogue") table.act(player, { type: "vote", agree: true });
  table.act(ramen, {
    type: "epilogue",
    story: "I go to a family with a very tall fridge. They think that they chose me.",
  });
  table.act(tofu, { type: "epilogue", story: "A night nurse takes me home. We consult." });
  return table.act(bart, {
    type: "epilogue",
    story: "I stay. The dog would not hear of anything else.",
  });
}

function grayCityEvening() {
  const table = new Evening(grayCity, "a rainy evening");
  const [mc, brick, vesper, sprocket] = ["p1", "p2", "p3", "p4"];
  const move = (player, goal, dice, reached, missed) => {
    const { faces } = table.act(player, { type: "roll", goal, dice }).event("rolled");
    const cat = table.state.cats.find((each) => each.player === player);
    const slots = sheetNamed(cat.sheet).slots.slice(0, faces.filter((face) => face >= 4).length);
    const placings = slots.map(({ id }) => ({ slot: id, dice: 1 }));
    if (cat.roll) table.act(player, { type: "assign", placings });
    return table.narrate(mc, slots.length > 0 ? reached : missed);
  };

  table.act(brick, {
    type: "join",
    sheet: "bruiser",
    name: "Brick",
    look: "Half an ear, and no regrets.",
  });
  table.act(vesper, {
    type: "join",
    sheet: "shadow",
    name: "Vesper",
    look: "You may have seen her. She doubts it.",
  });
  table.act(sprocket, {
    type: "join",
    sheet: "gremlin",
    name: "Sprocket",
    look: "Smells of hot dust and batteries.",
  });
  table
    .act(brick, { type: "bond", partner: sprocket })
    .act(vesper, { type: "bond", partner: brick });
  table.act(sprocket, { type: "bond", partner: vesper }).act(mc, { type: "begin" });

  table.act(mc, {
    type: "start-scene",
    title: "The bell that never rings",
    story:
      "Rain on the fish market. Every night for nine years a bell has hung silent over the court. Tonight, somewhere under the street, it is ringing.",
  });
  table.act(mc, {
    type: "cast",
    name: "Old Marrow",
    motive: "To be the one who brings the bell back",
  });
  table.act(mc, { type: "introduce", id: table.state.cast[0].id });
  table.say(
    mc,
    "Three of you, and one of you hardly there. It will have to do. Bring it back before the court wakes, and don't let it see you listening.",
    "Old Marrow",
  );
  table.say(brick, "Don't let what see us?");
  move(
    brick,
    "Shoulder the drain cover aside",
    3,
    "The iron groans and gives. Warm air comes up out of the dark, and it smells of feathers.",
    "The iron lifts a whisker's width and drops. Then, from below, something slides it open for him.",
  );
  table.say(
    sprocket,
    "That's not a bell. That's a recording of a bell. Listen, there's a click where it loops.",
  );
  table.sumUp(
    mc,
    "The court's bell is missing, and something under the market is playing its voice.",
  );
  table.act(mc, { type: "end-scene" });

  table.act(mc, {
    type: "start-scene",
    title: "Under the market",
    story:
      "A nest of cassette tape fills the tunnel from wall to wall. In the middle of it sleeps a crow as big as a pram, with the bell around its neck.",
  });
  table.say(vesper, "Stay here. Breathe less.");
  move(
    vesper,
    "Lift the bell without waking it",
    3,
    "She walks the tape like a thought crossing a mind. The bell comes away in her teeth, and for once it is glad to be silent.",
    "The bell gives one small, true note. An eye the size of a saucer opens, and finds her.",
  );
  move(
    sprocket,
    "Run the tape backwards",
    2,
    "The nest winds itself in, crow and all, with a noise like a long zip.",
    "The machine eats the tape, then most of Sprocket's whiskers. Everybody runs.",
  );
  table.sumUp(mc, "They met the crow, and came up with the bell.").act(mc, { type: "end-scene" });
  return table.act(mc, {
    type: "close",
    story:
      "By dawn the bell hangs over the court again. Nobody mentions the black feather caught in its clapper, and nobody takes it out.",
  });
}

function magicalKittiesEvening() {
  const table = new Evening(magicalKitties);
  const [gm, mochi, pickle] = ["p1", "p2", "p3"];
  const check = (player, roll, done, failed) => {
    const pending = () => table.state.kitties.find((kitty) => kitty.player === player).check;
    const { dice, difficulty } = table.act(player, { type: "roll", ...roll }).event("rolled");
    const successes = dice.filter((pips) => pips >= difficulty).length;
    if (pending()?.awaits === "reroll") table.act(player, { type: "keep" });
    if (successes < 2) table.act(gm, { type: "complication", player, choice: { kind: "penalty" } });
    if (successes > 2) table.act(player, { type: "bonus", choice: { kind: "second-goal" } });
    return successes > 0 ? table.say(player, done) : table.narrate(gm, failed);
  };

  for (const [player, name, look, attributes, talent, flaw, power] of [
    [
      mochi,
      "Mochi",
      "Round, and getting rounder.",
      { cute: 3, cunning: 2, fierce: 1 },
      "Big eyes",
      "Always hungry",
      "Flight",
    ],
    [
      pickle,
      "Pickle",
      "Fears nothing but the hoover.",
      { cute: 1, cunning: 2, fierce: 3 },
      "Pouncing",
      "Boastful",
      "Invisibility",
    ],
  ]) {
    table.act(player, { type: "join", name, attributes, talent, flaw, power, heals: false });
    table.act(player, { type: "describe", name, look, human: "" });
  }
  table.act(gm, { type: "start-episode", title: "The Day the Library Floated" });
  table.act(gm, { type: "name-scene", title: "Overdue" });
  table.narrate(
    gm,
    "At ten past four the library lets go of the ground. It rises past your window, quite politely, with story hour still going on inside.",
  );
  table.say(pickle, "Our human is in there. And she has the tin opener in her bag.");
  check(
    mochi,
    { attribute: "cute", difficulty: 3, goal: "Beg a lift from the pigeons" },
    "I make my eyes enormous. Eleven pigeons feel that they have no choice.",
    "The pigeons have heard it all before. You go up the drainpipe instead, and jump.",
  );
  table.sumUp(gm, "The library took off, and the kitties went after it.");

  table.act(gm, { type: "next-scene", title: "The Bookwyrm" });
  const difficulties = { cute: 4, cunning: 4, fierce: 4 };
  table.act(gm, {
    type: "add-foe",
    sheet: { kind: "foe", name: "The Bookwyrm", difficulties, owieLimit: 2, reactions: [] },
  });
  table.say(
    gm,
    "I have eaten all the heavy books. History. Law. The complete works of everybody. Is it my fault if what's left is light reading?",
    "The Bookwyrm",
  );
  check(
    pickle,
    { attribute: "fierce", foe: table.state.foes[0].id, goal: "Pounce on its hiccuping middle" },
    "I land with all four feet. Up comes the dictionary, then the atlas, and the floor begins to sink.",
    "Pickle bounces off, but the Bookwyrm starts to giggle, and up come the encyclopaedias.",
  );
  table.narrate(
    gm,
    "The library settles back into its own garden, facing the other way. Nobody at story hour has noticed a thing.",
  );
  table.sumUp(gm, "The heavy books came back up, and the library came back down.");
  table.act(gm, { type: "end-episode" }).act(gm, { type: "experience", feats: ["saved", "fun"] });
  return table.act(gm, { type: "finish" });
}

export const EVENINGS = {
  "laser-kittens": laserKittensEvening,
  "gray-city": grayCityEvening,
  "magical-kitties": magicalKittiesEvening,
};
