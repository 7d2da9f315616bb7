/** Whose turn it is to tell: who is pinged, reminded and nudged. */
import { describe, expect, test } from "vitest";
import { chanceAt } from "../../src/engine/chance.ts";
import { GAMES } from "../../src/games/catalog.ts";
import { bestCard } from "../laser-kittens/moves.ts";
import { openGame, type Player, startTestServer, type TestServer } from "../support/discord.ts";
import { cases, longTest } from "../support/long-tests.ts";
import { labelsOf, wordsOf } from "../support/messages.ts";
import { answersFor, useControl } from "../support/newcomer.ts";

const HOURS = 4;

/** Discord's clock is the bot's, so that chat has its place in time. */
async function byPost(game: string) {
  let clock = { now: Date.UTC(2030, 0, 1) };
  const prepare = (server: TestServer) => {
    clock = server;
  };
  const server = await openGame(game, { discord: { now: () => clock.now }, prepare });
  await (await server.players[0].command("game settings")).choose(`Remind after ${HOURS} hours`);
  await server.players[0].press("Turn pictures off");
  return server;
}

const after = (server: TestServer, hours: number) => server.pingsDuring(() => server.wait(hours));
const narrators = ({ board }: TestServer) => /^🎙️ (.*):/m.exec(board.content)?.[1] ?? "";

/** Tabby is the MC. */
async function grayScene() {
  const server = await byPost("gray-city");
  await server.players[0].command("scene start", { title: "The docks" });
  return server;
}

/** A move with no dice misses its goal, whatever the sheet. */
async function missGoal(server: TestServer, player: Player) {
  const chance = chanceAt("miss", 0);
  await player.command("move", { goal: "Sulk", dice: 0 });
  for (let taps = 0; taps < 6 && !narrators(server); taps++)
    await player.does(useControl(player.person, player.screen, chance, true));
}

describe("a result", () => {
  test("in Laser Kittens names the winner, who is at the table, and awaits nobody", async () => {
    const server = await byPost("laser-kittens");
    const [tabby, calico, manx] = server.players;
    await tabby.command("captain", { appoint: manx });
    for (const player of server.players) await player.command("scene join");
    expect(server.waitingFor).toEqual([]);
    await tabby.command("conflict", { goal: "Be first", against: calico, class: "astronomy" });
    if (server.waitingFor.includes(manx)) await manx.press("It fits");
    const bids = await Promise.all(
      [tabby, calico].map(async (player) => ({ player, card: await bestCard(player) })),
    );
    const value = ({ card }) => Number(/\(([+−]\d+)\)/.exec(card)[1].replace("−", "-"));
    const [loser, winner] = bids.sort((a, b) => value(a) - value(b));
    await loser.player.command("bid", { card: loser.card });
    const pings = await server.pingsDuring(() =>
      winner.player.command("bid", { card: winner.card }),
    );
    expect([pings, narrators(server), server.waitingFor]).toEqual([
      [],
      `<@${winner.player.id}>`,
      [],
    ]);
    expect(labelsOf(server.board)[1]).toBe("Narrate");

    await manx.command("say", { text: "The stairs creak.", as: "narrator" });
    expect(server.said).toContain("The stairs creak.");
    expect((await tabby.command("say", { text: "Hm.", as: "narrator" })).reads).toContain(
      "Only Manx",
    );
  });

  test("in Gray City pings the MC, as Ask the MC first does, and an offer pings its owner", async () => {
    const server = await startTestServer();
    const [tabby, calico, manx] = server.players;
    await tabby.command("game start", { game: "gray-city" });
    await calico.command("join", { character: "dandy", name: "Velvet" });
    // With two cats, the Bruiser's rival can only be the other.
    await manx.command("join", { character: "bruiser", name: "Moxie" });
    await tabby.command("game begin");
    await tabby.command("scene start");
    await server.lookAway();
    expect(await server.pingsDuring(() => calico.command("move", { goal: "Sulk" }))).toEqual([
      ["Tabby"],
    ]);
    await missGoal(server, calico);
    expect(server.board.content).toContain("may now choose **Step in**");
    expect(server.board.pinged).toEqual(expect.arrayContaining([tabby.id, manx.id]));
    expect([narrators(server), server.waitingFor]).toEqual([`<@${tabby.id}>`, []]);
  });

  test("in Magical Kitties pings the GM", async () => {
    const server = await byPost("magical-kitties");
    const [tabby, calico] = server.players;
    await server.lookAway();
    await calico.command("roll", { attribute: "cute", difficulty: 3 });
    if (server.state.kitties[0].check?.awaits === "reroll") await calico.press("Keep it");
    expect(narrators(server)).toBe(`<@${tabby.id}>`);
    expect(server.board.pinged).toContain(tabby.id);
  });

  test("for everyone pings the GM once, as its message grows", async () => {
    const server = await byPost("magical-kitties");
    const [tabby, ...players] = server.players;
    // With no Treat there is no reroll, so each result stands at once.
    for (const player of ["p2", "p3"])
      await tabby.command("adjust", { counter: `${player}.treats`, value: 0 });
    await tabby.command("roll", { attribute: "cute", difficulty: 3 });
    await server.lookAway();
    const asked = [];
    for (const player of players) {
      await player.command("roll", { attribute: "cute", difficulty: 3 });
      asked.push(server.board.pinged.includes(tabby.id));
    }
    const pings = server.discord.log.pings.filter(({ content }) =>
      content.includes(`🎙️ <@${tabby.id}>`),
    );
    expect([asked[0], pings.length]).toEqual([true, 1]);
  });

  test("that is taken back calls nobody", async () => {
    const server = await grayScene();
    const [tabby, calico] = server.players;
    await missGoal(server, calico);
    await (await tabby.command("undo")).press("Take it back");
    expect(narrators(server)).toBe("");
  });
});

