import { describe, expect, test } from "vitest";
import { fig, gm, inScene, mochi, pickle } from "./table.ts";

/** Mochi has just scored so many successes against the Troll. */
function against(successes, prepare = (table) => table, foe = {}) {
  const table = prepare(inScene().addFoe(foe));
  return table.score(mochi, successes, { foe: table.foe.id });
}

const each = (table, field) => table.state.kitties.map((kitty) => kitty[field]);

describe.each([0, 1])("a complication after %i successes", (successes) => {
  test("a Reaction that hurts marks an Owie", () => {
    const table = against(successes);
    table.complicate(mochi, table.reaction("hurts"));
    expect(table.news()).toContain("**Troll** reacts: Stomps");
    expect(each(table, "owies")).toEqual([1, 0, 0]);
    expect(table.waitingFor).toEqual([]);
  });

  test("a Reaction that heals takes one Owie off the foe", () => {
    const table = against(successes, (it) => it.act(gm, { type: "foe-owie", foe: it.foe.id }));
    expect(table.complicate(mochi, table.reaction("heals")).foe.owies).toBe(successes);
  });

  test("a Reaction of words changes no number", () => {
    const table = against(successes);
    expect(table.complicate(mochi, table.reaction("words")).news()).toBe(
      "💥 **Troll** reacts: Sings badly",
    );
    expect(table.kitty(mochi).owies).toBe(0);
  });

  test("an Owie is marked", () => {
    expect(against(successes).complicate(mochi, { kind: "owie" }).kitty(mochi).owies).toBe(1);
  });

  test("a sticky situation stays on the sheet until the GM frees the kitty", () => {
    const table = against(successes).complicate(mochi, { kind: "sticky", text: "Up a tree" });
    expect(table.pageText(mochi, "kitty")).toContain("Sticky spot: Up a tree");
    expect(table.act(gm, { type: "free", player: mochi }).pageText(mochi, "kitty")).not.toMatch(
      /sticky/i,
    );
  });

  test("a kitty unable to act can't roll until it is freed or the scene ends", () => {
    const stuck = () => against(successes).complicate(mochi, { kind: "unable" });
    expect(stuck().refusal(mochi, { type: "roll", attribute: "cute" })).toBe("unable-to-act");
    expect(stuck().act(gm, { type: "free", player: mochi }).offered(mochi)).toContain("roll");
    expect(stuck().nextScene().offered(mochi)).toContain("roll");
  });

  test("the next pool has one die fewer", () => {
    const table = against(successes).complicate(mochi, { kind: "penalty" }).roll(mochi, []);
    expect(table.event("rolled").dice).toHaveLength(2);
  });

  test("the kitty's Flaw takes over", () => {
    expect(against(successes).complicate(mochi, { kind: "flaw" }).news()).toContain("Shows off");
  });

  test("a new Disaster exists, and can react", () => {
    const reactions = [{ kind: "hurts", text: "Splashes" }];
    const table = against(successes).complicate(mochi, {
      kind: "disaster",
      name: "Flood",
      difficulty: 5,
      reactions,
    });
    const flood = table.state.foes[1];
    table
      .score(pickle, 0)
      .press(gm, `trouble.${pickle}`, `foe=f${flood.id}`, `r${flood.reactions[0].id}`);
    expect(table.news()).toContain("**Flood** reacts: Splashes");
    expect(table.kitty(pickle).owies).toBe(1);
  });

  test("the GM may write something else, or approve the player's idea", () => {
    expect(
      against(successes).complicate(mochi, { kind: "other", text: "It rains" }).news(),
    ).toContain("It rains");
    const table = against(successes).act(mochi, { type: "suggest", text: "I sneeze" });
    expect(table.press(gm, `rule.${mochi}`, "yes").kitty(mochi).check).toBeUndefined();
  });
});

test("a foe that falls to one success still reacts, but can't heal", () => {
  const table = against(1, undefined, { owieLimit: 1 });
  expect(table.foe.defeated).toBe(true);
  expect(
    table.refusal(gm, { type: "complication", player: mochi, choice: table.reaction("heals") }),
  ).toBe("foe-defeated");
  expect(table.complicate(mochi, table.reaction("hurts")).kitty(mochi).owies).toBe(1);
});

