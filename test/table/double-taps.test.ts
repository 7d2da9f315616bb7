import { expect, test } from "vitest";
import { chanceAt } from "../../src/engine/chance.ts";
import { buttonsOf } from "../../src/practice/loopback/index.ts";
import { openGame, type TestServer } from "../support/discord.ts";
import { EVERY_GAME } from "../support/games.ts";
import { greensOf } from "../support/green.ts";
import { runLength } from "../support/long-tests.ts";
import { answersFor, useControl } from "../support/newcomer.ts";

const DOUBLE_TAP_MS = 500;

async function watchful(game: string) {
  const server = await openGame(game, { people: 4, bot: { doubleTapMs: DOUBLE_TAP_MS } });
  server.bot.store.tables.change(1, { settings: JSON.stringify({ pictures: false }) });
  return server;
}

const everything = ({ discord, position }: TestServer) =>
  JSON.stringify([position, discord.channels().map((channel) => discord.messages(channel))]);

test.each(EVERY_GAME)(
  "in $title, a double tap never does a second thing, wherever it lands",
  async ({ id }) => {
    const server = await watchful(id);
    const chance = chanceAt(`twice ${id}`, 0);
    const { position } = server;
    let seconds = 0;
    for (let taps = 0; taps < runLength(60, 400) && server.state.stage !== "over"; taps++) {
      const player = chance.pick(server.waitingFor.length > 0 ? server.waitingFor : server.players);
      const { person } = player;
      server.now += DOUBLE_TAP_MS;
      const first =
        player.panel && chance.below(8) > 0 && useControl(person, player.panel, chance, true);
      await player.does(first || person.press(server.board, greensOf(server.board)[0]));
      if (player.last.form) await player.fill(answersFor(player.last.form, chance));

      // Phones wrap rows as they please, so any button on show may be the one under the thumb.
      const message = chance.pick(
        [server.board, player.panel, player.dms.at(-1)].filter(
          (each) => each && buttonsOf(each).length > 0,
        ),
      );
      const before = everything(server);
      server.now += chance.below(DOUBLE_TAP_MS);
      await player.does(person.press(message, chance.pick(buttonsOf(message))));
      expect([player.last.kind, everything(server)]).toEqual(["deferUpdate", before]);
      seconds++;
    }
    expect(server.position - position).toBeGreaterThan(5);
    expect(seconds).toBeGreaterThan(5);
  },
);

test("Take it back, tapped twice, takes back one action, and half a second later another", async () => {
  const server = await watchful("yarn-tug");
  const [tabby, calico] = server.players;
  for (const player of [tabby, calico]) await player.command("roll");
  const pulled = () => server.state.cats.filter(({ yarn }) => yarn > 0).length;
  await (await tabby.command("undo")).press("Take it back");
  server.now += DOUBLE_TAP_MS - 1;
  await tabby.press("Take it back", tabby.panel);
  expect(pulled()).toBe(1);
  server.now += 1;
  await tabby.press("Take it back", tabby.panel);
  expect(pulled()).toBe(0);
});

test("one person's tap holds up nobody else, and a form or a menu is never dropped", async () => {
  const server = await watchful("yarn-tug");
  const [tabby, calico] = server.players;
  await tabby.press("Pull", tabby.panel);
  await calico.press("Pull", calico.panel);
  expect(server.state.cats.filter(({ yarn }) => yarn > 0)).toHaveLength(2);

  server.now += DOUBLE_TAP_MS;
  await (await tabby.press("Narrate")).fill({ text: "The ball rolls." });
  await (await tabby.command("game settings")).choose("Anyone may join");
  expect(server.said).toMatch(/The ball rolls[\s\S]*Who may join: \*\*anyone/);
});
