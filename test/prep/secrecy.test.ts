import { describe, expect, test } from "vitest";
import { chanceAt } from "../../src/engine/chance.ts";
import { chosen } from "../../src/engine/controls.ts";
import { addressOf, follow } from "../../src/engine/follow.ts";
import { castOf } from "../../src/engine/game.ts";
import { mapText } from "../../src/engine/user-text.ts";
import { GAMES } from "../../src/games/catalog.ts";
import { boardOf } from "../../src/table/core/board/board.ts";
import { entrySchema } from "../../src/table/core/reducer/desk-kinds.ts";
import { participantAt } from "../../src/table/core/request/context.ts";
import { stepsFor } from "../../src/table/core/request/steps.ts";
import { revealAction } from "../../src/table/features/prep/desk.ts";
import { adventuresFor } from "../../src/table/features/prep/shelf.ts";
import { verify } from "../../src/table/history/verify.ts";
import { cases, longTest } from "../support/long-tests.ts";
import { checkStop, playRandomly, seeds } from "../support/random-play.ts";
import { eraseAtOnce } from "../table/stored-match.ts";
import { GreenTable } from "./green-table.ts";
import { ADVENTURES, EXAMPLE, PreparedMatch, reading } from "./support.ts";

/** Every screen within two presses of all that someone is offered, by the game or the table. */
function screensOf(table, player, moderator = false) {
  const caller = {
    userId: `10${player.slice(1)}`,
    name: "Cat",
    guildId: "1",
    channelId: table.stored.row.channelId,
    moderator,
    lacking: [],
  };
  const steps = stepsFor({
    services: table.services,
    caller,
    participant: participantAt(table.stored, caller),
  });
  const walk = (address, left) => {
    const found = follow(steps, address);
    if (found?.stop.kind !== "panel" || left === 0) return [found];
    const parts = found.stop.controls.flatMap((control) =>
      control.kind === "menu"
        ? control.options.map(({ value }) => chosen(control.key, value))
        : (control.key ?? []),
    );
    return [
      found,
      ...parts.flatMap((part) => walk({ ...found.at, path: [...found.at.path, part] }, left - 1)),
    ];
  };
  const depth = ({ id }) => (["t.prep", "t.met", "t.packs", "join"].includes(id) ? 2 : 0);
  return {
    steps,
    found: steps.flatMap((step) => walk(addressOf(step), depth(step))).filter(Boolean),
  };
}

/** An adventure in which each text is a word that appears nowhere else. */
function marked(game) {
  const entries = [...adventuresFor(game)[0].read().entries, { kind: "note", name: "", text: "" }];
  return entries
    .filter(({ kind }) => kind !== "house")
    .map((entry, at) => ({
      ...entry,
      name: `Zname${at}z`,
      text: `Ztext${at}z`,
      ...(entry.kind !== "note" && { secret: `Zsecret${at}z` }),
      ...(entry.sort && { sort: `Zsort${at}z` }),
    }));
}

describe.each(cases(GAMES, "magical-kitties"))("$title", (game) => {
  test.each(cases(seeds(2, "desk")))(
    "nobody but the host meets a word that is off stage (%s)",
    (seed) => {
      const table = new PreparedMatch(game, `${game.id} ${seed}`).load(marked(game));
      const chance = chanceAt(seed, 0);
      const told = new Set();
      const expectNoLeak = (shown) =>
        expect(
          (JSON.stringify(shown).match(/Z[a-z]+\d+z/g) ?? []).filter((word) => !told.has(word)),
        ).toEqual([]);

      for (let round = 0; round < 8 && table.state.stage !== "over"; round++) {
        playRandomly(
          game,
          { seed, people: 4, actions: 8, avoid: ["close", "conclude", "last-call"] },
          table,
        );
        const item = chance.pick(table.desk.filter(({ kind }) => kind.use !== "note"));
        if (round % 3 === 2) {
          table.table("p1", { type: "prep", prep: { type: "drop", id: item.id } }).undo();
          expect(table.news()).toContain("p1 used their preparation.");
        } else if (table.attempt("p1", revealAction(item)).ok) {
          for (const key of ["name", "text", "sort"]) told.add(item.entry[key]);
          expect(table.news()).toContain(item.entry.text);
        }
        expectNoLeak([
          table.news(),
          boardOf(table.stored),
          game.rules.counters?.(table.state),
          table.state,
        ]);
        expectNoLeak([
          castOf(game, table.state, "p1"),
          table.view("p2"),
          screensOf(table, "p2"),
          screensOf(table, "p9", true),
        ]);
      }
      const { steps, found } = screensOf(table, "p1");
      for (const destination of found) checkStop(destination, steps);
      expect(JSON.stringify(found)).toContain("Zsecret1z");
      expect(told.size).toBeGreaterThan(2);

      table.table("p1", { type: "end-now" });
      const theirs = table.documents(undefined, "p2");
      expectNoLeak(theirs);
      expect(theirs[1].text).not.toContain("owie-limit");
      expect(table.documents()[1].text).toContain("Zsecret1z");
      for (const record of [JSON.parse(theirs[1].text), table.record])
        expect(verify(record, GAMES)).toMatchObject({ ok: true, notReplayed: undefined });
    },
  );
});

