import { expect, test } from "vitest";
import { startTestServer, type TestServer } from "../support/discord.ts";
import { audit } from "./support/audit.ts";
import { drained, expectInStep } from "./support/scene.ts";

/** Leaves the database as a kill would, just after Discord took a reply. */
async function unnoted(server: TestServer, act: () => Promise<unknown>) {
  const writes = ["INSERT ON posts", "UPDATE ON posts", "DELETE ON outbox"];
  const { $client } = server.bot.store.db;
  for (const [at, write] of writes.entries())
    $client.exec(`CREATE TRIGGER lose${at} BEFORE ${write} BEGIN SELECT RAISE(IGNORE); END`);
  await act();
  await server.bot.idle();
  for (const at of writes.keys()) $client.exec(`DROP TRIGGER lose${at}`);
}

const open = ({ players }: TestServer) => players[0].command("game start", { game: "gray-city" });

test("a reply that arrived just before a crash is removed once it is posted again", async () => {
  const server = await startTestServer();
  await open(server);
  await unnoted(server, () => server.players[1].command("join", { character: "random" }));
  const reply = server.board;
  await server.restart();
  await expectInStep(server);
  expect(server.discord.current(reply)).toBeUndefined();
});

test("where the bot may not read the channel, that reply stays, and the board still comes", async () => {
  const server = await startTestServer();
  server.discord.deny(server.channel, ["ReadMessageHistory"]);
  await unnoted(server, () => open(server));
  await server.restart();
  await drained(server);
  expect(audit(server.discord, server.bot.store, server.channel)).toMatchObject({
    problems: [],
    strays: 1,
  });
});
