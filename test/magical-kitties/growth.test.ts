import { describe, expect, test } from "vitest";
import { chanceAt } from "../../src/engine/chance.ts";
import { magicalKitties } from "../../src/games/magical-kitties/index.ts";
import { sheetOf } from "../../src/games/magical-kitties/rules/kitties.ts";
import { reduce } from "../../src/table/core/reducer/reduce.ts";
import { openGame } from "../support/discord.ts";
import { runLength } from "../support/long-tests.ts";
import { playRandomly, seeds } from "../support/random-play.ts";
import { fig, gm, inLobby, inScene, mochi, pickle } from "./table.ts";

const FOURS = { cute: 4, cunning: 4, fierce: 4 };
const numbers = (attributes, owieLimit = 2) => ({ type: "numbers", attributes, owieLimit });
const power = (table, sheet) => ({
  type: "power",
  power: table.kitty(mochi).powers[0].id,
  sheet: { name: "Cloud paws", heals: false, features: [], ...sheet },
});
const WINGS = { name: "Wings", heals: false, features: ["Fast"] };

describe("once play has begun", () => {
  test.each([
    ["an attribute", () => numbers(FOURS), { attributes: FOURS }],
    [
      "a swap of two",
      () => numbers({ cute: 1, cunning: 2, fierce: 3 }),
      { attributes: { cute: 1, fierce: 3 } },
    ],
    ["an Owie Limit", () => numbers({ cute: 3, cunning: 2, fierce: 1 }, 3), { owieLimit: 3 }],
    [
      "a Talent",
      () => ({ type: "traits", talents: ["Maths", "Tiptoeing"], flaw: "Shows off" }),
      { talents: ["Tiptoeing", "Maths"] },
    ],
    [
      "a power",
      () => ({ type: "power", sheet: WINGS }),
      { powers: [{ name: "Cloud paws" }, WINGS] },
    ],
    [
      "a Bonus Feature",
      (table) => power(table, { features: ["Fast"] }),
      { powers: [{ features: ["Fast"] }] },
    ],
    ["healing", (table) => power(table, { heals: true }), { powers: [{ heals: true }] }],
  ])("%s waits for the GM, and costs what they name", (_, edit, grown) => {
    const table = inScene().set(mochi, { experience: 5 });
    const before = sheetOf(table.kitty(mochi));
    table.act(mochi, edit(table));
    expect(sheetOf(table.kitty(mochi))).toEqual(before);
    expect(table.waitingFor).toEqual([]);
    expect(table.refusal(mochi, { type: "grow", player: mochi, cost: 0 })).toBe("not-host");
    expect(table.refusal(gm, { type: "grow", player: mochi, cost: 6 })).toBe("too-costly");
    table.act(gm, { type: "grow", player: mochi, cost: 3 });
    expect(sheetOf(table.kitty(mochi))).toMatchObject({ ...grown, experience: 2 });
    expect(table.refusal(gm, { type: "grow", player: mochi, cost: 0 })).toBe("no-request");
  });

  test("words are corrected at once, also beside a request, which is one at a time", () => {
    const table = inScene().act(mochi, {
      type: "traits",
      talents: ["Tiptoe", "Maths"],
      flaw: "Shy",
    });
    table.act(mochi, power(table, { name: "Cloud feet" }));
    expect(sheetOf(table.kitty(mochi))).toMatchObject({
      talents: ["Tiptoe"],
      flaw: "Shy",
      powers: [{ name: "Cloud feet" }],
    });
    expect(table.refusal(mochi, numbers(FOURS))).toBe("request-waiting");
    expect(table.refusal(pickle, { type: "drop-request", player: mochi })).toBe("not-host");
    table.press(mochi, "kitty", "unask").act(mochi, numbers(FOURS)).press(gm, "grow.p2", "no");
    expect(table.kitty(mochi).request).toBeUndefined();
    expect(table.kitty(mochi).attributes).toEqual({ cute: 3, cunning: 2, fierce: 1 });
  });

  test("a kitty that is brought over keeps its growth, though under rules 3 it asked for it", () => {
    const table = inScene(2);
    const sheet = {
      ...sheetOf(table.kitty(mochi)),
      name: "Titan",
      attributes: { cute: 2, cunning: 3, fierce: 4 },
      owieLimit: 9,
      talents: ["Maths", "Chess"],
      powers: [WINGS, { name: "Purr", heals: true, features: [] }],
    };
    for (const isReadyMade of [false, true]) {
      const today = inScene(2).act(fig, { type: "bring", sheet, isReadyMade });
      expect(sheetOf(today.kitty(fig))).toEqual(sheet);
      expect(today.nextSteps(gm).some(({ id }) => id === "review.p4")).toBe(!isReadyMade);
    }
    table.version = 3;
    expect(sheetOf(table.act(fig, { type: "bring", sheet }).kitty(fig))).toMatchObject({
      attributes: { cute: 1, cunning: 2, fierce: 3 },
      owieLimit: undefined,
      talents: ["Maths"],
      powers: [{ features: [] }],
    });
    expect(sheetOf(table.act(gm, { type: "grow", player: fig, cost: 0 }).kitty(fig))).toEqual(
      sheet,
    );
  });

  test("nothing that a player presses makes a kitty stronger", () => {
    const strength = ({ attributes, owieLimit = 2, talents, powers }) => [
      ...Object.values(attributes),
      owieLimit,
      talents.length,
      powers.length,
      powers.flatMap(({ features }) => features).length,
    ];
    let requests = 0;
    for (const seed of seeds(runLength(1, 4), "growth")) {
      const table = inScene();
      let before = table.state;
      const after = ({ state, events }, actor) => {
        requests += events.filter(({ type }) => type === "growth-asked").length;
        const [then, now] = [before, state].map(({ kitties }) =>
          kitties.find(({ player }) => player === actor),
        );
        if (now && then && now.serial === then.serial)
          expect(strength(now).filter((value, at) => value > strength(then)[at])).toEqual([]);
        before = state;
      };
      playRandomly(
        magicalKitties,
        { seed, people: 4, actions: 150, avoid: ["last-call"], after },
        table,
      );
    }
    expect(requests).toBeGreaterThan(0);
  });
});

