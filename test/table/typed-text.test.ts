/** What people really type, and how it is shown. */
import bidiFactory from "bidi-js";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { optionsOf } from "../../src/discord/inbound/parse.ts";
import { suggestionsFor } from "../../src/discord/inbound/suggestions.ts";
import { toModal } from "../../src/discord/render/components.ts";
import { heading, pieces, plain } from "../../src/discord/render/context.ts";
import { renderContext } from "../../src/discord/render/message.ts";
import { chanceAt } from "../../src/engine/chance.ts";
import { chosen } from "../../src/engine/controls.ts";
import { addressOf, follow } from "../../src/engine/follow.ts";
import { submit } from "../../src/engine/forms.ts";
import { clip, listed, md } from "../../src/engine/text.ts";
import { lengthOf, userTextIn } from "../../src/engine/user-text.ts";
import { buttonsOf, fieldsOf, menusOf } from "../../src/practice/loopback/index.ts";
import { loadContext } from "../../src/table/core/request/context.ts";
import { readTime } from "../../src/table/features/meeting/time/read-time.ts";
import { openGame, startTestServer } from "../support/discord.ts";
import { CATALOG, EVERY_GAME } from "../support/games.ts";
import { cases, runLength } from "../support/long-tests.ts";
import { TestMatch } from "../support/match.ts";
import { fill, playRandomly } from "../support/random-play.ts";
import { StoredMatch } from "./stored-match.ts";

test.each(cases(EVERY_GAME, "yarn-tug"))(
  "in $title, the label of “Random” gives a seat",
  async (game) => {
    const server = await startTestServer();
    const [tabby, calico] = server.players;
    await tabby.command("game start", { game: game.id });
    await calico.command("join", { character: "Random: surprise me" });
    expect(game.rules.characters(server.state)).toHaveLength(1);
  },
);

test.each(cases(EVERY_GAME, "gray-city"))(
  "in $title, every suggestion's label does what its value does",
  (game) => {
    const table = new StoredMatch(game, "labels");
    const commands = CATALOG.commands.filter(
      (each) => each.suggest && (each.game?.id ?? game.id) === game.id,
    );
    let tried = 0;
    const after = (_, player) => {
      if (table.position % runLength(25, 5) !== 0) return;
      for (const userId of new Set(["101", `10${player.slice(1)}`, "109"])) {
        const context = loadContext(table.services, {
          userId,
          name: "Cat",
          channelId: "labels",
          guildId: "1",
          lacking: [],
        });
        for (const command of commands) {
          const { options } = command.definition.toJSON();
          for (const sub of options[0]?.type === 1 ? options : [{ options }]) {
            for (const { name, max_length = 6000 } of sub.options?.filter(
              ({ autocomplete }) => autocomplete,
            ) ?? []) {
              const read = (value) => {
                const leaves = [{ type: 3, name, value }];
                const data = {
                  options: sub.name ? [{ type: 1, name: sub.name, options: leaves }] : leaves,
                };
                return optionsOf(data, context, command).text(name);
              };
              for (const { name: label, value } of suggestionsFor(command, context, {
                option: name,
                subcommand: sub.name,
                typed: "",
                languages: [],
              }).slice(0, 25)) {
                expect([read(label), read(value)], label).toEqual([value, value]);
                expect(Math.max(lengthOf(label), lengthOf(value)), label).toBeLessThanOrEqual(
                  max_length,
                );
                tried++;
              }
            }
          }
        }
      }
    };
    playRandomly(
      game,
      {
        seed: "labels",
        people: 5,
        actions: runLength(50, 100),
        disturbed: 6,
        avoid: ["last-call"],
        after,
      },
      table,
    );
    expect(tried).toBeGreaterThan(100);
  },
);

test("a near match is suggested, and never removed", async () => {
  const server = await openGame("magical-kitties");
  const [tabby] = server.players;
  for (const name of ["Moth 1", "Moth 12"]) await tabby.command("foe add", { name });
  await tabby.command("foe remove", { foe: "Moth 1" });
  const red = buttonsOf(tabby.screen ?? { components: [] }).find(({ style }) => style === 4);
  if (red) await tabby.press(red.label);
  expect((await tabby.command("foe remove", { foe: "Moth 1" })).reads).toContain(
    "Did you mean **Moth 12**?",
  );
  expect(server.state.foes.map(({ name }) => name)).toEqual(["Moth 12"]);
});

