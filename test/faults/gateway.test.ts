import { expect, test } from "vitest";
import { reconnectionWait } from "../../src/discord/inbound/reconnection.ts";
import { startTestServer } from "../support/discord.ts";
import { longTest } from "../support/long-tests.ts";
import { atLastBid, bidByDm, bidInChannel, expectInStep } from "./support/scene.ts";

test("reconnections wait from the second on, doubling up to a minute", () => {
  expect([1, 2, 3, 4, 7, 8, 2000].map(reconnectionWait)).toEqual([
    0, 1000, 2000, 4000, 32_000, 60_000, 60_000,
  ]);
});

longTest("a resume host that stays down is given up for the first one", async () => {
  const server = await atLastBid();
  const { gateway, faults } = server.discord;
  faults.gatewayDown("resume");
  faults.dropGateway();
  await server.discord.until(() => gateway.identifies === 2, 60_000);
  expect(gateway.attempts).toEqual({ first: 2, resume: 2 });
  await bidInChannel(server);
  await expectInStep(server);

  faults.clear();
  faults.dropGateway();
  await server.discord.until(() => gateway.resumes === 1, 60_000);
});

test("a resume host that fails once still brings back what was missed", async () => {
  const server = await atLastBid();
  const { discord, position } = server;
  const lift = discord.faults.gatewayDown("resume");
  discord.faults.dropGateway();
  const bidding = bidInChannel(server);
  await discord.until(() => discord.gateway.attempts.resume === 1);
  lift();
  await bidding;
  expect(server.position).toBe(position + 1);
  expect(discord.gateway).toMatchObject({ identifies: 1, resumes: 1 });
});

test("a gateway that answers 5xx at start is tried until every shard is in", async () => {
  const server = await startTestServer({
    discord: { shards: 2 },
    prepare({ discord }) {
      const lift = discord.faults.gatewayDown("first", 502);
      void discord.until(() => discord.gateway.attempts.first >= 3).then(lift);
    },
  });
  expect(server.discord.gateway).toMatchObject({ connected: true, identifies: 2 });
  await server.players[0].command("game start", { game: "laser-kittens" });
  await expectInStep(server);
});

test("a bot that is stopped between two connections makes no more", async () => {
  const { discord, bot, logged } = await startTestServer();
  discord.faults.dropGateway();
  await discord.until(() => logged.some(({ msg }) => msg === "Reconnecting to Discord"));
  await bot.stop();
  const attempts = { ...discord.gateway.attempts };
  await discord.quiet(700);
  expect(discord.gateway.attempts).toEqual(attempts);
});

test("the client keeps no DM channel that a press came from", async () => {
  const server = await atLastBid();
  const { position } = server;
  await bidByDm(server);
  expect(server.position).toBe(position + 1);
  expect(server.bot.client.channels.cache.filter((channel) => channel.isDMBased()).size).toBe(0);
});
