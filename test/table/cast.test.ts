import { describe, expect, test } from "vitest";
import { castOf } from "../../src/engine/game.ts";
import { laserKittens } from "../../src/games/laser-kittens/index.ts";
import { looksIn } from "../../src/table/features/portraits/description.ts";
import { portraitOf } from "../../src/table/features/portraits/portraits.ts";
import { inScene, mc } from "../gray-city/table.ts";
import { EVERY_GAME } from "../support/games.ts";
import { cases } from "../support/long-tests.ts";
import { playRandomly } from "../support/random-play.ts";
import { StoredMatch } from "./stored-match.ts";

const cast = (table, viewer?) => castOf(table.game, table.state, viewer);
const named = (table, name) => cast(table, "p1").find((member) => member.name === name);
const details = (table, name) => named(table, name).likeness.details;

test.each(cases(EVERY_GAME, "gray-city"))(
  "in $title, no two of the cast ever share an id, however players come and go",
  (game) => {
    let kept = 0;
    for (const seed of cases(["a", "b", "c"]))
      playRandomly(game, {
        ...{
          seed,
          people: 5,
          actions: 200,
          disturbed: 8,
          avoid: ["close", "conclude", "last-call"],
        },
        after(table) {
          const members = cast(table, table.state.host);
          kept += members.filter(({ role }) => role === "kept").length;
          expect(new Set(members.map(({ id }) => id)).size).toBe(members.length);
          for (const { id } of members) expect(id).toMatch(/^[a-z\d.-]{1,24}$/);
        },
      });
    expect(kept).toBeGreaterThan(0);
  },
);

describe("Cats in the Gray City", () => {
  test("the Bruiser starts with one scar, and they gather", () => {
    const table = inScene("bruiser", "gremlin");
    expect(details(table, "Bruiser").scars).toBe(1);
    expect(details(table.set("bruiser", { tallies: { scars: 3 } }), "Bruiser").scars).toBe(3);
  });

  test("the Magus and the protégé each bear the symbol until they erase it", () => {
    const table = inScene("magus", "gremlin", "dandy");
    const bearers = () =>
      cast(table).flatMap(({ name, likeness }) => (likeness.details?.symbol ? name : []));
    expect(bearers()).toEqual(["Magus", "Gremlin"]);
    table.set("gremlin", { hidden: 2 }).use("gremlin", "release");
    expect(bearers()).toEqual(["Magus"]);
  });

  test("the Shadow is black, gray or white, and fades when its slot is left empty", () => {
    const table = inScene("shadow", "gremlin");
    expect(named(table, "Shadow").likeness.suits.coat).toEqual(["black", "slate", "white"]);
    expect(details(table, "Shadow").fading).toBeUndefined();
    expect(details(table.move("shadow", ["goal"]), "Shadow").fading).toBe(1);
  });

  test("all know the crowned sovereign, and a supporting cat once it is introduced", () => {
    const table = inScene("shadow", "gremlin").act(mc, {
      type: "cast",
      name: "Sly",
      motive: "Treason",
    });
    const supporting = (viewer) => cast(table, viewer).filter(({ role }) => role === "supporting");
    for (const viewer of [undefined, "p2", mc])
      expect(supporting(viewer)).toMatchObject([
        { id: "sovereign", likeness: { details: { crown: 1 } } },
      ]);
    table.act(mc, { type: "introduce", id: table.state.cast[0].id });
    expect(supporting("p2").at(-1).name).toBe("Sly");
    expect(JSON.stringify(supporting(mc))).not.toContain("Treason");
  });
});

describe("Laser Kittens", () => {
  const table = () => new StoredMatch(laserKittens, "cast");

  test("the house holds two cats, two humans and a rabbit", () => {
    expect(cast(table()).map(({ name, likeness }) => `${name} ${likeness.figure}`)).toEqual([
      "Professor Monks cat",
      "Professor Elektra cat",
      "Rae human",
      "Ben human",
      "Liza rabbit",
    ]);
  });

  test("kittens of players' own making get different coats, and keep them under a new name", () => {
    const match = table();
    const sheet = {
      cry: "Pew",
      power: "Pew",
      aClasses: ["physics", "health"],
      cClass: "astronomy",
    };
    const players = ["p1", "p2", "p3", "p4", "p5"];
    for (const player of players) match.act(player, { type: "create", name: player, ...sheet });
    const looksOf = (name) => portraitOf(match.services, match.stored, named(match, name)).looks;
    expect(new Set(players.map((name) => looksOf(name).coat)).size).toBe(5);
    const before = looksOf("p2");
    match.table("p2", { type: "leave" });
    match.table("p2", { type: "return", id: match.state.kept[0].id, name: "Renamed" });
    expect(looksOf("Renamed")).toEqual(before);
  });
});

test.each([
  ["A ginger puffball", { coat: "ginger" }],
  ["Smoke gray, with violet eyes", { coat: "slate", eyes: "violet" }],
  ["A slab of a tabby with a split ear", { markings: "tabby", ears: "notched" }],
  ["Chocolate points on cream silk", { coat: "cream", markings: "points" }],
  ["A Siamese with white paws", { coat: "cream", markings: "points" }],
  ["Golden-eyed and BLACK", { coat: "black", eyes: "gold" }],
  ["Treads gingerly", {}],
])("%j is drawn as described", (description, looks) => {
  expect(looksIn(description)).toEqual(looks);
});
