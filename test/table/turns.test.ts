/** The turn comes to its player, in their one panel, and pings only someone who has looked away. */

import { describe, expect, test } from "vitest";
import {
  labelsOf,
  openGame,
  startTestServer,
  type TestServer,
  wordsOf,
} from "../support/discord.ts";

const MINUTE = 1 / 60;

/** Yarn Tug goes round the table, and it is Tabby's turn. Discord's clock is the bot's. */
async function yarnTug(options = {}) {
  let clock = { now: Date.UTC(2030, 0, 1) };
  const prepare = (server: TestServer) => {
    clock = server;
  };
  return openGame("yarn-tug", { discord: { now: () => clock.now }, prepare, ...options });
}

const privateTo = ({ channel }: TestServer, player) =>
  player.person.sees(channel).filter(({ onlyFor }) => onlyFor);
const newestFor = ({ channel }: TestServer, player) => player.person.sees(channel).at(-1);
const pull = (player) => player.press("Pull", player.panel);
const after = (server: TestServer, minutes: number) =>
  server.pingsDuring(() => server.wait(minutes * MINUTE));

describe("a panel", () => {
  test("comes below the news to whoever is next, so that every turn is one tap", async () => {
    const server = await yarnTug();
    const { position, players } = server;
    for (const player of [...players, ...players]) {
      expect(labelsOf(newestFor(server, player))).toEqual(["Pull"]);
      expect(players.filter((each) => each.panel)).toEqual([player]);
      await pull(player);
    }
    expect(server.position).toBe(position + 6);
  });

  test("leaves at most one line behind it in four minutes, and is never a reply to nothing", async () => {
    const server = await yarnTug();
    const [tabby] = server.players;
    await tabby.press("My next step");
    for (const player of [...server.players, ...server.players]) await pull(player);
    const [line, panel, ...more] = privateTo(server, tabby);
    expect([wordsOf(line), panel.replyTo, more]).toEqual([
      "-# I will bring you your next turn.",
      line.id,
      [],
    ]);
  });

  test("still comes ten minutes after each press, however long the evening", async () => {
    const server = await yarnTug({ people: 2 });
    const [tabby, calico] = server.players;
    for (const minutes of [3, 9.9, 9.9]) {
      await pull(tabby);
      await server.wait(minutes * MINUTE);
      await calico.command("roll");
      expect(labelsOf(newestFor(server, tabby))).toEqual(["Pull"]);
    }
  });

  test("is not sent once the token has run out, and the board's first button is the way back", async () => {
    const server = await yarnTug();
    const [tabby, calico] = server.players;
    await server.wait(16 * MINUTE);
    await tabby.command("roll");
    expect([calico.panel, server.discord.log.refusals]).toEqual([undefined, []]);
    expect(labelsOf((await calico.press("My next step")).screen)).toEqual(["Pull"]);
  });

  test("follows the news down while its question is open, and ends when that closes", async () => {
    const server = await yarnTug();
    const [tabby, calico] = server.players;
    await calico.command("game status");
    expect(newestFor(server, tabby)).toBe(tabby.panel);
    await tabby.command("roll");
    expect(tabby.panel).toBeUndefined();
  });

  test("goes back with an undo, and gives way to a pause", async () => {
    const server = await yarnTug();
    const [tabby, calico, manx] = server.players;
    await pull(tabby);
    await pull(calico);
    await (await tabby.command("undo")).press("Take it back");
    expect([labelsOf(calico.panel), manx.panel]).toEqual([["Pull"], undefined]);
    await manx.command("pause");
    expect([labelsOf(tabby.panel), calico.panel]).toEqual([["Resume"], undefined]);
    await tabby.press("Resume", tabby.panel);
    expect(labelsOf(calico.panel)).toEqual(["Pull"]);
  });

  test("comes in its reader's language and plain text, and again after being dismissed", async () => {
    const server = await yarnTug();
    const [tabby, calico] = server.players;
    await (await (await calico.command("preferences")).press("Turn plain text on")).choose(
      "Deutsch",
    );
    calico.person.dismiss(calico.panel);
    await pull(tabby);
    expect(calico.panel).toMatchObject({
      embeds: [],
      content: expect.stringMatching(/wartet auf dich/),
    });
  });

  test("does not come to someone who has erased their data", async () => {
    const server = await yarnTug();
    const [tabby, calico, manx] = server.players;
    await calico.erasesData();
    await tabby.command("roll");
    expect(calico.panel).toBeUndefined();
    expect(server.waitingFor).toEqual([manx]);
  });

  test("that offers an adventure lands below the lobby", async () => {
    const server = await startTestServer();
    const [tabby] = server.players;
    const game = "gray-city";
    const { choices } = await tabby.person.autocomplete(server.channel, "game start", "pack", {
      game,
    });
    await tabby.command("game start", { game, pack: choices[0].value });
    expect(labelsOf(newestFor(server, tabby))).toContain("Load it");
  });
});

