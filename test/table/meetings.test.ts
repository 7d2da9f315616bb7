import { expect, test } from "vitest";
import { openGame, type Player, startTestServer } from "../support/discord.ts";
import { labelsOf, wordsOf } from "../support/messages.ts";

const stamp = (iso: string) => `<t:${Date.parse(iso) / 1000}:F>`;

async function live(player: Player, zone: string) {
  await (await (await player.command("preferences")).press("Time zone")).fill({ zone });
}

test.each(["laser-kittens", "gray-city", "magical-kitties"])(
  "%s adjourns, rests its reminders, and calls everyone once, across a restart",
  async (game) => {
    const server = await openGame(game);
    const [host, guest] = server.players;
    const after = (hours: number) => server.pingsDuring(() => server.wait(hours));
    await (await host.command("game settings")).choose("Remind after 24 hours");
    expect((await guest.command("game adjourn", { next: "7:30" })).reads).toContain("Only the");
    await host.command("game adjourn", { next: "in 3 days" });
    expect(wordsOf(server.board)).toContain("That is all for tonight");
    expect(wordsOf(server.board)).toContain(`Next meeting: ${stamp("2030-01-04T00:00Z")}`);
    expect(await after(71)).toEqual([]);
    await server.restart();
    expect(await after(1)).toEqual([["Tabby", "Calico", "Manx"]]);
    expect(wordsOf(server.board)).not.toContain("Next meeting");
    expect(await after(23)).toEqual([]);
    expect(await after(1)).toHaveLength(1);
  },
);

test("with no next meeting, there is a recap, and reminders rest until someone plays", async () => {
  const server = await openGame("laser-kittens");
  const [tabby, calico] = server.players;
  await (await tabby.command("game settings")).choose("Remind after 24 hours");
  await tabby.command("captain", { appoint: calico.id, premise: "Snow!" });
  await (await tabby.press("Stop for tonight")).press("Just stop");
  expect(wordsOf(server.board)).toMatch(/The story so far[\s\S]*Snow![\s\S]*Adjourned/);
  expect(await server.pingsDuring(() => server.wait(500))).toEqual([]);
  await tabby.command("scene join");
  expect(wordsOf(server.board)).not.toContain("Adjourned");
  expect(await server.pingsDuring(() => server.wait(24))).toHaveLength(1);
});

test("a time asks for the zone once, and then which half of the day", async () => {
  const server = await openGame("gray-city");
  const [mc] = server.players;
  const { position } = server;
  await (await mc.command("game adjourn", { next: "Friday 7:30" })).press("Give my time zone");
  expect((await mc.fill({ zone: "Narnia" })).reads).toContain("I don't know that time zone");
  await (await mc.press("Change it")).fill({ zone: "Berlin" });
  expect(labelsOf(mc.screen)).toEqual([
    expect.stringContaining("07:30"),
    expect.stringContaining("19:30"),
  ]);
  expect(server.position).toBe(position);
  await mc.press(/19:30/);
  expect(wordsOf(server.board)).toContain(stamp("2030-01-04T18:30Z"));
  await mc.command("game adjourn", { next: "Saturday 8pm" });
  expect(wordsOf(server.board)).toContain(`Next meeting: ${stamp("2030-01-05T19:00Z")}`);
  await mc.command("game adjourn", { next: stamp("2030-02-01T12:00Z") });
  expect(wordsOf(server.board)).toContain(`Next meeting: ${stamp("2030-02-01T12:00Z")}`);
  expect((await mc.command("preferences")).reads).toContain("Berlin (UTC+1)");
});

test("the journal and storybook date an evening in the host's zone", async () => {
  const server = await startTestServer();
  const [host, guest] = server.players;
  server.now = Date.parse("2030-12-25T06:00Z");
  await live(host, "Honolulu");
  await live(guest, "Tokyo");
  await host.command("game start", { game: "magical-kitties" });
  await guest.command("join", { character: "random" });
  await host.command("game begin");
  await guest.command("game export");
  const files = guest.person
    .sees(server.channel)
    .flatMap(({ attachments }) => attachments)
    .filter(({ filename }) => /\.(md|html)$/.test(filename));
  expect(files).toHaveLength(2);
  for (const { id } of files) {
    const text = Buffer.from(server.discord.uploads.get(id)).toString();
    expect(text).toMatch(/24 December|December 24/);
    expect(text).not.toMatch(/25 December|December 25|\(UTC\)/);
  }
});

