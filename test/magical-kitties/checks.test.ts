import { describe, expect, test } from "vitest";
import { successOdds } from "../../src/engine/dice.ts";
import { RESULTS } from "../../src/games/magical-kitties/content.ts";
import { fig, gm, inLobby, inScene, mochi, pickle } from "./table.ts";

const cute = { type: "roll", attribute: "cute" };

function diceRolled(table, details = {}) {
  return table.act(mochi, { ...cute, ...details }).event("rolled").dice.length;
}

describe("the pool", () => {
  test.each([1, 2, 3, 4])("an attribute of %i gives that many dice", (score) => {
    const table = inScene().set(mochi, { attributes: { cute: 2, cunning: 2, fierce: score } });
    expect(diceRolled(table, { attribute: "fierce" })).toBe(score);
  });

  test("a Talent adds one die", () => {
    const table = inScene();
    expect(diceRolled(table, { talent: table.kitty(mochi).talents[0].id })).toBe(4);
  });

  test("a Magical Power adds two dice", () => {
    const table = inScene();
    expect(diceRolled(table, { power: table.kitty(mochi).powers[0].id })).toBe(5);
  });

  test("each Injury takes one away", () => {
    expect(diceRolled(inScene().set(mochi, { injuries: 2 }))).toBe(1);
  });

  test("bonus and penalty dice stack, show in the sum, and are spent", () => {
    const table = inScene().set(mochi, { bonusDice: 2, penaltyDice: 1, injuries: 1 });
    const { talents, powers } = table.kitty(mochi);
    expect(diceRolled(table, { talent: talents[0].id, power: powers[0].id })).toBe(6);
    expect(table.news()).toContain(
      "3 Cute + 1 Tiptoeing + 2 Cloud paws + 2 bonus − 1 penalty − 1 Injury = **6 dice**",
    );
    expect(table.kitty(mochi)).toMatchObject({ bonusDice: 0, penaltyDice: 0 });
  });

  test("zero dice can't roll, and trying spends nothing", () => {
    const table = inScene().set(mochi, { injuries: 2, penaltyDice: 1 });
    const before = structuredClone(table.state);
    const power = table.kitty(mochi).powers[0].id;
    expect(table.refusal(mochi, { ...cute, attribute: "fierce", power })).toBe("no-dice");
    expect(table.state).toEqual(before);
    expect(table.keys(mochi, "roll")).not.toContain("cute");
    expect(table.keys(mochi, "roll", `x${power}`)).toContain("cute");
  });

  test("a power works once a scene, unless the GM says otherwise", () => {
    const table = inScene();
    const power = table.kitty(mochi).powers[0].id;
    const pips = [6, 6, 1, 1, 1];
    table.roll(mochi, pips, { power }).act(mochi, { type: "keep" });
    expect(table.refusal(mochi, { ...cute, power })).toBe("power-spent");
    table.nextScene().roll(mochi, pips, { power }).act(mochi, { type: "keep" });
    expect(diceRolled(table.houseRule("power-once", "off"), { power })).toBe(5);
  });

  test("another kitty's Talent or power is refused", () => {
    const table = inScene();
    const { talents, powers } = table.kitty(pickle);
    expect(table.refusal(mochi, { ...cute, talent: talents[0].id })).toBe("no-such-talent");
    expect(table.refusal(mochi, { ...cute, power: powers[0].id })).toBe("no-such-power");
  });
});

