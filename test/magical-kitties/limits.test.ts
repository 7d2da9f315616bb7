import { expect, test } from "vitest";
import { LIMITS, MOST } from "../../src/games/magical-kitties/content.ts";
import { magicalKitties } from "../../src/games/magical-kitties/index.ts";
import { participants } from "../../src/table/core/reducer/state.ts";
import { checkEveryScreen, checkPage } from "../support/random-play.ts";
import { gm, inScene, KittyTable, mochi, TROLL } from "./table.ts";

/** Escaping doubles the length of this. */
const longest = (limit, tag) => `${tag}`.padEnd(limit, "*");
const several = (count, limit) => Array.from({ length: count }, (_, at) => longest(limit, at));
const SEATS = Array.from({ length: 8 }, (_, at) => `p${at + 2}`);

/** Eight kitties and 25 foes, with every list and text at its limit. */
function crowded() {
  const table = new KittyTable();
  table.state.lastId = 90_000;
  for (const player of SEATS) {
    const about = longest(LIMITS.about, "");
    const features = several(MOST.features, LIMITS.feature);
    const sheet = {
      name: longest(LIMITS.name, player),
      look: about,
      human: about,
      attributes: { cute: 4, cunning: 4, fierce: 4 },
      talents: several(MOST.talents, LIMITS.trait),
      flaw: longest(LIMITS.trait, ""),
      powers: several(MOST.powers, LIMITS.trait).map((name) => ({ name, heals: true, features })),
      experience: MOST.experience,
    };
    table.act(player, { type: "bring", sheet });
  }
  table.act(gm, { type: "start-episode", title: longest(LIMITS.title, "") });
  table.act(gm, { type: "name-scene", title: longest(LIMITS.title, "") });
  const reactions = several(MOST.reactions, LIMITS.reaction).map((text) => ({
    kind: "hurts",
    text,
  }));
  for (const name of several(25, LIMITS.name)) table.addFoe({ name, reactions, owieLimit: 25 });
  for (const foe of table.state.foes)
    Object.assign(foe, { owies: 12, revealed: ["cute", "cunning", "fierce"] });
  for (const player of SEATS) {
    table.set(player, {
      owies: 2,
      injuries: 2,
      treats: 20,
      freeTreats: 2,
      bonusDice: 9,
      penaltyDice: 1,
      sticky: longest(LIMITS.story, ""),
    });
  }
  return table;
}

function expectToFit(table, viewers, depth) {
  for (const viewer of viewers) expect(checkEveryScreen(table, viewer, depth)).toBeGreaterThan(5);
  const offered = participants(magicalKitties, table.state).map((player) =>
    table.steps(player).filter(({ disabledReason, place }) => !disabledReason && place !== "link"),
  );
  const onBoard = offered.flat().filter(({ place }) => place === "next");
  expect(new Set(onBoard.map(({ id, prompt }) => `${id} ${prompt}`)).size).toBeLessThanOrEqual(20);
  expect(Math.max(...offered.map(({ length }) => length))).toBeLessThanOrEqual(14);
}

test("25 foes and eight kitties fit Discord in free play, and a 26th foe is refused", () => {
  const table = crowded();
  for (const foe of table.state.foes) foe.heldOff = true;
  expectToFit(table, [gm, mochi], 2);
  expect(table.refusal(gm, { type: "add-foe", sheet: TROLL })).toBe("too-many-foes");
});

test.each([
  ["a reroll", 1, false],
  ["a complication", 1, true],
  ["a bonus", 3, true],
  ["a super bonus", 4, false],
])("they fit with all eight waiting on %s", (_, successes, keeps) => {
  const table = crowded();
  for (const player of SEATS) {
    const { talents, powers } = table.kitty(player);
    const pips = Array.from({ length: 13 }, (_, at) => (at < successes ? 6 : 1));
    table.roll(player, pips, { foe: table.foe.id, talent: talents[0].id, power: powers[0].id });
    if (keeps) table.act(player, { type: "keep" });
  }
  expectToFit(table, [gm, mochi], 1);
});

test("they fit with each called on separately", () => {
  const table = crowded();
  for (const player of SEATS)
    table.act(gm, {
      type: "call",
      player,
      attribute: "cute",
      foe: table.foe.id,
      goal: longest(LIMITS.about, ""),
    });
  expectToFit(table, [gm, mochi], 1);
});

test("every help topic fits one message", () => {
  for (const { title, text, ruling } of magicalKitties.help) {
    expect(() =>
      checkPage({ title, text, sections: ruling ? [{ heading: "Our ruling", text: ruling }] : [] }),
    ).not.toThrow();
  }
});

test("text and lists past their limits are refused with the limit", () => {
  const table = inScene();
  expect(table.refusal(mochi, { type: "story", text: "x".repeat(201) })).toContain("at most 200");
  expect(table.refusal(mochi, { type: "traits", talents: several(5, 3), flaw: "Shy" })).toContain(
    "at most 4 Talents",
  );
  expect(table.refusal(gm, { type: "add-foe", sheet: { ...TROLL, name: " " } })).toContain(
    "can't be empty",
  );
});

test("the GM's panel fits with 22 foes, two Disasters to end, and room for one more", () => {
  const table = crowded();
  table.state.foes.pop();
  for (const foe of table.state.foes.slice(0, 2)) foe.kind = "disaster";
  expectToFit(table, [gm], 2);
});
