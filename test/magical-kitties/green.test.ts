/** A table that has not read the rules, and presses green. */

import { expect, test } from "vitest";
import { chanceAt, seedHash } from "../../src/engine/chance.ts";
import { PSEUDO } from "../../src/engine/language.ts";
import { magicalKitties } from "../../src/games/magical-kitties/index.ts";
import { sheetOf } from "../../src/games/magical-kitties/rules/kitties.ts";
import { GameRecord } from "../../src/table/history/record-format.ts";
import { verify } from "../../src/table/history/verify.ts";
import { openGame, startTestServer } from "../support/discord.ts";
import { countTaps, eventsSoFar, greensOf, makeUpOwn, playByGreen } from "../support/green.ts";
import { labelsOf, wordsOf } from "../support/messages.ts";
import { eraseAtOnce, StoredMatch } from "../table/stored-match.ts";
import { gm, inLobby, mochi, pickle } from "./table.ts";

const GAME = "magical-kitties";
const greens = (player) => greensOf(player.panel).map(({ label }) => label);
const tap = (player, label) => player.press(label, player.panel);

async function playedByGreen(seed, people) {
  const server = await startTestServer({ people, bot: { newSeed: () => seedHash(seed) } });
  await server.players[0].command("game start", { game: GAME });
  await makeUpOwn(server);
  const count = countTaps(server);
  await playByGreen(server, chanceAt(seed, 0));
  const events = eventsSoFar(server);
  const told = (type) => events.filter((event) => event.type === type);
  return { server, count, events, told };
}

test.each([
  ["mittens", 2],
  ["saucer", 4],
  ["whisker", 5],
])(
  "green plays a whole episode, and ends the game (%s, %i people)",
  async (seed, people) => {
    const { server, count, events, told } = await playedByGreen(seed, people);
    const types = events.map(({ type }) => type);
    expect(types).toEqual(
      expect.arrayContaining(["called", "rerolled", "foe-added", "foe-owie", "owie", "experience"]),
    );
    expect(told("resolved").some(({ successes }) => successes < 2)).toBe(true);
    expect(types.slice(-3)).toEqual(["episode-ended", "experience", "finished"]);
    expect([told("joined").length, told("scene-ended").length]).toEqual([people - 1, 3]);
    for (const scene of types.join(" ").split("scene-opened").slice(1))
      expect(scene).toContain("rolled");
    expect(count.demands).toBe(0);
    expect(server.state.stage).toBe("over");
  },
  60_000,
);

test("green plays to the end in another language, and the record replays", async () => {
  const server = await startTestServer({ locale: PSEUDO });
  const [host] = server.players;
  await host.command("game start", { game: GAME });
  await playByGreen(server, chanceAt("abroad", 0));
  const files = (await host.command("game export")).last.messages().flatMap((it) => it.attachments);
  const { id } = files.find(({ filename }) => filename.endsWith(".json"));
  const record = GameRecord.parse(
    JSON.parse(Buffer.from(server.discord.uploads.get(id)).toString()),
  );
  expect(verify(record, [magicalKitties])).toMatchObject({ ok: true, notReplayed: undefined });
}, 60_000);

test("a newcomer reaches a first roll in three taps from Begin, and learns how long a story runs", async () => {
  const server = await startTestServer({ people: 2 });
  const [gm, calico] = server.players;
  await gm.command("game start", { game: GAME });
  expect(wordsOf(server.board)).toContain("about 3 scenes");
  await gm.press("Join", server.board);
  await (await calico.press("Join", server.board)).press("Surprise me");
  const count = countTaps(server);
  await tap(gm, "Begin");
  expect(wordsOf(gm.panel)).toContain("scene 1 of about 3");
  await tap(gm, "Ask for Cute");
  await tap(calico, /^Roll Cute/);
  expect(count).toEqual({ taps: 3, demands: 0 });
  expect(server.said).toContain("→ **");
});

test("a check for three kitties takes one tap for each decision, and no trip to the board", async () => {
  const server = await openGame(GAME, { people: 4 });
  const [gm, ...players] = server.players;
  const [{ position }, count] = [server, countTaps(server)];
  await tap(gm, "Ask for Cunning");
  for (const player of players) await tap(player, /^Roll Cunning/);
  while (server.waitingFor.length > 0) {
    const [player] = server.waitingFor;
    await tap(player, greens(player)[0]);
  }
  expect(count).toEqual({ taps: server.position - position, demands: 0 });
  expect(eventsSoFar(server).filter(({ type }) => type === "resolved")).toHaveLength(3);
  expect(greens(gm)).toEqual(["End scene"]);
});

