/** Plans a game's log and state without one person's words and name. It only reads. */

import { deflateSync } from "node:zlib";
import * as z from "zod";
import { RULES_VERSION } from "../../engine/game.ts";
import { canonical, isSameJson, tryParseJson } from "../../engine/json.ts";
import { ENGLISH } from "../../engine/language.ts";
import { folded } from "../../engine/names.ts";
import { type BaseState, Character, ownerOf, type PlayerId } from "../../engine/seats.ts";
import { mapText, userTextIn } from "../../engine/user-text.ts";
import type { EntryRow } from "../../store/log.ts";
import type { TableRow } from "../../store/tables.ts";
import type { SavedJob } from "../core/model/job.ts";
import type { Services } from "../core/model/services.ts";
import type { Table } from "../core/model/table.ts";
import { prepOf, type TableAction } from "../core/reducer/actions.ts";
import { eventsSchema, type LoggedEvent } from "../core/reducer/events.ts";
import { type Entry, type Log, logOf } from "../core/storage/log.ts";
import { NameEraser } from "../core/storage/mentions.ts";
import { readTableIfSound, salvageTable } from "../core/storage/tables.ts";
import { Authors } from "./authors.ts";
import { Replacements } from "./replacements.ts";
import { Replay } from "./replay.ts";

/** Whose words go, and the lines that mentioned them. Someone who was only mentioned is no `player`. */
export type Erased = Pick<SavedJob<"erase-words">, "player" | "mentions">;

/** A game without one person's words, as plain data that the worker can hand over. */
export interface ErasurePlan {
  /** It fits the table only while this is its latest entry. */
  readonly position: number;
  readonly state: string;
  /** Only for a table that could not be read, and that replaying its log has mended. */
  readonly tableState?: string;
  /** The log still replays, so its record can be verified in full. */
  readonly replays: boolean;
  /** The entries that change, in slices. They are compressed, so that saving them all is quick. */
  readonly patches: readonly Uint8Array[];
  /** What becomes of each text that is theirs alone. */
  readonly words: ReadonlyMap<string, string>;
  /** The same for the names that they gave to others than their own characters. */
  readonly names: ReadonlyMap<string, string>;
  /** What becomes of the latest public events that change, by their canonical form. */
  readonly events: ReadonlyMap<string, LoggedEvent>;
  /** As `NameEraser.changed`. */
  readonly lines: ReadonlyMap<string, string>;
}

export type PatchedEntry = Pick<EntryRow, "position" | "action" | "events">;

const PATCH = { entries: 200, bytes: 2 ** 18 } as const;
/** More than a board and its backlog hold. */
const MOST_EVENTS = 1000;
/** No placeholder is longer. */
const LONGEST_NAME = 100;

/** Plans an erasure. It gives nothing if the game holds nothing of theirs, and needs no mending. */
export function planErasure(
  services: Services,
  row: TableRow,
  erased: Erased,
): ErasurePlan | undefined {
  const sound = readTableIfSound(services, row);
  const table = sound ?? salvageTable(services, row);
  const stored = sound?.match.state;
  const redactor = (sparesStock: boolean): Redactor =>
    new Redactor(table, logOf(services, table), erased, sparesStock);
  const first = redactor(false);
  if (sound && first.isNeedless) return undefined;
  // A typed name that is also one of ours may have kept chance from picking it for someone else.
  const outcome =
    first.byReplaying(stored) ?? redactor(true).byReplaying(stored) ?? first.byMatching(stored);
  return { position: row.position, ...outcome };
}

const JSON_STRING = /"(?:[^"\\]|\\.)*"(:)?/g;

function shapeOf(state: BaseState): string {
  return canonical(state).replace(JSON_STRING, (json, isKey?: string) => (isKey ? json : '""'));
}

type Outcome = Omit<ErasurePlan, "position">;

class Redactor {
  readonly isNeedless: boolean;
  readonly #table: Table;
  readonly #log: Log;
  readonly #player: PlayerId | undefined;
  readonly #sparesStock: boolean;
  readonly #replacer: Replacements;
  readonly #nameEraser: NameEraser;
  /** Texts that go, and which nobody else has written too. */
  readonly #theirsAlone = new Set<string>();
  readonly #words = new Map<string, string>();
  readonly #names = new Map<string, string>();
  readonly #replacements = new Set<string>();