describe("difficulty", () => {
  test.each([
    [3, "Easy", "4 successes"],
    [4, "Typical", "3 successes"],
    [5, "Hard", "2 successes"],
    [6, "Extreme", "1 success"],
  ])("at %i (%s) a die must meet or beat it", (difficulty, name, successes) => {
    const table = inScene()
      .set(mochi, { bonusDice: 3 })
      .roll(mochi, [1, 2, 3, 4, 5, 6], { difficulty });
    expect(table.news()).toContain(`${name} (${difficulty}+)`);
    expect(table.news()).toContain(`**${successes}**`);
  });

  test.each([2, 7, 3.5])("%d is refused", (difficulty) => {
    expect(inScene().refusal(mochi, { ...cute, difficulty })).toContain("from 3 to 6");
  });

  test("three dice against 4 give 1/8, 3/8, 3/8 and 1/8, over every way they can land", () => {
    const start = inScene().set(mochi, { treats: 0 }).match;
    const table = inScene();
    const counts = {};
    for (let way = 0; way < 216; way++) {
      table.match = start;
      table.roll(
        mochi,
        [way, way / 6, way / 36].map((each) => (Math.floor(each) % 6) + 1),
      );
      const result = RESULTS[table.event("resolved").successes];
      counts[result] = (counts[result] ?? 0) + 1;
    }
    expect(counts).toEqual({ failure: 27, "success-but": 81, success: 81, "success-and": 27 });
    expect(successOdds(3, 4)).toEqual([1 / 8, 3 / 8, 3 / 8, 1 / 8]);
  });

  test("the picker shows the binomial's odds", () => {
    const table = inScene();
    expect(table.pageText(mochi, "roll")).toContain(
      "88% to succeed · 50% with no trouble · 13% with a bonus",
    );
    // 1 − (5/6)³, and 16/216.
    expect(table.pageText(mochi, "roll", "vs=6")).toContain("42% to succeed · 7% with no trouble");
  });

  test("against a secret difficulty it shows the range, until a roll reveals it", () => {
    const table = inScene().addFoe();
    const odds = () => table.pageText(mochi, "roll", `vs=f${table.foe.id}`);
    expect(odds()).toContain("**3 dice**\n42% to 96% to succeed");
    table.score(pickle, 2, { foe: table.foe.id });
    expect(odds()).toContain("**3 dice**\n88% to succeed");
    expect(odds()).toContain("**2 dice**\n31% to 89% to succeed");
  });
});

describe("the five results against a foe", () => {
  test.each([
    [0, 0, "complication"],
    [1, 1, "complication"],
    [2, 1, undefined],
    [3, 1, "bonus"],
    [4, 1, "super-bonus"],
  ])("%i successes deal %i Owies and bring: %s", (successes, owies, awaits) => {
    const table = inScene().addFoe();
    table.score(mochi, successes, { foe: table.foe.id });
    expect(table.foe.owies).toBe(owies);
    expect(table.kitty(mochi).check?.awaits).toBe(awaits);
    expect(table.kitty(mochi).experience).toBe(successes === 0 ? 1 : 0);
  });

  test("six successes are one super bonus", () => {
    const table = inScene().set(mochi, { bonusDice: 3 }).roll(mochi, [6, 6, 6, 6, 6, 6]);
    expect(table.kitty(mochi).check.awaits).toBe("super-bonus");
  });

  test.each([1, 2, 3, 4])("hurting the foe is optional at %i", (successes) => {
    const table = inScene().addFoe();
    expect(table.score(mochi, successes, { foe: table.foe.id, gentle: true }).foe.owies).toBe(0);
  });

  test.each([
    ["cute", 4],
    ["cunning", 3],
    ["fierce", 6],
  ])("%s uses the foe's own difficulty", (attribute, difficulty) => {
    const table = inScene().addFoe();
    table.act(mochi, { type: "roll", attribute, foe: table.foe.id });
    expect(table.event("rolled").difficulty).toBe(difficulty);
    expect(table.view(pickle).foes[0].known).toEqual({ [attribute]: difficulty });
  });

  test("the GM can turn off experience for failing", () => {
    expect(inScene().houseRule("failure-xp", "off").score(mochi, 0).kitty(mochi).experience).toBe(
      0,
    );
  });

  test("a waiting choice holds up only its own kitty", () => {
    const table = inScene().score(mochi, 0).score(pickle, 3).roll(fig, [1, 1, 6]);
    expect(table.waitingFor).toEqual([pickle, fig, gm]);
    expect(table.refusal(mochi, cute)).toBe("check-open");
  });
});

