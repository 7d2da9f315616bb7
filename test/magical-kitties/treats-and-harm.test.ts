import { describe, expect, test } from "vitest";
import { fig, gm, inScene, mochi, pickle } from "./table.ts";

const broke = (player = mochi) => inScene().set(player, { treats: 0 });

describe("a Treat", () => {
  test("rerolls the chosen dice, once, before any consequence", () => {
    const table = inScene().addFoe();
    table.roll(mochi, [6, 2, 1], { foe: table.foe.id });
    expect(table.foe.owies).toBe(0);
    table.rigDice(5).press(mochi, `reroll.${mochi}`, "dice=2");
    expect(table.event("rerolled").dice).toEqual([6, 2, 5]);
    expect([table.foe.owies, table.kitty(mochi).treats]).toEqual([1, 1]);
    expect(table.refusal(mochi, { type: "reroll" })).toBe("no-reroll");
  });

  test("rerolls every miss with one button, or all the dice even for the worse", () => {
    const table = inScene()
      .roll(mochi, [1, 6, 2])
      .rigDice(4, 5)
      .press(mochi, `reroll.${mochi}`, "misses");
    expect(table.event("rerolled").dice).toEqual([4, 6, 5]);
    table
      .roll(fig, [6, 6, 1])
      .rigDice(1, 1, 1)
      .act(fig, { type: "reroll", dice: [0, 1, 2] });
    expect(table.event("resolved").successes).toBe(0);
  });

  test.each([[[]], [[3]], [[-1]]])("is kept if the dice to reroll are %j", (dice) => {
    const table = inScene().roll(mochi, [1, 1, 1]);
    expect(table.refusal(mochi, { type: "reroll", dice })).toBe("bad-dice");
    expect(table.kitty(mochi).treats).toBe(2);
  });

  test("is not offered when there is none, or nothing to gain", () => {
    expect(broke().roll(mochi, [1, 1, 1]).event("resolved").successes).toBe(0);
    expect(inScene().roll(mochi, [4, 5, 6]).event("resolved").successes).toBe(3);
  });

  test("is not wasted on a power that is used up for the scene", () => {
    const table = inScene();
    const power = table.kitty(mochi).powers[0].id;
    table.roll(mochi, [6, 6, 1, 1, 1], { power });
    const borrow = { type: "borrow", power, feature: "Flies higher" };
    expect(table.refusal(mochi, borrow)).toBe("power-spent");
    expect(table.keys(mochi, "treat")).toEqual(["story"]);
    expect(table.nextScene().act(mochi, borrow).kitty(mochi).treats).toBe(1);
  });

  test("spent elsewhere lets a waiting roll stand", () => {
    const table = inScene().set(mochi, { treats: 1 }).roll(mochi, [6, 1, 1]);
    expect(table.act(mochi, { type: "story", text: "It snows" }).event("resolved").successes).toBe(
      1,
    );
  });

  test("avoids an Injury, with no Owie in its place", () => {
    const table = inScene().hit(mochi, 3);
    expect(table.kitty(mochi).injuries).toBe(0);
    table.press(mochi, `injury.${mochi}`, "avoid");
    expect(table.kitty(mochi)).toMatchObject({ owies: 2, injuries: 0, treats: 1 });
  });

  test("avoids only one Injury of several", () => {
    const table = inScene()
      .set(mochi, { treats: 1 })
      .hit(mochi, 5)
      .act(mochi, { type: "injury", avoid: true });
    expect(table.kitty(mochi)).toMatchObject({ injuries: 2, treats: 0 });
    expect(table.waitingFor).toEqual([]);
  });

  test("borrows a Bonus Feature that the power lacks, for one use", () => {
    const table = inScene();
    const power = table.kitty(mochi).powers[0].id;
    table.act(mochi, {
      type: "power",
      power,
      sheet: { name: "Cloud paws", heals: false, features: ["Fast"] },
    });
    table.act(gm, { type: "grow", player: mochi, cost: 0 });
    expect(table.refusal(mochi, { type: "borrow", power, feature: "fast" })).toBe("has-feature");
    table.act(mochi, { type: "borrow", power, feature: "Carry a friend" });
    expect(table.kitty(mochi).treats).toBe(1);
    expect(table.roll(mochi, [], { power }).news()).toContain("Carry a friend");
    expect(table.pageText(mochi, "kitty", "powers")).not.toContain("Carry a friend");
  });

  test("adds to the story, while there is one left", () => {
    const story = { type: "story", text: "The window is open" };
    const table = inScene().act(mochi, story).act(mochi, story);
    expect(table.news()).toContain("The window is open");
    expect(table.refusal(mochi, story)).toBe("no-treat");
  });

  test("is awarded by the GM, to one kitty or all", () => {
    const table = inScene().act(gm, { type: "award", player: fig }).act(gm, { type: "award" });
    expect(table.state.kitties.map(({ treats }) => treats)).toEqual([3, 3, 4]);
  });
});

