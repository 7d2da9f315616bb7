import { describe, expect, test } from "vitest";
import { cheerio, dumplin, inElection, inLobby, inScene, ramen, tofu } from "./table.ts";

const LASER = ["A♠", "2♠", "3♠", "4♠", "5♠"];
const judge = (player, gift?) => ({ type: "judge", player, verdict: "mature", gift });

function inVerdicts() {
  const table = inScene([ramen, tofu], 4).charge(ramen, LASER, 1);
  return table.stack("9♠", "6♣", "2♥", "8♦").act(cheerio, { type: "end-scene" });
}

const withGift = () => inVerdicts().act(cheerio, judge(ramen, "9♠")).act(cheerio, judge(tofu));

describe("a scene's end", () => {
  test("the Captain or the host ends a scene", () => {
    expect(inScene().refusal(tofu, { type: "end-scene" })).toBe("not-captain");
    expect(inScene().act(ramen, { type: "end-scene" }).phase.name).toBe("verdicts");
  });

  test("the Captain draws one for each player in the game, but gives only to kittens in the scene", () => {
    const table = inVerdicts();
    expect(table.view(cheerio).secrets.drawn).toHaveLength(4);
    expect(table.refusal(cheerio, judge(dumplin, "9♠"))).toBe("not-to-judge");
    expect(table.refusal(cheerio, judge(ramen, "10♠"))).toBe("not-playable");
    expect(table.act(cheerio, judge(ramen, "9♠")).refusal(cheerio, judge(tofu, "9♠"))).toBe(
      "not-playable",
    );
  });

  test("giving is optional, the verdict is public, the gift private, and the rest are discarded", () => {
    const table = withGift();
    expect(table.news()).toContain("**Ramen** was mature and responsible, and gets a card");
    expect(table.news()).not.toContain("9♠");
    expect([ramen, tofu].map((player) => table.view(player).secrets.gift)).toEqual([
      "9♠",
      undefined,
    ]);
    expect(table.state.discards.slice(-3)).toEqual(["6♣", "2♥", "8♦"]);
  });

  test.each([
    [0, true],
    [3, false],
  ])("a gift swapped into slot %i lies as the old card did", (slot, up) => {
    const table = withGift().act(ramen, { type: "swap", slot });
    expect(table.kitten(ramen).laser[slot]).toEqual({ card: "9♠", up });
    expect(table.state.discards.at(-1)).toBe(LASER[slot]);
    expect(table.news().includes("9♠")).toBe(up);
  });

  test("the recipient chooses a slot without looking under it", () => {
    const labels = withGift()
      .open(ramen, "swap")
      .controls.map(({ label }) => label);
    expect(labels).toEqual([
      "1: A♠ (+1)",
      "2: face down",
      "3: face down",
      "4: face down",
      "5: face down",
    ]);
  });

  test("the next election need not wait for a swap, but its kitten can't enter without it", () => {
    const table = withGift().elect({ [tofu]: "5♠" });
    expect(table.refusal(ramen, { type: "enter" })).toBe("swap-first");
    expect(table.act(ramen, { type: "swap", slot: 1 }).enter(ramen).phase.present).toEqual([ramen]);
  });
});

describe("the story's end", () => {
  const agree = { type: "vote", agree: true };

  test("it takes everyone's agreement, and one voice keeps the game open", () => {
    const table = inScene([ramen], 3).act(ramen, { type: "last-call" }).act(tofu, agree);
    expect(table.waitingFor).toEqual([cheerio]);
    table.act(cheerio, { type: "vote", agree: false });
    expect(table.phase).toMatchObject({ name: "scene", present: [ramen] });
    expect(table.offered(ramen)).toContain("conflict");
  });

  test("a forced laser goes off in the last scene, and is told before the epilogue", () => {
    const table = inScene([], 3).charge(tofu, LASER, 3).enter(tofu);
    table.act(ramen, { type: "last-call" }).act(tofu, agree).act(cheerio, agree);
    expect(table.events.map(({ type }) => type)).toEqual(["fired"]);
    expect(table.act(cheerio, { type: "open-verdicts" }).phase.name).toBe("epilogue");
  });

  test("each player tells one epilogue, and the last ends the game", () => {
    const table = inElection()
      .act(ramen, { type: "last-call" })
      .act(tofu, agree)
      .act(cheerio, agree);
    const epilogue = { type: "epilogue", story: "Adopted" };
    expect(table.act(tofu, epilogue).refusal(tofu, epilogue)).toBe("already-told");
    expect(table.act(ramen, epilogue).state.stage).toBe("playing");
    expect(table.act(cheerio, epilogue).state.stage).toBe("over");
  });

  test("nobody joins during the epilogue, to hold up the end", () => {
    const table = inElection()
      .act(ramen, { type: "last-call" })
      .act(tofu, agree)
      .act(cheerio, agree);
    expect(table.refusal(dumplin, { type: "join", kitten: "random" })).toBe("story-ended");
    expect(table.offered(dumplin)).not.toContain("join");
  });

  test("the board counts seats only while one can be taken", () => {
    const table = inLobby();
    const heading = () => table.game.screens.board(table.view()).sections[0].heading;
    expect(heading()).toEqual("Kittens (3 of 5)");
    table.table(ramen, { type: "end-now" });
    expect(heading()).toEqual("Kittens");
  });
});
