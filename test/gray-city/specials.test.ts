import { expect, test } from "vitest";
import { grayCity } from "../../src/games/gray-city/index.ts";
import { CLAIMS, SHEETS, SPECIALS, slotsIn } from "../../src/games/gray-city/sheets/index.ts";
import { mc, withCompanion } from "./table.ts";

test("there are seven sheets and 31 special moves, each with a help topic and ids fit for a control", () => {
  expect(SHEETS.map(({ moves }) => moves.length)).toEqual([5, 4, 4, 4, 5, 4, 5]);
  const titles = grayCity.help.map(({ title }) => title).join();
  for (const { name } of [...SHEETS, ...SPECIALS]) expect(titles).toContain(name);
  const traits = SHEETS.flatMap((sheet) => [
    sheet,
    sheet.bond,
    sheet.bond.gives,
    ...sheet.moves,
    ...(sheet.statuses ?? []),
  ]);
  for (const parts of [traits, CLAIMS])
    expect(new Set(parts.map(({ id }) => id)).size).toBe(parts.length);
  for (const { id } of traits.flatMap(slotsIn)) expect(id).toMatch(/^[a-z]+$/);
});

test.each([
  ["bruiser", "grudge"],
  ["acro-cat", "great-leap"],
  ["wildcat", "predator"],
])("the %s's %s is offered with a move, and adds two dice", (sheet, move) => {
  const table = withCompanion(sheet, move);
  expect(table.reads("p2", "move", `claims=${move}`)).toContain("add 2 as a bonus");
  expect([table.rolledFromOne(sheet), table.rolledFromOne(sheet, move)]).toEqual([1, 3]);
});

test.each([
  ["bruiser", "pin-down", "corners"],
  ["gremlin", "baffling-panoply", "the very thing"],
  ["dandy", "enthralling-gaze", "can't look away"],
])("the %s's %s costs a die each time", (sheet, move, words) => {
  const table = withCompanion(sheet, move).set(sheet, { pool: 2 });
  expect(table.use(sheet, move).news()).toContain(words);
  expect(table.use(sheet, move).cannotUse(sheet, move)).toBe("too-few-dice");
});

test.each([
  ["gremlin", "copy-that", "raises Acro-cat"],
  ["acro-cat", "keen-eyes", "Map the view"],
  ["acro-cat", "elfenstep", "footing"],
  ["dandy", "silver-tongue", "promise"],
  ["wildcat", "wildspeak", "own tongue"],
])("the %s's %s is free, announced and on the sheet", (sheet, move, words) => {
  const table = withCompanion(sheet, move);
  const { pools } = table;
  expect(table.use(sheet, move).news()).toContain(words);
  expect(table.pools).toEqual(pools);
  expect(table.reads("p2", "sheet")).toContain(SPECIALS.find(({ id }) => id === move).name);
});

test.each([
  ["shadow", "shadow-step", "fade", 1],
  ["gremlin", "signal-booster", "haywire", 1],
  ["acro-cat", "leaf-on-the-wind", "daring", 1],
  ["magus", "reaper-seal", "void", 0],
])("the %s's %s needs a box of %s, and costs %i", (sheet, move, track, cost) => {
  const table = withCompanion(sheet, move);
  const { pool } = table.cat(sheet);
  expect(table.cannotUse(sheet, move)).toBe("unmet");
  for (const boxes of [1, 2]) table.set(sheet, { marks: { [track]: boxes } }).use(sheet, move);
  expect(table.cat(sheet).pool).toBe(pool - 2 * cost);
});

test("a move that has not been learned is refused", () => {
  expect(withCompanion("dandy").cannotUse("dandy", "cuddle-monster")).toBe("unlearned");
});

