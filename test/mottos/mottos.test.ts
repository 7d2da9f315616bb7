import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { FEATURES } from "../../src/table/index.ts";
import { openGame, wordsOf } from "../support/discord.ts";
import { CATALOG } from "../support/games.ts";
import { mottos } from "./index.ts";

const features = [...FEATURES, mottos];

async function withMottos() {
  const server = await openGame("laser-kittens", { bot: { catalog: { ...CATALOG, features } } });
  const [host, calico, manx] = server.players;
  const adopt = async (player, text) => {
    await player.press("Mottos");
    await (await player.press("Write mine")).fill({ text });
  };
  await adopt(calico, "Never *waste* a sunbeam");
  await adopt(manx, `Do as <@${calico.id}> does`);
  await (await host.command("game settings")).press("Show mottos");
  return server;
}

const isOnDisk = ({ databasePath }, text) =>
  ["", "-wal"].some((end) => readFileSync(databasePath + end).includes(text));

test("a feature's screen, notice and setting work with no change to the core", async () => {
  const server = await withMottos();
  expect(server.said).toContain("Calico adopts a motto: Never *waste* a sunbeam");
  expect(server.said).toContain("Tabby shows the mottos.");
  expect(server.players[0].reads).toContain("Mottos on the board: **On**");
  await server.restart();
  await server.players[0].command("game status");
  expect(server.board.embeds[0].description).toContain("Manx: Do as Calico does");
});

test("its text and setting go into a sequel, and erasing reaches both games", async () => {
  const server = await withMottos();
  const [host, calico] = server.players;
  await host.command("game end", { now: true });
  await (await host.command("game sequel")).press("Open the sequel");
  expect(server.state.stage).toBe("lobby");
  expect(wordsOf(server.board)).toContain("Calico: Never *waste* a sunbeam");
  expect(isOnDisk(server, "a sunbeam")).toBe(true);

  await calico.erasesData();
  expect(wordsOf(server.board)).toContain("Manx: Do as someone does");
  expect(["a sunbeam", "Do as Calico"].filter((text) => isOnDisk(server, text))).toEqual([]);
});

test("no two features share the name of an operation, a notice or a stored value", () => {
  const settings = features.flatMap((each) => each.settings ?? []);
  const lists = [
    features.flatMap((each) => each.operations ?? []).map(({ name }) => name),
    [
      ...features.flatMap((each) => each.notices ?? []),
      ...settings.map(({ notice }) => notice),
    ].map(({ type }) => type),
    [...features.flatMap((each) => each.values ?? []), ...settings].map(({ key }) => key),
  ];
  for (const names of lists) expect(names).toEqual([...new Set(names)]);
});
