import { expect, test } from "vitest";
import { Company } from "../../src/practice/autoplay/company.ts";
import { Club } from "../../src/practice/server/club.ts";
import { openClub } from "../support/discord.ts";

test("a seat whose joining is cut short by the visitor's is in the game before it begins", async () => {
  const table = await openClub({ people: 0 });
  const { discord } = table;
  const club = new Club(discord);
  const [tabby, , , tuxedo] = club.seats;
  table.channel = await club.start(tabby, "gray-city", false);
  const unwatch = discord.watch(({ message }) => {
    if (message.onlyFor !== tuxedo.id) return;
    unwatch();
    tabby.command(table.channel, "join", { character: "random" });
  });

  const parts = { club, paceMs: 0, random: () => 0 };
  const company = new Company(parts, table.channel, new AbortController().signal);
  for (let move = 0; move < 20 && table.state.stage === "lobby"; move++) {
    await company.play([{ seat: tabby, activeAt: 0, busy: false }]);
  }
  expect(table.state.stage).toBe("playing");
  expect(table.state.cats).toHaveLength(3);
});