describe("reminders", () => {
  test("cover the telling once, across a restart, and then nudge once", async () => {
    const server = await grayScene();
    await missGoal(server, server.players[1]);
    await server.restart();
    expect(await after(server, HOURS - 1)).toEqual([]);
    expect(await after(server, 1)).toEqual([["Tabby"]]);
    expect(wordsOf(server.board)).toContain("gentle reminder");
    expect(await after(server, HOURS)).toEqual([["Tabby"]]);
    expect(wordsOf(server.board)).toContain("gone quiet");
    expect(await after(server, 8 * 24)).toEqual([]);
  });

  test.each(
    cases([
      ["in chat", (server, player) => player.person.say(server.channel, "A lid falls.")],
      ["with /say", (_, player) => player.command("say", { text: "A lid falls." })],
    ]),
  )("leave alone someone who has told it %s, until the table goes quiet", async (_, tell) => {
    const server = await grayScene();
    await missGoal(server, server.players[1]);
    await server.wait(1);
    await tell(server, server.players[0]);
    expect(await after(server, HOURS - 1)).toEqual([]);
    expect(await after(server, 1)).toEqual([["Tabby"]]);
    expect([narrators(server), wordsOf(server.board)]).toEqual([
      "",
      expect.stringContaining("gone quiet"),
    ]);
  });

  test("go out all the same where the bot may not read the channel", async () => {
    const server = await grayScene();
    server.discord.deny(server.channel, ["ReadMessageHistory"]);
    await missGoal(server, server.players[1]);
    await server.wait(1);
    server.players[0].person.say(server.channel, "A lid falls.");
    expect(await after(server, HOURS - 1)).toEqual([["Tabby"]]);
  });

  test("never nudge during a pause", async () => {
    const server = await grayScene();
    await server.players[1].command("pause");
    await server.lookAway();
    expect(await after(server, 100)).toEqual([]);
  });
});

