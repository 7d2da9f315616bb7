import { expect, test } from "vitest";
import { LIMITS } from "../../src/games/gray-city/content.ts";
import { grayCity } from "../../src/games/gray-city/index.ts";
import { tracksOf } from "../../src/games/gray-city/rules/kit.ts";
import { openClaims } from "../../src/games/gray-city/rules/roll.ts";
import { SHEETS, SPECIALS } from "../../src/games/gray-city/sheets/index.ts";
import { longTest } from "../support/long-tests.ts";
import { checkEveryScreen, checkPage } from "../support/random-play.ts";
import { inScene, mc } from "./table.ts";

/** Text that doubles in length when it is escaped. */
const worst = (length, mark = "") => mark + "*".repeat(length - mark.length);

function largest(...sheets) {
  const table = inScene(...sheets);
  const { state } = table;
  state.scene.title = worst(LIMITS.title);
  for (const answer of state.answers)
    Object.assign(answer, { story: worst(LIMITS.story), name: answer.name && worst(LIMITS.place) });
  state.places = Array.from({ length: LIMITS.places }, (_, at) => ({
    id: `99999-${at}`,
    name: worst(LIMITS.place),
    description: worst(LIMITS.place, "k"),
  }));
  state.cast = Array.from({ length: LIMITS.cast }, (_, at) => ({
    id: `9999${at}`,
    name: worst(LIMITS.name),
    motive: worst(LIMITS.motive),
  }));
  const anyones = SPECIALS.filter(({ relies }) => !relies).map(({ id }) => id);
  for (const [at, cat] of state.cats.entries()) {
    table.teach(
      cat.sheet,
      ...SHEETS.find(({ id }) => id === cat.sheet).moves.map(({ id }) => id),
      ...anyones,
      "reaper-seal",
    );
    Object.assign(cat, {
      name: worst(LIMITS.name, String(at)),
      look: worst(LIMITS.look),
      aim: worst(LIMITS.goal),
      pool: LIMITS.dice,
      hidden: LIMITS.dice,
      unlearned: 1,
      edge: "disadvantage",
      harmsWay: true,
      marks: Object.fromEntries(tracksOf(cat).map(({ id, boxes }) => [id, boxes.length - 1])),
    });
    cat.statuses.push({ id: "cowed", by: "p2" }, { id: "enemy", by: "p2" });
  }
  state.cats[0].statuses.push({ id: "courted", by: "p3" }, { id: "fell-short" });
  return table;
}

longTest.each([
  ["bruiser", "shadow", "magus", "gremlin", "acro-cat"],
  ["magus", "dandy", "wildcat", "acro-cat", "bruiser"],
])("the largest table fits Discord: %s, %s, %s, %s, %s", (...sheets) => {
  const table = largest(...sheets);
  const people = [mc, "p2", "p3", "p4", "p5", "p6", "p9"];
  for (const player of people)
    expect(checkEveryScreen(table, player, player === mc ? 3 : 1)).toBeGreaterThan(5);

  for (const sheet of sheets) {
    const claims = openClaims(table.state, table.cat(sheet)).map(({ part }) => part.id);
    table.act(table.id(sheet), {
      type: "roll",
      goal: worst(LIMITS.goal),
      dice: LIMITS.stake,
      claims,
    });
    expect(table.news().length).toBeLessThan(1800);
  }
  for (const player of people) checkEveryScreen(table, player, 2);
  const steps = people.map((player) =>
    table.steps(player).filter(({ disabledReason, place }) => !disabledReason && place !== "link"),
  );
  expect(Math.max(...steps.map(({ length }) => length))).toBeLessThanOrEqual(14);
});

test("the cast and the map stop at their limits", () => {
  const table = largest("bruiser", "shadow");
  expect(table.refusal(mc, { type: "cast", name: "Opal", motive: "Fish" })).toBe("cast-full");
  expect(table.refusal(mc, { type: "chart", name: "The Pier", kind: "" })).toBe("map-full");
  expect(table.cannotRoll("bruiser", { dice: LIMITS.stake + 1 })).toBe("stake-too-big");
});

test("every help topic has its own title and fits one message", () => {
  for (const topic of grayCity.help) checkPage(topic);
  expect(new Set(grayCity.help.map(({ title }) => String(title))).size).toBe(grayCity.help.length);
});