test("Killer instinct: an extra slot while bloodied, which costs nothing to leave", () => {
  const table = withCompanion("bruiser", "killer-instinct");
  const claims = ["killer-instinct"];
  expect(table.cannotRoll("bruiser", { claims })).toBe("unmet");
  table.set("bruiser", { marks: { harm: 1 } });
  expect(table.move("bruiser", ["finish", "cool"], { claims }).news()).toContain("victim choose");
  expect(table.move("bruiser", ["cool"], { claims }).news()).not.toContain("Killer");
});

test("Dangerous demeanor: a die a scar, starting with one and gaining one by healing", () => {
  const table = withCompanion("bruiser", "dangerous-demeanor");
  expect(table.rolledFromOne("bruiser", "dangerous-demeanor")).toBe(2);
  table
    .nextScene()
    .set("bruiser", { marks: { harm: 1 } })
    .use("bruiser", "heal");
  expect(table.rolledFromOne("bruiser", "dangerous-demeanor")).toBe(3);
});

test("Big as Hell: thirteen dice a scene", () => {
  expect(withCompanion("bruiser", "big-as-hell").nextScene().cat("bruiser").pool).toBe(13);
});

test("Black as night: a box buys going unnoticed until the next move", () => {
  const table = withCompanion("shadow").use("shadow", "black-as-night");
  expect(table.cat("shadow").marks).toEqual({ fade: 1 });
  expect(table.statuses("shadow")).toContain("unnoticed");
  expect(table.roll("shadow", [1]).statuses("shadow")).not.toContain("unnoticed");
  expect(table.cannotUse("shadow", "black-as-night")).toBe("unmet");
});

test.each([
  ["shadow", "into-the-dark", "seen", "✅ I'm seen / unseen"],
  ["acro-cat", "aerialist", "goal", "✅ My grace prevails"],
])("the %s's %s fills %s without a die", (sheet, move, slot, words) => {
  const table = withCompanion(sheet).roll(sheet, [6], { claims: [move] });
  expect(table.refusal("p2", { type: "assign", placings: [{ slot, dice: 1 }] })).toBe(
    "no-such-slot",
  );
  expect(
    table
      .assign(sheet)
      .move(sheet, [], { claims: [move] })
      .news(),
  ).toContain(words);
});

const asVoice = () => withCompanion("shadow", "haunt").set("shadow", { marks: { fade: 2 } });

test("Haunt: only for a Shadow that began the scene as a voice, and each move needs a die to hold on", () => {
  expect(asVoice().cannotUse("shadow", "haunt", { choice: "npc" })).toBe("unmet");
  const table = asVoice().nextScene().use("shadow", "haunt", { choice: "npc" });
  expect(table.move("shadow", ["real", "hold"]).statuses("shadow")).toContain("possessing");
  expect(table.move("shadow", ["real"]).statuses("shadow")).not.toContain("possessing");
});

test("Haunt: a player's cat must agree, and silence is a no", () => {
  const asked = () => asVoice().nextScene().use("shadow", "haunt", { choice: "p3" });
  expect(asked().waitingFor).toEqual(["p3"]);
  expect(asked().next("p3")[0]).toBe("Be possessed");
  const answers = asked().open("p3", "use.let-in.p3").controls;
  expect(answers.map(({ label }) => String(label))).toEqual(["Be possessed", "Refuse possession"]);
  expect(asked().statuses("shadow")).not.toContain("possessing");
  expect(asked().table(mc, { type: "skip", player: "p3" }).news()).toContain("keeps Shadow out");
  const table = asked().use("gremlin", "let-in");
  expect(table.reads("p2", "sheet")).toContain("possessing Gremlin");
  expect(table.use("shadow", "let-go").statuses("shadow")).not.toContain("possessing");
});

test("Void summons: a die or a box, which only the MC erases", () => {
  const claims = ["void-summons"];
  const table = withCompanion("magus").move("magus", ["resist", "summon"], { claims });
  expect(table.move("magus", ["resist"]).cat("magus").marks).toEqual({});
  expect(table.move("magus", ["resist"], { claims }).cat("magus").marks).toEqual({ void: 1 });
  expect(table.refusal("p2", { type: "mend", player: "p2", track: "void" })).toBe("not-host");
  expect(table.rule("mend", "magus", { track: "void" }).cat("magus").marks).toEqual({ void: 0 });
});

