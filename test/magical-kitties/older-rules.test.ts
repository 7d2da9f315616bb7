import { expect, test } from "vitest";
import { gm, inLobby, inScene, mochi } from "./table.ts";

const under = (version, table) => Object.assign(table, { version });

test("under rules 1, a power heals if its name says so", () => {
  const heals = (version) =>
    under(version, inLobby(0)).act(mochi, { type: "join", power: "Healing purr" }).kitty(mochi)
      .powers[0].heals;
  expect([1, 2].map(heals)).toEqual([true, false]);
});

test("under rules 1, a kitty that is swapped out is not kept", () => {
  const kept = (version) =>
    under(version, inLobby(1)).act(mochi, { type: "join", swap: true }).state.kept.length;
  expect([1, 2].map(kept)).toEqual([0, 1]);
});

test("under rules 1, a roll answers a call for its attribute at any difficulty", () => {
  const isAnswered = (version) =>
    !under(version, inScene())
      .act(gm, { type: "call", player: mochi, attribute: "cute", difficulty: 6 })
      .roll(mochi, [6, 6, 6], { difficulty: 3 })
      .kitty(mochi).call;
  expect([1, 2].map(isAnswered)).toEqual([true, false]);
});

test("under rules 1, bonus dice carry over into the next episode", () => {
  const bonusDice = (version) =>
    under(version, inScene().endEpisode().set(mochi, { bonusDice: 1 }))
      .act(gm, { type: "start-episode" })
      .kitty(mochi).bonusDice;
  expect([1, 2].map(bonusDice)).toEqual([1, 0]);
});

test("under rules 3, a target outlasts its scene, and nothing of rules 4 is stored or told", () => {
  const table = under(3, inScene()).addFoe();
  const foe = table.foe.id;
  const { events } = table.act(gm, { type: "call", attribute: "cute", foe });
  const told = [...events, ...table.score(mochi, 1, { foe, gentle: true }).events];
  expect(JSON.stringify([told, table.kitty(mochi), table.state.episode])).not.toMatch(
    /"(source|call|spared|gentle|hasFoe)"/,
  );
  expect(table.state.scene).toEqual({ number: 1, title: "", rolled: true });
  expect(table.nextScene().kitty(mochi).lastTarget).toEqual({ foe });
});
