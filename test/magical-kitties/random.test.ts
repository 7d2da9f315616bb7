import { expect, test } from "vitest";
import { chanceAt } from "../../src/engine/chance.ts";
import { magicalKitties } from "../../src/games/magical-kitties/index.ts";
import { participants } from "../../src/table/core/reducer/state.ts";
import { IS_LONG_RUN, runLength } from "../support/long-tests.ts";
import { TestMatch } from "../support/match.ts";
import { everythingShown, playRandomly, seeds } from "../support/random-play.ts";
import { fig, inScene, mochi, pickle } from "./table.ts";

function boardButtons(table) {
  const steps = [...participants(magicalKitties, table.state), "p99"].flatMap((player) =>
    table.steps(player),
  );
  const shown = steps.filter(({ place, disabledReason }) => place === "next" && !disabledReason);
  return new Set(shown.map(({ id, prompt }) => `${id} ${prompt}`));
}

test("random games of one to eight kitties never stick, and each can be brought to its end", () => {
  const told = new Set();
  const games = runLength(3, 48);
  let episodes = 0;
  for (const [at, seed] of seeds(games, "game").entries()) {
    // Some start at the Owie Limit, so that an Injury comes while a Treat is left to stop it.
    const start = at % 4 === 3 ? inScene().hit(mochi, 2).hit(pickle, 2).hit(fig, 2) : undefined;
    const table = playRandomly(
      magicalKitties,
      {
        seed,
        people: 2 + (at % 8),
        actions: 150,
        disturbed: at % 3 ? 0 : 12,
        // Half of the games stay in one episode, where fights have time to play out.
        avoid: at % 16 < 8 ? ["last-call"] : ["last-call", "end-episode"],
        after: (now) => {
          for (const { type } of now.events) told.add(type);
          const isSound = ({ treats, owies, injuries, freshInjuries }) =>
            Math.min(treats, owies, freshInjuries) >= 0 && freshInjuries <= injuries;
          if (!now.state.kitties.every(isSound) || boardButtons(now).size > 20)
            throw new Error(`${seed}: ${JSON.stringify(now.state)}`);
        },
      },
      start,
    );
    episodes += table.state.episode.number;
    if (table.state.stage === "lobby") continue;
    const { host } = table.state;
    table.act(host, { type: "finish" });
    if (table.state.stage !== "over") table.act(host, { type: "experience", feats: ["fun"] });
    expect(table.state.stage, seed).toBe("over");
  }
  expect(episodes).toBeGreaterThan(games);
  // A short run may miss the rarer events.
  if (!IS_LONG_RUN) return;
  const rarer = [
    "called",
    "rerolled",
    "reacted",
    "threatened",
    "injured",
    "defeated",
    "held-off",
    "healing-power",
    "ruled",
    "reset",
  ];
  expect(rarer.filter((type) => !told.has(type))).toEqual([]);
});

/** Changes all that only the GM may know of each foe. */
function scramble({ foes }, chance) {
  for (const foe of foes) {
    for (const attribute of Object.keys(foe.difficulties)) {
      if (!foe.revealed.includes(attribute)) foe.difficulties[attribute] = 3 + chance.below(4);
    }
    if (foe.owieLimit) foe.owieLimit += 1 + chance.below(5);
    foe.reactions = [{ id: 9999, kind: "heals", text: "Something new" }];
  }
}

test("changing a foe's secrets changes nothing shown to anyone but the GM", () => {
  const chance = chanceAt("scramble", 0);
  let foes = 0;
  for (const seed of seeds(runLength(2, 12), "secret")) {
    playRandomly(magicalKitties, {
      seed,
      people: 4,
      actions: 100,
      avoid: ["last-call"],
      after: (table) => {
        foes += table.state.foes.length;
        const viewer = chance.pick([undefined, "p2", "p3", "p4", "p9"]);
        const altered = new TestMatch(magicalKitties);
        altered.match = structuredClone(table.match);
        scramble(altered.state, chance);
        expect(everythingShown(altered, viewer)).toBe(everythingShown(table, viewer));
      },
    });
  }
  expect(foes).toBeGreaterThan(runLength(30, 100));
});
