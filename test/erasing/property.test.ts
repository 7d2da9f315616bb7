/** People play, speak, load packs, open sequels and erase themselves, often typing the same words. */

import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { chanceAt } from "../../src/engine/chance.ts";
import { goto } from "../../src/engine/controls.ts";
import { canonical } from "../../src/engine/json.ts";
import { ownerOf } from "../../src/engine/seats.ts";
import { mapText, userTextIn } from "../../src/engine/user-text.ts";
import { GAMES } from "../../src/games/catalog.ts";
import { atTable } from "../../src/table/core/model/effect.ts";
import { invoke } from "../../src/table/core/model/operation.ts";
import { STEP } from "../../src/table/core/model/step-ids.ts";
import { userTextOf } from "../../src/table/core/reducer/actions.ts";
import { entrySchema } from "../../src/table/core/reducer/desk-kinds.ts";
import { loadContext } from "../../src/table/core/request/context.ts";
import { handle } from "../../src/table/core/request/handle.ts";
import { logOf } from "../../src/table/core/storage/log.ts";
import { readTable } from "../../src/table/core/storage/tables.ts";
import { OPEN_LOBBY } from "../../src/table/features/lobby/opening.ts";
import { writePack } from "../../src/table/features/prep/pack-format.ts";
import { PREVIEW_PACK } from "../../src/table/features/prep/pack-screens.ts";
import { adventuresFor } from "../../src/table/features/prep/shelf.ts";
import { OPEN_SEQUEL } from "../../src/table/features/sequel/opening.ts";
import { SAY, WHISPER } from "../../src/table/features/speech/operations.ts";
import { recordOf } from "../../src/table/history/record.ts";
import { verify } from "../../src/table/history/verify.ts";
import { pressed } from "../support/anyone.ts";
import { runLength } from "../support/long-tests.ts";
import { seeds } from "../support/random-play.ts";
import { eraseAtOnce, newServices } from "../table/stored-match.ts";

/** Among them are a ready-made kitten's name, a Bruiser's, a random kitty's and a term of the rules. */
const COMMON = ["Climbing", "The attic", "Ramen", "Moxie", "Mochi", "shadow", "on"];
const PLAIN = COMMON.slice(0, 2);
const CHARACTER_KINDS = ["kitten", "kitty"];

class Club {
  readonly services = {
    ...newServices(),
    newSeed: () =>
      this.chance
        .below(2 ** 32)
        .toString(16)
        .padStart(64, "0"),
  };
  readonly seen = new Set();
  people = [1, 2, 3, 4].map((at) => this.person(at));
  count = 0;
  readonly game;
  readonly chance;

  constructor(game, seed) {
    this.game = game;
    this.chance = chanceAt(seed, 0);
    this.ask(this.people[0], invoke(OPEN_LOBBY, { game: game.id, text: this.own(this.people[0]) }));
  }

  person(number) {
    const place = { channelId: "club", guildId: "1", lacking: [], mayWrite: true, roles: [] };
    return {
      userId: `77${number}077`,
      name: `Human${number}x`,
      mark: `Zq${number}z`,
      moderator: false,
      ...place,
    };
  }

  get tables() {
    const { tables } = this.services.store;
    return tables.allKeys().map((key) => readTable(this.services, tables.byKey(key)));
  }

  get table() {
    return readTable(this.services, this.services.store.tables.latestIn("club"));
  }

  idOf({ userId }, table = this.table) {
    return table.members.find((member) => member.userId === userId)?.player;
  }

  get host() {
    return this.people.find((person) => this.idOf(person) === this.table.match.state.host);
  }

  own({ mark }) {
    return `${mark}${++this.count}`;
  }

  words(person) {
    return this.chance.below(2) ? this.chance.pick(COMMON) : this.own(person);
  }

  send(person, request) {
    const context = loadContext(this.services, person);
    const result = handle(context, { interactionId: `i${++this.count}`, ...request });
    return result;
  }

  ask(person, intent) {
    return this.send(person, { intent });
  }

