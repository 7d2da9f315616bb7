/** How much of a phone's screen the bot takes. */

import { describe, expect, test } from "vitest";
import { chanceAt } from "../../src/engine/chance.ts";
import { buttonsOf, controlsOf, fieldsOf } from "../../src/practice/loopback/index.ts";
import { openGame, type TestServer } from "../support/discord.ts";
import { EVERY_GAME } from "../support/games.ts";
import { cases } from "../support/long-tests.ts";
import { answersFor, lastResorts } from "../support/newcomer.ts";

const [BLUE, GREEN] = [1, 3];
const GOALS = {
  "laser-kittens": { messages: 2.5, roll: "conflict-revealed" },
  "gray-city": { messages: 2, roll: "rolled" },
  "magical-kitties": { messages: 1.8, roll: "rolled" },
  "yarn-tug": { messages: 1.1, roll: "pulled" },
};

function embedLength({ embeds: [{ title = "", description = "", fields = [], footer }] }) {
  return [
    title,
    description,
    footer?.text,
    ...fields.flatMap(({ name, value }) => [name, value]),
  ].join("").length;
}

/**
 * One go: someone who is waited for, or else anyone, presses the board's green button and follows it
 * through. They mostly take the green way, as people do.
 */
async function go(
  server: TestServer,
  chance,
  tap = (player, message, control) => use(player, message, control, chance),
) {
  const player = chance.pick(server.waitingFor.length > 0 ? server.waitingFor : server.players);
  const before = server.position;
  let message = server.board;
  for (let taps = 0; message && taps < 12; taps++) {
    const live = controlsOf(message).filter(({ disabled }) => !disabled);
    const weight = ({ style, options }) =>
      style === GREEN ? 8 : style === BLUE || options ? 1 : 0;
    const controls = [
      ...live.flatMap((control) => Array(weight(control)).fill(control)),
      ...lastResorts(message),
    ].filter(({ custom_id }) => !/last-call|conclude|close|t\.more/.test(custom_id));
    if (controls.length === 0) break;
    await tap(player, message, chance.pick(controls));
    if (player.last.form) await player.fill(answersFor(player.last.form, chance));
    message =
      server.position > before && !server.waitingFor.includes(player) ? undefined : player.screen;
  }
}

function use(player, message, control, chance) {
  const { person } = player;
  if (!control.options) return player.does(person.press(message, control));
  const picks = chance
    .sample(control.options, Math.max(1, control.min_values ?? 1))
    .map(({ value }) => value);
  return player.does(person.choose(message, picks, control));
}

async function withoutPictures(id) {
  const server = await openGame(id, { people: 4 });
  server.bot.store.tables.change(1, { settings: JSON.stringify({ pictures: false }) });
  return server;
}

