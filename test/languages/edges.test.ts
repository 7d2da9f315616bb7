/** Where our words stop being translatable: in what is saved, and in what a replay relies on. */

import { expect, test } from "vitest";
import { RULES_VERSION } from "../../src/engine/game.ts";
import { OFFERED } from "../../src/engine/language.ts";
import { t, worded } from "../../src/engine/words.ts";
import * as city from "../../src/games/gray-city/content.ts";
import { QUESTIONS } from "../../src/games/gray-city/questions.ts";
import { SHEETS } from "../../src/games/gray-city/sheets/index.ts";
import { House, OwnKitten } from "../../src/games/laser-kittens/actions.ts";
import { HOUSE, READY_KITTENS } from "../../src/games/laser-kittens/content.ts";
import { Action } from "../../src/games/magical-kitties/actions.ts";
import { LIMITS } from "../../src/games/magical-kitties/content.ts";
import * as ideas from "../../src/games/magical-kitties/ideas.ts";
import { MY_KITTY } from "../../src/games/magical-kitties/screens/ids.ts";
import { EventComparer } from "../../src/table/history/compare.ts";
import { KittyTable } from "../magical-kitties/table.ts";
import { startTestServer } from "../support/discord.ts";

test("a question that follows another is in its reader's language", async () => {
  const server = await startTestServer();
  const [gm, parent] = server.players;
  const healer = (name) => ({ name, attributes: ["3-2-1"], power: "Healing purr" });
  await gm.command("game start", { game: "magical-kitties" });
  await (await (await parent.press("Join")).press("Make my own")).fill(healer("Mochi"));
  await parent.press("Add another kitty");
  await (await parent.press("Make my own")).fill(healer("Bean"));
  await gm.command("game begin");
  for (const seat of ["p2", "p2a"])
    await gm.command("adjust", { counter: `${seat}.owies`, value: 1 });

  parent.person.user.locale = "de";
  await parent.command("heal", { player: parent.id });
  expect(parent.reads).toContain(t`Who is acting?`.in("de"));
  await parent.press("Bean");
  expect(parent.reads).toContain(t`For whom?`.in("de"));
  expect(parent.reads).not.toContain("For whom?");
});

test("random kitties don't depend on how a translation words a power that a player typed", () => {
  const power = ideas.POWERS[0].name.in("de");
  /** French stands for German after a rewording. */
  function powersIn(language) {
    const table = new KittyTable();
    table.state.language = language;
    table.act("p2", { type: "join", power, heals: true });
    for (let seat = 3; seat <= 9; seat++) table.act(`p${seat}`, { type: "join" });
    return table.state.kitties.map(({ powers }) =>
      ideas.POWERS.findIndex(({ name }) => name.in(language) === powers[0].name),
    );
  }
  expect(powersIn("fr").slice(1)).toEqual(powersIn("de").slice(1));
});

test.each([
  ["a Talent", () => ["traits"], "talents", (old) => `Maths\n${old}`],
  ["a Bonus Feature", ({ powers }) => ["powers", `p${powers[0].id}`], "features", () => "Glows"],
])(
  "asking for %s replays alike after a random kitty's words are reworded",
  (_, path, key, edit) => {
    const [played, replayed] = ["de", "fr"].map((language) =>
      new KittyTable()
        .table("p1", { type: "language", language })
        .act("p2", { type: "join" })
        .act("p1", { type: "start-episode" }),
    );
    const form = played.open("p2", MY_KITTY, ...path(played.kitty("p2")));
    const opened = (name) => form.fields.find((field) => field.key === name).value ?? "no";
    const { action } = form.submit({
      text: (name) => (name === key ? edit : String)(opened(name)),
    });
    for (const table of [played, replayed]) table.act("p2", action);

    expect(played.events.map(({ type }) => type)).toEqual(["growth-asked"]);
    const entry = { rules: RULES_VERSION, action: { type: "play", action }, events: played.logged };
    expect(new EventComparer(played.game).agrees(entry, replayed.logged)).toBe(true);
    expect(replayed.kitty("p2").talents[0].id).toBe(played.kitty("p2").talents[0].id);
  },
);

test("random kitties share no idea across changes of language", () => {
  const table = new KittyTable();
  const flaws = [];
  for (let seat = 2; seat <= 9; seat++) {
    const language = OFFERED[(seat - 1) % OFFERED.length];
    table.table("p1", { type: "language", language }).act(`p${seat}`, { type: "join" });
    flaws.push(ideas.FLAWS.findIndex((flaw) => flaw.in(language) === table.kitty(`p${seat}`).flaw));
  }
  expect(flaws.sort()).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
});

test.each(OFFERED)(
  "stock text in %s is within the limits of the actions that send it back",
  (language) => {
    const faults = (schema, data) => schema.safeParse(worded(data, language)).error?.issues ?? [];
    expect(faults(House, HOUSE)).toEqual([]);
    for (const kitten of Object.values(READY_KITTENS))
      expect(faults(OwnKitten, kitten)).toEqual([]);
    for (const sheet of Object.values(ideas.READY_FOES)) {
      // The last copy of a foe has a number after its name.
      const copy = { ...sheet, name: t`${sheet.name} 25` };
      expect(faults(Action, { type: "add-foe", sheet: copy })).toEqual([]);
    }

    const over = (limit, texts) => worded(texts, language).filter((text) => text.length > limit);
    expect([
      ...over(LIMITS.about, [...ideas.LOOKS, ...ideas.HUMANS]),
      ...over(LIMITS.trait, [
        ...ideas.TALENTS,
        ...ideas.FLAWS,
        ...ideas.POWERS.map(({ name }) => name),
      ]),
      ...over(
        LIMITS.feature,
        ideas.POWERS.map(({ feature }) => feature),
      ),
      ...over(LIMITS.reaction, [ideas.PLAIN_REACTION.text]),
      ...over(
        city.LIMITS.look,
        SHEETS.map(({ look }) => look.example),
      ),
      ...over(
        city.LIMITS.place,
        Object.values(QUESTIONS).flatMap(({ names }) => names?.examples ?? []),
      ),
    ]).toEqual([]);
  },
);
