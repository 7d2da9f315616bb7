import { describe, expect, test } from "vitest";
import { submit } from "../../src/engine/forms.ts";
import { userTextIn } from "../../src/engine/user-text.ts";
import { READY_IDS } from "../../src/games/magical-kitties/content.ts";
import { POWERS } from "../../src/games/magical-kitties/ideas.ts";
import { magicalKitties } from "../../src/games/magical-kitties/index.ts";
import { read } from "../support/match.ts";
import { fig, gm, inLobby, inScene, KittyTable, mochi, pickle, TROLL } from "./table.ts";

const each = (table, field) => table.state.kitties.map((kitty) => kitty[field]);

describe("kitties", () => {
  test.each(["a", "b", "c"])("eight random ones share no trait (seed %s)", (seed) => {
    const table = new KittyTable(seed);
    for (let seat = 2; seat <= 9; seat++) table.act(`p${seat}`, { type: "join" });
    table.act(mochi, { type: "join", swap: true });
    const traits = table.state.kitties.flatMap(({ look, human, flaw, talents, powers }) => [
      look,
      human,
      flaw,
      talents[0].name,
      powers[0].name,
    ]);
    expect(new Set(traits).size).toBe(8 * 5);
  });

  test("a random one is still complete when others hold every power", () => {
    const table = inLobby(2);
    for (const [at, { name }] of POWERS.entries()) {
      const player = at < 4 ? mochi : pickle;
      const power = at % 4 === 0 ? table.kitty(player).powers[0].id : undefined;
      table.act(player, {
        type: "power",
        power,
        sheet: { name: name.english, heals: false, features: [] },
      });
    }
    expect(table.act(fig, { type: "join" }).kitty(fig).powers).toHaveLength(1);
  });

  test("eight random ones are complete and differently named; a ninth and the GM get none", () => {
    const table = new KittyTable();
    expect(table.refusal(gm, { type: "join" })).toBe("host-has-no-seat");
    for (let seat = 2; seat <= 9; seat++) table.act(`p${seat}`, { type: "join" });
    expect(new Set(each(table, "name")).size).toBe(8);
    for (const { attributes, look, human, flaw, talents, powers } of table.state.kitties) {
      expect(Object.values(attributes).sort()).toEqual([1, 2, 3]);
      expect([look, human, flaw, talents[0].name, powers[0].name].every(Boolean)).toBe(true);
    }
    expect(table.refusal("p10", { type: "join" })).toBe("table-full");
  });

  test("a new one takes the house's numbers, and a name of its own", () => {
    const table = inLobby(1);
    const even = { type: "join", attributes: { cute: 2, cunning: 2, fierce: 2 } };
    expect(table.refusal(pickle, even)).toBe("bad-spread");
    expect(table.refusal(pickle, { type: "join", name: "MOCHI" })).toBe("name-taken");
    expect(table.houseRule("attributes", "2-2-2").act(pickle, even).state.kitties).toHaveLength(2);
  });

  test("the house's Owie Limit holds for all but those with their own", () => {
    const table = inLobby().act(mochi, {
      type: "numbers",
      attributes: { cute: 4, cunning: 2, fierce: 1 },
      owieLimit: 3,
    });
    expect(table.news()).toContain("Cute 4, Cunning 2, Fierce 1, and an Owie Limit of 3");
    table
      .act(gm, { type: "start-episode" })
      .houseRule("owie-limit", "1")
      .hit(mochi, 3)
      .hit(pickle, 2);
    expect(each(table, "owies")).toEqual([3, 1, 0]);
  });

  test("editing a power doesn't bring it back, and the last can't be dropped", () => {
    const table = inScene();
    const power = table.kitty(mochi).powers[0].id;
    table
      .roll(mochi, [], { power })
      .act(mochi, { type: "power", power, sheet: { name: "Wings", heals: false, features: [] } });
    expect(table.kitty(mochi).powers).toMatchObject([{ name: "Wings", used: true }]);
    expect(table.refusal(mochi, { type: "drop-power", power })).toBe("last-power");
  });

  test.each([
    ["Cure wounds", "heals", true],
    ["Healthy appetite", "plain", false],
  ])("the player is asked whether %s heals", (power, answer, heals) => {
    const table = new KittyTable().act(mochi, { type: "join", power });
    expect(table.kitty(mochi).powers[0].heals).toBe(false);
    expect(String(table.open(mochi, "kitty").page.title)).toBe(`Can ${power} heal?`);
    expect(table.press(mochi, "kitty", answer).kitty(mochi).powers[0].heals).toBe(heals);
    expect(table.keys(mochi, "kitty")).toContain("powers");
  });

  test("a stock power knows whether it heals", () => {
    const table = new KittyTable();
    const entries = { name: ["Tuna"], attributes: ["3-2-1"], power: ["healing purr"] };
    table.act(mochi, submit(table.open(mochi, "join", "own"), entries).action);
    for (let seat = 3; seat <= 9; seat++) table.act(`p${seat}`, { type: "join" });
    expect(each(table, "powers").map(([{ heals }]) => heals)).toEqual([
      true,
      ...Array(7).fill(false),
    ]);
    expect(each(table, "powers").filter(([{ unasked }]) => unasked)).toEqual([]);
  });

  test("one is swapped only between episodes, and a latecomer gets Treats", () => {
    const table = inScene(1).act(pickle, { type: "join" });
    expect(table.kitty(pickle).treats).toBe(2);
    const swap = { type: "join", name: "Tuna", swap: true };
    expect(table.refusal(mochi, swap)).toBe("no-swap-now");
    expect(table.endEpisode().act(mochi, swap).kitty(mochi).name).toBe("Tuna");
    expect(table.state.kitties).toHaveLength(2);
  });
});

