import { expect, test } from "vitest";
import { ChannelAutoplay } from "../../src/practice/autoplay/channel-autoplay.ts";
import { PracticeGuild } from "../../src/practice/server/guild.ts";
import { openClub } from "../support/discord.ts";

test("a seat whose joining is cut short by the visitor's is in the game before it begins", async () => {
  const table = await openClub({ people: 0 });
  const { discord } = table;
  const guild = new PracticeGuild(discord);
  const [tabby, , , tuxedo] = guild.seats;
  table.channel = await guild.start(tabby, "gray-city", false);
  const unwatch = discord.watch(({ message }) => {
    if (message.onlyFor !== tuxedo.id) return;
    unwatch();
    tabby.command(table.channel, "join", { character: "random" });
  });

  const options = { guild, paceMs: 0, random: () => 0 };
  const autoplay = new ChannelAutoplay(options, table.channel, new AbortController().signal);
  for (let move = 0; move < 20 && table.state.stage === "lobby"; move++) {
    await autoplay.play([{ seat: tabby, activeAt: 0, busy: false }]);
  }
  expect(table.state.stage).toBe("playing");
  expect(table.state.cats).toHaveLength(3);
});
