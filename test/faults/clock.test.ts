import { expect, test, vi } from "vitest";
import { atElection, expectInStep, saying } from "./support/scene.ts";

/** More than the 50 requests that the client allows itself before its second is over. */
const NOTICES = 26;

test("notices and DMs go on when the host's clock is set back an hour", async () => {
  const realNow = Date.now;
  const server = await atElection({ discord: { now: realNow } });
  const [tabby, , manx] = server.players;
  vi.spyOn(Date, "now").mockImplementation(() => realNow() - 60 * 60_000);
  server.now -= 60 * 60_000;
  for (let notice = 0; notice < NOTICES; notice++) {
    await manx.command("pause");
    await tabby.press("Resume", server.board);
  }
  await tabby.command("captain", { premise: "Snow in the garden" });
  expect(server.discord.log.totals.global).toBeGreaterThan(50);
  expect(server.logged.filter(({ level }) => level === "warn")).toEqual([]);
  expect(saying(server, "has paused")).toHaveLength(NOTICES);
  await expectInStep(server);
});
