/** Every menu fits on a phone, and every button in it is a real one. */

import { expect, test } from "vitest";
import { chanceAt } from "../../src/engine/chance.ts";
import { GAMES } from "../../src/games/catalog.ts";
import { buttonsOf, menusOf } from "../../src/practice/loopback/index.ts";
import { labelsOf, openGame, startTestServer } from "../support/discord.ts";
import { followGreen } from "../support/green.ts";
import { runLength } from "../support/long-tests.ts";
import { playAsNewcomers } from "../support/newcomer.ts";

const MOST = { host: 12, player: 10 };
const RED = 4;

const entriesIn = (panel) =>
  buttonsOf(panel).length + menusOf(panel).flatMap(({ options }) => options).length;

test.each(GAMES)(
  "all through $title, More is short, and no button is a filler",
  async ({ id: game }) => {
    const server = await startTestServer({ people: 4 });
    const [host] = server.players;
    const chance = chanceAt(`menus ${game}`, 0);
    const fillers = new Set();
    server.discord.watch(({ message }) => {
      for (const { label, disabled } of buttonsOf(message))
        if (disabled || /^\(.*\)$|→$/.test(label)) fillers.add(label);
    });
    const { choices } = await host.person.autocomplete(server.channel, "game start", "pack", {
      game,
    });
    await (await host.command("game start", { game, pack: choices[0].value })).press("Load it");
    server.bot.store.tables.change(1, { settings: JSON.stringify({ pictures: false }) });

    const most = { host: 0, player: 0 };
    for (let round = 0; round < runLength(25, 120) && server.state.stage !== "over"; round++) {
      for (const player of server.players) {
        const role = player === host ? "host" : "player";
        const entries = entriesIn((await player.press("More", server.board)).screen);
        expect(entries, labelsOf(player.screen).join()).toBeLessThanOrEqual(MOST[role]);
        most[role] = Math.max(most[role], entries);
      }
      const { position } = server;
      if (round === 0)
        for (const player of server.players)
          await followGreen(server, await player.press("My next step"), chance);
      else
        await playAsNewcomers(
          server,
          chance,
          () => server.position > position + 1 || server.state.stage === "over",
        );
    }
    if (process.env.SHOW_FIGURES) console.log(game, most);
    expect([...fillers]).toEqual([]);
  },
);

test("Story has the ways to read and keep the story, and Manage ends in what destroys", async () => {
  const server = await openGame("gray-city");
  const [tabby] = server.players;
  expect(labelsOf((await tabby.press("Story")).screen)).toEqual(
    expect.arrayContaining(["What I missed", "Sum up a scene", "The book", "Get the storybook"]),
  );
  const buttons = buttonsOf((await tabby.press("Manage")).screen).filter(
    ({ label }) => label !== "Back",
  );
  expect(buttons.filter(({ style }) => style === RED)).toEqual(buttons.slice(-2));
  expect(buttons.at(-1).label).toBe("Delete this game");
});
