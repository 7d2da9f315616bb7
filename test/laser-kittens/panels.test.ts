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

const greens = (table, player) =>
  table.controls(player).flatMap(({ tone, label }) => (tone === "green" ? String(label) : []));

function played(table, ramenCard = "4♠", tofuCard = "6♣") {
  table.hold(ramen, ramenCard).hold(tofu, tofuCard).call(ramen, { against: tofu });
  return table.bid(ramen, ramenCard).bid(tofu, tofuCard);
}

test("nobody has more than five of the game's steps under More", () => {
  for (const seed of seeds(4, "more")) {
    const after = (table) => {
      for (const player of [ramen, tofu, cheerio, dumplin, lutefisk]) {
        const listed = table
          .steps(player)
          .filter(
            ({ place, disabledReason }) => !disabledReason && ["next", "menu"].includes(place),
          );
        expect(listed.length).toBeLessThanOrEqual(5);
      }
    };
    playRandomly(laserKittens, { seed, people: 5, actions: 80, disturbed: 5, after });
  }
});

describe("every button is a real one", () => {
  test("a card proposes and bids, and once sealed is named in the text alone", () => {
    const table = inElection().hold(ramen, ...HAND);
    const [best, second] = table.controls(ramen);
    table.act(ramen, table.press(ramen, best).stop.action);
    expect(table.phase.proposals).toMatchObject([{ premise: "", bid: "9♠" }]);
    expect(read(table.open(ramen, "bid").page.text)).toContain("sealed **9♠ (+9)**");
    expect(table.controls(ramen)[0].label).toEqual(second.label);
    expect(table.act(ramen, propose).phase.proposals).toMatchObject([
      { premise: propose.premise, bid: "9♠" },
    ]);
  });

  test("a spent laser has no button", () => {
    const table = inScene([cheerio]);
    expect(table.sceneKeys(cheerio)).toContain("laser");
    expect(table.act(cheerio, { type: "fire" }).sceneKeys(cheerio)).not.toContain("laser");
  });
});

describe("green", () => {
  test("leads to the distraction after a tie, and nobody else past it", () => {
    const table = played(played(inScene([ramen, tofu, cheerio])), "4♠", "4♣");
    expect([ramen, tofu, cheerio].map((player) => greens(table, player))).toEqual([
      ["Bring it in"],
      [],
      [],
    ]);
  });

  test("ends a scene only after its second conflict", () => {
    const table = played(inScene([ramen, tofu, cheerio]).charge(cheerio, HAND));
    // The Captain would play both cards of their own conflict.
    expect([greens(table, tofu), greens(table, cheerio)]).toEqual([["Conflict"], []]);
    expect(greens(played(table), cheerio)).toEqual(["End scene"]);
  });

  test("fires a forced laser once the scene is under way", () => {
    const table = inScene([ramen]).charge(tofu, HAND, 3).enter(tofu);
    expect(greens(table, tofu)).toEqual(["Conflict"]);
    expect(greens(played(table), tofu)).toEqual(["Fire my laser"]);
  });

  test("ends the story after four scenes, and plays on if the table would rather", () => {
    const table = inElection();
    table.state.scenes = 3;
    expect(greens(table, ramen)).toHaveLength(5);
    table.state.scenes = 4;
    expect(greens(table, ramen)).toEqual(["End the story"]);
    table.act(ramen, { type: "last-call" }).act(tofu, { type: "vote", agree: false });
    expect(greens(table, ramen)).toHaveLength(5);
  });

  test("gives the best black card to the weakest laser, and no red one", () => {
    const table = inScene([ramen, tofu, cheerio, dumplin]);
    for (const [player, card] of [
      [ramen, "9♠"],
      [tofu, "8♥"],
      [cheerio, "10♥"],
      [dumplin, "A♠"],
    ])
      table.charge(player, [card, ...HAND.slice(1)], 1);
    table.stack("7♠", "2♣", "A♥", "5♦").act(cheerio, { type: "end-scene" });
    const send = named(table.controls(cheerio), "Send the verdicts");
    const { judgements } = table.press(cheerio, send).stop.action;
    expect(judgements.map(({ gift }) => gift)).toEqual([undefined, "7♠", undefined, "2♣"]);
  });
});

describe("a stale panel", () => {
  test("does not confirm a class that the Captain has not seen", () => {
    for (const [player, change] of [
      [ramen, { type: "set-class", player: ramen, subject: "film-studies" }],
      [tofu, { type: "take-side", side: ramen, subject: "health" }],
    ]) {
      const table = inScene().call(ramen, { subject: "astronomy" });
      const confirm = named(table.controls(cheerio), "It fits");
      expect(table.press(cheerio, confirm).stop.action).toEqual({ type: "confirm" });
      expect(table.act(player, change).press(cheerio, confirm)?.stop.action).toBeUndefined();
    }
  });

  test("seals no card from the hand that its player had before leaving", () => {
    const table = inElection(4);
    const [first] = table.controls(tofu);
    const [best] = table.act(tofu, propose).controls(tofu);
    expect(table.table(tofu, { type: "leave" }).comeBack(tofu).press(tofu, first).isChanged).toBe(
      true,
    );
    expect(table.act(tofu, propose).press(tofu, best)).toBeUndefined();
  });

  test("fires no laser but the one that it showed", () => {
    const table = inScene([]).charge(tofu, HAND, 2).enter(tofu);
    const [fire] = table.controls(tofu, "scene", "laser");
    table.table(tofu, { type: "leave" }).comeBack(tofu).enter(tofu);
    expect(table.press(tofu, fire).isChanged).toBe(true);
  });

  test("picks no distraction from a house sheet that has been rewritten", () => {
    const table = inScene().hold(ramen, "4♠").hold(tofu, "4♣").call(tofu, { against: ramen });
    const [menu] = table.bid(ramen, "4♠").bid(tofu, "4♣").controls(tofu);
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

  test("ending one with an open conflict names it", () => {
    const table = inScene().call(tofu, { against: ramen });
    expect(warning(table, cheerio, endScene)).toContain(
      "Dr. Marvin Tofu and Ramen: “Reach the shelf”",
    );
    expect(named(table.controls(cheerio, "scene"), "End scene").tone).toBe("red");
    expect(table.act(cheerio, endScene).news()).toMatch(/called off[\s\S]*p3 ends scene 1/);
  });

  test("calling off a conflict asks first", () => {
    const table = inScene().call(tofu, { against: ramen });
    expect(named(table.controls(cheerio, "open-conflict"), "Call it off").tone).toBe("red");
    expect(warning(table, cheerio, { type: "cancel" })).toContain("“Reach the shelf”");
  });

  test("ending a scene asks first, too, with a distraction yet to be chosen", () => {
    const table = inScene().hold(ramen, "4♠").hold(tofu, "4♣").call(tofu, { against: ramen });
    table.bid(ramen, "4♠").bid(tofu, "4♣");
    expect(warning(table, cheerio, endScene)).toContain("p2 loses the distraction");
    expect(warning(table, ramen, endScene)).toContain("its Captain, p3");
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
