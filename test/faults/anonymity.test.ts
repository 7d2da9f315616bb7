import { expect, test } from "vitest";
import { startTestServer, type TestServer } from "../support/discord.ts";
import { cases } from "../support/long-tests.ts";
import {
  ANY_EDIT,
  atLastBid,
  drained,
  expectInStep,
  POST,
  saying,
  toldTo,
} from "./support/scene.ts";

const PAUSED = "Someone has paused play";

/** Manx pauses. Nothing that anyone else can see, and nothing kept, may point at them. */
function expectUnattributable(server: TestServer) {
  const manx = server.players[2];
  const notices = saying(server, PAUSED);
  expect(notices).toHaveLength(1);
  expect(notices[0].cause).toBeUndefined();
  expect(JSON.stringify(server.logged)).not.toContain(manx.id);
  expect(server.posts.map(({ cause }) => cause?.interactionId)).not.toContain(
    manx.last.interactionId,
  );
  const { store } = server.bot;
  const entry = store.log
    .since(store.tables.latestIn(server.channel.id).key, 0)
    .find(({ type }) => type === "pause");
  expect(entry).toMatchObject({ actor: null, press: null });
}

test.each<[string, (server: TestServer) => unknown]>(
  cases(
    [
      [
        "429s",
        ({ discord }) => discord.faults.rateLimit({ route: POST, retryAfterMs: 0, times: 4 }),
      ],
      ["5xx", ({ discord }) => discord.faults.serverError({ route: POST, times: 4 })],
      ["lost answers", ({ discord }) => discord.faults.serverError({ after: true, times: 6 })],
      ["slow replies", ({ discord }) => discord.faults.slow({ ms: 60 })],
      ["a dropped gateway", ({ discord }) => discord.faults.dropGateway()],
      ["an expired interaction", ({ discord }) => discord.faults.expireInteractions({ times: 1 })],
      ["dead tokens", ({ discord }) => discord.advance(16 * 60_000)],
      ["refused edits", ({ discord }) => discord.faults.refuseEdits({ route: ANY_EDIT })],
      ["a deleted board", ({ discord, board }) => discord.deleteMessage(board)],
      ["AutoMod", ({ discord, guild }) => discord.blockWords(guild, ["garden", "pantry"])],
    ],
    2,
  ),
)("a pause under %s is a plain post", async (_, strike) => {
  const server = await atLastBid();
  strike(server);
  await server.players[2].command("pause");
  await drained(server);
  expectUnattributable(server);
});

test("a line is never added to a message that is somebody's reply", async () => {
  const server = await startTestServer();
  const [tabby, , manx] = server.players;
  await tabby.command("game start", { game: "laser-kittens" });
  await manx.command("join", { character: "random" });
  expect(server.board.cause).toBeDefined();
  await manx.command("pause", { line: "Thunder" });
  expect(server.board.content).toContain("Thunder");
  expect(server.board.cause).toBeUndefined();
  await expectInStep(server);
});

test("a pause by button reopens an archived thread with a plain post", async () => {
  const server = await atLastBid({ inThread: true });
  const manx = server.players[2];
  await (await manx.press("More", server.board)).press("Pause, lines and veils");
  server.discord.setThread(server.channel, { archived: true });
  await manx.press("Pause play");
  await expectInStep(server);
  expectUnattributable(server);
});

test("the pauser's next move does not carry a notice that is waiting out 5xx", async () => {
  const server = await atLastBid();
  const manx = server.players[2];
  const lift = server.discord.faults.serverError({ route: POST });
  await manx.command("pause");
  expect(toldTo(manx)).toContain("keep trying");
  await manx.command("game status");
  lift();
  await expectInStep(server);
  expectUnattributable(server);
});

test.each<[string, (server: TestServer, isShut: boolean) => void]>(
  cases([
    ["locked", ({ discord, channel }, locked) => discord.setThread(channel, { locked })],
    [
      "hidden",
      ({ discord, channel }, isShut) => discord.deny(channel, isShut ? ["ViewChannel"] : []),
    ],
  ]),
)("in a %s thread the pauser is told, and the notice is a plain post later", async (_, shut) => {
  const server = await atLastBid({ inThread: true });
  const manx = server.players[2];
  shut(server, true);
  await manx.command("pause");
  expect(toldTo(manx)).toMatch(/saved.*Ask a moderator/);
  shut(server, false);
  await manx.command("game status");
  await expectInStep(server);
  expectUnattributable(server);
});

test("where the bot may not post, the next move carries the notice and says that it means nothing", async () => {
  const server = await atLastBid();
  const [tabby, , manx] = server.players;
  server.discord.deny(server.channel, ["SendMessages"]);
  await manx.command("pause");
  expect(saying(server, PAUSED)).toEqual([]);
  await tabby.command("game status");
  await expectInStep(server);
  const [notice] = saying(server, PAUSED);
  expect(notice.cause.userId).toBe(tabby.id);
  expect(notice.content).toContain("says nothing of who asked");
});
