import { expect, test } from "vitest";
import { laserKittens } from "../../src/games/laser-kittens/index.ts";
import { resolvePlayerId } from "../../src/table/core/request/context.ts";
import { tofu } from "../laser-kittens/table.ts";
import { openGame } from "../support/discord.ts";
import { StoredMatch } from "./stored-match.ts";

const away = { type: "away", away: true };

test("someone whose joining is undone is no longer away", () => {
  const table = new StoredMatch(laserKittens, "away").act(tofu, { type: "join", kitten: "tofu" });
  expect(table.table(tofu, away).undo().match.tableState.away).toEqual([]);
});

test.each([
  ["\u3164", "someone"],
  ["\u2800\u200b \ufe0f", "someone"],
  ["🐈", "🐈"],
])("a person called %j is shown as %s", (name, shown) => {
  const members = [];
  resolvePlayerId({ members }, { userId: "1", name });
  expect(members[0].name).toBe(shown);
});

test("an earlier game's controls can't post it over a newer one, and erase only their own", async () => {
  const server = await openGame("laser-kittens");
  const [tabby] = server.players;
  await tabby.command("game end", { now: true });
  const old = server.board;
  await tabby.command("game start", { game: "gray-city" });
  const { id } = server.board;
  await (await tabby.press("The latest news", old)).press("Repost the table");
  expect([tabby.reads, server.board.id]).toEqual([expect.stringContaining("earlier game"), id]);

  await (await tabby.press("Delete this game", old)).press("Delete it");
  expect(server.said).toContain("Tabby deleted a game of **Laser Kittens**");
  expect(server.state.stage).toBe("lobby");
});
