import { afterEach, expect, test, vi } from "vitest";
import { laserKittens } from "../../src/games/laser-kittens/index.ts";
import type { Club, Player } from "../support/discord.ts";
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

function expectApology(club: Club, player: Player, state: string) {
  club.expectsErrors = true;
  const [, reference] = /Sorry, something went wrong.*`(\w{8})`/.exec(toldTo(player));
  expect(toldTo(player)).toContain(state);
  expect(toldTo(player)).not.toContain("hairball");
  expect(club.logged.filter(({ level }) => level === "error")).toMatchObject([
    { reference, err: { message: "A hairball" } },
  ]);
}

test.each([undefined, "ERR_INVALID_ARG_TYPE"])(
  "an exception in a rule (code %s) changes nothing",
  async (code) => {
    const club = await atLastBid();
    const { position } = club;
    vi.spyOn(laserKittens.rules, "act").mockImplementationOnce(() => hairball(code));
    await bidInChannel(club);
    expectApology(club, club.players[1], "Nothing has changed");
    expect(club.position).toBe(position);
    await expectInStep(club);
  },
);

test("an exception in the next screen does not deny the save, or hold back the news", async () => {
  const club = await atElection();
  const [tabby] = club.players;
  vi.spyOn(laserKittens.screens, "steps").mockImplementationOnce(() => hairball());
  await tabby.command("pause", { line: "Thunder" });
  expectApology(club, tabby, "was saved");
  await expectInStep(club);
});

test("an exception in the board is not retried, and its news is kept", async () => {
  const club = await atLastBid();
  const board = vi.spyOn(laserKittens.screens, "board").mockImplementation(() => hairball());
  await bidInChannel(club);
  await expectNoMoreRequests(club);
  expectApology(club, club.players[1], "was saved");

  board.mockRestore();
  await club.players[1].command("game status");
  await expectInStep(club);
  expect(saying(club, REVEAL)).toHaveLength(1);
});

test("ACTIONS_PER_SECOND holds one person back, tells them, and spares the rest", async () => {
  const club = await atElection();
  const [tabby, calico] = club.players;
  club.options.bot = { actionsPerSecond: 3 };
  await club.restart();
  const { position, channel } = club;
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
  expect(club.position).toBe(position + 4);

  clock.mockReturnValue(performance.now() + 1001);
  await tabby.command("pause", { line: "Dogs" });
  clock.mockRestore();
  expect(club.position).toBe(position + 5);
  await expectInStep(club);
});