describe.each(cases(ADVENTURES, 2))("$value", ({ game, value, read }) => {
  test("shows nobody but the host a word of its script before the table is told it", () => {
    // Names refer to each other, so one text always becomes the same word.
    const words = new Map();
    const entries = read().entries.flatMap((entry) =>
      entry.kind === "house"
        ? []
        : mapText(
            entrySchema(game),
            { ...entry, ...(entry.kind === "counter" && { hidden: entry.size % 2 === 1 }) },
            (text) => {
              if (!words.has(text)) words.set(text, `Zword${words.size}z`);
              return words.get(text);
            },
          ),
    );
    const table = new GreenTable(game, value).load(entries);
    const wordsIn = (shown) => JSON.stringify(shown).match(/Zword\d+z/g) ?? [];
    const expectNoLeak = (shown) => {
      const onMap = table.desk.map(({ shown, entry }) => shown && entry.sort);
      const told = new Set(wordsIn([table.told, onMap]));
      expect(wordsIn(shown).filter((word) => !told.has(word))).toEqual([]);
    };
    let turns = 0;
    table.play(4, undefined, () => {
      if (turns++ % 15 === 0)
        expectNoLeak([
          boardOf(table.stored),
          table.view("p2"),
          screensOf(table, "p2"),
          screensOf(table, "p9", true),
        ]);
    });
    expectNoLeak(table.documents(undefined, "p2"));

    const hidden = entries.flatMap((it) => [it.secret, it.hidden && it.name]).filter(Boolean);
    const unplayed = table.desk.filter(({ kind, shown }) => kind.use === "scene" && !shown);
    const elsewhere = wordsIn(
      table.desk.flatMap((item) => (unplayed.includes(item) ? [] : item.entry)),
    );
    const ofUnplayed = wordsIn(unplayed.map(({ entry }) => entry)).filter(
      (word) => !elsewhere.includes(word),
    );
    expect(hidden.length).toBeGreaterThan(5);
    const inEnglish = new Map([...words].map(([text, word]) => [word, text]));
    expect(
      wordsIn(table.told).flatMap((word) =>
        [...hidden, ...ofUnplayed].includes(word) ? inEnglish.get(word) : [],
      ),
    ).toEqual([]);
  }, 60_000);
});

describe("the desk", () => {
  const { game, entries } = reading(EXAMPLE);
  const prepared = (name) =>
    new PreparedMatch(game, name)
      .load(entries)
      .act("p2", { type: "join" })
      .act("p1", { type: "start-episode" });

  test("is the host's alone", () => {
    const table = prepared("alone");
    const [item] = table.desk;
    for (const action of [
      revealAction(item),
      { type: "prep", prep: { type: "drop", id: item.id } },
    ])
      expect(table.attempt("p2", action, true).reason.english).toMatch(/^Only the GM/);
  });

  test("gives nothing away by a clash of names", () => {
    const table = prepared("clash")
      .table("p1", { type: "invite", player: "p3" })
      .act("p3", { type: "join", name: "Glint" });
    expect(table.state.kitties.at(-1).name).toBe("Glint");
  });

  test("takes back a change of words, and a reveal", () => {
    const table = prepared("undo").load([{ kind: "cast", name: "mrs. okra", secret: "None" }]);
    const okra = () =>
      table.desk.filter(({ kind }) => kind.id === "cast").map(({ entry }) => entry.secret);
    expect(okra()).toEqual(["None"]);
    table.undo();
    expect(okra()).toEqual(["She has always understood cats."]);
    table.reveal("Mrs. Okra");
    expect(castOf(game, table.state, "p2").at(-1)).toMatchObject({
      name: "Mrs. Okra",
      likeness: { figure: "human" },
    });
    table.undo();
    expect(castOf(game, table.state, "p2")).toHaveLength(1);
  });

  longTest("keeps its words out of the state when full, and takes no more", () => {
    const long = (at) => ({
      kind: "scene",
      name: `Scene ${at}`,
      text: "*".repeat(1500),
      secret: "*".repeat(1000),
    });
    const table = new PreparedMatch(game, "full").load(
      Array.from({ length: 100 }, (_, at) => long(at)),
    );
    expect(table.stored.row.state.length).toBeLessThan(100 * 50);
    const { steps, found } = screensOf(table, "p1");
    for (const destination of found) checkStop(destination, steps);
    expect(() => table.load([long(100)])).toThrow("at most 100 entries");
  });

  test("loses an erased host's words, also where the next host has revealed them", () => {
    const table = prepared("erase")
      .table("p1", { type: "invite", player: "p3" })
      .act("p3", { type: "join" })
      .handOver("p3")
      .reveal("Glint")
      .reveal("Mrs. Okra");
    eraseAtOnce(table.services, "101");
    table.reload().table("p3", { type: "end-now" });
    expect(
      JSON.stringify([table.desk.map(({ entry }) => entry), table.state, table.documents()]),
    ).not.toMatch(/Glint|Okra|magpie|teaspoon/);
    expect(verify(table.record, GAMES)).toMatchObject({ ok: true, notReplayed: undefined });
  });
});
