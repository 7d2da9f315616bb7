import { expect, test } from "vitest";
import { grayCity } from "../../src/games/gray-city/index.ts";
import { abilityNamed, sheetNamed } from "../../src/games/gray-city/sheets/index.ts";
import { IS_LONG_RUN, longTest, runLength } from "../support/long-tests.ts";
import { TestMatch } from "../support/match.ts";
import { playRandomly, seeds } from "../support/random-play.ts";

const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
const diceHeld = ({ cats }) => sum(cats.map(({ pool, hidden }) => pool + hidden));

/** How many dice an event brings to the table, or takes from it. Gifts and thefts come to nothing. */
function diceMoved(event, before) {
  const was = before.cats.find(({ player }) => player === event.who?.player);
  switch (event.type) {
    case "dealt":
      return (
        sum(event.pools.map(({ who }) => sheetNamed(who.sheet).dice)) +
        sum(
          event.shifts.map(({ trait, dice }) =>
            ["tether", "advocate", "magus"].includes(trait) ? 0 : dice,
          ),
        )
      );
    case "rolled":
      return -event.staked;
    case "assigned":
      return sum(
        event.results.map(({ slot, dice }) => (["seal", "entrust"].includes(slot) ? dice : 0)),
      );
    case "used": {
      const { dice = 0, hidden = 0 } = abilityNamed(event.who, event.use).cost ?? {};
      return (event.use === "cuddle-monster" ? 2 : 0) - dice - hidden;
    }
    case "scene-ended":
      return -sum(before.cats.map(({ pool }) => pool));
    case "retired":
      return -was.pool - was.hidden;
    default:
      return 0;
  }
}

test("in random games no pool goes negative, every die is accounted for, and play never sticks", () => {
  const told = new Set();
  for (const [at, seed] of seeds(runLength(2, 12), "game").entries()) {
    let before = new TestMatch(grayCity).state;
    playRandomly(grayCity, {
      seed,
      people: 3 + (at % 4),
      actions: 200,
      avoid: ["close", "conclude"],
      after: ({ state, events }) => {
        expect(state.cats.every(({ pool, hidden }) => pool >= 0 && hidden >= 0)).toBe(true);
        const moved = sum(events.map((event) => diceMoved(event, before)));
        expect(diceHeld(state), JSON.stringify(events)).toBe(diceHeld(before) + moved);
        for (const { type } of events) told.add(type);
        before = state;
      },
    });
  }
  // A short run may miss the rarer events.
  if (!IS_LONG_RUN) return;
  expect([...told]).toEqual(
    expect.arrayContaining(["assigned", "used", "ran-out", "learned", "retired", "scene-ended"]),
  );
});

longTest(
  "play survives leaving, kicks, skips, absences and corrections, and can always be closed",
  () => {
    for (const [at, seed] of seeds(runLength(2, 12), "disturbed").entries()) {
      const table = playRandomly(grayCity, {
        seed,
        people: 4 + (at % 4),
        actions: 150,
        disturbed: 15,
        avoid: at % 5 ? ["close"] : [],
        after: ({ state }) => {
          const seated = state.cats.map(({ player }) => player);
          const ties = state.cats.flatMap(({ bond, statuses }) => [
            bond,
            ...statuses.map(({ by }) => by),
          ]);
          expect(seated).not.toContain(state.host);
          expect(ties.filter((player) => player && !seated.includes(player))).toEqual([]);
        },
      });
      if (table.state.stage !== "playing") continue;
      expect(table.act(table.state.host, { type: "close" }).state.stage).toBe("over");
    }
  },
);
