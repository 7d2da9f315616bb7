import { expect, test, vi } from "vitest";
import { GAMES } from "../../src/games/catalog.ts";
import { adventuresFor } from "../../src/table/features/prep/shelf.ts";
import { verify } from "../../src/table/history/verify.ts";
import { openGame, type Player, startTestServer, type TestServer } from "../support/discord.ts";

async function sequelBy(player: Player) {
  await (await player.command("game sequel")).press("Open the sequel");
}

function stored({ bot: { store }, channel }: TestServer) {
  const row = store.tables.latestIn(channel.id);
  return JSON.stringify([row, store.log.since(row.key, 0), store.tables.members(row.key)]);
}

async function recordFor(server: TestServer, player: Player) {
  await player.command("game export");
  const { id } = player.person
    .sees(server.channel)
    .flatMap(({ attachments }) => attachments)
    .findLast(({ filename }) => filename.endsWith(".json"));
  return JSON.parse(Buffer.from(server.discord.uploads.get(id)).toString());
}

test.each(GAMES)(
  "a sequel of $title keeps characters for their players, and verifies by itself",
  async (game) => {
    const server = await openGame(game.id);
    const [host, calico, manx] = server.players;
    const names = () =>
      game.rules
        .characters(server.state)
        .map(({ name }) => name)
        .sort();
    const before = { names: names(), state: server.state };
    expect((await host.command("game sequel")).reads).toContain("follows a finished game");
    await host.command("game end", { now: true });
    expect((await server.addPlayer("Korat").command("game sequel")).reads).toContain(
      "Only someone who was at this table",
    );
    await sequelBy(host);
    expect(server.state.stage).toBe("lobby");
    expect(names()).toEqual([]);
    expect(server.state.answers).toEqual(before.state.answers);
    for (const player of game.seats.hostPlays ? [manx, calico, host] : [manx, calico])
      await (await player.command("join")).press(/^Play .* again$/);
    await host.command("game begin");
    expect(server.state.stage).toBe("playing");
    expect(names()).toEqual(before.names);
    expect(server.state.kitties?.map(({ treats, satOut }) => [treats, satOut])).toEqual(
      before.state.kitties?.map(({ treats }) => [treats, undefined]),
    );
    await host.command("game end", { now: true });
    expect(verify(await recordFor(server, host), GAMES)).toMatchObject({
      ok: true,
      notReplayed: undefined,
    });
  },
);

test("erasing reaches a person's house and kitten in a sequel's sequel that they never joined", async () => {
  const server = await startTestServer();
  const [tabby, calico] = server.players;
  await tabby.command("game start", { game: "laser-kittens" });
  await tabby.command("join", { character: "random", name: "Zanzibar" });
  await calico.command("join", { character: "random", name: "Quince" });
  await (await tabby.command("house")).press("Rewrite the house");
  await tabby.fill({ situations: "The piano is haunted" });
  await tabby.command("game end", { now: true });
  for (const _ of [1, 2]) {
    await sequelBy(calico);
    await calico.command("game end", { now: true });
  }
  expect(server.state.house.situations).toEqual(["The piano is haunted"]);
  expect(stored(server)).toContain("Zanzibar");
  await (await (await tabby.command("preferences")).press("Erase my data")).press("Erase it all");
  expect(stored(server)).not.toMatch(new RegExp(`Zanzibar|piano is haunted|Tabby|${tabby.id}`));
  expect(server.state.kept.map(({ character }) => character.name)).toEqual(["Quince"]);
  expect(verify(await recordFor(server, calico), GAMES)).toMatchObject({
    ok: true,
    notReplayed: undefined,
  });
});

test("a desk's cast, hometown, unplayed scenes and ending come along for the GM", async () => {
  const server = await startTestServer();
  const [gm, calico] = server.players;
  const game = GAMES.find(({ id }) => id === "magical-kitties");
  await gm.command("game start", { game: game.id, pack: adventuresFor(game)[0].value });
  await gm.press(/load/i);
  await calico.command("join", { character: "random" });
  const count = (kind: string) =>
    (server.state.desk ?? []).filter((slot) => slot.kind === kind).length;
  const cast = count("cast");
  expect(cast).toBeGreaterThan(0);
  const scenes = count("scene");
  await gm.command("game begin");
  await gm.press(/^Start: /);
  await gm.command("game end", { now: true });
  await sequelBy(gm);
  expect(["cast", "hometown", "hook", "scene", "ending"].map(count)).toEqual([
    cast,
    1,
    0,
    scenes - 1,
    1,
  ]);
  await (await calico.command("join")).press(/^Play .* again$/);
  await gm.command("game end", { now: true });
  await sequelBy(calico);
  expect(server.state.desk).toBeUndefined();
});

test("the MC's cast comes along for that MC, and for nobody else", async () => {
  const server = await openGame("gray-city");
  const [mc, calico] = server.players;
  const { store } = server.bot;
  const { key } = store.tables.latestIn(server.channel.id);
  const cast = [{ id: "1", name: "The Ferryman", motive: "He wants the moon" }];
  store.tables.change(key, { state: JSON.stringify({ ...server.state, cast }) });
  await mc.command("game end", { now: true });
  await sequelBy(mc);
  expect(server.state.cast).toMatchObject([{ name: "The Ferryman", motive: "He wants the moon" }]);
  await (await calico.command("join")).press(/^Play .* again$/);
  await mc.command("game end", { now: true });
  await mc.command("game export");
  expect(JSON.stringify(await recordFor(server, calico)) + server.said).not.toContain(
    "wants the moon",
  );
  await sequelBy(calico);
  expect(stored(server)).not.toMatch(/Ferryman|wants the moon/);
});

test("a sequel keeps pictures off, plain text and reminders", async () => {
  const server = await openGame("laser-kittens");
  const [host] = server.players;
  await (await host.command("game settings")).press("Turn pictures off");
  await (await host.choose("Remind after 4 hours")).press("Turn plain text on");
  await host.command("game end", { now: true });
  await sequelBy(host);
  expect([server.state.stage, server.board.embeds]).toEqual(["lobby", []]);
  const { reads } = await host.command("game settings");
  for (const line of ["Pictures: **Off**", "screen readers: **On**", "Remind after 4 hours"])
    expect(reads).toContain(line);
});

test("opening a sequel reads the old log once, however many texts come along", async () => {
  const server = await startTestServer();
  const [host] = server.players;
  const [{ value: pack }] = adventuresFor(GAMES.find(({ id }) => id === "magical-kitties"));
  await (await host.command("game start", { game: "magical-kitties", pack })).press("Load it");
  await host.command("game end", { now: true });
  const { key } = server.bot.store.tables.latestIn(server.channel.id);
  const pages = vi.spyOn(server.bot.store.log, "since");
  await sequelBy(host);
  expect(server.state.desk.length).toBeGreaterThan(5);
  expect(pages.mock.calls.filter(([table]) => table === key)).toHaveLength(1);
});
