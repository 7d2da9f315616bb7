import { expect, test } from "vitest";
import { chanceAt } from "../../src/engine/chance.ts";
import { GAMES } from "../../src/games/catalog.ts";
import { verify } from "../../src/table/history/verify.ts";
import { startTestServer } from "../support/discord.ts";
import { playByGreen } from "../support/green.ts";
import { cases } from "../support/long-tests.ts";
import { playAsNewcomers } from "../support/newcomer.ts";
import { ADVENTURES, filesOf } from "./support.ts";

/** How each game gets from one planned scene to the next, and to its end. */
const GAME_STEPS = {
  "magical-kitties": {
    async playScene(_server, _host, player) {
      await player.press("Roll");
      await player.press(/^Roll Cute|^Cute/);
    },
    async end(_server, host) {
      await host.press("End episode");
      await host.press("End the episode");
      await host.press("They did all three");
      await host.press("Finish the story");
    },
  },
  "gray-city": {
    async playScene(server, host, player, chance) {
      const alone = Object.create(server, { players: { value: [player] } });
      const cat = () => server.state.cats[0];
      await playAsNewcomers(alone, chance, () => !cat().fresh && !cat().roll);
      await host.press("End the scene");
      await host.press("Fade out");
    },
    async end(_server, host) {
      await host.press("End it here");
    },
  },
  "laser-kittens": {
    async playScene(server, host, _player, chance) {
      for (const player of server.players)
        if (!server.state.phase.present.includes(`p${server.players.indexOf(player) + 1}`))
          await player.command("scene join");
      await host.command("scene end");
      const awaited = Object.create(server, { players: { get: () => server.waitingFor } });
      await playAsNewcomers(awaited, chance, () => server.state.phase.name === "election", 60);
    },
    async end(server, host, chance) {
      await host.press("End the story");
      for (const player of server.players.slice(1)) await player.press("That's the end");
      await playAsNewcomers(server, chance, () => server.state.stage === "over");
    },
  },
};

test.each(cases(ADVENTURES))(
  "$value is played to its end by buttons",
  async ({ game, value, read }) => {
    const server = await startTestServer();
    const [host, player] = server.players;
    const chance = chanceAt(value, 0);
    const { entries } = read();
    const { playScene, end } = GAME_STEPS[game.id];
    await host.command("game start", { game: game.id, pack: value });
    expect(server.state.desk).toBeUndefined();
    await host.press("Load it");
    await host.choose(entries[0].name);
    await host.press("Read it out");
    for (const each of server.players.slice(game.seats.hostPlays ? 0 : 1)) {
      await each.press("Join");
      await each.press(/^Surprise me/);
    }
    await host.press("Begin");
    if (server.state.stage === "lobby") await host.press("Begin now");

    const revealed = new Set();
    for (const scene of entries.filter(({ kind }) => kind === "scene")) {
      await host.press("Next in my plan");
      await host.press("Start this scene");
      if (host.reads.includes("End the scene anyway?")) await host.press("End the scene");
      for (const { name } of entries.filter((each) =>
        scene.secret.match(/Reveal .*?(?<!Mrs?)\./)?.[0].includes(each.name),
      )) {
        await host.choose(name);
        await host.press("Reveal");
        await host.press("The whole desk");
        revealed.add(name);
      }
      await playScene(server, host, player, chance);
    }
    await host.press("Next in my plan");
    await host.press("Read it out");
    await end(server, host, chance);
    expect(server.state.stage).toBe("over");

    await host.command("game export");
    const [journal, ...others] = filesOf(server, host);
    expect(revealed.size).toBeGreaterThan(2);
    for (const { kind, name, text, secret } of entries) {
      if (["hook", "scene", "ending"].includes(kind) || revealed.has(name))
        expect(journal).toContain((text ?? name).slice(0, 25));
      if (secret) expect(server.said + journal).not.toContain(secret.slice(0, 40));
    }
    expect(verify(JSON.parse(others.find((file) => file.startsWith("{"))), GAMES)).toMatchObject({
      ok: true,
    });
  },
);

test.each(ADVENTURES.filter(({ game }) => !game.seats.hostPlays))(
  "a table that only presses green hears all of $value",
  async ({ game, value, read }) => {
    const server = await startTestServer();
    await (await server.players[0].command("game start", { game: game.id, pack: value })).press(
      "Load it",
    );
    server.bot.store.tables.change(1, { settings: JSON.stringify({ pictures: false }) });
    await playByGreen(server, chanceAt(value, 0));
    const readings = read().entries.filter(({ kind }) =>
      ["hook", "scene", "ending"].includes(kind),
    );
    const places = readings.map(({ text }) => server.said.indexOf(text.slice(0, 25)));
    expect(places).not.toContain(-1);
  },
);
