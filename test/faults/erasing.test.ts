import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { openGame, type Player, type TestServer } from "../support/discord.ts";
import { drained, POST, saying } from "./support/scene.ts";

const GOAL = "Leap the canal";

/** The leaver asks to be erased, and only later does the bot hear the answers that are held. */
async function erasing(server: TestServer, { person }: Player, release: () => void) {
  let outcome = await person.command(server.channel, "preferences");
  for (const label of ["Erase my data", "Erase it all"])
    outcome = await person.press(outcome.messages().at(-1), label);
  // Time for an erasure that did not wait to finish.
  await sleep(300);
  release();
  await drained(server);
}

async function erasingDuringRoll(leaver: number) {
  const server = await openGame("gray-city", { people: 4 });
  const { discord, channel, players } = server;
  // The opening's news is posted first, and the roll second.
  let posts = 0;
  const when = ({ route }) => route === POST && ++posts === 2;
  const release = discord.faults.holdAnswers({ when });
  await players[1].person.command(channel, "move", { goal: GOAL, dice: 3 });
  await discord.until(() => server.said.includes(GOAL));
  await erasing(server, players[leaver], release);
  return server;
}

test("news that is on its way while someone else is erased stays in the channel", async () => {
  const server = await erasingDuringRoll(2);
  expect(saying(server, GOAL)).toHaveLength(1);
});

test("the leaver's own such news stays too, without their words", async () => {
  const server = await erasingDuringRoll(1);
  const { outbox, tables } = server.bot.store;
  const noted = outbox.posts(tables.latestIn(server.channel.id).key);
  expect(saying(server, "Stakes 3 dice")).toHaveLength(1);
  expect(server.said + JSON.stringify(noted)).not.toContain(GOAL);
});

test("a recap that is on its way does not write the leaver's words back", async () => {
  const server = await openGame("gray-city");
  const { discord, channel, players, bot } = server;
  const [mc, calico] = players;
  await mc.command("scene start", { title: "A purple zeppelin" });
  const release = discord.faults.holdAnswers({ channel, times: 1 });
  await calico.person.command(channel, "game status");
  await discord.until(() => server.board.content.includes("The story so far"));
  await erasing(server, mc, release);
  const noted = bot.store.outbox.post(bot.store.tables.latestIn(channel.id).key, "board");
  expect(server.board.content + noted).not.toContain("zeppelin");
});
