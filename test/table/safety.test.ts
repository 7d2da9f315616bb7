import { expect, test } from "vitest";
import { menusOf } from "../../src/practice/loopback/index.ts";
import { inElection } from "../laser-kittens/table.ts";
import { labelsOf, openGame, wordsOf } from "../support/discord.ts";
import { EVERY_GAME } from "../support/games.ts";
import { read } from "../support/match.ts";

test.each(EVERY_GAME)(
  "in $title, nothing shown, stored or logged says who paused",
  async ({ id }) => {
    const server = await openGame(id);
    const [tabby, , manx] = server.players;
    const [posts, logged, position] = [server.posts.length, server.logged.length, server.position];
    await manx.command("pause", { veil: "Fleas" });
    await (await (await manx.press("More", server.board)).press("Pause, lines and veils")).press(
      "Pause play",
    );

    const notices = server.posts.slice(posts);
    expect(notices.map(wordsOf)).toEqual([
      expect.stringContaining("Fleas"),
      expect.stringContaining("Someone has paused play"),
    ]);
    expect(notices.map(({ cause }) => cause)).toEqual([undefined, undefined]);
    expect(server.waitingFor).toEqual([tabby]);
    const traces = JSON.stringify([
      notices,
      server.logged.slice(logged),
      server.bot.store.log.since(1, position + 1),
    ]);
    expect(traces).not.toMatch(new RegExp(`${manx.id}|Manx|p3`));
  },
);

test("a pause pings the host alike whether or not the host paused", async () => {
  const server = await openGame("laser-kittens");
  const [tabby] = server.players;
  await server.lookAway();
  await tabby.command("pause");
  expect(server.board.pinged).toEqual([tabby.id]);
});

test("a pause stops play until the host resumes it, and is for those at the table", async () => {
  const server = await openGame("laser-kittens");
  const [tabby, calico, manx] = server.players;
  expect((await server.addPlayer("Stray").command("pause")).reads).toContain(
    "Only those at the table",
  );
  await manx.command("pause");
  expect(labelsOf(server.board)).toEqual(["My next step", "Lines and veils", "More"]);
  expect((await calico.command("captain", { premise: "Snow!" })).reads).toContain("Play is paused");
  expect((await calico.press("My next step")).reads).toContain("waiting for Tabby");
  await tabby.press("Resume");
  await calico.press("Pass");
  expect(server.state.phase.passed).toEqual(["p2"]);
});

test("lines and veils are kept in a list that anyone can read", async () => {
  const server = await openGame("laser-kittens");
  const [tabby, calico] = server.players;
  await calico.command("pause", { line: "Harm to animals" });
  await (await calico.press("Add a veil")).fill({ text: "The vet" });
  await (await tabby.press("More")).press("Pause, lines and veils");
  expect(tabby.reads).toMatch(/Lines.*\n• Harm to animals\nVeils.*\n• The vet/);
});
test("nobody is skipped during a pause", () => {
  const table = inElection().table("p2", { type: "pause" });
  expect(read(table.attempt("p1", { type: "skip", player: "p2" }).reason)).toContain("paused");
  expect(
    table.table("p1", { type: "resume" }).attempt("p1", { type: "skip", player: "p2" }).ok,
  ).toBe(true);
});

test("only the host removes a line, by name, and anyone puts it back unnamed", async () => {
  const server = await openGame("laser-kittens");
  const [tabby, calico, manx] = server.players;
  const { store } = server.bot;
  const lines = () => JSON.parse(store.tables.byKey(1).tableState).boundaries;
  await calico.command("pause", { line: "Spiders" });
  expect(menusOf(calico.screen)).toEqual([]);

  await (await tabby.press("More")).press("Pause, lines and veils");
  await (await tabby.choose("Spiders")).press("Remove it");
  expect(lines()).toEqual([]);
  expect(wordsOf(server.board)).toContain("Tabby removes a line: **Spiders**");

  await (await (await manx.press("More")).press("Pause, lines and veils")).choose("Spiders");
  expect(lines()).toEqual([{ kind: "line", text: "Spiders" }]);
  expect(wordsOf(server.board)).toContain("Someone draws a line");
  expect([server.board.cause, store.log.at(1, server.position).actor]).toEqual([undefined, null]);
});
