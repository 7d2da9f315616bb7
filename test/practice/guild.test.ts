/** What the practice table makes of the real bot. */

import { expect, test, vi } from "vitest";
import { isGuided } from "../../src/engine/seats.ts";
import { GAMES } from "../../src/games/catalog.ts";
import { PracticeGuild } from "../../src/practice/server/guild.ts";
import { viewOf } from "../../src/practice/server/view.ts";
import { canBeGuided } from "../../src/table/core/reducer/guide.ts";
import { startTestServer } from "../support/discord.ts";

async function practiceGuild() {
  const server = await startTestServer({ people: 0, discord: { strictClient: true } });
  const guild = new PracticeGuild(server.discord);
  const [tabby] = guild.seats;
  async function start(game, asHost) {
    server.channel = await guild.start(tabby, game, asHost);
    await server.bot.idle();
  }
  return { server, guild, tabby, start };
}

test("it finds out which games can be guided, once, and leaves no message behind", async () => {
  const { server, guild } = await practiceGuild();
  const ask = () => Promise.all(GAMES.map(({ id }) => guild.canGuide(id)));
  const answers = ask();
  guild.setLocale("de");
  expect(await answers).toEqual(GAMES.map(canBeGuided));
  await server.bot.idle();
  expect(server.discord.snapshot().messages).toEqual([]);
  const command = vi.spyOn(server.discord.people().at(-1), "command");
  expect(await ask()).toEqual(await answers);
  expect(command).not.toHaveBeenCalled();
});

test("it asks again if the bot did not answer", async () => {
  const { server, guild } = await practiceGuild();
  const lift = server.discord.faults.expireInteractions();
  await expect(guild.canGuide("gray-city")).rejects.toThrow("did not answer");
  lift();
  expect(await guild.canGuide("gray-city")).toBe(true);
});

test.each(GAMES)("Play has $id guided if it can be, and Host never does", async (game) => {
  const { server, start } = await practiceGuild();
  await start(game.id, false);
  expect(isGuided(server.state)).toBe(canBeGuided(game));
  await start(game.id, true);
  expect(isGuided(server.state)).toBe(false);
});

test("the ring marks whom play waits for, in plain text too", async () => {
  const { server, guild, tabby, start } = await practiceGuild();
  await start("laser-kittens", false);
  const players = guild.seats.slice(0, 3);
  for (const seat of players) await seat.command(server.channel, "join", { character: "random" });
  await tabby.command(server.channel, "game begin");
  await server.bot.idle();
  const ringed = () => viewOf(guild, tabby, server.channel).seats.map(({ awaited }) => awaited);
  expect(ringed()).toEqual([true, true, true, false, false]);

  const settings = await tabby.command(server.channel, "game settings");
  await tabby.press(settings.message, "Turn plain text on");
  await server.bot.idle();
  expect([server.board.embeds, ringed()]).toEqual([[], [true, true, true, false, false]]);
});
