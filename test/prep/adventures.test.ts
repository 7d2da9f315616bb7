/** Every adventure, played by people who press only green. */

import { describe, expect, test } from "vitest";
import { chanceAt } from "../../src/engine/chance.ts";
import { playersOf } from "../../src/engine/game.ts";
import { GAMES } from "../../src/games/catalog.ts";
import { verify } from "../../src/table/history/verify.ts";
import { exported } from "../book/files.ts";
import { startTestServer } from "../support/discord.ts";
import { playByGreen } from "../support/green.ts";
import { cases, IS_LONG_RUN } from "../support/long-tests.ts";
import { GreenTable } from "./green-table.ts";
import { ADVENTURES } from "./support.ts";

/** What is told only if the finale is won, and only if it is lost. */
const OUTCOMES = {
  "the-inspection": ["Ticks", "Crosses"],
  "the-last-tram": ["All change", "The tram goes through"],
  overdue: ["Endings saved", "Fallen shelves"],
  "the-marrow-that-walked": ["Duchess calms down", "Tent pegs pulled"],
  "the-sock-tide": ["The new nest", "The water"],
};
const SEATS = { "laser-kittens": [3, 5], "gray-city": [2, 5], "magical-kitties": [1, 8] };
const MOST_GAMES = 40;

describe.each(ADVENTURES)("$value", ({ game, value, read }) => {
  const { entries } = read();
  const named = (name) => entries.find((entry) => entry.name === name);

  test.each(cases(SEATS[game.id]))(
    "is won and lost by %i, who meet all that is on their path",
    (players) => {
      const seen = new Set();
      for (let round = 0; round < (IS_LONG_RUN ? MOST_GAMES : 1) && seen.size < 2; round++) {
        const table = new GreenTable(game, `${value} ${players} ${round}`).load(entries);
        table.play(players + Number(!game.seats.hostPlays));
        const texts = table.told.flatMap(({ type, text }) => (type === "revealed" ? text : []));
        const path = entries.filter(({ kind, text }) => kind === "scene" && texts.includes(text));
        const met = table.desk.flatMap(({ shown, entry }) => (shown ? entry.name : []));

        expect(playersOf(game, table.state)).toHaveLength(players);
        expect([texts[0], texts.at(-1)]).toEqual(
          ["hook", "ending"].map((kind) => entries.find((it) => it.kind === kind).text),
        );
        expect(path.length).toBeGreaterThanOrEqual(4);
        expect(met).toEqual(expect.arrayContaining(path.flatMap(({ brings = [] }) => brings)));
        const outcomes = OUTCOMES[value].filter((name) => texts.includes(named(name).text));
        expect(outcomes).toHaveLength(1);
        seen.add(outcomes[0]);
        const record = JSON.parse(table.documents(undefined, "p2")[1].text);
        expect(verify(record, GAMES)).toMatchObject({ ok: true, notReplayed: undefined });
      }
      expect(seen.size).toBe(IS_LONG_RUN ? 2 : 1);
    },
    300_000,
  );
});

test.each(cases(GAMES, "magical-kitties"))(
  "a new host of $title is led to an adventure and through it, in Discord",
  async (game) => {
    const server = await startTestServer();
    const [host] = server.players;
    await host.command("game start", { game: game.id });
    await playByGreen(server, chanceAt(game.id, 0), 2000);
    const { md } = await exported(server, host);
    const { entries } = ADVENTURES.map(({ read }) => read()).find(({ entries: [hook] }) =>
      md.includes(hook.name),
    );
    expect(md).toContain(entries.find(({ kind }) => kind === "ending").name);
    expect(md.indexOf(entries[0].text.slice(0, 25))).toBeLessThan(md.indexOf("Scene 1"));
    for (const { secret } of entries)
      if (secret) expect(server.said + md).not.toContain(secret.slice(0, 40));
  },
  120_000,
);