  /** Presses on through a step. A filled-in box is often left as it is. */
  wander(person, step) {
    let result = this.ask(person, goto(step));
    for (let presses = 0; presses < 6 && result.kind !== "done"; presses++) {
      const press = pressed(result, this.chance);
      // Lines and veils are nobody's, and so are never erased.
      if (!press || [STEP.more, STEP.safety].includes(press.address.step)) return;
      for (const { key, kind, value, example } of result.form?.fields ?? []) {
        const isLeft =
          kind !== "text" || /^\d+$/.test(String(example)) || (value && this.chance.below(2));
        if (kind === "text" && isLeft && value) press.form.entries[key] = [value];
        else if (!isLeft) press.form.entries[key] = [this.words(person)];
      }
      result = this.send(person, press);
    }
  }

  /** One of our adventures, or the host's own rewriting of it. Its characters are gifts to whoever takes them. */
  loadPack(host) {
    const { game, chance } = this;
    const { entries } = chance.pick(adventuresFor(game)).read();
    const rewritten = entries.map((entry) =>
      mapText(entrySchema(game), entry, (text, _, [field]) => {
        if (CHARACTER_KINDS.includes(entry.kind)) return `Gift${++this.count}`;
        return chance.below(3) ? (field === "name" ? this.own(host) : this.words(host)) : text;
      }),
    );
    const bytes = Buffer.from(writePack({ game, entries: chance.below(3) ? rewritten : entries }));
    const [load] = this.ask(host, invoke(PREVIEW_PACK, { bytes })).screen.controls;
    if (load) this.send(host, { address: load.to, isPrivate: true });
  }

  turn() {
    const { chance, host, game } = this;
    const person = chance.pick(this.people);
    const { state, tableState } = this.table.match;
    const other = this.idOf(chance.pick(this.people)) ?? "p1";
    if (state.stage === "over")
      return this.ask(chance.below(3) && host ? host : person, invoke(OPEN_SEQUEL, undefined));
    if (!host) return this.ask(person, atTable({ type: "take-host" }));
    if (tableState.offer) return this.ask(person, atTable({ type: "take-host" }));

    const roll = chance.below(200);
    const gameSteps = (who) =>
      game.screens
        .steps(game.rules.view(state, this.idOf(who)), () => [])
        .filter((step) => !step.disabledReason);
    if (roll < 2) return this.ask(host, atTable({ type: "end-now" }));
    if (roll < 5) return this.loadPack(host);
    if (roll < 7) return this.wander(host, STEP.packs);
    if (roll < 11)
      return this.ask(host, atTable({ type: "offer-host", player: other, withDesk: roll < 10 }));
    if (roll < 13) return this.ask(person, atTable({ type: "leave" }));
    if (roll < 16) return this.wander(host, STEP.undo);
    if (roll < 22) return this.wander(person, chance.pick([STEP.addSeat, STEP.playAs]));
    if (roll < 32) return this.ask(person, invoke(SAY, { text: this.words(person) }));
    if (roll < 35)
      return this.ask(person, invoke(WHISPER, { to: other, text: this.words(person) }));
    if (roll < 60) return this.wander(host, chance.pick(["t.prep", "t.planned"]));
    if (roll < 100)
      return this.wander(person, chance.pick([{ id: STEP.next }, ...gameSteps(person)]).id);
    return this.wander(person, STEP.next);
  }

  /** The words of every character of everyone else, at every table. */
  sheetsBut(person) {
    return this.tables.map((table) => {
      const {
        game,
        match: { state },
      } = table;
      const all = [
        ...game.rules.characters(state),
        ...state.kept.map(({ character }) => character),
      ];
      const theirs = this.idOf(person, table);
      // A homebrew sheet's words are its writer's, whoever plays it.
      const own = Object.keys(game.sequel.characterText).filter(
        (field) => !game.sequel.copiedFields?.includes(field),
      );
      const fields = own.concat("attributes", "aClasses", "moves", "sheet");
      return all
        .filter(
          ({ player }) =>
            ownerOf(player) !== theirs &&
            this.people.some((each) => this.idOf(each, table) === ownerOf(player)),
        )
        .map((character) => canonical(fields.map((field) => character[field])))
        .sort();
    });
  }

