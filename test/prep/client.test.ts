import { describe, expect, test } from "vitest";
import { GAMES } from "../../src/games/catalog.ts";
import { verify } from "../../src/table/history/verify.ts";
import { labelsOf, openGame, startTestServer } from "../support/discord.ts";
import { EXAMPLE, filesOf } from "./support.ts";

const game = "magical-kitties";

async function lobby(id = game) {
  const server = await startTestServer();
  await server.players[0].command("game start", { game: id });
  return server;
}

const load = (server, player, text, channel?) =>
  player.command(
    "pack load",
    { file: server.discord.upload("pack.yaml", Buffer.from(text)) },
    channel,
  );

const names = (choices) => choices.map(({ name }) => name);

test("a desk is written, exported, edited by hand and run at a second table", async () => {
  const server = await lobby();
  const [gm, other, player] = server.players;
  const lobbyWords = server.said;
  await gm.command("prep");
  await gm.choose("Planned scene");
  await gm.fill({
    name: "The attic",
    text: "Dust.\n\nA *trunk* for @everyone.",
    secret: "It is a mimic",
  });
  await gm.command("foe add", { name: "Moth King", cute: 6, hurts: "Eats a whisker" });
  expect(gm.reads).toContain("Off stage");
  expect(server.said).toBe(lobbyWords);
  await gm.command("pack export");
  const [file] = filesOf(server, gm);
  const edited = `${file.replace("The attic", "The cellar").replace("cute: 6", "cute: 3")}cast:\n  - name: Gran\n    text: Knits.\n    secret: Was a spy\n`;

  server.channel = server.discord.addChannel(server.guild);
  await other.command("game start", { game });
  await load(server, other, edited.replaceAll("\n", "\r\n"));
  expect(other.reads).toMatch(/The cellar.*Gran.*Moth King/s);
  expect(server.position).toBe(0);
  await other.press("Load it");
  await player.command("join", { character: "random" });
  await other.command("game begin");
  await other.press("Start: The cellar");
  expect(server.state.scene).toMatchObject({ number: 1, title: "The cellar" });
  expect(server.board.content).toContain("Dust.\n\nA \\*trunk\\*");
  await other.choose("Gran");
  await other.command("foe reveal", { foe: "moth king" });
  expect(server.state.foes).toMatchObject([
    { name: "Moth King", difficulties: { cute: 3 }, reactions: [{ text: "Eats a whisker" }] },
  ]);

  await player.press("Who we have met");
  await player.choose("Gran");
  expect(player.reads).toContain("Knits.");
  await other.command("say", { text: "Mind the stairs", as: "Gran" });
  expect(server.said).toContain("Mind the stairs");
  await other.command("game end", { now: true });
  if (server.state.stage !== "over") await other.press(/^End/);
  await other.command("game export");
  await player.command("game export");
  const files = filesOf(server, player);
  // With their spaces, since a short word can turn up by chance in a picture's base64.
  expect(files.join() + server.transcript(player)).not.toMatch(/a mimic|a spy|whisker"/);
  expect(verify(JSON.parse(files.find((each) => each.startsWith("{"))), GAMES)).toMatchObject({
    ok: true,
    notReplayed: undefined,
  });
});

test("a file that can't be loaded is explained, and changes nothing", async () => {
  const server = await lobby();
  const [gm, player] = server.players;
  expect((await load(server, gm, EXAMPLE.replace("cute: 5", "cute: 9"))).reads).toMatch(
    /Line 40, foes\[1\].cute: A difficulty is a whole number from 3 to 6/,
  );
  expect((await load(server, gm, "pack: 1\ngame: gray-city\nhook: {text: Rain}")).reads).toContain(
    "That pack is for **Cats in the Gray City**",
  );
  expect((await load(server, gm, "#".repeat(2 ** 20 + 1))).reads).toContain("too large");
  expect((await load(server, player, EXAMPLE)).reads).toContain("Only the GM");
  for (const command of ["prep", "pack export"])
    expect((await player.command(command)).reads).toContain("Only the GM");
  expect(server.position).toBe(0);
});

test("/game start offers a host's earlier preparation to that host alone", async () => {
  const server = await lobby();
  const [gm, player] = server.players;
  await (await load(server, gm, EXAMPLE)).press("Load it");
  await player.press("Join");
  await player.press("Made for this adventure");
  await player.choose("Pilchard");
  await player.press("Play Pilchard");
  expect(server.state.kitties).toMatchObject([
    { name: "Pilchard", attributes: { cute: 1, cunning: 3, fierce: 2 } },
  ]);

  server.channel = server.discord.addChannel(server.guild);
  expect(await player.suggestions("game start", "pack")).toHaveLength(5);
  const [own] = await gm.suggestions("game start", "pack", "moon");
  expect((await player.command("game start", { game, pack: own.value })).reads).toContain(
    "has no pack",
  );
  await gm.command("game start", { game, pack: own.value });
  await gm.press("Load it");
  expect((await gm.command("prep")).reads).toMatch(/Missing Moon.*Glint/s);
});

test("a foe that waits off stage is the GM's alone to find, change and remove", async () => {
  const server = await openGame(game);
  const [gm, player] = server.players;
  const before = server.said;
  await gm.command("foe add", { name: "Moth King", hidden: true });
  await gm.command("foe edit", { foe: "Moth King", name: "Moth Queen", fierce: 6 });
  expect(gm.reads).toMatch(/Moth Queen.*Fierce 6/s);
  await gm.press("Reactions");
  await gm.fill({ hurts: "Flutters" });
  expect(gm.reads).toContain("Flutters");
  expect(server.said).toBe(before);
  expect(names(await gm.suggestions("foe reveal", "foe"))).toEqual(["Moth Queen"]);
  for (const command of ["foe reveal", "foe edit", "roll"])
    expect(await player.suggestions(command, "foe")).toEqual([]);
  for (const command of ["foe reveal", "foe edit", "foe remove"]) {
    const [real, unreal] = [
      (await player.command(command, { foe: "Moth Queen" })).reads,
      (await player.command(command, { foe: "Nobody" })).reads,
    ];
    expect(real).toBe(unreal);
  }
  await (await gm.command("foe remove", { foe: "Moth Queen" })).press("Remove it");
  expect(server.state.desk).toEqual([]);
  await gm.command("foe add", { hidden: true, disaster: true });
  await gm.fill({ name: "Landslide" });
  expect(server.state).toMatchObject({ foes: [], desk: [{ kind: "disaster" }] });
});

describe("Laser Kittens", () => {
  test("a pack brings a house and kittens", async () => {
    const server = await lobby("laser-kittens");
    const [host, player] = server.players;
    const kitten =
      "{name: Pip, cry: Glue!, power: Sticks, a-classes: [health, physics], c-class: astronomy}";
    await load(
      server,
      host,
      `pack: 1\ngame: laser-kittens\nhouse: {situations: [Fog], npcs: [Gran]}\nkittens: [${kitten}]`,
    );
    await host.press("Load it");
    await player.press("Join");
    await player.press("Made for this adventure");
    await (await player.choose("Pip")).press("Play Pip");
    expect(server.state).toMatchObject({
      house: { situations: ["Fog"], npcs: ["Gran"] },
      kittens: [{ name: "Pip", cClass: "astronomy" }],
    });
  });

  test("the Captain has prompts, and adds to the house", async () => {
    const server = await openGame("laser-kittens");
    const [host, captain, player] = server.players;
    await host.command("captain", { appoint: captain.person });
    await captain.press("Captain's prompts");
    await captain.press("Add to the house");
    await captain.press("Someone who lives here");
    await captain.fill({ line: "Gran: knits" });
    expect(server.state.house.npcs).toHaveLength(6);
    await player.command("house");
    expect(player.reads).toContain("Gran: knits");
    expect(labelsOf(player.screen)).not.toContain("Add to the house");
  });
});

describe("Gray City", () => {
  test("the MC corrects the Prologue, and the map follows", async () => {
    const server = await openGame("gray-city");
    const [mc, player] = server.players;
    await mc.command("prologue");
    await mc.press("Correct an answer");
    await mc.choose("The shape of the kingdom");
    await mc.choose("A zoo", "Dangerous water", "A natural refuge");
    await mc.fill({ name: "The Bandstand", "place-2": "Paws Park" });
    expect(server.state.places.map(({ kind, name }) => [kind, name])).toEqual([
      ["home", "The Bandstand"],
      ["water", ""],
      ["refuge", ""],
      ["zoo", "Paws Park"],
    ]);
    expect(server.said).toContain("The MC corrects");
    expect(labelsOf((await player.command("prologue")).screen)).not.toContain("Correct an answer");
  });

  test("a supporting character can be looked up once introduced, and goes into a pack", async () => {
    const server = await openGame("gray-city");
    const [mc, player] = server.players;
    await (await mc.command("mc")).press("Supporting characters");
    await (await mc.press("Add one")).fill({ name: "Sly", motive: "The throne" });
    expect(labelsOf((await player.press("More")).screen)).not.toContain("Who we have met");
    await (await mc.choose("Sly")).press("Introduce");
    await player.press("Who we have met");
    expect(player.reads).toContain("Sly");
    expect((await player.choose("Sly")).reads).not.toContain("throne");
    expect(filesOf(server, await mc.command("pack export"))[0]).toContain(
      "cast:\n  - name: Sly\n    secret: The throne\n",
    );
  });
});
