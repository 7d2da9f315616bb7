import { describe, expect, test } from "vitest";
import { follow } from "../../src/engine/follow.ts";
import { magicalKitties } from "../../src/games/magical-kitties/index.ts";
import { read } from "../support/match.ts";
import { fig, gm, inScene, mochi, pickle } from "./table.ts";

const { board, compose, news } = magicalKitties.screens;
const labels = (controls) => controls.map(({ label, placeholder }) => String(label ?? placeholder));
const places = (controls) =>
  controls.map(({ to }) => `${to.step} ${to.path.at(-1)?.split("!")[0]}`);

describe("the picker", () => {
  test("starts at a plain check, and hurts a foe only when that is ticked", () => {
    const table = inScene().addFoe();
    const foe = table.foe.id;
    expect(table.open(mochi, "roll", "cute").action).toMatchObject({
      difficulty: 4,
      foe: undefined,
    });
    expect(table.open(mochi, "roll", `vs=f${foe}`, "cute").action).toMatchObject({
      foe,
      gentle: true,
    });
    expect(table.open(mochi, "roll", `vs=f${foe}`, "hurt", "cute").action.gentle).toBe(false);
  });

  test("remembers the kitty's last target while it stands, but not the tick", () => {
    const table = inScene().addFoe({ owieLimit: 2 }).addFoe({ name: "Ogre" });
    const foe = table.foe.id;
    table.score(mochi, 2, { foe });
    expect(table.open(mochi, "roll", "cute").action).toMatchObject({ foe, gentle: true });
    expect(read(table.score(mochi, 2, { foe }).open(mochi, "roll").page.title)).toContain(
      "Typical",
    );
  });

  test("keeps every control in its place, whatever is ticked, chosen or spent", () => {
    const table = inScene().addFoe().set(mochi, { injuries: 1 });
    const power = table.kitty(mochi).powers[0].id;
    const first = places(table.controls(mochi, "roll"));
    for (const part of [`x${power}`, `vs=f${table.foe.id}`, "goal"])
      expect(places(table.controls(mochi, "roll", part))).toEqual(first);
    table.roll(mochi, [6, 6, 1, 1], { power });
    expect(places(table.controls(mochi, "roll"))).toEqual(first);
  });

  test("shows a changed pool before it rolls", () => {
    const table = inScene();
    const { to } = table
      .controls(mochi, "roll")
      .find(({ label }) => String(label) === "Roll Cute (3 dice)");
    expect(follow(table.steps(mochi), to).stop.kind).toBe("act");
    table.set(mochi, { penaltyDice: 1 });
    expect(follow(table.steps(mochi), to)).toMatchObject({
      isChanged: true,
      stop: { kind: "panel" },
    });
  });
});

test("one success says that it brings a complication, before the reroll is answered", () => {
  const table = inScene().roll(mochi, [6, 1, 1]);
  for (const words of [table.news(), table.pageText(mochi, "question")])
    expect(words).toContain("**1 success**: does it, with a complication");
});

test("the GM's Owie is shown afresh once it would be an Injury", () => {
  const table = inScene().score(mochi, 0);
  const { to } = table.controls(gm, "question").find(({ label }) => String(label) === "An Owie");
  expect(follow(table.hit(mochi, 2).steps(gm), to).isChanged).toBe(true);
});

test("a complication for all never includes a kitty that the GM was not shown", () => {
  const table = inScene().score(mochi, 0).score(pickle, 1);
  const flaws = `${table.controls(gm, "question").at(-1).to.path.at(-1)}=flaw`;
  expect(table.open(gm, "question", flaws).action).toMatchObject({ player: mochi, also: [pickle] });
  expect(table.score(fig, 0).open(gm, "question", flaws).kind).toBe("panel");
});

test("the GM's usual controls are on one panel, which ends a Disaster too", () => {
  const table = inScene().act(gm, { type: "ready-foe", ready: "flood" });
  expect(table.nextSteps(gm).map(({ id }) => id)).toEqual(["gm"]);
  expect(labels(table.controls(gm, "gm"))).toEqual(
    expect.arrayContaining([
      "Ask for Cute",
      "Add a foe",
      "Treats and Owies",
      "End scene",
      "End The Kitchen Flood",
    ]),
  );
  expect(table.press(gm, "gm", `end.${table.foe.id}`).state.foes).toEqual([]);
});

describe("a check for three kitties", () => {
  /** Mochi fails, Pickle gets one success and Fig two. A board's button is a tap, as is a panel's. */
  function play() {
    const table = inScene();
    const events = [];
    let taps = 0;
    const tap = (count, player, step, ...path) => {
      taps += count;
      events.push(...table.press(player, step, ...path).events);
    };
    const fromBoard = (player, key) => tap(2, player, table.nextSteps(player)[0].id, key);
    fromBoard(gm, "cute");
    table.rigDice(1, 2, 3, 6, 1, 1, 5, 4, 2);
    for (const player of [mochi, pickle, fig]) {
      fromBoard(player, "cute");
      if (table.waitingFor.includes(player)) tap(1, player, `keep.${player}`);
    }
    fromBoard(gm, "all=owie");
    return { table, events, taps };
  }

  test("takes 12 taps, with two complications", () => {
    const { table, taps } = play();
    expect([taps, table.waitingFor]).toEqual([12, []]);
  });

  test("is one message, with everyone's dice in words and in one picture", () => {
    const { events } = play();
    expect(events.filter((event) => news(event).opens)).toHaveLength(1);
    const message = compose(events);
    expect(message.map(({ text }) => read(text))).toEqual([
      "📣 The GM asks everyone to roll **Cute**, Typical (4+).",
      "❌ **Mochi** miss: 1, 2, 3 → **0 successes**: fails, with a complication (+1 experience)",
      "✅ **Pickle** hit: **6** · miss: 1, 1 → **1 success**: does it, with a complication",
      "✅ **Fig** hit: **5, 4** · miss: 2 → **2 successes**: does it!",
      "🩹 **Mochi** gets an Owie (1 of 2).",
      "🩹 **Pickle** gets an Owie (1 of 2).",
    ]);
    const { rows } = message.findLast(({ picture }) => picture).picture;
    expect(
      rows.map(({ label, dice }) => `${label} ${dice.map(({ pips }) => pips).join("")}`),
    ).toEqual(["Mochi 123", "Pickle 611", "Fig 542"]);
  });
});

test("a reroll takes the place of its roll in the message, and names the dice before", () => {
  const table = inScene().roll(mochi, [6, 1, 2]);
  const events = [...table.events, ...table.rigDice(5, 3).act(mochi, { type: "reroll" }).events];
  const [{ text, picture }, ...rest] = compose(events);
  expect(rest).toEqual([]);
  expect(read(text)).toMatch(
    /reroll 2 dice. First roll: hit: \*\*6\*\* · miss: 1, 2\n✅ .*2 successes/,
  );
  expect(picture.dice.map(({ pips }) => pips)).toEqual([6, 5, 3]);
});

test("the board of three kitties and a crowd of foes is under 200 characters", () => {
  const table = inScene().score(mochi, 2).hit(mochi);
  for (const ready of ["vacuum", "magpie", "flood"]) table.act(gm, { type: "ready-foe", ready });
  const { title, text } = board(table.view());
  expect(read(text)).toContain("and 1 more");
  expect(read(title).length + read(text).length).toBeLessThan(200);
});