test("/spotlight pings a player and reminds them, blocks nobody, and uses no undo step", async () => {
  const server = await grayScene();
  const [tabby, calico, manx] = server.players;
  const { position } = server;
  await server.lookAway();
  const ask = () => tabby.command("spotlight", { player: manx, question: "A *dog*! Now what?" });
  expect(await server.pingsDuring(ask)).toEqual([["Manx"]]);
  expect(wordsOf(server.board)).toContain("Tabby turns to Manx: **A *dog*! Now what?**");
  expect(server.position).toBe(position);

  await server.wait(1);
  await missGoal(server, calico);
  expect(await after(server, HOURS - 1)).toEqual([["Manx"]]);
  await manx.command("say", { text: "I run." });
  await manx.command("game status");
  expect(server.board.content).not.toContain("📣");
  expect((await manx.command("spotlight", { player: manx })).reads).toContain("That is you");
});

longTest.each(GAMES)("in a week of $title by post, someone is always called", async ({ id }) => {
  const server = await byPost(id);
  const chance = chanceAt(`week ${id}`, 0);
  /** Nobody looks at the channel unless they are pinged, and then at these hours. */
  const looksAt = new Map<Player, number>();
  let [heard, calledAt, longestSilence] = [0, 0, 0];
  const days = Array.from({ length: 7 }, () => server.position);

  async function playOn(player: Player) {
    const { position } = server;
    for (let tries = 0; tries < 12 && server.position === position; tries++) {
      let message = server.board;
      for (let taps = 0; message && taps < 8 && server.position === position; taps++) {
        const interaction = useControl(player.person, message, chance, true);
        if (!interaction) break;
        await player.does(interaction);
        if (player.last.form) await player.fill(answersFor(player.last.form, chance));
        // The table's own options, such as leaving, are no way to play on.
        message = labelsOf(player.screen).includes("My seat") ? undefined : player.screen;
      }
    }
    return server.position > position;
  }

  async function answer(player: Player) {
    const words = wordsOf(server.board);
    const isNarrator = [player.id, player.name].some((each) => narrators(server).includes(each));
    if (isNarrator && chance.below(2) === 0) player.person.say(server.channel, "So it went.");
    else if (isNarrator) await (await player.press("Narrate")).fill({ text: "So it went." });
    if (server.waitingFor.includes(player)) await playOn(player);
    else if (words.includes("gone quiet")) {
      const others = server.players.filter((each) => each !== player);
      await player.command("spotlight", { player: chance.pick(others) });
    } else if (!isNarrator && !(await playOn(player)))
      await player.command("say", { text: "I wait and watch." });
  }

  for (let hour = 0; hour < 7 * 24; hour++) {
    for (const [player, at] of [...looksAt]) {
      if (at > hour) continue;
      looksAt.delete(player);
      await answer(player);
    }
    await server.wait(1);
    for (const { pinged } of server.discord.log.pings.slice(heard)) {
      // Some take long enough to need their reminder.
      for (const player of server.players.filter(({ id }) => pinged.includes(id)))
        if (!looksAt.has(player)) looksAt.set(player, hour + 1 + chance.below(HOURS + 2));
    }
    heard = server.discord.log.pings.length;
    if (looksAt.size > 0) calledAt = hour;
    longestSilence = Math.max(longestSilence, hour - calledAt);
    days[Math.floor(hour / 24)] = server.position;
  }

  if (process.env.SHOW_FIGURES) console.log(id, { longestSilence, pings: heard, days });
  expect(longestSilence).toBeLessThanOrEqual(HOURS);
  expect(new Set(days).size).toBe(7);
  expect(server.said).toContain("So it went.");
});

test("a call to narrate leaves the board once it is told", async () => {
  const server = await grayScene();
  const [tabby, calico] = server.players;
  await missGoal(server, calico);
  const { id } = server.board;
  expect(narrators(server)).not.toBe("");
  await tabby.command("say", { text: "A lid falls." });
  expect([narrators(server), server.board.id]).toEqual(["", id]);
});
