import { describe, expect, test } from "vitest";
import { follow } from "../../src/engine/follow.ts";
import { magicalKitties } from "../../src/games/magical-kitties/index.ts";
import { roll } from "../../src/games/magical-kitties/typed/kitties.ts";
import { read } from "../support/match.ts";
import { fig, gm, inScene, mochi, pickle } from "./table.ts";

const { board, compose, news } = magicalKitties.screens;
const labels = (controls) => controls.map(({ label, placeholder }) => String(label ?? placeholder));
const greens = (controls) => labels(controls.filter(({ tone }) => tone === "green"));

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

  test("remembers the kitty's last target while it stands, and whether it was hurt", () => {
    const table = inScene().addFoe({ owieLimit: 2 }).addFoe({ name: "Ogre" });
    const foe = table.foe.id;
    table.score(mochi, 2, { foe });
    expect(table.open(mochi, "roll", "cute").action).toMatchObject({ foe, gentle: false });
    table.score(mochi, 2, { foe, gentle: true });
    expect(table.open(mochi, "roll", "cute").action).toMatchObject({ foe, gentle: true });
    expect(read(table.score(mochi, 2, { foe }).open(mochi, "roll").page.title)).toContain(
      "Typical",
    );
  });

  test("starts each scene at Typical", () => {
    const table = inScene().score(mochi, 2, { difficulty: 6 });
    expect(table.open(mochi, "roll", "cute").action.difficulty).toBe(6);
    table.nextScene().score(pickle, 2);
    expect(table.open(mochi, "roll", "cute").action.difficulty).toBe(4);
  });

  test("has no button for a spent power or an empty pool, and says why", () => {
    const table = inScene().set(mochi, { injuries: 1 });
    table.roll(mochi, [6, 6, 1, 1], { power: table.kitty(mochi).powers[0].id });
    expect(labels(table.controls(mochi, "roll")).join()).not.toMatch(/Cloud paws|Fierce/);
    expect(table.pageText(mochi, "roll")).toMatch(/No dice.*Used in this scene: Cloud paws/s);
  });

  test("leads by green to the Talent that a called roll needs", () => {
    const table = inScene().set(mochi, { injuries: 1 });
    table.act(gm, { type: "call", attribute: "fierce" });
    expect(greens(table.controls(mochi, "answer"))).toEqual(["☐ Tiptoeing +1", "☐ Cloud paws +2"]);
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
  const table = inScene().act(gm, { type: "call", attribute: "cute" });
  table.score(mochi, 0).score(pickle, 1);
  const flaws = `${table
    .controls(gm, "question")
    .findLast(({ kind }) => kind === "menu")
    .to.path.at(-1)}=flaw`;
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
      "🩹 **Mochi** gets an Owie (1 of 2).",
      "✅ **Pickle** hit: **6** · miss: 1, 1 → **1 success**: does it, with a complication",
      "🩹 **Pickle** gets an Owie (1 of 2).",
      "✅ **Fig** hit: **5, 4** · miss: 2 → **2 successes**: does it!",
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

test("the board shows the foe that is being fought, however many came after it", () => {
  const table = inScene().addFoe();
  table.score(mochi, 2, { foe: table.foe.id }).addFoe({ name: "Ogre" }).addFoe({ name: "Imp" });
  expect(read(board(table.view()).text)).toMatch(/Troll.*Imp.*and 1 more/s);
});

describe("with too few successes", () => {
  test.each([
    [[1, 1, 1], 1, "Reroll the 3 dice that missed"],
    [[6, 1, 1], 2, "Reroll the 2 dice that missed"],
    [[6, 1, 1], 1, "Keep it"],
  ])("green for %j with %i Treats is %s", (pips, treats, label) => {
    const table = inScene().set(mochi, { treats }).roll(mochi, pips);
    expect(greens(table.controls(mochi, "question"))).toEqual([label]);
  });

  test("the GM's green is an Owie, unless that would be an Injury", () => {
    const green = (owies) =>
      greens(inScene().hit(mochi, owies).score(mochi, 0).controls(gm, "question"));
    expect([1, 2].map(green)).toEqual([["An Owie"], ["Their Flaw takes over"]]);
  });

  test("and no Treat, green offers the Flaw, and the GM still chooses", () => {
    const table = inScene().set(mochi, { treats: 0 }).roll(mochi, [1, 1, 1]);
    expect(greens(table.controls(mochi, table.nextSteps(mochi)[0].id))).toEqual(["Offer my Flaw"]);
    table.press(mochi, "suggest", "flaw");
    expect(table.refusal(mochi, { type: "offer-flaw" })).toBe("flaw-offered");
    expect(greens(table.controls(gm, "question"))).toEqual(["Their Flaw takes over"]);
    expect(table.press(gm, "question", "owie").kitty(mochi).owies).toBe(1);
  });
});

describe("a roll that the GM calls against a foe", () => {
  test.each([
    ["hurts it", [], [], 1],
    ["spares it if the GM says so", ["hurt"], [], 0],
    ["spares it if the player says so", [], ["hurt"], 0],
  ])("%s", (_, gmSays, playerSays, owies) => {
    const table = inScene().addFoe().set(mochi, { treats: 0 });
    table.press(gm, "gm", ...gmSays, "cute").rigDice(6, 6, 1);
    table.press(mochi, "answer", ...playerSays, "cute");
    expect(table.foe.owies).toBe(owies);
    expect(table.news().includes("**Troll** gets no Owie")).toBe(owies === 0);
  });

  test.each([
    [undefined, undefined, 1],
    [undefined, false, 0],
    [false, true, 0],
  ])("typed with hurt %s and answered with %s gives %i Owies", (asked, hurt, owies) => {
    const table = inScene().addFoe().set(mochi, { treats: 0 });
    table.act(gm, roll(table.view(gm), { attribute: "cute", foe: "Troll", hurt: asked }).action);
    table.rigDice(6, 6, 1).act(mochi, roll(table.view(mochi), { attribute: "cute", hurt }).action);
    expect(table.foe.owies).toBe(owies);
  });
});

describe("the GM's green", () => {
  const ASK = ["Ask for Cute", "Ask for Cunning", "Ask for Fierce"];
  const green = (table) => greens(table.controls(gm, "gm"));
  const round = (table) => table.score(mochi, 2).score(pickle, 2).score(fig, 2);

  test("ends a scene once each kitty could have rolled, and not before", () => {
    const table = inScene().score(mochi, 2).score(pickle, 2);
    expect(green(table)).toEqual(ASK);
    expect(green(table.score(fig, 2))).toEqual(["End scene"]);
  });

  test("brings on a foe in the third scene, and ends the episode unasked when it falls", () => {
    const table = inScene().nextScene().nextScene();
    expect(green(table)).toEqual(["Bring on The Hungry Vacuum"]);
    expect(green(round(table.press(gm, "gm", "foe")))).toEqual(ASK);
    for (const player of [mochi, pickle, fig]) table.score(player, 2, { foe: table.foe.id });
    expect(green(table)).toEqual(["End episode"]);
    expect(table.warning({ type: "end-episode" })).toBeUndefined();
  });

  test("ends a fight that nobody is winning", () => {
    const table = round(round(round(inScene().addFoe())));
    expect(green(table)).toEqual(ASK);
    expect(green(round(table))).toEqual(["End scene"]);
  });
});

test("a bonus, and an Injury that a complication brings, are told with their roll", () => {
  const topics = ({ events }) => events.map((event) => news(event).topic);
  const table = inScene().hit(mochi, 2).score(mochi, 0).score(pickle, 3);
  expect(topics(table.complicate(mochi, { kind: "owie" }))).toEqual([mochi]);
  expect(topics(table.press(pickle, "question", "goal"))).toEqual([pickle]);
  expect(topics(table.act(mochi, { type: "injury", avoid: true }))).toEqual([mochi]);
  expect(topics(table.hit(fig))).toEqual([undefined]);
  expect(topics(table.score(fig, 0).nextScene()).filter(Boolean)).toEqual([]);
});
