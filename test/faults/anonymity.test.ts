import { expect, test } from "vitest";
import type { Club } from "../support/discord.ts";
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
function expectUnattributable(club: Club) {
  const manx = club.players[2];
  const notices = saying(club, PAUSED);
  expect(notices).toHaveLength(1);
  expect(notices[0].cause).toBeUndefined();
  expect(JSON.stringify(club.logged)).not.toContain(manx.id);
  expect(club.posts.map(({ cause }) => cause?.interactionId)).not.toContain(
    manx.last.interactionId,
  );
  const { store } = club.bot;
  const entry = store.log
    .since(store.tables.latestIn(club.channel.id).key, 0)
    .find(({ type }) => type === "pause");
  expect(entry).toMatchObject({ actor: null, press: null });
}

test.each<[string, (club: Club) => unknown]>([
  ["429s", ({ discord }) => discord.faults.rateLimit({ route: POST, retryAfterMs: 0, times: 4 })],
  ["5xx", ({ discord }) => discord.faults.serverError({ route: POST, times: 4 })],
  ["lost answers", ({ discord }) => discord.faults.serverError({ after: true, times: 6 })],
  ["slow replies", ({ discord }) => discord.faults.slow({ ms: 60 })],
  ["a dropped gateway", ({ discord }) => discord.faults.dropGateway()],
  ["an expired interaction", ({ discord }) => discord.faults.expireInteractions({ times: 1 })],
  ["dead tokens", ({ discord }) => discord.advance(16 * 60_000)],
  ["refused edits", ({ discord }) => discord.faults.refuseEdits({ route: ANY_EDIT })],
  ["a deleted board", ({ discord, board }) => discord.deleteMessage(board)],
  ["AutoMod", ({ discord, guild }) => discord.blockWords(guild, ["garden", "pantry"])],
])("a pause under %s is a plain post", async (_, strike) => {
  const club = await atLastBid();
  strike(club);
  await club.players[2].command("pause");
  await drained(club);
  expectUnattributable(club);
});

test("a pause by button reopens an archived thread with a plain post", async () => {
  const club = await atLastBid({ inThread: true });
  const manx = club.players[2];
  await (await manx.press("More", club.board)).press("Pause, lines and veils");
  club.discord.setThread(club.channel, { archived: true });
  await manx.press("Pause play");
  await expectInStep(club);
  expectUnattributable(club);
});

test("the pauser's next move does not carry a notice that is waiting out 5xx", async () => {
  const club = await atLastBid();
  const manx = club.players[2];
  const lift = club.discord.faults.serverError({ route: POST });
  await manx.command("pause");
  expect(toldTo(manx)).toContain("keep trying");
  await manx.command("game status");
  lift();
  await expectInStep(club);
  expectUnattributable(club);
});

test.each<[string, (club: Club, isShut: boolean) => void]>([
  ["locked", ({ discord, channel }, locked) => discord.setThread(channel, { locked })],
  [
    "hidden",
    ({ discord, channel }, isShut) => discord.deny(channel, isShut ? ["ViewChannel"] : []),
  ],
])("in a %s thread the pauser is told, and the notice is a plain post later", async (_, shut) => {
  const club = await atLastBid({ inThread: true });
  const manx = club.players[2];
  shut(club, true);
  await manx.command("pause");
  expect(toldTo(manx)).toMatch(/saved.*Ask a moderator/);
  shut(club, false);
  await manx.command("game status");
  await expectInStep(club);
  expectUnattributable(club);
});

test("where the bot may not post, the next move carries the notice and says that it means nothing", async () => {
  const club = await atLastBid();
  const [tabby, , manx] = club.players;
  club.discord.deny(club.channel, ["SendMessages"]);
  await manx.command("pause");
  expect(saying(club, PAUSED)).toEqual([]);
  await tabby.command("game status");
  await tabby.press("Resume", club.board);
  await expectInStep(club);
  const [notice] = saying(club, PAUSED);
  expect(notice.cause.userId).toBe(tabby.id);
  expect(notice.content).toContain("says nothing of who asked");
});