  /** What one person has typed straight into play, with no form or menu to copy from. */
  typedBy(table, player) {
    return [...logOf(this.services, table)].flatMap(({ actor, action, position }) => {
      const isOwn = action.type === "play" && !action.prep && !action.writers && actor === player;
      return isOwn && !table.game.authorship.subjectOf(action.action, position)?.offersOld
        ? userTextOf(table.game, action)
        : [];
    });
  }

  get everything() {
    const client = this.services.store.db.$client;
    const names = client
      .prepare("SELECT name FROM sqlite_schema WHERE type = 'table'")
      .pluck()
      .all();
    return JSON.stringify(names.map((name) => client.prepare(`SELECT * FROM "${name}"`).all()));
  }

  erase(where) {
    const person = this.chance.below(2)
      ? (this.host ?? this.people[0])
      : this.chance.pick(this.people);
    const tables = this.tables;
    const others = this.people.filter((each) => each !== person);
    const typed = (who) => tables.map((table) => this.typedBy(table, this.idOf(who, table)));
    const shipped = () =>
      tables.map((table) =>
        [...logOf(this.services, table)]
          .flatMap(({ action }) => userTextOf(table.game, action))
          .filter((text) => text.length > 60 && SHIPPED.has(text)),
      );
    const sheets = this.sheetsBut(person);
    const before = { others: others.map(typed), shipped: shipped() };
    if (
      tables.some((table) =>
        table.members.every(({ userId }) => !userId || userId === person.userId),
      )
    )
      return;

    eraseAtOnce(this.services, person.userId);
    expect(this.sheetsBut(person), where).toEqual(sheets);
    expect({ others: others.map(typed), shipped: shipped() }, where).toEqual(before);
    expect(
      typed(person)
        .flat()
        .filter((text) => PLAIN.includes(text)),
      where,
    ).toEqual([]);
    const { everything } = this;
    for (const trace of [person.mark, person.name, person.userId]) {
      const at = everything.indexOf(trace);
      expect(at < 0 ? "" : everything.slice(Math.max(0, at - 400), at + 40), where).toBe("");
    }
    this.people = [...others, this.person(this.count)];
  }

  verifyAll(where) {
    this.ask({ ...this.people[0], moderator: true }, atTable({ type: "end-now" }));
    for (const table of this.tables) {
      const log = logOf(this.services, table);
      for (const { action } of log) this.seen.add(action.seat ? "an extra seat" : action.type);
      const whole = { ...table, settings: { ...table.settings, seedShown: true } };
      for (const reader of ["p1", "p2"]) {
        const [{ gzipped }] = recordOf(whole, log, reader, "record", 2 ** 26);
        expect(verify(JSON.parse(gunzipSync(gzipped).toString()), GAMES), where).toMatchObject({
          ok: true,
          notReplayed: undefined,
        });
      }
    }
  }
}

const SHIPPED = new Set(
  GAMES.flatMap((game) =>
    adventuresFor(game).flatMap((pack) =>
      pack.read().entries.flatMap((entry) => userTextIn(entrySchema(game), entry)),
    ),
  ),
);

test.each(GAMES)(
  "in $title, erasing takes all that is one person's, and nothing that is anyone else's",
  (game) => {
    const seen = new Set();
    for (const seed of seeds(runLength(2, 8), `erasing ${game.id}`)) {
      const club = new Club(game, seed);
      for (let round = 0; round < 3; round++) {
        for (let turn = 0; turn < 120; turn++) club.turn();
        club.erase(`${seed}, round ${round}`);
      }
      club.verifyAll(seed);
      for (const type of club.seen) seen.add(type);
    }
    const wanted = [
      "play",
      "prep",
      "sequel",
      "take-host",
      "erase",
      ...(game.seats.addLabel ? ["an extra seat"] : []),
    ];
    expect([...seen]).toEqual(expect.arrayContaining(wanted));
  },
);
