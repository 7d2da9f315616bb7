import seedrandom from "seedrandom";
import { expect, test, vi } from "vitest";
import { ChannelAutoplay } from "../../src/practice/autoplay/channel-autoplay.ts";
import { exampleIn } from "../../src/practice/autoplay/conventions.ts";
import { NotPossible } from "../../src/practice/loopback/index.ts";
import { PracticeGuild } from "../../src/practice/server/guild.ts";
import { viewOf } from "../../src/practice/server/view.ts";
import { startTestServer } from "../support/discord.ts";
import { cases, longTest } from "../support/long-tests.ts";

/** The real bot, with autoplay's moves made by hand and Tabby as the visitor. */
async function startGame(game, locale = "en-US", asHost = false) {
  const server = await startTestServer({ people: 0, discord: { strictClient: true } });
  const guild = new PracticeGuild(server.discord);
  guild.setLocale(locale);
  const [tabby] = guild.seats;
  server.channel = await guild.start(tabby, game, asHost);
  const options = { guild, paceMs: 0, random: seedrandom(game) };
  const autoplay = new ChannelAutoplay(options, server.channel, new AbortController().signal);
  async function play(moves, isDone = () => false) {
    for (let move = 0; move < moves && !isDone(); move++) {
      await autoplay.play([{ seat: tabby, activeAt: 0, busy: false }]);
      await server.bot.idle();
    }
  }
  async function command(name, values = {}) {
    await tabby.command(server.channel, name, values);
    await server.bot.idle();
  }
  const join = () => command("join", { character: "random" });
  return { server, guild, tabby, play, command, join };
}

longTest("a seat whose joining is cut short by the visitor's joins all the same", async () => {
  const { server, guild, play, join } = await startGame("gray-city");
  const unwatch = server.discord.watch(({ message }) => {
    if (message.onlyFor !== guild.seats[3].id) return;
    unwatch();
    join();
  });
  await play(8);
  expect(server.state.cats).toHaveLength(3);
});

longTest("the Prologue gets under way when the visitor is the MC", async () => {
  const { server, play } = await startGame("gray-city", "en-US", true);
  await play(20, () => server.state.answers.length === 3);
  expect(server.state.answers).toHaveLength(3);
});

longTest("the Prologue waits for the visitor, and chance answers none of it", async () => {
  const { server, guild, tabby, play, join } = await startGame("gray-city");
  await join();
  await play(12);
  expect(server.state).toMatchObject({ stage: "lobby", answers: [] });
  expect(server.state.cats).toHaveLength(3);

  guild.set(tabby.id, "autoplay", true);
  let lobby;
  await play(30, () => {
    if (server.state.stage === "lobby") lobby = server.state;
    return server.state.stage !== "lobby";
  });
  expect(server.state.stage).toBe("playing");
  expect(lobby.answers).toHaveLength(8);
  expect(lobby.cats.filter(({ bond }) => bond)).toHaveLength(3);
});

test.each(cases(["magical-kitties", "laser-kittens", "gray-city"]))(
  "autoplay plays two scenes of %s in a language that it cannot read",
  async (game) => {
    const { server, guild, tabby, play, join } = await startGame(game, "en-XA");
    await join();
    guild.set(tabby.id, "autoplay", true);
    const isDone = () => (server.state.scenes ?? server.state.scene.number) > 2;
    await play(150, isDone);
    expect(server.board.components[0].components.at(-1).label).toBe("Ｍｏｒｅ");
    expect(isDone()).toBe(true);
    expect(server.posts.some(({ webhook }) => webhook)).toBe(true);
    expect(server.discord.log.refusals).toEqual([]);
  },
);

test.each([
  "e.g. ",
  "p. ej. ",
  "p.\u00a0ex. ",
  "par ex. ",
  "ex.\u00a0: ",
  "z. B. ",
  "Ex.: ",
  "ｅ.ｇ. ",
])("a box's example is what follows “%s”", (mark) =>
  expect(exampleIn(`${mark}Dr. Paws`)).toBe("Dr. Paws"),
);

longTest.each(["gray-city", "laser-kittens", "magical-kitties"])(
  "autoplay waits for the visitor to join, and plays two scenes of %s, in plain text",
  async (game) => {
    const { server, guild, tabby, play, join } = await startGame(game);
    const host = guild.seats[1];
    const settings = await host.command(server.channel, "game settings");
    await host.press(settings.message, "Turn plain text on");
    await server.bot.idle();
    await play(12);
    expect([server.state.stage, server.board.embeds]).toEqual(["lobby", []]);
    await join();
    guild.set(tabby.id, "autoplay", true);
    const isDone = () => (server.state.scenes ?? server.state.scene.number) > 2;
    await play(150, isDone);
    expect(isDone()).toBe(true);
    expect(server.posts.some(({ webhook }) => webhook)).toBe(true);
  },
);

longTest("a pause lasts until the visitor asks the host to resume, each time", async () => {
  const { server, guild, tabby, play, command, join } = await startGame("laser-kittens");
  await join();
  await play(10, () => server.state.stage !== "lobby");
  const awaitsResume = () => viewOf(guild, tabby, server.channel).awaitsResume;
  for (const _ of [1, 2]) {
    expect(awaitsResume()).toBe(false);
    await command("pause");
    const { position } = server;
    await play(5);
    expect([server.position, awaitsResume()]).toEqual([position, true]);
    guild.resumeRequests.add(server.channel.id);
    await play(1);
    expect(server.position).toBe(position + 1);
  }
});

longTest("an autoplay host never ends a scene of which the visitor is Captain", async () => {
  const { server, guild, tabby, play, command, join } = await startGame("laser-kittens");
  await join();
  await play(10, () => server.state.stage !== "lobby");
  const host = guild.seats.find(({ id }) => id === server.bot.store.tables.members(1)[0].userId);
  await host.command(server.channel, "captain", { appoint: tabby });
  await command("scene join");
  for (const seat of guild.autoplaySeats()) {
    await seat.command(server.channel, "scene join");
    // A conflict would wait for the visitor, so nobody gets to call one.
    vi.spyOn(seat, "press").mockRejectedValue(new NotPossible("Not now"));
  }
  await server.bot.idle();
  await play(8);
  expect(server.state.phase).toMatchObject({
    name: "scene",
    captain: expect.not.stringMatching("p1"),
  });
});
