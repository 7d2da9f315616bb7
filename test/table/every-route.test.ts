/** Anyone may try anything: typed commands, every button, menu and form, red ones and old ones too. */

import { expect, test } from "vitest";
import { chanceAt } from "../../src/engine/chance.ts";
import { chosen, goto } from "../../src/engine/controls.ts";
import { playersOf } from "../../src/engine/game.ts";
import { NO_HOST, ownerOf } from "../../src/engine/seats.ts";
import { verify } from "../../src/table/record/verify.ts";
import { loadContext, resolvePlayerId } from "../../src/table/request/context.ts";
import { handle } from "../../src/table/request/handle.ts";
import { STEP } from "../../src/table/screens/ids.ts";
import { entriesOf } from "../../src/table/storage/log.ts";
import { CATALOG, EVERY_GAME } from "../support/games.ts";
import { IS_LONG_RUN, runLength } from "../support/long-tests.ts";
import { fill, playRandomly, seeds, someOf } from "../support/random-play.ts";
import { StoredMatch } from "./stored-match.ts";

const OPTION = { subcommand: 1, text: 3, integer: 4, boolean: 5, user: 6 };
const TABLE_STEPS = [
  STEP.accept,
  STEP.reclaim,
  STEP.handOver,
  STEP.ballot,
  STEP.undo,
  STEP.kick,
  STEP.me,
];
/** Two of them have Manage Channels, and the last three start as onlookers. */
const PEOPLE = [1, 2, 3, 4, 5, 6, 7].map((seat) => ({
  userId: `10${seat}`,
  name: `Cat ${seat}`,
  moderator: seat === 3 || seat === 7,
}));

/** A command with options at random, its text taken from what it suggests. */
function typed(context, chance) {
  const { game } = context.participant;
  const command = chance.pick(
    CATALOG.commands.filter(
      (each) => (each.game?.id ?? game.id) === game.id && each.definition.toJSON().type !== 3,
    ),
  );
  const { options = [] } = command.definition.toJSON();
  const sub = options[0]?.type === OPTION.subcommand ? chance.pick(options) : undefined;
  const values = {};
  for (const option of sub ? (sub.options ?? []) : options) {
    if (!option.required && chance.below(2)) continue;
    const offered =
      option.choices ??
      command.suggest?.(context, { option: option.name, typed: "", languages: [] }) ??
      [];
    values[option.name] = {
      [OPTION.text]: () =>
        offered.length > 0 ? chance.pick(offered).value : `Words ${chance.below(99)}`,
      [OPTION.integer]: () => (option.min_value ?? 0) + chance.below(4),
      [OPTION.boolean]: () => chance.below(option.name === "now" ? 20 : 2) === 0,
      [OPTION.user]: () => resolvePlayerId(context.participant, chance.pick(PEOPLE)),
    }[option.type]?.();
  }
  const value = (name) => values[name];
  const given = new Proxy(
    { subcommand: sub?.name, text: value, integer: value, boolean: value, player: value },
    { get: (known, key) => (key in known ? known[key] : value) },
  );
  return sub?.name === "start" && !command.game && "game" in values
    ? undefined
    : { intent: command.run(context, given) };
}

/** A use of one control of what someone was last shown. */
function pressed(result, chance) {
  if (result.kind === "form") {
    const { to, fields, basis } = result.form;
    const entries = Object.fromEntries(fields.map((field) => [field.key, fill(field, chance)]));
    return { address: to, form: { entries, basis }, isPrivate: true };
  }
  const controls = result.screen?.controls.filter(({ disabled }) => !disabled) ?? [];
  if (controls.length === 0) return undefined;
  const { to, ...control } = chance.below(2) ? controls[0] : chance.pick(controls);
  const last =
    control.kind === "menu"
      ? [chosen(to.path.at(-1), ...someOf(control, chance))]
      : to.path.slice(-1);
  return { address: { ...to, path: [...to.path.slice(0, -1), ...last] }, isPrivate: true };
}

function charactersOf({ game, state }) {
  const all = [...game.rules.characters(state), ...state.kept.map(({ character }) => character)];
  return (player) => all.filter((character) => ownerOf(character.player) === player).length;
}

test.each(EVERY_GAME)(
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

      for (let turn = 0, person; turn < runLength(500, 1200); turn++) {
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
        const [entry] = entriesOf(services, table.stored, before.position + 1);
        const where = `${seed}, turn ${turn}: ${JSON.stringify(entry?.action)}`;
        seen.add(entry?.action.type);
        if (entry?.action.seat) seen.add("an extra seat");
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