test("Void discipline: a hidden die changes one summons", () => {
  const table = withCompanion("magus", "void-discipline").set("magus", { hidden: 2 });
  const door = { choice: "door" };
  expect(table.cannotUse("magus", "void-discipline", door)).toBe("unmet");
  expect(table.roll("magus", [6], { claims: ["void-summons"] }).links("p2", "assign")).toContain(
    "Void discipline",
  );
  expect(table.use("magus", "void-discipline", door).news()).toContain("open a door");
  expect(table.cat("magus")).toMatchObject({ pool: 9 - 1, hidden: 1 });
  expect(table.cannotUse("magus", "void-discipline", door)).toBe("unmet");
});

test("99 lives: a hidden die buys a memory, even between scenes", () => {
  const table = withCompanion("magus").set("magus", { hidden: 1 }).act(mc, { type: "end-scene" });
  expect(table.use("magus", "99-lives").news()).toContain("a memory");
  expect(table.cannotUse("magus", "99-lives")).toBe("too-few-hidden");
});

test.each([
  ["gremlin", "monkeypaw", 7 - 1],
  ["dandy", "cuddle-monster", 8 + 2],
])("the %s's %s leaves %i dice, once a scene", (sheet, move, pool) => {
  const table = withCompanion(sheet, move).use(sheet, move);
  expect(table.cannotUse(sheet, move)).toBe("once-a-scene");
  expect(table.nextScene().use(sheet, move).cat(sheet).pool).toBe(pool);
});

test("Leaf on the wind: offered on the assignment screen, it takes the harm slot away", () => {
  const table = withCompanion("acro-cat", "leaf-on-the-wind").set("acro-cat", {
    marks: { daring: 1 },
  });
  table.roll("acro-cat", [6], { harmsWay: true });
  expect(table.open("p2", "assign").controls).toContainEqual({
    kind: "link",
    step: "use.leaf-on-the-wind.p2",
  });
  expect(
    table.use("acro-cat", "leaf-on-the-wind").assign("acro-cat", "ground").cat("acro-cat").marks,
  ).toEqual({ daring: 1 });
});

test("Rare stock: works while ruffled, not while dirty", () => {
  const table = withCompanion("dandy").set("dandy", { marks: { grime: 1 } });
  expect(table.use("dandy", "rare-stock").news()).toContain("lost pet");
  expect(table.set("dandy", { marks: { grime: 2 } }).cannotUse("dandy", "rare-stock")).toBe(
    "unmet",
  );
});

test("Primal Authority: two dice while feared", () => {
  const table = withCompanion("wildcat", "primal-authority");
  expect(table.cannotRoll("wildcat", { claims: ["primal-authority"] })).toBe("unmet");
  expect(
    table.set("wildcat", { marks: { disgrace: 1 } }).rolledFromOne("wildcat", "primal-authority"),
  ).toBe(3);
});

test("Gnawed Bones: two more dice in the next scene only", () => {
  const table = withCompanion("wildcat", "gnawed-bones").use("wildcat", "gnawed-bones");
  expect([table.pools[0], table.nextScene().pools[0], table.nextScene().pools[0]]).toEqual([
    9, 11, 9,
  ]);
});

test("Secret den: three places go on the map, once", () => {
  const texts = ["The Drain", "The Loft", "The Wreck"];
  const table = withCompanion("wildcat", "secret-den");
  expect(table.cannotUse("wildcat", "secret-den", { texts: texts.slice(1) })).toBe("wrong-texts");
  expect(
    table
      .use("wildcat", "secret-den", { texts })
      .state.places.slice(4)
      .map(({ name }) => name),
  ).toEqual(texts);
  expect(table.nextScene().cannotUse("wildcat", "secret-den", { texts })).toBe("once-a-game");
});
