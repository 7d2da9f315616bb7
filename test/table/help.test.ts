import { expect, test } from "vitest";
import { drafted, goto } from "../../src/engine/controls.ts";
import { goTo, stepsWithId } from "../../src/engine/follow.ts";
import { loadContext } from "../../src/table/core/request/context.ts";
import { stepFinder, stepsFor } from "../../src/table/core/request/steps.ts";
import { findTopics } from "../../src/table/features/help/screens.ts";
import { TABLE_TOPICS } from "../../src/table/features/help/topics.ts";
import { openGame, startTestServer } from "../support/discord.ts";
import { EVERY_GAME } from "../support/games.ts";
import { cases, runLength } from "../support/long-tests.ts";
import { labelsOf } from "../support/messages.ts";
import { checkEveryScreen, checkStop, playRandomly } from "../support/random-play.ts";
import { newServices, StoredMatch } from "./stored-match.ts";

const caller = (userId, channelId) => ({
  userId,
  name: "Cat",
  channelId,
  guildId: "1",
  moderator: false,
  lacking: [],
});

test("/help answers first with what this player can do now", async () => {
  const server = await openGame("laser-kittens");
  const [tabby, calico] = server.players;
  await calico.command("captain", { premise: "Snow!" });
  expect((await calico.command("help")).reads).toContain("waiting for you: **Bid**");
  expect(labelsOf(calico.screen)[0]).toBe("Bid");
  await tabby.press("Pass");
  expect((await tabby.command("help")).reads).toContain("waiting for Calico and Manx");
});

test("a topic is found by autocomplete or by typing, with our ruling marked, game or no game", async () => {
  const [tabby] = (await startTestServer()).players;
  expect((await tabby.command("help")).reads).toMatch(/\/game start[\s\S]*unofficial/);
  const [{ value }] = await tabby.suggestions("help", "topic", "forced");
  expect((await tabby.command("help", { topic: value })).reads).toMatch(
    /fourth card[\s\S]*Our ruling/,
  );
  expect((await tabby.command("help", { topic: "Forced Lasers" })).reads).toContain("fourth card");
  expect((await tabby.command("help", { topic: "xyzzy" })).reads).toContain("nothing on");
});

test.each([
  ["es-ES", "forzados", "Láseres forzados"],
  ["fr", "forces", "Lasers forcés"],
  ["de", "erzwungene", "Erzwungene Laser"],
  ["pt-BR", "forçados", "Lasers forçados"],
])("in %s, the word “%s” finds its topic, and so does the English", async (locale, word, title) => {
  const [tabby] = (await startTestServer()).players;
  tabby.person.user.locale = locale;
  for (const topic of [word, "forced"]) {
    const [first] = await tabby.suggestions("help", "topic", topic);
    expect(first).toMatchObject({
      name: expect.stringContaining(title),
      value: "lk.forced-lasers",
    });
    expect((await tabby.command("help", { topic })).reads).toContain(title);
  }
});

test("every topic has a key of its own, and opens within Discord's limits", () => {
  const destination = loadContext(newServices(), caller("1", "2"));
  const topics = findTopics(destination, "");
  expect(new Set(topics.map(({ value }) => value)).size).toBe(
    TABLE_TOPICS.length + EVERY_GAME.flatMap(({ help = [] }) => help).length,
  );
  const steps = stepsFor(destination);
  for (const { value, label } of topics) {
    const found = goTo(steps, goto("t.help", drafted(value)));
    expect(String(label)).toContain(String(found.stop.page.title));
    checkStop(found, steps);
  }
});

test.each(cases(EVERY_GAME, "laser-kittens"))(
  "throughout $title, a step is found just as it is listed",
  (game) => {
    const table = new StoredMatch(game, "finding");
    const gist = ({ id, prompt, label, disabledReason }) => ({ id, prompt, label, disabledReason });
    const after = () => {
      for (const userId of ["101", "102", "999"]) {
        const context = loadContext(table.services, caller(userId, "finding"));
        const [all, finder] = [stepsFor(context), stepFinder(context)];
        const ids = [...new Set(all.map(({ id }) => id))];
        const found = (steps) => ids.flatMap((id) => stepsWithId(steps, id).map(gist));
        expect(found(finder)).toEqual(found(all));
      }
    };
    playRandomly(game, { seed: "finding", people: 3, actions: 30, after }, table);
  },
);

test.each(cases(EVERY_GAME, "magical-kitties"))(
  "throughout $title, the table's own screens fit Discord for host and player",
  (game) => {
    const table = new StoredMatch(game, "screens");
    let screens = 0;
    const after = () => {
      if (table.position % 15 !== 0) return;
      const steps = (userId) => stepsFor(loadContext(table.services, caller(userId, "screens")));
      const withTableSteps = { game, view: () => table.view(), steps };
      for (const userId of ["101", "102"]) screens += checkEveryScreen(withTableSteps, userId, 2);
    };
    playRandomly(
      game,
      { seed: "screens", people: 5, actions: runLength(45, 120), avoid: ["last-call"], after },
      table,
    );
    expect(screens).toBeGreaterThan(runLength(75, 200));
  },
);