test("two rolls at once each keep their outcome under their own dice", async () => {
  const server = await openGame(GAME);
  const [gm, ...players] = server.players;
  const kitties = () => server.state.kitties;
  // One die can only fail, or succeed with a complication.
  for (const [at, player] of players.entries()) {
    const [attribute] = Object.entries(kitties()[at].attributes).find(([, dice]) => dice === 1);
    await player.command("roll", { attribute, difficulty: 6 });
  }
  for (const [at, player] of players.entries())
    if (kitties()[at].check.awaits === "reroll") await tap(player, /^Reroll/);
  for (const _ of players) await tap(gm, "An Owie");

  const names = kitties().map(({ name }) => name);
  for (const [at, name] of names.entries()) {
    const [message, ...others] = server.posts.filter(({ content }) =>
      content.includes(`**${name}** rolls`),
    );
    expect(others).toEqual([]);
    expect(message.content).toContain(`**${name}** gets an Owie`);
    expect(message.content).not.toContain(`**${names[1 - at]}**`);
  }
  expect(server.said).toContain("spends a Treat to reroll");
});

test("More holds at most 12 entries for the GM and 10 for a player, however much waits", async () => {
  const server = await openGame(GAME, { people: 5 });
  const [gm, ...players] = server.players;
  for (const player of players) {
    await (await (await player.command("kitty")).press("Numbers")).fill({ limit: ["3"] });
    await player.command("roll", { attribute: "cute", difficulty: 6 });
    if (labelsOf(player.panel ?? server.board).includes("Keep it")) await tap(player, "Keep it");
  }
  const entries = async (player) => labelsOf((await player.press("More", server.board)).screen);
  expect((await entries(gm)).length).toBeLessThanOrEqual(12 - 2);
  for (const player of players) expect((await entries(player)).length).toBeLessThanOrEqual(10 - 1);
});

test("/foe list tells the GM alone that a foe waits off stage", async () => {
  const server = await openGame(GAME);
  const [gm, calico] = server.players;
  const before = (await calico.command("foe list")).reads;
  await gm.command("foe add", { name: "Troll", hidden: true });
  const { reads } = await gm.command("foe list");
  expect(reads).toContain("Off stage, for you alone: 1 foe");
  expect(reads).not.toContain("none");
  expect((await calico.command("foe list")).reads).toBe(before);
});

test("Bring one over starts with the kitty that was itself played last, and shows the GM its sheet", async () => {
  const server = await startTestServer();
  const [gm, calico, manx] = server.players;
  const [stale, fresh] = [0, 1].map(() => server.discord.addChannel(server.guild));
  for (const [name, channel] of Object.entries({ Stale: stale, Fresh: fresh })) {
    await gm.command("game start", { game: GAME }, channel);
    await calico.command("join", { name }, channel);
    await manx.command("join", { character: "random" }, channel);
    await gm.command("game begin", {}, channel);
    await calico.command("roll", { attribute: "cute" }, channel);
    await server.wait(1);
  }
  await manx.command("roll", { attribute: "cute" }, stale);

  await gm.command("game start", { game: GAME });
  await makeUpOwn(server);
  await gm.press("Join", server.board);
  await (await calico.command("kitty")).press("Bring one over");
  expect(calico.reads).toMatch(/1\. \*\*Fresh.*2\. \*\*Stale/s);
  await calico.choose(/Fresh/);
  expect(wordsOf(gm.panel)).toMatch(/^Fresh.*Can it stay\?.*Talents/s);
  await (await tap(gm, "Refuse it")).press("Refuse it");
  expect(server.state.kitties).toEqual([]);
  expect(labelsOf((await calico.command("join")).screen)).not.toContain("Play Fresh again");

  await (await gm.command("undo")).press("Take it back");
  expect([server.state.kitties.map(({ name }) => name), server.state.kept]).toEqual([
    ["Fresh"],
    [],
  ]);
  await gm.press("It can stay");
  expect(greens(gm)).toEqual(["Begin"]);
});

test("an offered Flaw and a refused kitty are erased with their player", () => {
  const table = new StoredMatch(magicalKitties, "erasure");
  const sheet = { ...sheetOf(inLobby().kitty(mochi)), name: "Zebedee", flaw: "Hoards thimbles" };
  table
    .act(mochi, { type: "bring", sheet })
    .act(pickle, { type: "join" })
    .act(gm, { type: "start-episode" });
  table.act(mochi, { type: "roll", attribute: "fierce" });
  if (table.state.kitties[0].check.awaits === "reroll") table.act(mochi, { type: "keep" });
  table.act(mochi, { type: "offer-flaw" }).act(gm, { type: "review", player: mochi, stays: false });
  expect(JSON.stringify(table.documents())).toMatch(/Zebedee.*Hoards thimbles/s);
  eraseAtOnce(table.services, "102");
  table.reload().table(gm, { type: "end-now" });
  expect(JSON.stringify([table.documents(), table.state])).not.toMatch(/Zebedee|thimbles/);
});
