/** Whole games of the two that have a GM or MC, with stand-ins in the empty seats. */

import { describe, expect, test } from "vitest";
import { chanceAt } from "../../src/engine/chance.ts";
import { goto } from "../../src/engine/controls.ts";
import { GUIDE, isBot, isStandIn } from "../../src/engine/seats.ts";
import { GAMES } from "../../src/games/catalog.ts";
import { move } from "../../src/games/gray-city/commands.ts";
import { grayCity } from "../../src/games/gray-city/index.ts";
import { magicalKitties } from "../../src/games/magical-kitties/index.ts";
import { roll } from "../../src/games/magical-kitties/typed/kitties.ts";
import { boardOf } from "../../src/table/core/board/board.ts";
import { STEP } from "../../src/table/core/model/step-ids.ts";
import { standInsAt } from "../../src/table/core/reducer/state.ts";
import { verify } from "../../src/table/history/verify.ts";
import { ADVENTURES } from "../prep/support.ts";
import { pressed } from "../support/anyone.ts";
import { runLength } from "../support/long-tests.ts";
import { SoloTable } from "./support.ts";

const ADD = { type: "add-stand-in" } as const;
const TWO = ["p1", "p2"];

function after(table, actions: number) {
  const { position } = table;
  return () => table.position >= position + actions || table.state.stage === "over";
}

describe.each([grayCity, magicalKitties])("$title", (game) => {
  const adventures = ADVENTURES.filter((each) => each.game.id === game.id).map(
    ({ read }) => read().entries,
  );
  const story = (seed: number) => adventures[Math.floor(seed / 10) % adventures.length];
  const hosted = (seed: number) => new SoloTable(game, `${game.id} ${seed}`);
  const guided = (seed: number) =>
    hosted(seed).load(story(seed)).guided().act("p1", { type: "join" });
  const unplanned = (table) => table.table("p1", ADD).act("p1", opening);
  const opening = game === grayCity ? { type: "begin" } : { type: "start-episode" };
  const joined = (table) => table.act("p2", { type: "join" });
  const standIn = (table) => standInsAt(game, table.state)[0];

  const WAYS = [
    (seed) => guided(seed).table("p1", ADD).playOn(),
    (seed) => unplanned(hosted(seed).table("p1", ADD)).playOn(),
    (seed) => hosted(seed).load(story(seed)).guided().playOn(),
    (seed) => hosted(seed).load(story(seed)).table("p1", ADD).table("p1", ADD).playOn(),
    (seed) => guided(seed).table("p1", ADD).table("p1", ADD).table("p1", ADD).playOn(),
    (seed) => joined(guided(seed)).begun(TWO).table("p2", { type: "lend" }).playOn(),
    (seed) => {
      const table = unplanned(joined(hosted(seed)));
      return seed % 20 < 10
        ? table.playOn(undefined, TWO)
        : table.table("p2", { type: "lend" }).playOn();
    },
    (seed) => {
      const table = guided(seed).table("p1", ADD).begun();
      table.table("p1", { type: "door", door: "anyone" });
      table.playOn(after(table, 12)).table("p2", { type: "take-over", player: standIn(table) });
      return table.playOn(undefined, TWO);
    },
    (seed) => {
      const table = guided(seed).table("p1", ADD).begun();
      table.playOn(after(table, 12)).table("p1", { type: "drop-stand-in", player: standIn(table) });
      return table.playOn();
    },
    (seed) => guided(seed).playOn(),
  ];

  test.each(Array.from({ length: runLength(2, 200) }, (_, seed) => seed))(
    "is played to its end by green, in game %i",
    (seed) => {
      const table = WAYS[seed % WAYS.length](seed);
      expect(table.told.filter(({ type }) => type === "rolled").length).toBeGreaterThan(2);
      if (seed % 13 === 0)
        expect(verify(table.record, GAMES)).toMatchObject({ ok: true, notReplayed: undefined });
    },
    30_000,
  );

  test.each(Array.from({ length: runLength(1, 12) }, (_, seed) => seed))(
    "never waits for the bot while a person presses at random, in game %i",
    (seed) => {
      const table = guided(1000 + seed * 10)
        .table("p1", ADD)
        .begun();
      const chance = chanceAt(table.name, 0);
      const own = () => table.offered("p1").map((id) => goto(id));
      for (let turn = 0; turn < runLength(15, 80) && table.state.stage !== "over"; turn++) {
        const { position } = table;
        let result = table.request("p1", { intent: chance.pick([goto(STEP.next), ...own()]) });
        for (let presses = 0; presses < 4 && table.position === position; presses++) {
          const next = pressed(result, chance);
          if (next) result = table.request("p1", next);
        }
        expect(table.waits.filter(isBot)).toEqual([]);
      }
    },
    30_000,
  );

  test("stand-ins choose the same, whatever the host keeps secret", () => {
    const table = hosted(3).load(story(3)).table("p1", ADD).table("p1", ADD).begun();
    const choices = (state) =>
      game.rules.characters(state).map(({ player }) => {
        const view = game.rules.view(state, player);
        const mind = { temperament: "bold", isLent: false, people: [], chance: chanceAt("a", 0) };
        return game.standIns.choose(view, [], mind);
      });
    table.playOn(() => table.state.plan?.trying !== undefined);
    const asked = structuredClone(table.state);
    const foe = { id: 900, kind: "foe", name: "Rook", revealed: [], owies: 0, defeated: false };
    for (const each of game.rules.characters(asked))
      Object.assign(each, {
        asked: { prompt: 1, claims: [] },
        ruled: 1,
        check: undefined,
        call: { prompt: 1, attribute: "cute", against: { foe: 900 } },
      });
    const keeping = (number, words) => ({
      ...asked,
      desk: asked.desk.filter(({ shown }) => shown || number > 3),
      cast: [{ id: "1", name: words, motive: words }],
      foes: [
        {
          ...foe,
          difficulties: { cute: number, cunning: number, fierce: number },
          owieLimit: number,
          reactions: [{ id: 901, kind: "hurts", text: words }],
        },
      ],
    });
    expect(choices(keeping(3, "Mild"))).toContainEqual(expect.objectContaining({ type: "roll" }));
    expect(choices(keeping(6, "Dire"))).toEqual(choices(keeping(3, "Mild")));
  });

  test("the guide answers a typed move or roll, and play comes back to the person", () => {
    const table = guided(0).begun();
    const { position } = table;
    const intent =
      game === grayCity
        ? move(table.view("p1"), { goal: "Sniff the rails" })
        : roll(table.view("p1"), { attribute: "cute", difficulty: 6 });
    table.rigDice(1, 1, 1).act("p1", intent.action);
    const isAnswered = () =>
      table.log.some((entry) => entry.position > position && entry.actor === GUIDE);
    if (!isAnswered()) table.act("p1", { type: "keep" });
    expect(isAnswered()).toBe(true);
    expect(table.waits).toEqual(["p1"]);
  });

  test("the board says who is a stand-in", () => {
    const table = guided(0).table("p1", ADD).begun();
    const { player, name } = game.rules.characters(table.state).find((it) => isStandIn(it.player));
    const line = game.screens
      .board(table.view())
      .text.english.split("\n")
      .find((each) => each.includes(name));
    expect(line).toContain(game === grayCity ? player : "🤖");
    expect(boardOf(table.stored).waits.map((each) => each.player)).not.toContain(player);
  });
});
