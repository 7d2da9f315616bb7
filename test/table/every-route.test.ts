/** Anyone may try anything: typed commands, every button, menu and form, red ones and old ones too. */

import { expect, test } from "vitest";
import { chanceAt } from "../../src/engine/chance.ts";
import { goto } from "../../src/engine/controls.ts";
import { playersOf } from "../../src/engine/game.ts";
import { isExtraSeat, NO_HOST, ownerOf } from "../../src/engine/seats.ts";
import { STEP } from "../../src/table/core/model/step-ids.ts";
import { loadContext } from "../../src/table/core/request/context.ts";
import { handle } from "../../src/table/core/request/handle.ts";
import { latestEntries } from "../../src/table/core/storage/log.ts";
import { verify } from "../../src/table/history/verify.ts";
import { PEOPLE, pressed, typed } from "../support/anyone.ts";
import { EVERY_GAME } from "../support/games.ts";
import { cases, IS_LONG_RUN, runLength } from "../support/long-tests.ts";
import { playRandomly, seeds } from "../support/random-play.ts";
import { StoredMatch } from "./stored-match.ts";

const TABLE_STEPS = [
  STEP.accept,
  STEP.reclaim,
  STEP.handOver,
  STEP.ballot,
  STEP.undo,
  STEP.kick,
  STEP.me,
];

function charactersOf({ game, state }) {
  const all = [...game.rules.characters(state), ...state.kept.map(({ character }) => character)];
  return (player) => all.filter((character) => ownerOf(character.player) === player).length;
}

test.each(cases(EVERY_GAME, "laser-kittens"))(
  "in $title, only erasing destroys a character, and only accepting makes a host",
  (game) => {
    const seen = new Set();
    const seatSteps = game.seats.addLabel ? [STEP.addSeat, STEP.playAs] : [];
    for (const seed of seeds(runLength(1, 10), "routes")) {
      const table = new StoredMatch(game, seed);
      const chance = chanceAt(seed, 0);
      const services = { ...table.services, now: () => table.now };
      const place = { channelId: seed, guildId: "1", lacking: [] };
      const shown = new Map();
      playRandomly(game, { seed, people: 4, actions: 25 }, table);

      for (let turn = 0, person; turn < runLength(300, 1200); turn++) {
        if (!person || chance.below(4) === 0)
          person = chance.below(5)
            ? chance.pick(PEOPLE)
            : (PEOPLE[Number(table.state.host.slice(1)) - 1] ?? PEOPLE[1]);
        if (chance.below(40) === 0) table.now += 13 * 60 * 60 * 1000;
        const context = loadContext(services, { ...person, ...place });
        const request =
          (chance.below(8) && shown.has(person) && pressed(shown.get(person), chance)) ||
          (chance.below(2)
            ? typed(context, chance)
            : {
                intent: goto(
                  chance.pick([
                    STEP.next,
                    STEP.next,
                    STEP.more,
                    chance.pick(TABLE_STEPS),
                    ...seatSteps,
                  ]),
                ),
              });
        if (
          !request ||
          request.address?.step === STEP.delete ||
          request.address?.path.includes("erase")
        )
          continue;

        const before = {
          host: table.state.host,
          count: charactersOf(table),
          position: table.position,
        };
        shown.set(person, handle(context, { interactionId: `${seed} ${turn}`, ...request }));
        const count = charactersOf(table.reload());
        const [entry] = latestEntries(
          services,
          table.stored,
          table.stored.row.position - before.position - 1,
        );
        const where = `${seed}, turn ${turn}: ${JSON.stringify(entry?.action)}`;
        seen.add(entry?.action.type);
        if (isExtraSeat(entry?.action.seat ?? "")) seen.add("an extra seat");
        expect(playersOf(game, table.state).length, where).toBeLessThanOrEqual(game.seats.max);
        for (const { player } of table.stored.members)
          expect(count(player), where).toBeGreaterThanOrEqual(before.count(player));
        const { host, stage } = table.state;
        if (host !== before.host && host !== NO_HOST)
          expect([entry.action.type, entry.actor], where).toEqual(["take-host", host]);
        if (
          stage === "over" &&
          !(
            table.lastAction &&
            table.attempt(host, { type: "undo", position: table.lastAction.position }).ok
          )
        )
          break;
      }

      // Erasing takes that person's characters, and nobody else's.
      const [count, { host }] = [charactersOf(table), table.state];
      if (table.state.stage === "over") continue;
      table.table("p2", { type: "erase" });
      for (const { player } of table.stored.members)
        expect(charactersOf(table)(player)).toBe(player === "p2" ? 0 : count(player));
      expect([host, NO_HOST]).toContain(table.state.host);
      table.attempt("p7", { type: "end-now" }, true);
      expect(verify(table.record, EVERY_GAME)).toMatchObject({ ok: true, notReplayed: undefined });
    }
    // A short run may miss the rarer actions.
    if (!IS_LONG_RUN) return;
    expect(seen.has("an extra seat")).toBe(seatSteps.length > 0);
    expect([...seen]).toEqual(
      expect.arrayContaining(["play", "leave", "kick", "undo", "offer-host", "take-host", "vote"]),
    );
  },
);