describe("a bonus", () => {
  const take = (table, choice) => table.act(mochi, { type: "bonus", choice });

  test("gives a fellow kitty a die for its next pool, never oneself", () => {
    const table = against(3);
    expect(
      table.refusal(mochi, { type: "bonus", choice: { kind: "friend-die", player: mochi } }),
    ).toBe("not-yourself");
    take(table, { kind: "friend-die", player: fig }).nextScene().roll(fig, []);
    expect(table.event("rolled").dice).toHaveLength(4);
  });

  test.each([
    [mochi, [1, 2, 0]],
    [pickle, [2, 1, 0]],
  ])("shrugs off one Owie for %s", (player, owies) => {
    const table = against(3, (it) => it.hit(mochi, 2).hit(pickle, 2));
    expect(each(take(table, { kind: "shrug-owie", player }), "owies")).toEqual(owies);
  });

  test("accomplishes a second goal", () => {
    expect(take(against(3), { kind: "second-goal", text: "I get the key" }).news()).toContain(
      "I get the key",
    );
  });

  test("holds a foe off until the GM lets it go or the scene ends", () => {
    const table = against(3);
    take(table, { kind: "hold-off", foe: table.foe.id }).score(pickle, 0, { foe: table.foe.id });
    expect(
      table.refusal(gm, { type: "complication", player: pickle, choice: table.reaction("hurts") }),
    ).toBe("foe-held-off");
    table
      .act(gm, { type: "release", foe: table.foe.id })
      .complicate(pickle, table.reaction("hurts"));
    take(table.score(mochi, 3), { kind: "hold-off", foe: table.foe.id });
    expect(table.nextScene().foe.heldOff).toBe(false);
  });

  test("is offered only where it would do something", () => {
    expect(inScene(1).score(mochi, 3).keys(mochi, `bonus.${mochi}`)).toEqual([
      "goal",
      "words",
      "idea",
    ]);
  });

  test("is taken once, and is no super bonus", () => {
    const table = against(3);
    expect(table.refusal(mochi, { type: "super-bonus", choice: { kind: "all-dice" } })).toBe(
      "no-bonus",
    );
    take(table, { kind: "second-goal" });
    expect(table.refusal(mochi, { type: "bonus", choice: { kind: "second-goal" } })).toBe(
      "no-bonus",
    );
  });
});

describe("a super bonus", () => {
  const take = (table, choice) => table.act(mochi, { type: "super-bonus", choice });

  test("gives every kitty a die, oneself too", () => {
    expect(each(take(against(4), { kind: "all-dice" }), "bonusDice")).toEqual([1, 1, 1]);
  });

  test("shrugs off one's own Injury", () => {
    const table = against(4).set(mochi, { injuries: 2 }).set(fig, { injuries: 1 });
    expect(each(take(table, { kind: "shrug-injury" }), "injuries")).toEqual([1, 0, 1]);
  });

  test("shrugs off one Owie for everyone", () => {
    const table = against(4).hit(mochi, 2).hit(pickle);
    expect(each(take(table, { kind: "all-shrug" }), "owies")).toEqual([1, 0, 0]);
  });

  test("is the foe's second Owie, which can defeat it", () => {
    const table = against(4, undefined, { owieLimit: 2 });
    take(table, { kind: "extra-owie", foe: table.foe.id });
    expect(table.foe).toMatchObject({ owies: 2, defeated: true });
    expect(table.waitingFor).toEqual([]);
  });

  test("gives a Treat's effect for free, in this scene", () => {
    const table = take(against(4), { kind: "free-treat" }).act(mochi, {
      type: "story",
      text: "A door opens",
    });
    expect(table.kitty(mochi)).toMatchObject({ treats: 2, freeTreats: 0 });
    expect(take(against(4), { kind: "free-treat" }).nextScene().kitty(mochi).freeTreats).toBe(0);
  });
});

test.each([3, 4])("after %i successes, one's own idea needs the GM's yes", (successes) => {
  const table = against(successes).act(mochi, { type: "suggest", text: "Fireworks" });
  expect(table.waitingFor).toEqual([gm]);
  expect(table.refusal(mochi, { type: "rule", player: mochi, approve: true })).toBe("not-host");
  expect(table.press(gm, `rule.${mochi}`, "no").waitingFor).toEqual([mochi]);
  table.act(mochi, { type: "suggest", text: "A rainbow" }).press(gm, `rule.${mochi}`, "yes");
  expect(table.news()).toContain("A rainbow");
  expect(table.waitingFor).toEqual([]);
});
