/** A character is never destroyed on the side. */

import { describe, expect, test } from "vitest";
import { NO_HOST } from "../../src/engine/seats.ts";
import { labelsOf, openGame, startTestServer, wordsOf } from "../support/discord.ts";
import { EVERY_GAME } from "../support/games.ts";
import { cases } from "../support/long-tests.ts";

const everyCharacter = (server) => [
  ...EVERY_GAME.find(
    ({ id }) => id === server.bot.store.tables.latestIn(server.channel.id).game,
  ).rules.characters(server.state),
  ...server.state.kept.map(({ character }) => character),
];
const inPlay = (server, game, player) =>
  game.rules.characters(server.state).find((each) => each.player === player);

describe.each(cases(EVERY_GAME, "gray-city"))("in $title", (game) => {
  test("a character that leaves is named to the channel, and /join offers it back first", async () => {
    const server = await openGame(game.id, { people: 4 });
    const [, , manx] = server.players;
    const { name } = inPlay(server, game, "p3");
    await manx.command("leave");
    expect(server.said).toContain(`**${name}** steps out`);
    expect((await manx.suggestions("join", "character"))[0].name).toBe(`${name}, again`);

    await manx.command("join", { character: name });
    expect([inPlay(server, game, "p3").name, server.state.kept]).toEqual([name, []]);
    await manx.command("leave");
    await (await manx.press("More", server.board)).press(/Join|new sheet/);
    expect(labelsOf(manx.screen).find((label) => label.includes("again"))).toBe(
      `Play ${name} again`,
    );
    await manx.press(`Play ${name} again`);
    expect(inPlay(server, game, "p3").name).toBe(name);
  });

  test("a kicked player's character waits for their invitation, and takes a new name if its own is taken", async () => {
    const server = await openGame(game.id, { people: 4 });
    const [tabby, , manx] = server.players;
    const { name } = inPlay(server, game, "p3");
    await tabby.command("game kick", { player: manx });
    await (await server.addGuest("Korat")).command("join", { character: "random", name });
    await tabby.command("game invite", { player: manx });
    await (await manx.press("More", server.board)).press(/Join|new sheet/);
    await (await manx.press(`Play ${name} again`)).fill({ name: "The First" });
    expect(inPlay(server, game, "p3").name).toBe("The First");
  });

  test("undoing a join keeps the character, also through further undos", async () => {
    const server = await startTestServer();
    const [tabby, calico, manx] = server.players;
    await tabby.command("game start", { game: game.id });
    for (const player of [calico, manx]) await player.command("join", { character: "random" });
    const names = everyCharacter(server)
      .map(({ name }) => name)
      .sort();
    for (let undos = 0; undos < 2; undos++)
      await (await tabby.command("undo")).press("Take it back");
    expect(server.state.kept.map(({ character }) => character.name).sort()).toEqual(names);
  });

  test("when the host erases their data, the table waits, and nobody loses a character by it", async () => {
    const server = await openGame(game.id, { people: 4 });
    const [tabby, calico, manx, siamese] = server.players;
    const korat = await server.addGuest("Korat");
    const others = everyCharacter(server).filter(({ player }) => player !== "p1");
    await server.lookAway();
    const pings = await server.pingsDuring(async () =>
      (await (await tabby.command("preferences")).press("Erase my data")).press("Erase it all"),
    );
    expect(
      everyCharacter(server)
        .map(({ name }) => name)
        .sort(),
    ).toEqual(others.map(({ name }) => name).sort());
    expect([server.state.host, pings, server.waitingFor]).toEqual([
      NO_HOST,
      [["Calico", "Manx", "Siamese"]],
      [calico, manx, siamese],
    ]);
    expect(wordsOf(server.board)).toMatch(/Nothing before this can be undone[\s\S]*needs a new/);
    expect((await korat.command("join", { character: "random" })).reads).toContain("Play waits");

    await manx.press(`Be the ${game.hostTitle}`);
    expect([server.state.host, everyCharacter(server).length]).toEqual(["p3", 3]);
  });
});

test("a kitty comes back with its experience", async () => {
  const server = await openGame("magical-kitties");
  const [tabby, calico] = server.players;
  await tabby.command("adjust", { counter: "p2.experience", value: 6 });
  await tabby.command("game host", { player: calico });
  await calico.press("Be the GM");
  await calico.command("game host", { player: tabby });
  await tabby.press("Be the GM");
  await (await calico.command("join")).press(/^Play .* again/);
  expect(server.state.kitties.find(({ player }) => player === "p2").experience).toBe(6);
});