  constructor(table: Table, log: Log, { player, mentions }: Erased, sparesStock: boolean) {
    this.#sparesStock = sparesStock;
    const { game, match } = table;
    this.#table = table;
    this.#log = log;
    this.#player = player;

    const authors = new Authors(table);
    const finder = new NameEraser(mentions, ENGLISH);
    const kept = new Set<string>();
    const short = new Set<string>();
    let isDamaged = false;
    for (const entry of log) {
      isDamaged ||= entry.action.type === "damaged";
      authors.read(entry, (text, { writer, isOnSheet, isStock }) => {
        const goes = writer === player || (!isOnSheet && finder.erase(text) !== text);
        (goes ? this.#theirsAlone : kept).add(text);
        if (isStock) kept.add(text);
        if (text.length <= LONGEST_NAME) short.add(folded(text));
        return text;
      });
    }
    this.isNeedless = this.#theirsAlone.size === 0 && !(isDamaged && player);
    const sheets = [
      ...game.rules.characters(match.state),
      ...match.state.kept.map((it) => it.character),
    ];
    const ownFields = Object.entries(game.sequel?.characterText ?? Character.shape).filter(
      ([field]) => !game.sequel?.copiedFields?.includes(field),
    );
    const onSheets = userTextIn(
      z.array(z.object(Object.fromEntries(ownFields))),
      sheets.filter((sheet) => ownerOf(sheet.player) !== player),
    );
    for (const text of [...kept, ...onSheets]) this.#theirsAlone.delete(text);
    this.#replacer = new Replacements(game, authors.language, short);
    this.#nameEraser = new NameEraser(mentions, authors.language);
  }

  /**
   * Plays the game again as if they had written each placeholder, so that only what came from their
   * words changes. It gives nothing if the game would go differently, as it may under newer rules.
   */
  byReplaying(stored: BaseState | undefined): Outcome | undefined {
    const { game, row } = this.#table;
    const replay = new Replay(game, row.seed);
    const patches = new Patches();
    for (const { entry, action } of this.#actions()) {
      const outcome = entry.rules <= RULES_VERSION && replay.play({ ...entry, action });
      if (!outcome || !isSameJson(outcome.draws, entry.draws)) return undefined;
      patches.add(entry, { action, events: outcome.events });
    }
    const { state, tableState } = replay.match;
    if (!stored)
      return {
        ...this.#outcome(patches, JSON.stringify(state), true),
        tableState: JSON.stringify(tableState),
      };

    if (shapeOf(state) !== shapeOf(stored)) return undefined;
    const texts = new Map<string, string>();
    mapText(game.rules.state, state, (text, _, path) => {
      texts.set(path.join(), text);
      return text;
    });
    // Our own texts may have been reworded since, and stay as they are.
    const merged = mapText(game.rules.state, stored, (text, _, path) => {
      const now = texts.get(path.join()) ?? "";
      return this.#replacements.has(now) ? now : text;
    });
    return this.#outcome(patches, JSON.stringify(merged), true);
  }

  /**
   * Erases without a replay. Their actions change as in one; anywhere else, only a text that is
   * theirs alone can be told.
   */
  byMatching(stored: BaseState | undefined): Outcome {
    const { game, row } = this.#table;
    const patches = new Patches();
    const without = (text: string): string => this.#words.get(text) ?? text;
    for (const { entry, action, changed } of this.#actions()) {
      const events = mapText(
        eventsSchema(game),
        entry.events,
        (text) => changed.get(text) ?? without(text),
      );
      patches.add(entry, { action, events });
    }
    const state = stored
      ? JSON.stringify(mapText(game.rules.state, stored, without))
      : row.state.replace(JSON_STRING, (json, isKey?: string) => {
          const text = isKey ? undefined : tryParseJson(z.string(), json);
          return text === undefined ? json : JSON.stringify(without(text));
        });
    return this.#outcome(patches, state, false);
  }

  /** Each entry, with its action as it will be and the texts that change in it. */
  *#actions(): Generator<{ entry: Entry; action: TableAction; changed: Map<string, string> }> {
    const authors = new Authors(this.#table);
    for (const entry of this.#log) {
      const changed = new Map<string, string>();
      const touched = new Set<number>();
      const action = authors.read(entry, (text, source, mark, path) => {
        const isTheirs = source.writer === this.#player;
        if (isTheirs ? source.isStock && this.#sparesStock : source.isOnSheet) return text;
        const now = isTheirs
          ? this.#replacer.of(entry.action, text, source, mark, path)
          : this.#nameEraser.erase(text, mark.limit);
        if (now === text) return text;
        changed.set(text, now);
        this.#replacements.add(now);
        if (this.#theirsAlone.has(text) && !this.#words.get(text)) this.#words.set(text, now);
        if (!source.isOnSheet && path.at(-1) === "name") this.#names.set(text, now);
        if (isTheirs && path[0] === "prep") touched.add(Number(path[2]));
        return now;
      });
      const prep = prepOf(action);
      if (prep?.type === "put")
        for (const [nth, each] of prep.entries.entries()) if (touched.has(nth)) each.erased = true;
      yield { entry, action, changed };
    }
  }

  #outcome(patches: Patches, state: string, replays: boolean): Outcome {
    const lines = this.#nameEraser.changed;
    return { state, replays, words: this.#words, names: this.#names, lines, ...patches.finish() };
  }
}

/** Gathers the entries that change. */
class Patches {
  readonly #patches: Uint8Array[] = [];
  readonly #events = new Map<string, LoggedEvent>();
  #slice: PatchedEntry[] = [];
  #bytes = 0;

  /**
   * Adds an entry if it has changed. A damaged row is always written over, since nobody can tell
   * whose words it holds.
   */
  add(before: Entry, { action, events }: Pick<Entry, "action" | "events">): void {
    const isSame = isSameJson([action, events], [before.action, before.events]);
    if (isSame && action.type !== "damaged") return;
    const patched = {
      position: before.position,
      action: JSON.stringify(action),
      events: JSON.stringify(events),
    };
    this.#slice.push(patched);
    this.#bytes += patched.action.length + patched.events.length;
    if (this.#slice.length >= PATCH.entries || this.#bytes >= PATCH.bytes) this.#cut();

    if (events.length !== before.events.length) return;
    for (const [at, event] of events.entries())
      this.#events.set(canonical(before.events[at]), event);
    for (const key of this.#events.keys())
      if (this.#events.size > MOST_EVENTS) this.#events.delete(key);
      else break;
  }

  finish(): Pick<ErasurePlan, "patches" | "events"> {
    if (this.#slice.length > 0) this.#cut();
    return { patches: this.#patches, events: this.#events };
  }

  #cut(): void {
    this.#patches.push(new Uint8Array(deflateSync(JSON.stringify(this.#slice))));
    this.#slice = [];
    this.#bytes = 0;
  }
}
