import { describe, expect, test } from "vitest";
import { chanceAt } from "../../src/engine/chance.ts";
import { GAMES } from "../../src/games/catalog.ts";
import { createServices } from "../../src/table/core/model/services.ts";
import { FEATURES } from "../../src/table/index.ts";
import { openGame, startTestServer, type TestServerOptions } from "../support/discord.ts";
import { cases, longTest } from "../support/long-tests.ts";
import { answersFor, playAsNewcomers } from "../support/newcomer.ts";
import { eraseAtOnce } from "../table/stored-match.ts";
import {
  ANY_DELETE,
  atElection,
  expectInStep,
  expectNoMoreRequests,
  failures,
  NO_RETRY,
  saying,
} from "./support/scene.ts";

/** Discord doesn't say whether anyone has written, so each leaving replaces the lobby's message. */
async function inLobby(options: TestServerOptions = {}) {
  const server = await startTestServer({
    ...options,
    people: 4,
    discord: { lastMessageId: false },
  });
  await server.players[0].command("game start", { game: "laser-kittens" });
  for (const player of server.players) await player.command("join", { character: "random" });
  const leave = (seat: number) => server.players[seat].command("leave");
  return { server, leave };
}

describe("the message that a new one replaces", () => {
  test("is removed once Discord is back, however many have piled up", async () => {
    const { server, leave } = await inLobby(NO_RETRY);
    const lift = server.discord.faults.serverError({ route: ANY_DELETE });
    await leave(3);
    await leave(1);
    expect(saying(server, "opens a table")).toHaveLength(3);
    lift();
    await leave(2);
    expect(server.posts).toHaveLength(1);
    await expectInStep(server);
  });

  longTest("is removed after a restart", async () => {
    const { server, leave } = await inLobby(NO_RETRY);
    const lift = server.discord.faults.serverError({ route: ANY_DELETE });
    await leave(1);
    const { id } = server.board;
    lift();
    await server.restart();
    await expectInStep(server);
    expect(server.posts.map((each) => each.id)).toEqual([id]);
  });

  test.each(
    cases([
      [
        "its removal's answer is lost",
        ({ discord }) => discord.faults.serverError({ route: ANY_DELETE, after: true, times: 1 }),
      ],
      ["a moderator was quicker", ({ discord, board }) => discord.deleteMessage(board)],
    ]),
  )("is let go when %s", async (_, strike) => {
    const { server, leave } = await inLobby();
    strike(server);
    await leave(1);
    await expectInStep(server);
    await expectNoMoreRequests(server);
    expect(server.posts).toHaveLength(1);
    expect(failures(server).filter(({ code }) => code === 10008)).toHaveLength(1);
  });

  test("waits for the next news if Discord forbids its removal", async () => {
    const { server, leave } = await inLobby();
    const lift = server.discord.faults.refuse("missingAccess", { route: ANY_DELETE });
    await leave(1);
    await expectNoMoreRequests(server);
    lift();
    await leave(2);
    await expectInStep(server);
  });
});

test.each(cases(GAMES, "magical-kitties"))(
  "$title stays in step where Discord gives no last message",
  async ({ id }) => {
    const server = await openGame(id, { people: 4, discord: { lastMessageId: false } });
    const goal = server.position + 12;
    await playAsNewcomers(server, chanceAt(id, 0), () => server.position >= goal);
    await expectInStep(server);
  },
);

describe("a form whose panel has been removed under it", () => {
  async function withOpenForm() {
    const server = await atElection();
    const [tabby] = server.players;
    await (await tabby.command("sheet")).press("Describe my kitten");
    const { form } = tabby.last;
    // Her next panel takes the old one away.
    await tabby.command("hand");
    expect(server.discord.current(form.message)).toBeUndefined();
    return { server, tabby, form };
  }

  test("is saved once, and answered", async () => {
    const { server, tabby, form } = await withOpenForm();
    const { position } = server;
    await tabby.does(tabby.person.submit(form, answersFor(form, chanceAt("form", 0))));
    expect(tabby.last.kind).not.toBe("expired");
    expect(server.position).toBe(position + 1);
    await expectInStep(server);
  });

  test("is refused in a new message", async () => {
    const { server, tabby, form } = await withOpenForm();
    await server.players[2].command("pause");
    const { position } = server;
    await tabby.does(tabby.person.submit(form, answersFor(form, chanceAt("form", 0))));
    expect(tabby.reads).toContain("paused");
    expect(server.position).toBe(position);
  });
});

test("an erased person's DM is removed after a restart, and then forgotten", async () => {
  const server = await atElection(NO_RETRY);
  const manx = server.players[2];
  const lift = server.discord.faults.serverError({ route: ANY_DELETE });
  eraseAtOnce(createServices(server.bot.store, GAMES, FEATURES), manx.id);
  server.bot.runDueTasks();
  await server.bot.idle();
  expect(manx.dms).toHaveLength(1);
  expect(server.bot.store.outbox.deletions()).toHaveLength(1);

  lift();
  await server.restart();
  expect(manx.dms).toEqual([]);
  expect(server.bot.store.outbox.deletions()).toEqual([]);
  await expectInStep(server);
});
