import { afterEach, expect, test, vi } from "vitest";
import { laserKittens } from "../../src/games/laser-kittens/index.ts";
import type { Player, TestServer } from "../support/discord.ts";
import {
  atElection,
  atLastBid,
  bidInChannel,
  expectInStep,
  expectNoMoreRequests,
  REVEAL,
  saying,
  toldTo,
} from "./support/scene.ts";

afterEach(() => void vi.restoreAllMocks());

function hairball(code?: string): never {
  throw Object.assign(new TypeError("A hairball"), { code });
}

function expectApology(server: TestServer, player: Player, state: string) {
  server.expectsErrors = true;
  const [, reference] = /Sorry, something went wrong.*`(\w{8})`/.exec(toldTo(player));
  expect(toldTo(player)).toContain(state);
  expect(toldTo(player)).not.toContain("hairball");
  const errors = server.logged.filter(({ level }) => level === "error");
  expect(errors).toMatchObject([{ reference, err: { message: "A hairball" } }]);
}

test.each([undefined, "ERR_INVALID_ARG_TYPE"])(
  "an exception in a rule (code %s) changes nothing",
  async (code) => {
    const server = await atLastBid();
    const { position } = server;
    vi.spyOn(laserKittens.rules, "act").mockImplementationOnce(() => hairball(code));
    await bidInChannel(server);
    expectApology(server, server.players[1], "Nothing has changed");
    expect(server.position).toBe(position);
    await expectInStep(server);
  },
);

test("an exception in the next screen does not deny the save, or hold back the news", async () => {
  const server = await atElection();
  const [tabby] = server.players;
  vi.spyOn(laserKittens.screens, "steps").mockImplementationOnce(() => hairball());
  await tabby.command("pause", { line: "Thunder" });
  expectApology(server, tabby, "was saved");
  await expectInStep(server);
});

test("an exception in the board is not retried, and its news is kept", async () => {
  const server = await atLastBid();
  const board = vi.spyOn(laserKittens.screens, "board").mockImplementation(() => hairball());
  await bidInChannel(server);
  await expectNoMoreRequests(server);
  expectApology(server, server.players[1], "was saved");

  board.mockRestore();
  await server.players[1].command("game status");
  await expectInStep(server);
  expect(saying(server, REVEAL)).toHaveLength(1);
});

test("ACTIONS_PER_SECOND holds one person back, tells them, and spares the rest", async () => {
  const server = await atElection();
  const [tabby, calico] = server.players;
  server.options.bot = { actionsPerSecond: 3 };
  await server.restart();
  const { position, channel } = server;
  const clock = vi.spyOn(performance, "now").mockReturnValue(performance.now());
  const lines = await Promise.all(
    ["Thunder", "Baths", "Vets", "Dogs", "Hoovers"].map((line) =>
      tabby.person.command(channel, "pause", { line }),
    ),
  );
  expect(lines.map(({ message }) => message.content.includes("at most 3 a second"))).toEqual([
    false,
    false,
    false,
    true,
    true,
  ]);
  await calico.press("Pass");
  expect(server.position).toBe(position + 4);

  clock.mockReturnValue(performance.now() + 1001);
  await tabby.command("pause", { line: "Dogs" });
  clock.mockRestore();
  expect(server.position).toBe(position + 5);
  await expectInStep(server);
});