describe("a ping", () => {
  test("is held back from someone at the table until play has waited a minute, and comes once", async () => {
    const server = await yarnTug();
    expect(await server.pingsDuring(() => pull(server.players[0]))).toEqual([]);
    expect(server.board.content).toContain("Waiting for Calico");
    expect(await after(server, 0.9)).toEqual([]);
    expect(await after(server, 0.1)).toEqual([["Calico"]]);
    expect(newestFor(server, server.players[1])).toBe(server.players[1].panel);
    expect(await after(server, 60)).toEqual([]);
  });

  test("never comes while the table keeps up", async () => {
    const server = await yarnTug();
    for (const player of [...server.players, ...server.players]) {
      await server.wait(0.9 * MINUTE);
      await pull(player);
    }
    expect(server.discord.log.pings).toEqual([]);
  });

  test("goes at once to someone who has neither acted nor spoken for ten minutes", async () => {
    const server = await yarnTug();
    const [tabby, calico, manx] = server.players;
    await server.lookAway();
    await manx.command("say", { text: "Any moment now." });
    expect(await server.pingsDuring(() => tabby.command("roll"))).toEqual([["Calico"]]);
    expect(await server.pingsDuring(() => calico.command("roll"))).toEqual([]);
  });

  test("is not held back for a whisper or a veil, which nobody saw", async () => {
    const server = await yarnTug();
    const [tabby, calico] = server.players;
    await server.lookAway();
    await calico.command("whisper", { player: tabby, text: "Go on." });
    await calico.command("pause", { veil: "The vet" });
    if (server.bot.store.tables.latestIn(server.channel.id).tableState.includes('"pause"'))
      await tabby.press("Resume");
    expect(await server.pingsDuring(() => tabby.command("roll"))).toEqual([["Calico"]]);
  });

  test("that is held back outlives a restart", async () => {
    const server = await yarnTug();
    await pull(server.players[0]);
    await server.restart();
    expect(await after(server, 0.5)).toEqual([]);
    expect(await after(server, 0.5)).toEqual([["Calico"]]);
  });
});

test("a panel that comes below a result repeats it, since a phone may not show both", async () => {
  const server = await yarnTug();
  const [tabby, calico] = server.players;
  await pull(tabby);
  const { name, yarn } = server.state.cats.at(-1);
  expect(calico.panel.content).toBe(`**${name}** pulls ${yarn}.`);
});

test("a turn does not take the place of a question that is still open", async () => {
  const server = await startTestServer();
  const [tabby, calico] = server.players;
  await tabby.command("game start", { game: "magical-kitties", pack: "the-sock-tide" });
  await calico.command("join", { character: "random" });
  expect([server.waitingFor, labelsOf(tabby.panel)]).toEqual([
    [tabby],
    expect.arrayContaining(["Load it"]),
  ]);
});

test("a board that a panel replies to is not removed after a restart", async () => {
  const server = await yarnTug();
  const { replyTo } = server.players[0].panel;
  expect(replyTo).toBe(server.board.id);
  await server.restart();
  expect(await after(server, 1)).toEqual([["Tabby"]]);
  expect(server.posts.map(({ id }) => id)).toContain(replyTo);
});

test("the host's turn goes to a new host, and comes in a sequel", async () => {
  const server = await startTestServer();
  const [tabby, calico, manx] = server.players;
  await tabby.command("game start", { game: "magical-kitties" });
  for (const player of [calico, manx]) await player.command("join", { character: "random" });
  expect(labelsOf(tabby.panel)).toContain("Begin");
  await tabby.command("game host", { player: manx });
  await manx.press("Be the GM", manx.panel);
  expect([labelsOf(manx.panel).includes("Begin"), labelsOf(tabby.panel).includes("Begin")]).toEqual(
    [true, false],
  );

  await manx.command("game end", { now: true });
  await (await manx.command("game sequel")).press("Open the sequel");
  await (await calico.command("join")).press(/ again$/);
  expect(labelsOf(manx.panel)).toContain("Begin");
});