test.each(cases(EVERY_GAME, "magical-kitties"))(
  "100 goes of $title by four people leave a quiet channel",
  async ({ id }) => {
    const server = await withoutPictures(id);
    const chance = chanceAt(`quiet ${id}`, 0);
    const boards = [];
    const tap = async (player, message, control) => {
      await use(player, message, control, chance);
      if (!message.onlyFor)
        expect(player.reads).not.toMatch(/That one is for|^Only the|out of date/);
    };
    for (let goes = 0; goes < 100 && server.state.stage !== "over"; goes++) {
      await go(server, chance, tap);
      boards.push(server.board);
    }

    const rolls = server.bot.store.log
      .since(1, 0)
      .flatMap(({ events }) => JSON.parse(events))
      .filter(({ event }) => event.type === GOALS[id].roll);
    const all = server.discord.messages(server.channel);
    const isBare = ({ content, embeds, components }) =>
      embeds.length + components.length === 0 && /^(-# .*|)$/.test(content);
    const figures = {
      rolls: rolls.length,
      messagesPerRoll: server.posts.length / rolls.length,
      bare: server.posts.filter(isBare).length,
      medianEmbed: boards.map(embedLength).sort((a, b) => a - b)[boards.length >> 1],
      mostButtons: Math.max(...boards.map((board) => buttonsOf(board).length)),
      mostPanels: Math.max(
        ...server.players.map(
          (player) =>
            all.filter(({ onlyFor, components }) => onlyFor === player.id && components.length > 0)
              .length,
        ),
      ),
      hazards: server.discord.log.hazards.length,
    };
    if (process.env.SHOW_FIGURES) console.log(id, figures);
    expect(figures).toMatchObject({ bare: 0, hazards: 0 });
    expect(figures.rolls).toBeGreaterThan(5);
    expect(figures.messagesPerRoll).toBeLessThanOrEqual(GOALS[id].messages);
    expect(figures.medianEmbed).toBeLessThanOrEqual(250);
    expect(figures.mostButtons).toBeLessThanOrEqual(5);
    expect(figures.mostPanels).toBeLessThanOrEqual(1);
  },
);

describe("one roll, one message", () => {
  const say = (server, text) => server.players[2].person.say(server.channel, text);

  test("news is added to the last message until someone writes, and then comes after their words", async () => {
    const server = await openGame("yarn-tug");
    const [, calico, manx] = server.players;
    const { id } = server.board;
    await (await calico.command("preferences")).press("I'm away");
    expect([server.board.id, server.board.content]).toEqual([
      id,
      expect.stringContaining("Calico is away"),
    ]);
    say(server, "Sleep well");
    await (await manx.command("preferences")).press("I'm away");
    expect(
      server.posts.slice(-3).map(({ content, components }) => [content, components.length]),
    ).toEqual([
      [expect.stringMatching(/on the floor\.\n.*Calico is away\. Play goes around them\.$/), 0],
      ["Sleep well", 0],
      [expect.stringMatching(/^💤 Manx is away/), 1],
    ]);
  });

  test("a ping takes a new message, which replaces the old and names the others in plain text", async () => {
    const server = await openGame("yarn-tug");
    const [tabby, calico] = server.players;
    await server.wait(1);
    const count = server.posts.length;
    expect(await server.pingsDuring(() => tabby.command("game host", { player: calico }))).toEqual([
      ["Calico"],
    ]);
    expect(server.posts).toHaveLength(count);
    expect(server.board.content).toMatch(
      new RegExp(`asked to be the host[\\s\\S]*Waiting for Tabby, <@${calico.id}>$`),
    );
  });
});

describe("private panels", () => {
  const panelsOf = (server, { id }) =>
    server.discord
      .messages(server.channel)
      .filter(({ onlyFor, components }) => onlyFor === id && components.length > 0);

  test("a menu can be used again after a refusal, and after a form that was dismissed", async () => {
    const server = await openGame("laser-kittens", { discord: { strictClient: true } });
    const [tabby] = server.players;
    await (await tabby.command("game settings")).choose("Anyone may join");
    expect((await tabby.choose("Anyone may join")).reads).toMatch(
      /already so[\s\S]*Table settings/,
    );

    const { screen } = await tabby.command("adjust");
    for (let tries = 0; tries < 2; tries++) {
      await tabby.does(tabby.person.choose(server.discord.current(screen), "scenes"));
      expect(tabby.last.form).toBeDefined();
    }
  });

  test("a refused form opens again with what was typed, also after a restart", async () => {
    const server = await openGame("yarn-tug", { discord: { strictClient: true } });
    const korat = await server.addGuest("Korat");
    const [{ name }] = server.state.cats;
    await (await korat.does(korat.person.press(server.board, /./))).fill({ name });
    expect(korat.reads).toContain("has that name");
    await server.restart();
    await korat.press("Change it");
    expect(fieldsOf(korat.last.form)[0].component.value).toBe(name);
    await korat.fill({ name: "Bobbin" });
    expect(server.state.cats.at(-1).name).toBe("Bobbin");
  });

  test("a warning outlives a restart, is asked again if its stakes have changed, and can be put aside", async () => {
    const server = await openGame("gray-city");
    const [tabby] = server.players;
    await (await tabby.command("game end")).press("Not now");
    expect([server.state.stage, panelsOf(server, tabby)]).toEqual(["playing", []]);

    const { screen } = await tabby.command("game end");
    await server.restart();
    await tabby.command("scene start");
    const red = (message) =>
      buttonsOf(message).find(({ style, disabled }) => style === 4 && !disabled);
    await tabby.does(tabby.person.press(screen, red(screen)));
    expect([server.state.stage, tabby.reads]).toEqual([
      "playing",
      expect.stringContaining("have changed"),
    ]);
    await tabby.does(tabby.person.press(tabby.screen, red(tabby.screen)));
    expect(server.state.stage).toBe("over");
  });
});