test("a sheet changes at once in the lobby, and under rules 1", () => {
  expect(inLobby().act(mochi, numbers(FOURS)).kitty(mochi).attributes).toEqual(FOURS);
  const { match } = reduce(magicalKitties, inScene().match, {
    actor: { player: mochi, moderator: false },
    action: { type: "play", action: numbers(FOURS) },
    ...{ position: 9, chance: chanceAt("old", 9), now: 0, version: 1 },
  });
  expect(match.state.kitties[0].attributes).toEqual(FOURS);
});

test("changing kitties in mid-episode never refills Treats, and the next episode does", () => {
  const table = inScene(1);
  const spend = () => table.act(mochi, { type: "story", text: "It rains" });
  const leave = () => table.table(mochi, { type: "leave" });
  const back = () => table.table(mochi, { type: "return", id: table.state.kept[0].id });
  spend();
  expect(leave().act(mochi, { type: "join" }).kitty(mochi).treats).toBe(1);
  spend();
  leave();
  expect(back().kitty(mochi)).toMatchObject({ name: "Mochi", treats: 0 });
  table.endEpisode().act(gm, { type: "start-episode" });
  expect(table.kitty(mochi).treats).toBe(2);
  spend();
  leave();
  expect(back().kitty(mochi).treats).toBe(1);
});

test("the GM is pinged, names a cost by buttons, and /help knows levels", async () => {
  const server = await openGame("magical-kitties");
  const [tabby, calico] = server.players;
  await tabby.command("adjust", { counter: "p2.experience", value: 5 });
  await server.wait(1);
  await (await calico.command("kitty")).press("Numbers");
  expect(await server.pingsDuring(() => calico.fill({ limit: ["3"] }))).toEqual([["Tabby"]]);
  expect(calico.reads).toContain("You have asked the GM for:**\n• Owie Limit 3");
  await tabby.press("Yes, name the cost");
  await tabby.fill({ cost: "４" });
  expect(server.state.kitties[0]).toMatchObject({ owieLimit: 3, experience: 1 });
  expect((await calico.command("help", { topic: "level" })).reads).toContain("Levels and growing");
});
