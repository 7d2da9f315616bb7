/** What a correction, a new MC and a sequel leave as it was. */

import { expect, test } from "vitest";
import { sequel } from "../../src/games/gray-city/sequel.ts";
import { inScene, mc } from "./table.ts";

const adjust = (table, sheet, value) =>
  table.table(mc, { type: "adjust", counter: `${table.id(sheet)}.pool`, value });

test("a pool corrected to nothing and back earns nothing, and running out later still does", () => {
  const table = inScene("gremlin", "acro-cat");
  adjust(table, "gremlin", 0).roll("acro-cat", [1]);
  expect([table.cat("gremlin").experience, table.state.scene.ranOut]).toEqual([0, 0]);

  adjust(table, "gremlin", 2);
  expect(table.cat("gremlin")).toMatchObject({ pool: 2, ranOut: false, experience: 0 });
  table.roll("gremlin", [4, 4]);
  expect(table.cat("gremlin")).toMatchObject({ ranOut: true, experience: 2 });
});

test("a supporting character's new name waits for the next introduction", () => {
  const table = inScene("gremlin", "acro-cat").act(mc, {
    type: "cast",
    name: "Okra",
    motive: "Bread",
  });
  const [{ id }] = table.state.cast;
  table
    .act(mc, { type: "introduce", id })
    .act(mc, { type: "cast", id, name: "Agent O", motive: "Spying", untold: true });
  expect(JSON.stringify(table.view("p2"))).not.toMatch(/Agent O|Spying/);
  expect(table.act(mc, { type: "introduce", id }).view("p2").met).toEqual([
    { id, name: "Agent O" },
  ]);
});

test.each([true, false])(
  "a new MC has the old one's supporting characters only if given them: %s",
  (withDesk) => {
    const table = inScene("gremlin", "acro-cat").act(mc, {
      type: "cast",
      name: "Okra",
      motive: "Spying",
    });
    table.handOver("p2", withDesk);
    expect(JSON.stringify(table.view("p2")).includes("Spying")).toBe(withDesk);
    expect(table.view(mc).cast).toMatchObject([{ motive: "Spying" }]);
  },
);

test("a cat takes its scars, hidden dice and what it has used up for good into a sequel", () => {
  const table = inScene("bruiser", "magus", "wildcat");
  table.set("bruiser", { tallies: { scars: 3 }, marks: { harm: 2 } });
  table.set("magus", { hidden: 4 });
  table.set("wildcat", { hidden: 2, usedThisGame: ["secret-den"] });
  const rested = (sheet) => sequel.rested(table.cat(sheet));

  expect([rested("bruiser").tallies, rested("bruiser").marks, rested("magus").hidden]).toEqual([
    { scars: 3 },
    {},
    4,
  ]);
  expect(rested("wildcat")).toMatchObject({
    hidden: 2,
    usedThisGame: ["secret-den"],
    statuses: [{ id: "is-protege" }],
  });
});

test.each([
  ["bruiser", { harm: 3 }, false],
  ["gremlin", { haywire: 3 }, false],
  ["acro-cat", { daring: 3 }, true],
])("a %s with %j marked comes back: %s", (sheet, marks, comesBack) => {
  const table = inScene("bruiser", "gremlin", "acro-cat");
  expect(sequel.rested({ ...table.cat(sheet), marks }) !== undefined).toBe(comesBack);
});