describe("harm", () => {
  test("at an Owie Limit of 2, the third hit is an Injury", () => {
    expect(broke().hit(mochi, 2).kitty(mochi)).toMatchObject({ owies: 2, injuries: 0 });
    expect(broke().hit(mochi, 3).kitty(mochi)).toMatchObject({ owies: 2, injuries: 1 });
  });

  test("a player may take the Injury and keep the Treat, but must choose before rolling", () => {
    const table = inScene().hit(mochi, 3);
    expect(table.refusal(mochi, { type: "roll", attribute: "cute" })).toBe("injury-first");
    expect(table.press(mochi, `injury.${mochi}`, "take").kitty(mochi)).toMatchObject({
      injuries: 1,
      treats: 2,
    });
  });

  test("a kitty at 0 in every attribute is incapacitated, until healed", () => {
    const table = broke().hit(mochi, 4);
    expect(table.offered(mochi)).toContain("roll");
    expect(table.hit(mochi).news()).toContain("knocked out");
    const power = table.kitty(mochi).powers[0].id;
    expect(table.refusal(mochi, { type: "roll", attribute: "cute", power })).toBe("incapacitated");
    table.act(pickle, { type: "heal", player: mochi, owies: 0, injuries: 1 });
    expect(table.news()).toContain("back on their paws");
    expect(table.offered(mochi)).toContain("roll");
  });
});

describe("healing", () => {
  test("a scene's end heals one Injury from that scene, and no Owies", () => {
    const table = broke().hit(mochi, 4).nextScene();
    expect(table.kitty(mochi)).toMatchObject({ owies: 2, injuries: 1 });
    expect(table.nextScene().kitty(mochi).injuries).toBe(1);
  });

  test("an Injury that the GM adds by a correction counts as this scene's", () => {
    const table = inScene().table(gm, { type: "adjust", counter: `${mochi}.injuries`, value: 3 });
    expect(table.news()).toContain("knocked out");
    expect(table.nextScene().kitty(mochi).injuries).toBe(2);
  });

  test("older Injuries heal first, so the scene's own still heals at its end", () => {
    const table = broke().hit(mochi, 4).nextScene().hit(mochi);
    table.act(pickle, { type: "heal", player: mochi, owies: 0, injuries: 1 });
    expect(table.nextScene().kitty(mochi).injuries).toBe(0);
  });

  test.each([
    [1, 0],
    [2, 0],
    [0, 1],
    [0, 2],
    [1, 1],
  ])("a healing power takes %i Owies and %i Injuries, once a scene", (owies, injuries) => {
    const table = broke()
      .hit(mochi, 4)
      .press(pickle, "heal", `kitty=${mochi}`, `${owies}-${injuries}`);
    expect(table.kitty(mochi)).toMatchObject({ owies: 2 - owies, injuries: 2 - injuries });
    expect(table.refusal(pickle, { type: "heal", player: mochi, owies: 1, injuries: 0 })).toBe(
      "power-spent",
    );
  });

  test("a power heals no more than two, nothing that isn't there, and only if it is a healing one", () => {
    const table = broke().hit(mochi, 3);
    const heal = { type: "heal", player: mochi, owies: 2, injuries: 1 };
    expect(table.refusal(pickle, heal)).toBe("bad-healing");
    expect(table.refusal(pickle, { ...heal, owies: 0, injuries: 2 })).toBe("nothing-to-heal");
    expect(table.refusal(fig, { ...heal, injuries: 0 })).toBe("no-healing-power");
    expect(table.kitty(pickle).powers[0].used).toBe(false);
  });

  test("a foe's Healing Reaction takes one Owie off itself or a kitty", () => {
    const table = inScene().addFoe().hit(mochi, 2);
    const foe = table.foe.id;
    table.act(gm, { type: "foe-owie", foe }).act(gm, { type: "foe-owie", foe });
    table.act(gm, { type: "foe-heal", foe }).act(gm, { type: "foe-heal", foe, player: mochi });
    expect([table.foe.owies, table.kitty(mochi).owies]).toEqual([1, 1]);
    table.act(gm, { type: "edit-foe", foe, reactions: [{ kind: "words", text: "Hums" }] });
    expect(table.refusal(gm, { type: "foe-heal", foe })).toBe("no-healing-reaction");
  });

  test.each([
    ["heal-all", { owies: 0, injuries: 0 }],
    ["stay-hurt", { owies: 2, injuries: 1 }],
  ])("an episode's start waits for the GM, who chooses %s", (choice, hurts) => {
    const table = broke().hit(mochi, 4).endEpisode().act(gm, { type: "start-episode" });
    expect(table.waitingFor).toEqual([gm]);
    expect(table.press(gm, choice).kitty(mochi)).toMatchObject(hurts);
    expect(table.state.phase).toBe("scene");
  });
});