describe("foes", () => {
  test("one falls on reaching its Owie Limit, and leaves with the scene", () => {
    const table = inScene().addFoe({ owieLimit: 2 }).addFoe({ name: "Ogre" });
    const foe = table.foe.id;
    expect(table.score(mochi, 2, { foe }).foe.defeated).toBe(false);
    expect(table.score(pickle, 2, { foe }).news()).toContain("**Troll** is defeated");
    expect(table.refusal(fig, { type: "roll", attribute: "cute", foe })).toBe("foe-defeated");
    expect(table.nextScene().state.foes).toMatchObject([{ name: "Ogre", owies: 0 }]);
  });

  test("a Disaster has one difficulty, takes no Owies, and lasts until it is removed", () => {
    const table = inScene().addFoe({ kind: "disaster", name: "Flood", difficulty: 5 });
    table.score(mochi, 2, { foe: table.foe.id }).nextScene();
    expect(table.view().foes).toMatchObject([
      { owies: 0, known: { cute: 5, cunning: 5, fierce: 5 } },
    ]);
    expect(table.act(gm, { type: "remove-foe", foe: table.foe.id }).state.foes).toEqual([]);
  });

  test("a roll outlives the foe that it was against", () => {
    const table = inScene().addFoe();
    const foe = table.foe.id;
    table
      .roll(mochi, [6, 1, 1], { foe })
      .act(gm, { type: "remove-foe", foe })
      .act(mochi, { type: "keep" });
    expect(table.press(gm, `trouble.${mochi}`, "owie").kitty(mochi).owies).toBe(1);
    expect(table.refusal(mochi, { type: "roll", attribute: "cute", foe })).toBe("no-such-foe");
  });

  test("every ready-made one can be added twice, and would pass as the GM's own", () => {
    const table = inScene();
    for (const ready of [...READY_IDS, ...READY_IDS]) table.act(gm, { type: "ready-foe", ready });
    expect(new Set(table.state.foes.map(({ name }) => name)).size).toBe(READY_IDS.length * 2);
    for (const { name, difficulties, reactions } of table.state.foes) {
      expect(inLobby(0).addFoe({ name, difficulties, reactions }).foe.name).toBe(name);
    }
  });

  test("a correction tells a foe's number only once a roll has revealed it", () => {
    const table = inScene().addFoe();
    const adjust = (key, value) =>
      table.table(gm, { type: "adjust", counter: `f${table.foe.id}.${key}`, value }).news();
    table.score(mochi, 2, { foe: table.foe.id });
    expect(adjust("cute", 5)).toContain("from 4 to 5");
    expect(adjust("fierce", 5)).not.toMatch(/\d/);
    expect(adjust("limit", 1)).toMatch(/^\D*is defeated!$/);
  });

  test("its Reactions are the GM's private text, and its name is not", () => {
    const found = userTextIn(
      magicalKitties.rules.action,
      { type: "add-foe", sheet: TROLL },
      { onlyPrivate: true },
    );
    expect(found).toEqual(["Stomps", "Eats a rock", "Sings badly"]);
  });

  test("an edited difficulty is secret again", () => {
    const table = inScene().addFoe();
    table.score(mochi, 2, { foe: table.foe.id });
    table.act(gm, {
      type: "edit-foe",
      foe: table.foe.id,
      difficulties: { ...TROLL.difficulties, cute: 6 },
    });
    expect(table.view(mochi).foes[0].known).toEqual({});
  });
});

