import { expect, test } from "vitest";
import { buttonsOf } from "../../src/practice/loopback/index.ts";
import { openGame } from "../support/discord.ts";
import { cases } from "../support/long-tests.ts";
import { nextPicture, RESULTS } from "../support/results.ts";

const GREEN = 3;
const PATIENT = { bot: { pictureWaitMs: 20_000 } };

test.each(cases(RESULTS, 2))(
  "the result of $name is in the channel, with its picture, before Discord has answered anything",
  async ({ game, prepare }) => {
    const server = await openGame(game, PATIENT);
    const play = await prepare(server.players, server);
    server.discord.log.clear();
    const release = server.discord.faults.holdAnswers();
    const [shown, played] = [nextPicture(server), play()];
    const { id } = await shown;
    expect(server.discord.log.requests).toEqual([]);
    release();
    await played;
    expect(server.board.id).toBe(id);
  },
);

test.each([
  ["answer", /callback$/],
  ["result", /^POST \/channels/],
])("the caller's next panel ends up newest, and alone, when the %s is slow", async (_, route) => {
  const server = await openGame("gray-city");
  const [, calico] = server.players;
  server.discord.faults.slow({ route, ms: 80 });
  await calico.command("move", { goal: "Leap", dice: 3 });
  const seen = calico.person.sees(server.channel);
  expect(seen.filter(({ onlyFor, components }) => onlyFor && components.length > 0)).toEqual([
    seen.at(-1),
  ]);
});

test("a reply does not wait for a picture that is slow to draw, which follows it", async () => {
  const server = await openGame("magical-kitties", { bot: { pictureWaitMs: 0 } });
  const pictures = [];
  server.discord.watch(({ message }) => {
    if (!message.onlyFor && message.components.length > 0)
      pictures.push(message.attachments.length);
  });
  await server.players[1].command("roll", { attribute: "cute", difficulty: 4 });
  expect(pictures).toEqual([0, 1]);
});

test.each([
  { callLimit: 50, answer: "reply", calls: 1 },
  { callLimit: 0.2, answer: "deferUpdate", calls: 0 },
])(
  "with a limit of $callLimit calls a second, settling a move by buttons spends $calls",
  async ({ callLimit, answer, calls }) => {
    const server = await openGame("gray-city", { bot: { callLimit } });
    const [mc, calico] = server.players;
    await mc.command("scene start");
    // Its board is a plain post, for which the bot has no token.
    await calico.command("move", { goal: "Leap", dice: 3 });
    const { board, position } = server;
    server.discord.log.clear();
    await calico.does(calico.person.press(board, buttonsOf(board)[0]));
    expect(calico.last.kind).toBe(answer);
    await calico.press(buttonsOf(calico.screen).find(({ style }) => style === GREEN).label);
    expect(server.position).toBe(position + 1);
    expect(server.board.id).toBe(board.id);
    expect(server.discord.log.totals.global).toBe(calls);
  },
);
