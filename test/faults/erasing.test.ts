import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { openGame } from "../support/discord.ts";
import { drained, POST, saying } from "./support/scene.ts";

const GOAL = "Leap the canal";

/** The second player rolls, and the bot hears that the roll was posted only after an erasure is asked for. */
async function erasingDuringRoll(leaver: number) {
  const server = await openGame("gray-city", { people: 4 });
  const { discord, channel, players } = server;
  // The opening's news is posted first, and the roll second.
  let posts = 0;
  const when = ({ route }) => route === POST && ++posts === 2;
  const release = discord.faults.holdAnswers({ when });
  await players[1].person.command(channel, "move", { goal: GOAL, dice: 3 });
  await discord.until(() => server.said.includes(GOAL));
  const { person } = players[leaver];
  let outcome = await person.command(channel, "preferences");
  for (const label of ["Erase my data", "Erase it all"])
    outcome = await person.press(outcome.messages().at(-1), label);
  // Time for an erasure that did not wait to finish.
  await sleep(300);
  release();
  await drained(server);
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