describe("scenes and episodes", () => {
  test("Treats are set afresh each episode, unless they carry over", () => {
    const next = (table) =>
      table
        .set(mochi, { treats: 0 })
        .set(fig, { treats: 5 })
        .endEpisode()
        .act(gm, { type: "start-episode" });
    expect(each(next(inScene()), "treats")).toEqual([2, 2, 2]);
    expect(
      each(next(inScene().houseRule("keep-treats", "on").houseRule("treats", "3")), "treats"),
    ).toEqual([3, 5, 8]);
  });

  test("each feat earns every kitty one experience, unless the GM turns that off", () => {
    expect(each(inScene().endEpisode(["saved", "fun", "lesson"]), "experience")).toEqual([3, 3, 3]);
    expect(each(inScene().endEpisode(["fun", "fun"]), "experience")).toEqual([1, 1, 1]);
    expect(
      inScene().houseRule("episode-xp", "off").act(gm, { type: "end-episode" }).state.phase,
    ).toBe("rest");
  });

  test("a kitty who joins after the episode has ended earns none of its experience", () => {
    const table = inScene(2).act(gm, { type: "end-episode" }).act(fig, { type: "join" });
    expect(each(table.press(gm, "experience", "all"), "experience")).toEqual([3, 3, 0]);
    expect(table.news()).toContain("**Mochi** and **Pickle** earn 3 experience");
    table.act(gm, { type: "start-episode" }).endEpisode(["fun"]);
    expect(each(table, "experience")).toEqual([4, 4, 1]);
  });

  test("bonus and penalty dice lapse with a new episode", () => {
    const table = inScene().set(mochi, { bonusDice: 2, penaltyDice: 1 }).endEpisode();
    expect(table.act(gm, { type: "start-episode" }).kitty(mochi)).toMatchObject({
      bonusDice: 0,
      penaltyDice: 0,
    });
  });

  test("a penalty that allows no roll ends with the scene; another waits for the next roll", () => {
    const table = inScene().set(mochi, { penaltyDice: 3 }).set(pickle, { penaltyDice: 2 });
    expect(each(table.nextScene(), "penaltyDice")).toEqual([0, 2, 0]);
  });

  test("skipping an open choice spends no Treat", () => {
    const table = inScene().roll(mochi, [6, 1, 1]).score(pickle, 4).hit(fig, 3);
    for (const player of [mochi, pickle, fig]) table.table(gm, { type: "skip", player });
    expect(each(table, "treats")).toEqual([2, 2, 2]);
    expect(each(table, "injuries")).toEqual([0, 0, 1]);
    expect(table.nextScene().state.scene.number).toBe(2);
  });

  test("the board asks for no roll when nobody can make one", () => {
    const guidance = (changes) =>
      read(magicalKitties.screens.board(inScene(1).set(mochi, changes).view()).text);
    expect(guidance({ injuries: 2 })).toContain("to roll");
    expect(guidance({ injuries: 3 })).toMatch(/^No kitty can roll now.*heal/m);
    expect(guidance({ unableToAct: true })).toMatch(/^No kitty can roll now.*free/m);
  });

  test("nothing waits for someone who leaves, is away, or becomes GM", () => {
    const table = inScene()
      .score(mochi, 0)
      .score(pickle, 3)
      .act(gm, { type: "call", attribute: "cute" });
    table.table(mochi, { type: "leave" }).table(fig, { type: "away", away: true });
    expect(table.handOver(pickle).waitingFor).toEqual([]);
    expect(each(table, "name")).toEqual(["Fig"]);
  });

  test("a moderator may bring on the ending, even in mid-roll", () => {
    const table = inScene().roll(mochi, [1, 1, 1]);
    table
      .table("p9", { type: "play", action: { type: "finish" } }, true)
      .press(gm, "experience", "all");
    expect(table.state.stage).toBe("over");
    expect(each(table, "experience")).toEqual([4, 3, 3]);
  });
});

test("a player can use none of the GM's controls", () => {
  const table = inScene().addFoe().score(mochi, 0);
  const [player, foe] = [mochi, table.foe.id];
  const actions = [
    { type: "call", attribute: "cute" },
    { type: "complication", player, choice: { kind: "flaw" } },
    { type: "add-foe", sheet: TROLL },
    { type: "ready-foe", ready: "vacuum" },
    { type: "reset", heal: true },
    { type: "experience", feats: [] },
    ...["award", "owie", "free"].map((type) => ({ type, player })),
    ...["edit-foe", "remove-foe", "foe-owie", "foe-heal", "release"].map((type) => ({ type, foe })),
    ...["name-scene", "name-episode"].map((type) => ({ type, title: "Mine" })),
    ...["start-episode", "next-scene", "end-episode", "finish"].map((type) => ({ type })),
  ];
  for (const action of actions) expect(table.refusal(mochi, action), action.type).toBe("not-host");
});
