import { describe, expect, test } from "vitest";
import { chosen } from "../../src/engine/controls.ts";
import { laserKittens } from "../../src/games/laser-kittens/index.ts";
import { read } from "../support/match.ts";
import { playRandomly, seeds } from "../support/random-play.ts";
import {
  cheerio,
  dumplin,
  inElection,
  inScene,
  KittenTable,
  lutefisk,
  ramen,
  tofu,
} from "./table.ts";

const HAND = ["9♠", "5♣", "A♠", "3♥", "8♦"];
const propose = { type: "propose", premise: "The door opens" };
const labels = (controls) => controls.map(({ label }) => label);
const named = (controls, label) => controls.find((control) => String(control.label) === label);

test("in play, nobody has two next steps, and theirs is due if play waits for them", () => {
  for (const seed of seeds(4, "next")) {
    const after = (table) => {
      if (table.state.stage !== "playing") return;
      for (const player of [ramen, tofu, cheerio, dumplin, lutefisk])
        expect(table.next(player)?.due ?? false).toBe(table.waitingFor.includes(player));
    };
    const options = { seed, people: 5, actions: 80, disturbed: 5, after };
    playRandomly(laserKittens, options, new KittenTable(seed));
  }
});

describe("nothing moves under a thumb", () => {
  test("a sealed card keeps its place, disabled, and a second tap seals nothing else", () => {
    const table = inElection()
      .hold(ramen, ...HAND)
      .act(ramen, propose);
    const before = table.controls(ramen);
    const after = table.bid(ramen, "9♠").controls(ramen);
    expect(labels(after)).toEqual(labels(before));
    expect(labels(after.filter(({ disabled }) => disabled))).toEqual(["9♠ (+9)"]);
    expect(table.press(ramen, before[0]).stop.kind).toBe("panel");
    expect(table.press(ramen, before[1]).stop.action.card).toBe("5♣");
  });

  test("so does the world's card", () => {
    const table = inScene([ramen, tofu, dumplin]).call(ramen).stack("6♠", "2♣", "7♥").confirm();
    table.act(cheerio, { type: "world", card: "6♠" });
    expect(table.controls(cheerio, "world").slice(0, 3)).toMatchObject([
      { label: "6♠ (+6)", disabled: true },
      { label: "2♣ (+2)", disabled: false },
      { label: "7♥ (−7)", disabled: false },
    ]);
  });

  test("End scene stays where it is once the laser is spent", () => {
    const table = inScene([]);
    const row = ["Enter", "Sit out", "Conflict", "Laser", "End scene", "Captain's prompts"];
    expect(labels(table.controls(cheerio))).toEqual(row);
    expect(labels(table.enter(cheerio).controls(cheerio))).toEqual(row);
    const spent = table.act(cheerio, { type: "fire" }).controls(cheerio);
    expect(labels(spent)).toEqual(row);
    expect(named(spent, "Laser").disabled).toBe(true);
  });
});

describe("a stale panel", () => {
  test("does not confirm a class or a helper that the Captain has not seen", () => {
    for (const [player, change] of [
      [ramen, { type: "set-class", player: ramen, subject: "astronomy" }],
      [tofu, { type: "take-side", side: ramen }],
    ]) {
      const table = inScene().call(ramen);
      const confirm = named(table.controls(cheerio), "Confirm");
      expect(table.press(cheerio, confirm).stop.action).toEqual({ type: "confirm" });
      expect(table.act(player, change).press(cheerio, confirm).isChanged).toBe(true);
    }
  });

  test("seals no card from the hand that its player had before leaving", () => {
    const table = inElection(4).act(tofu, propose);
    const [best] = table.controls(tofu);
    table.table(tofu, { type: "leave" }).comeBack(tofu).act(tofu, propose);
    expect(table.press(tofu, best).isChanged).toBe(true);
  });

  test("fires no laser but the one that it showed", () => {
    const table = inScene([]).charge(tofu, HAND, 2).enter(tofu);
    const [fire] = table.controls(tofu, "scene", "laser");
    table.table(tofu, { type: "leave" }).comeBack(tofu).enter(tofu);
    expect(table.press(tofu, fire).isChanged).toBe(true);
  });

  test("picks no distraction from a house sheet that has been rewritten", () => {
    const table = inScene().hold(ramen, "4♠").hold(tofu, "4♣").call(tofu, { against: ramen });
    const [menu] = table.confirm().bid(ramen, "4♠").bid(tofu, "4♣").controls(tofu);
    table.act(ramen, { type: "house", situations: ["A flood"], npcs: ["A duck"] });
    const first = { to: { ...menu.to, path: [chosen(menu.to.path[0], "0")] } };
    expect(table.press(tofu, first).isChanged).toBe(true);
    expect(table.controls(tofu)[0].options).toHaveLength(2);
  });
});

describe("what is at stake", () => {
  const endScene = { type: "end-scene" };
  const warning = (table, player, action) => {
    const found = laserKittens.screens.stakes(table.view(player), action);
    return found && read(found.text);
  };

  test("ending a quiet scene asks nothing, and says who did it", () => {
    const table = inScene();
    expect(warning(table, cheerio, endScene)).toBeUndefined();
    expect(named(table.controls(cheerio), "End scene").tone).toBe("blue");
    expect(table.act(ramen, endScene).news()).toContain("p1 ends scene 1");
  });

  test("ending one with an open conflict names it, for the Captain and the host alike", () => {
    const table = inScene().call(tofu, { against: ramen });
    for (const player of [cheerio, ramen]) {
      expect(warning(table, player, endScene)).toContain(
        "Dr. Marvin Tofu and Ramen: “Reach the shelf”",
      );
      expect(named(table.controls(player, "scene"), "End scene").tone).toBe("red");
    }
    expect(warning(table, ramen, endScene)).toContain("its Captain, p3");
    expect(table.act(ramen, endScene).news()).toMatch(/called off[\s\S]*p1 ends scene 1/);
  });

  test("calling off a conflict asks first, since a double tap on the board can land on it", () => {
    const table = inScene().call(tofu, { against: ramen });
    expect(named(table.controls(tofu, "open-conflict"), "Call it off").tone).toBe("red");
    expect(warning(table, tofu, { type: "cancel" })).toContain("“Reach the shelf”");
  });

  test("ending a scene asks first, too, with a distraction yet to be chosen", () => {
    const table = inScene().hold(ramen, "4♠").hold(tofu, "4♣").call(tofu, { against: ramen });
    table.confirm().bid(ramen, "4♠").bid(tofu, "4♣");
    expect(warning(table, cheerio, endScene)).toContain("p2 loses the distraction");
  });

  test("moving on without a Captain names the kittens who would get no verdict", () => {
    const table = inScene();
    const skipping = () => laserKittens.screens.skipStakes(table.view(ramen), cheerio);
    expect(skipping()).toBeUndefined();
    table.act(cheerio, endScene);
    expect(read(skipping().text)).toContain("no card for Ramen and Dr. Marvin Tofu");
  });

  test("appointing a Captain names the proposals that it drops", () => {
    const table = inElection().act(tofu, propose);
    expect(warning(table, ramen, { type: "appoint", player: tofu })).toBeUndefined();
    expect(warning(table, ramen, { type: "appoint", player: cheerio })).toContain(
      "Dr. Marvin Tofu",
    );
  });
});