test("a lobby carries a pitch, a start and a limit on seats", async () => {
  const server = await startTestServer();
  const [gm, calico, manx] = server.players;
  const game = "magical-kitties";
  expect(
    (await gm.command("game start", { game, when: "whenever", pitch: "Mice!" })).reads,
  ).toContain("Mice!");
  expect((await gm.command("game start", { game: "laser-kittens", seats: 2 })).reads).toContain(
    "3 to 5",
  );
  await gm.command("game start", {
    game,
    pitch: "**Mice** @everyone",
    when: "in 2 hours",
    seats: 1,
  });
  await calico.command("join", { character: "random" });
  expect(server.board.embeds[0].description).toContain("> \\*\\*Mice\\*\\* @\u200beveryone");
  expect(wordsOf(server.board)).toContain(`Starts ${stamp("2030-01-01T02:00Z")}`);
  expect(wordsOf(server.board)).toContain("Limited to 1 seat, with 0 free");
  await manx.command("join", { character: "random" });
  expect(server.state.kitties).toHaveLength(1);
  expect(await server.pingsDuring(() => server.wait(2))).toEqual([["Tabby", "Calico"]]);

  await (await (await gm.command("game settings")).press("Pitch, time and seats")).choose(
    "2 seats",
  );
  await (await gm.press("Write the pitch")).fill({ pitch: "Voles, in fact" });
  await manx.command("join", { character: "random" });
  expect(wordsOf(server.board)).toMatch(/Voles, in fact[\s\S]*2 seats, with 0 free/);

  await (await (await gm.command("preferences")).press("Erase my data")).press("Erase it all");
  expect(
    JSON.stringify(server.bot.store.tables.latestIn(server.channel.id)) + server.said,
  ).not.toContain("Voles");
});

test("a game that begins early calls nobody at its start time", async () => {
  const server = await startTestServer();
  const [gm, calico] = server.players;
  await gm.command("game start", { game: "magical-kitties", when: "in 2 hours" });
  await calico.command("join", { character: "random" });
  await gm.command("game begin");
  expect(await server.pingsDuring(() => server.wait(2))).toEqual([]);
});

test("a place that could be two is asked about, with or without a table", async () => {
  const server = await openGame("gray-city");
  const [mc, calico] = server.players;
  await (await mc.command("game adjourn", { next: "Friday 19:30" })).press("Give my time zone");
  await mc.fill({ zone: "Portland" });
  await mc.press(/Maine/);
  expect(wordsOf(server.board)).toContain(`Next meeting: ${stamp("2030-01-05T00:30Z")}`);

  const alone = await startTestServer();
  for (const player of [calico, alone.players[0]]) {
    await live(player, "Portland");
    expect((await player.press(/Oregon/)).reads).toContain("Los Angeles (UTC-8)");
  }
});

test("a time with a word that is not understood, or two readings, announces nothing", async () => {
  const server = await openGame("gray-city");
  const [mc] = server.players;
  await live(mc, "New York");
  const { position } = server;
  const adjourn = (next: string) => mc.command("game adjourn", { next });
  expect((await adjourn("Friday 7pm eat first")).reads).toContain("don't understand “eat first”");
  await adjourn("Friday 7pm eat");
  expect(labelsOf(mc.screen)).toEqual([
    expect.stringMatching(/^Fri 4 Jan, 19:00 · .+ \(UTC\+3\)$/),
    "Fri 4 Jan, 19:00 · New York (UTC-5)",
  ]);
  expect(server.position).toBe(position);
  await mc.press(/New York/);
  expect(wordsOf(server.board)).toContain(stamp("2030-01-05T00:00Z"));
});