test("help and suggestions forgive another keyboard", async () => {
  const server = await openGame("magical-kitties");
  const [tabby] = server.players;
  expect((await tabby.command("help", { topic: "harm’s way" })).reads).toMatch(/harm's way/i);
  await tabby.command("foe add", { name: "Zoë" });
  expect((await tabby.suggestions("foe edit", "foe", "zoe")).map(({ name }) => name)).toEqual([
    "Zoë",
  ]);
});

test("Discord's codes are spelled out, in options and in forms, and no id is stored", async () => {
  const server = await openGame("magical-kitties");
  const [, calico, manx] = server.players;
  const goal = `rescue <@${manx.id}> <:paw:123> by <t:0:R> with </roll:45>`;
  const pings = await server.pingsDuring(() =>
    calico.command("roll", { attribute: "cute", difficulty: 4, goal }),
  );
  expect(server.said).toContain("rescue Manx :paw: by 1970-01-01 00:00 UTC with /roll");
  expect(pings.flat()).not.toContain("Manx");

  await (await calico.command("pause", { line: "Vets" })).press("Add a veil");
  await calico.fill({ text: `<@!${manx.id}> and <@1> in <#2>` });
  expect(server.said).toContain("Manx and someone in #channel");
  expect(
    JSON.stringify(server.bot.store.log.since(1, 0).map(({ action, events }) => [action, events])),
  ).not.toContain(manx.id);
});

describe("right-to-left text", () => {
  const bidi = bidiFactory();
  /** From left to right, as Unicode's algorithm lays it out. */
  const seen = (line) =>
    bidi.getReorderedString(line, bidi.getEmbeddingLevels(line)).replace(/[\u2066-\u2069]/g, "");
  const name = "שלגי";
  const drawn = [...name].reverse().join("");

  test("leaves the card after the name, in a message, a title and a label", () => {
    const render = renderContext(undefined);
    for (const line of [
      md`${name} ${"8♥ (−8)"}`.english,
      heading(`${name} 8♥ (−8)`, 256, render),
      plain(`${name} 8♥ (−8)`, 80, render),
    ])
      expect(seen(line)).toBe(`${drawn} 8♥ (−8)`);
  });

  test("keeps its own punctuation, and each name its place in a list", () => {
    expect(seen(md`Goal: ${`${name}!`} 3`.english)).toBe(`Goal: !${drawn} 3`);
    expect(seen(listed([name, "תום", "Tofu"]).english)).toBe(`${drawn}, םות and Tofu`);
  });
});

test("two people of one name can be told apart", async () => {
  const server = await openGame("laser-kittens");
  for (let count = 0; count < 2; count++)
    await (await server.addGuest("Robin")).command("join", { character: "random" });
  const tabby = await server.players[0].press("Free a seat");
  const robins = menusOf(tabby.screen)[0].options.slice(-2);
  expect(robins.map(({ label, description }) => [label, description])).toEqual([
    ["Robin", server.state.kittens[3].name],
    ["Robin (2)", server.state.kittens[4].name],
  ]);
});

test("a paragraph box keeps its lines, none of which formats", async () => {
  const server = await openGame("laser-kittens");
  const [, calico] = server.players;
  const description = "Ginger\n# and loud\n- very";
  await (await (await calico.command("sheet")).press("Describe my kitten")).fill({ description });
  expect(server.board.content).toContain("Ginger\n\\# and loud\n\\- very");
  await (await calico.command("sheet")).press("Describe my kitten");
  expect(fieldsOf(calico.last.form)[0].component.value).toBe(description);
});

test("a character is never split", () => {
  expect(clip("ab👩‍👩‍👧cd", 8)).toBe("ab…");
  expect(pieces("🇧🇷".repeat(3), 6)).toEqual(["🇧🇷", "🇧🇷", "🇧🇷"]);
});

/** Every form within two presses of a player's steps. */
function formsOf(
  steps,
  addresses = steps.filter((step) => !step.disabledReason).map((step) => addressOf(step)),
  depth = 2,
) {
  return addresses.flatMap((address) => {
    const { stop, at } = follow(steps, address);
    if (stop.kind === "form") return [at];
    if (stop.kind !== "panel" || depth === 0) return [];
    const parts = stop.controls.flatMap((control) => {
      if (control.kind === "button") return control.disabled ? [] : control.key;
      return control.kind === "menu" && control.options.length > 0 && (control.min ?? 1) <= 1
        ? chosen(control.key, control.options[0].value)
        : [];
    });
    return formsOf(
      steps,
      parts.map((part) => ({ ...at, path: [...at.path, part] })),
      depth - 1,
    );
  });
}

test.each(cases(EVERY_GAME, "laser-kittens"))(
  "in $title, text up to a box's limit is taken whole, and survives an edit form",
  (game) => {
    const pieces = [
      "🐈",
      "👩‍👩‍👧",
      "é",
      "e\u0308",
      "שלג",
      "魚",
      "*",
      "\\",
      "<",
      "@",
      "’",
      "x y",
      "…",
    ];
    const text = fc.array(fc.constantFrom(...pieces), {
      minLength: 1,
      maxLength: 400,
      size: "max",
    });
    const samples = fc.sample(text, { seed: 15, numRuns: 50 });
    const chance = chanceAt("edits", 0);
    const tried = new Set();

    function tryForm(table, player, address) {
      const formAt = (of) => follow(of.steps(player), address)?.stop;
      const form = formAt(table);
      for (const field of form.fields.filter(
        ({ kind, example }) => kind === "text" && !/^\d+$/.test(example),
      )) {
        const place = `${address.step} ${field.key} ${field.limit}`;
        if (tried.has(place)) continue;
        const entries = Object.fromEntries(
          form.fields.map((each) => [each.key, fill(each, chance)]),
        );
        const actionWith = (value) => submit(form, { ...entries, [field.key]: [value] })?.action;
        // A box for a list takes an item a line, each with a limit of its own.
        const isList = !userTextIn(game.rules.action, actionWith("a\nb") ?? {}).includes("a\nb");
        const full = [...`${field.long ? "a\nb\n\nc" : ""}${chance.pick(samples).join("")}`]
          .slice(0, field.limit - 1)
          .join("")
          .concat("🐈");
        const typed = isList ? "🐈 one\n魚 two" : full;
        const copy = Object.assign(new TestMatch(game), {
          match: table.match,
          position: table.position,
        });
        if (
          !actionWith(typed) ||
          !copy.attempt(player, { type: "play", action: actionWith("Plain") }).ok
        )
          continue;
        tried.add(place);

        Object.assign(copy, { match: table.match, position: table.position });
        const parsed = game.rules.action.parse(actionWith(typed));
        expect(userTextIn(game.rules.action, parsed), place).toEqual(
          expect.arrayContaining(isList ? typed.split("\n") : [typed]),
        );
        copy.act(player, parsed);
        const again = formAt(copy);
        const at =
          again?.kind === "form"
            ? again.fields.findIndex(({ key, value }) => key === field.key && value)
            : -1;
        if (at < 0 || (again.title !== form.title && !again.fields[at].value.includes("🐈")))
          continue;
        const { components } = toModal(
          { ...again, to: address, basis: "" },
          renderContext(undefined),
        );
        expect(components[at].component.value, place).toBe(typed);
      }
    }

    const after = (table, player) => {
      if (table.position % 4 !== 0 && table.position > 8) return;
      for (const viewer of new Set([player, table.state.host, "p9"]))
        for (const address of formsOf(table.steps(viewer))) tryForm(table, viewer, address);
    };
    playRandomly(game, { seed: "edits", people: 4, actions: runLength(120, 400), after });
    expect(tried.size).toBeGreaterThan(0);
  },
);

describe("a pitch and a summary", () => {
  const full = (limit) => `One\nTwo\n${"🐈".repeat(limit - 8)}`;

  test("a pitch keeps its lines, and may fill its box with emoji", async () => {
    const server = await startTestServer();
    const [tabby] = server.players;
    await tabby.command("game start", { game: "laser-kittens" });
    await (await tabby.command("game settings")).press("Pitch, time and seats");
    await (await tabby.press("Write the pitch")).fill({ pitch: full(300) });
    expect(server.said).toContain("> One\n> Two\n> 🐈");
    await tabby.press("Write the pitch");
    expect(fieldsOf(tabby.last.form)[0].component.value).toBe(full(300));
  });

  test("so does a summary", async () => {
    const server = await openGame("magical-kitties");
    const [tabby] = server.players;
    await tabby.press("Sum up a scene");
    await tabby.fill({ summary: full(400) });
    expect(server.said).toContain(full(400));
  });
});

test("a pack's label loads it, whether or not the game was filled in first", async () => {
  const server = await startTestServer();
  const [tabby] = server.players;
  const game = "laser-kittens";
  for (const name of ["First", "Second"]) {
    await tabby.command("game start", { game });
    await (await (await tabby.command("prep")).choose("Note")).fill({ name });
    server.channel = server.discord.addChannel(server.guild);
  }
  for (const others of [{ game }, {}]) {
    const { choices } = await tabby.person.autocomplete(
      server.channel,
      "game start",
      "pack",
      others,
    );
    const own = choices.filter(({ value }) => value.startsWith("t."));
    expect(own[0].name).toContain("1 January 2030 (UTC)");
    const shown = [];
    for (const pack of own.flatMap(({ name, value }) => [name, value])) {
      await tabby.command("game start", { game, pack }, server.discord.addChannel(server.guild));
      shown.push(/First|Second/.exec(tabby.reads)?.[0]);
    }
    expect(shown.join()).toMatch(/^(First,First,Second,Second|Second,Second,First,First)$/);
  }
});

test("of two kept characters, the one whose name was typed comes back", async () => {
  const server = await openGame("magical-kitties");
  const korat = await server.addGuest("Korat");
  for (const name of ["Zoe", "Zoë"]) {
    await korat.command("join", { character: "random", name });
    await korat.command("leave");
  }
  await korat.command("join", { character: "Zoe" });
  expect(server.state.kept.map(({ character }) => character.name)).toEqual(["Zoë"]);
});

test("a time is read in any keyboard's digits", () => {
  const noon = Date.UTC(2030, 0, 1, 12);
  for (const typed of ["tomorrow １９：３０", "tomorrow ١٩:٣٠"])
    expect(readTime(typed, { zone: "UTC", now: noon, languages: [] })).toMatchObject({
      times: [{ at: Date.UTC(2030, 0, 2, 19, 30) }],
    });
});
