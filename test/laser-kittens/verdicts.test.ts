import { describe, expect, test } from "vitest";
import { chosen } from "../../src/engine/controls.ts";
import { laserKittens } from "../../src/games/laser-kittens/index.ts";
import { checkStop } from "../support/random-play.ts";
import { cheerio, dumplin, inScene, lutefisk, ramen, tofu } from "./table.ts";

const FOUR = [ramen, tofu, cheerio, dumplin];
const endScene = { type: "end-scene" };

describe("forced lasers at a scene's end", () => {
  function afterFourLasers() {
    const table = inScene([]);
    for (const player of FOUR)
      table.table(ramen, { type: "adjust", counter: `up.${player}`, value: 3 });
    return table.enter(...FOUR).act(cheerio, endScene);
  }

  test("each is a result of its own, with its picture", () => {
    const results = afterFourLasers()
      .events.map(laserKittens.screens.news)
      .filter(({ opens, picture }) => opens && picture);
    expect(results.map(({ picture }) => String(picture.alt).split(":")[0])).toEqual(
      ["Ramen", "Dr. Marvin Tofu", "Cheerio McWheatie", "Lil' Dumplin'"].map(
        (name) => `The laser of ${name}`,
      ),
    );
  });

  test("no verdict opens until the Captain or the host goes on", () => {
    const table = afterFourLasers();
    const goOn = { type: "open-verdicts" };
    expect(table.view(cheerio).secrets.drawn).toEqual([]);
    expect(table.waitingFor).toEqual([cheerio]);
    expect(table.refusal(cheerio, endScene)).toBe("wrong-phase");
    expect(table.refusal(tofu, goOn)).toBe("not-captain");
    expect(table.act(cheerio, goOn).phase.unjudged).toEqual(FOUR);
    expect(afterFourLasers().act(ramen, goOn).phase.name).toBe("verdicts");
  });

  test("a Captain who is away, has left or is skipped holds nobody up", () => {
    for (const action of [{ type: "away", away: true }, { type: "leave" }]) {
      const table = afterFourLasers().table(cheerio, action);
      expect([table.phase.name, table.waitingFor]).toEqual(["narration", [dumplin]]);
      expect(table.act(dumplin, { type: "open-verdicts" }).phase.name).toBe("verdicts");
    }
    expect(afterFourLasers().table(ramen, { type: "skip", player: cheerio }).phase.name).toBe(
      "verdicts",
    );
  });
});

describe("verdicts on one screen", () => {
  /** The Captain holds 9♠, 6♣, 2♥ and 8♦, and with five players 10♦. */
  function judging(players) {
    const cards = ["9♠", "6♣", "2♥", "8♦", "10♦"].slice(0, players.length);
    const table = inScene(players, players.length)
      .stack(...cards)
      .act(cheerio, endScene);
    let path = [];
    const controls = () => table.controls(cheerio, "verdicts", ...path);
    function choose(label) {
      const menu = controls().find(({ options }) =>
        options?.some((option) => String(option.label) === label),
      );
      const { value } = menu.options.find((option) => String(option.label) === label);
      const to = {
        ...menu.to,
        path: [...menu.to.path.slice(0, -1), chosen(menu.to.path.at(-1), value)],
      };
      const destination = table.press(cheerio, { to });
      checkStop(destination, table.steps(cheerio));
      path = destination.at.path;
    }
    return {
      table,
      controls,
      choose,
      send: () => table.press(cheerio, controls().at(-1)).stop.action,
    };
  }

  test("a choice can be changed until it is sent, and a card given twice goes to the second", () => {
    const { table, choose, send } = judging(FOUR);
    choose("Ramen: mature, gets 9♠ (+9)");
    choose("Dr. Marvin Tofu: mature, gets 6♣ (+6)");
    choose("Dr. Marvin Tofu: impulsive, gets 8♦ (−8)");
    choose("Lil' Dumplin': mature, gets 9♠ (+9)");
    expect(table.phase.judged).toEqual([]);
    table.act(cheerio, send());
    expect(table.state.kittens.map(({ gift }) => gift?.card)).toEqual([
      undefined,
      "8♦",
      undefined,
      "9♠",
    ]);
    expect(table.event("judged").verdicts.map(({ verdict }) => verdict)).toEqual([
      "mature",
      "impulsive",
      "mature",
      "mature",
    ]);
    expect(table.phase.name).toBe("election");
  });

  test("five kittens fit, and no control names a card", () => {
    const { controls, choose, send } = judging([...FOUR, lutefisk]);
    choose("Lil' Dumplin': impulsive, gets 10♦ (−10)");
    choose("Lutefisk Smörgåson: mature, gets 9♠ (+9)");
    expect(send().judgements.slice(3)).toEqual([
      { player: dumplin, verdict: "impulsive", gift: "10♦" },
      { player: lutefisk, verdict: "mature", gift: "9♠" },
    ]);
    const sent = controls().map(({ to, options }) => [to, options?.map(({ value }) => value)]);
    expect(JSON.stringify(sent)).not.toMatch(/[♠♣♥♦]/);
  });

  test("a draft is out of date once any of its kittens has left", () => {
    const { table, controls } = judging(FOUR);
    const send = controls().at(-1);
    expect(table.table(tofu, { type: "leave" }).press(cheerio, send)).toBeUndefined();
  });

  test("it takes up where verdicts given one at a time left off", () => {
    const { table, choose, send } = judging(FOUR);
    table.act(cheerio, { type: "judge", player: ramen, verdict: "impulsive", gift: "9♠" });
    choose("Dr. Marvin Tofu: mature, gets 6♣ (+6)");
    table.act(cheerio, send());
    expect(table.state.kittens.map(({ gift }) => gift?.card)).toEqual([
      "9♠",
      "6♣",
      undefined,
      undefined,
    ]);
  });

  test("each kitten needs one verdict, and each card goes once", () => {
    const { table } = judging(FOUR);
    const refusal = (players, gift?) =>
      table.refusal(cheerio, {
        type: "verdicts",
        judgements: players.map((player) => ({ player, verdict: "mature", gift })),
      });
    expect(refusal([ramen, tofu])).toBe("verdict-missing");
    expect(refusal([...FOUR, ramen])).toBe("not-to-judge");
    expect(refusal(FOUR, "9♠")).toBe("not-playable");
  });
});
