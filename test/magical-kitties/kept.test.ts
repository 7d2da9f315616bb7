import { describe, expect, test } from "vitest";
import { goto } from "../../src/engine/controls.ts";
import { goTo } from "../../src/engine/follow.ts";
import { submit } from "../../src/engine/forms.ts";
import { md } from "../../src/engine/text.ts";
import { magicalKitties } from "../../src/games/magical-kitties/index.ts";
import { read } from "../support/match.ts";
import { fig, gm, inLobby, inScene, KittyTable, mochi, pickle } from "./table.ts";

const keptNames = ({ state }) => state.kept.map(({ character }) => character.name);
const leave = (table, player) => table.table(player, { type: "leave" });
const comeBack = (table, player) =>
  table.table(player, { type: "return", id: table.view(player).kept[0].id });

describe("a different kitty", () => {
  const swap = { type: "join", name: "Tuna", swap: true };

  test("keeps the old one, says so, and offers it back with its experience", () => {
    const table = inScene().endEpisode(["fun", "saved"]).act(mochi, swap);
    expect(table.news()).toContain("**Mochi** steps out");
    expect(table.view(pickle).kept).toEqual([]);
    table.press(mochi, "swap", `kept=${table.state.kept[0].id}`);
    expect(table.kitty(mochi)).toMatchObject({ name: "Mochi", experience: 2 });
    expect(keptNames(table)).toEqual(["Tuna"]);
  });

  test("comes back under a new name if its own is taken, and only to its own player", () => {
    const table = inLobby(2).act(mochi, swap).act(fig, { type: "join", name: "mochi" });
    const kept = table.state.kept[0].id;
    expect(table.refusal(pickle, { type: "swap-back", kept })).toBe("no-kept-kitty");
    expect(table.refusal(mochi, { type: "swap-back", kept })).toBe("name-taken");
    table.act(
      mochi,
      submit(table.open(mochi, "swap", `kept=${kept}`), { name: ["Mochi II"] }).action,
    );
    expect(table.kitty(mochi)).toMatchObject({
      name: "Mochi II",
      powers: [{ name: "Cloud paws" }],
    });
  });

  test("is refused once a player has 25, who can still go back to one", () => {
    const table = inLobby(1);
    for (let made = 1; made < 25; made++) table.act(mochi, { type: "join", swap: true });
    expect(table.refusal(mochi, swap)).toBe("too-many-characters");
    table.act(mochi, { type: "swap-back", kept: table.state.kept[0].id });
    expect(table.kitty(mochi).name).toBe("Mochi");
  });
});

describe("leaving and coming back", () => {
  test("refills and heals nothing", () => {
    const table = inScene()
      .hit(mochi, 2)
      .set(mochi, { treats: 0, injuries: 1, penaltyDice: 1, unableToAct: true });
    table.kitty(mochi).powers[0].used = true;
    const before = structuredClone(table.kitty(mochi));
    expect(comeBack(leave(table, mochi), mochi).kitty(mochi)).toEqual(before);
  });

  test("dodges no complication or Injury, but drops a call", () => {
    const table = inScene().score(mochi, 0).hit(mochi, 3);
    leave(table.act(gm, { type: "call", attribute: "cute", player: mochi }), mochi);
    expect(table.waitingFor).toEqual([]);
    const { call, check, threat } = comeBack(table, mochi).kitty(mochi);
    expect([call, check.prompt, threat.prompt]).toEqual([
      undefined,
      table.position,
      table.position,
    ]);
  });

  test("in a later scene leaves no question open, and has healed as the others did", () => {
    const table = leave(inScene().score(mochi, 0).hit(mochi, 4), mochi).nextScene();
    expect(comeBack(table, mochi).waitingFor).toEqual([]);
    // Two Owies, then two Injuries, of which the scene's end heals one.
    expect(table.kitty(mochi)).toMatchObject({ owies: 2, injuries: 1, treats: 2 });
  });

  test("in a later episode brings that episode's Treats once, and no experience for one missed", () => {
    const table = leave(inScene().set(mochi, { treats: 0 }), mochi).endEpisode(["fun"]);
    table.act(gm, { type: "start-episode" }).endEpisode(["fun"]).act(gm, { type: "start-episode" });
    expect(comeBack(table, mochi).kitty(mochi)).toMatchObject({ treats: 2, experience: 1 });
    table.act(mochi, { type: "story", text: "It snows" });
    expect(comeBack(leave(table, mochi), mochi).kitty(mochi).treats).toBe(1);
  });
});

describe("bringing one over", () => {
  const newer = inScene()
    .hit(mochi, 2)
    .set(mochi, { experience: 6, owieLimit: 3, look: "Green eyes" });
  const older = inScene()
    .endEpisode(["fun", "saved", "lesson"])
    .act(mochi, { type: "join", name: "Tuna", swap: true });
  const others = [newer, older].map((table, at) => ({
    id: `t${at}`,
    channel: md`#table-${at}`,
    playedAt: () => 0,
    view: table.view(mochi),
  }));
  const open = (here, tables, ...path) =>
    goTo(
      magicalKitties.screens.steps(here.view(mochi), () => tables),
      goto("join", "bring", ...path),
    ).stop;
  const values = open(new KittyTable(), others).controls[0].options.map(
    ({ value }) => `copy=${value}`,
  );

  test("offers each copy, kept ones too, with its channel and experience", () => {
    expect(read(open(new KittyTable(), others).page.text).split("\n")).toEqual([
      "1. **Mochi** · 6 experience · #table-0",
      "2. **Tuna** · 0 experience · #table-1",
      "3. **Mochi** · 3 experience · #table-1 (stepped out)",
    ]);
  });

  test("takes the copy picked, however the tables are ordered by then, without its hurts", () => {
    const here = new KittyTable();
    here.act(mochi, open(here, others.toReversed(), values[0]).action);
    expect(here.kitty(mochi)).toMatchObject({
      name: "Mochi",
      look: "Green eyes",
      experience: 6,
      owieLimit: 3,
      owies: 0,
    });
    expect(open(new KittyTable(), others, values[2]).action.sheet.experience).toBe(3);
  });

  test("asks for a new name if that one is taken", () => {
    const here = new KittyTable().act(fig, { type: "join", name: "Mochi" });
    here.act(mochi, submit(open(here, others, values[0]), { name: ["Other Mochi"] }).action);
    expect(here.kitty(mochi)).toMatchObject({ name: "Other Mochi", experience: 6 });
  });

  test("shows ten at a time", () => {
    const many = [
      ...Array.from({ length: 10 }, (_, at) => ({ ...others[0], id: `m${at}` })),
      others[1],
    ];
    expect(read(open(new KittyTable(), many, "more").page.text)).toMatch(/^11\. \*\*Tuna/);
  });
});