describe("a reroll", () => {
  test("holds play up only if the roll would have a consequence", () => {
    const table = inScene().addFoe();
    table
      .roll(mochi, [6, 6, 1])
      .roll(pickle, [6, 1, 1])
      .roll(fig, [6, 6, 1], { foe: table.foe.id });
    expect(table.waitingFor).toEqual([pickle, fig]);
    expect(table.foe.owies).toBe(0);
  });

  test("of a success that stands can still earn a bonus, once", () => {
    const table = inScene().roll(mochi, [6, 6, 1]);
    table.rigDice(6).press(mochi, "question", "misses");
    expect(table.kitty(mochi)).toMatchObject({ treats: 1, check: { awaits: "bonus" } });
    expect(table.refusal(mochi, { type: "reroll", dice: [0] })).toBe("no-reroll");
  });

  test.each([
    ["its bonus is picked", 3, mochi, { type: "bonus", choice: { kind: "second-goal" } }],
    ["an idea is offered", 3, mochi, { type: "suggest", text: "Cake" }],
    ["the GM calls for another", 2, gm, { type: "call", attribute: "cute" }],
    ["the scene ends", 2, gm, { type: "next-scene" }],
  ])("is too late once %s", (_, successes, player, action) => {
    const table = inScene().score(mochi, successes);
    expect(table.offered(mochi)).toContain(`reroll.${mochi}`);
    expect(table.act(player, action).refusal(mochi, { type: "reroll" })).toBe("no-reroll");
  });
});

describe("the GM's call", () => {
  const call = { type: "call", attribute: "cunning", difficulty: 5, goal: "Spot the trap" };

  test("waits for one kitty, who answers in two taps", () => {
    const table = inScene().act(gm, { ...call, player: pickle });
    expect(table.waitingFor).toEqual([pickle]);
    table.press(pickle, "answer", "cunning");
    expect(table.event("rolled")).toMatchObject({
      difficulty: 5,
      goal: "Spot the trap",
      pool: { score: 2 },
    });
    expect(table.kitty(pickle).call).toBeUndefined();
  });

  test("to everyone leaves out those who can't roll, and may be passed", () => {
    const table = inScene().set(fig, { injuries: 3 }).act(gm, call);
    expect(table.waitingFor).toEqual([mochi, pickle]);
    expect(table.press(mochi, "answer", "pass").waitingFor).toEqual([pickle]);
    expect(table.refusal(gm, { ...call, player: fig })).toBe("cannot-roll");
  });

  test("a pass is told to the table", () => {
    const table = inScene().act(gm, call).act(mochi, { type: "pass" });
    expect(table.game.screens.news(table.event("passed")).quiet).toBeFalsy();
  });

  test.each([
    [{ attribute: "cunning", difficulty: 5 }, true],
    [{ attribute: "cunning", difficulty: 3 }, false],
    [{ attribute: "cunning", difficulty: 6 }, false],
    [{ attribute: "cute", difficulty: 5 }, false],
  ])("is answered by %o: %s", (roll, isAnswered) => {
    const table = inScene()
      .act(gm, call)
      .act(mochi, { type: "roll", ...roll });
    expect(table.kitty(mochi).call === undefined).toBe(isAnswered);
  });

  test("against a foe is not answered by a lucky guess at its difficulty", () => {
    const table = inScene().addFoe();
    table.act(gm, { type: "call", attribute: "cute", foe: table.foe.id });
    expect(table.score(mochi, 2, { difficulty: 4 }).kitty(mochi).call).toBeDefined();
    expect(table.score(mochi, 2, { foe: table.foe.id }).kitty(mochi).call).toBeUndefined();
  });

  test("keeps a foe's difficulty secret, and lapses when the foe falls", () => {
    const table = inScene().addFoe({ owieLimit: 1 });
    table.act(gm, { type: "call", attribute: "cute", foe: table.foe.id });
    expect(table.news()).not.toMatch(/\d/);
    expect(table.score(mochi, 2, { foe: table.foe.id }).waitingFor).toEqual([]);
  });
});

test("only a kitty rolls, and only in a scene", () => {
  expect(inScene().refusal(gm, cute)).toBe("gm-has-no-kitty");
  expect(inScene().refusal("p9", cute)).toBe("not-seated");
  expect(inLobby().refusal(mochi, cute)).toBe("wrong-phase");
  expect(inScene().endEpisode().refusal(mochi, cute)).toBe("wrong-phase");
});
