/** In whose voice a person's own words are told: their character's, or the narrator's while they run the scene. */

import type { CastMember } from "../../../../engine/cast.ts";
import { NARRATOR, narratorIn } from "../../../../engine/cast.ts";
import { castOf } from "../../../../engine/game.ts";
import type { Language } from "../../../../engine/language.ts";
import { byName, folded, namedInShort } from "../../../../engine/names.ts";
import type { PlayerId } from "../../../../engine/seats.ts";
import { GUIDE, isExtraSeat, ownerOf } from "../../../../engine/seats.ts";
import type { Beat } from "../../../../engine/story.ts";
import type { Table } from "../../../core/model/table.ts";
import type { TableAction } from "../../../core/reducer/actions.ts";
import type { TableEvent } from "../../../core/reducer/events.ts";
import { FIRST_HOST } from "../../../core/reducer/state.ts";
import type { Log } from "../../../core/storage/log.ts";
import { undoneIn } from "../../../core/storage/log.ts";
import { beatsOf, leaverIn } from "./beats.ts";

/** A moment of a game, by its log's position or by the clock. */
export type Moment = { readonly position: number } | { readonly at: number };

interface Change<T> {
  readonly position: number;
  readonly at: number;
  readonly value: T;
}

/** A person's line, as the book signs it. The narrator's has no name. */
export interface Speaker {
  readonly author: PlayerId;
  readonly name: string | undefined;
  readonly castId: string;
}

/** How many of some changes, which are in order, had been made by a moment. */
function madeBy(changes: readonly Change<unknown>[], moment: Moment): number {
  let [low, high] = [0, changes.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    const { position = 0, at = 0 } = changes[middle] ?? {};
    if ("position" in moment ? position <= moment.position : at <= moment.at) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** It is made in one pass over a log. From a log's last stretch alone, it takes what came before to be as it is now. */
export class Speakers {
  /** When the story began to be told. What is written before that is the lobby's talk. */
  readonly startAt: number;
  readonly #cast: readonly CastMember[];
  readonly #runners: Change<PlayerId | null>[] = [];
  readonly #firstRunner: PlayerId | null;
  /** When each person first played a character. */
  readonly #arrivals = new Map<PlayerId, Change<true>[]>();
  /** Each person's characters, by name, as they left play. */
  readonly #departures = new Map<PlayerId, Change<string>[]>();
  readonly #isWhole: boolean;

  constructor(table: Table, log: Log) {
    const {
      game,
      match: { state },
    } = table;
    const { seats, screens, rules } = game;
    const [undone, [first]] = [undoneIn(log), log];
    this.#cast = castOf(game, state, undefined);
    this.#isWhole = first?.position === 0;
    let startAt = this.#isWhole ? undefined : Number.NEGATIVE_INFINITY;
    for (const { position, at, actor, action, events } of log) {
      if (undone.has(position)) continue;
      const isHosting = !seats.hostPlays && actor === (this.#runners.at(-1)?.value ?? FIRST_HOST);
      if (actor && isPlaying(action) && !isHosting && !this.#arrivals.has(actor))
        this.#arrivals.set(actor, [{ position, at, value: true }]);
      if (startAt === undefined && beatsOf(table, events).some(isTelling)) startAt = at;
      const retired = state.kept.filter(({ id, retired }) => retired && id === position);
      for (const { character } of retired)
        this.#depart(character.player, { position, at, value: character.name });
      for (const { by, event } of events) {
        const leaver = by === "table" && leaverIn(event);
        if (leaver) this.#depart(leaver.player, { position, at, value: leaver.character });
        const host = by === "table" && !seats.hostPlays ? runnerAfter(event) : undefined;
        const value = by === "game" ? screens.sceneRunnerAfter?.(event) : host;
        if (value !== undefined) this.#runners.push({ position, at, value });
      }
    }
    this.startAt = startAt ?? Number.POSITIVE_INFINITY;
    const now =
      screens.sceneRunner?.(rules.view(state, undefined)) ?? (seats.hostPlays ? null : state.host);
    const atFirst = seats.hostPlays ? null : FIRST_HOST;
    this.#firstRunner = this.#runners.length > 0 ? atFirst : now;
  }

  /** A person's voice at a moment. An onlooker has none. */
  of(author: PlayerId, moment: Moment): Speaker | undefined {
    if (this.#runnerAt(moment) === author) return { author, name: undefined, castId: NARRATOR.id };
    if (this.#isWhole && madeBy(this.#arrivals.get(author) ?? [], moment) === 0) return undefined;
    const own = this.#cast.filter(({ player }) => player && ownerOf(player) === author);
    const departures = this.#departures.get(author) ?? [];
    const nextToLeave = departures[madeBy(departures, moment)]?.value;
    const first = own
      .filter(({ role }) => role === "playing")
      .sort((a, b) => a.id.localeCompare(b.id))[0];
    // Someone with several seats speaks as their first, whichever of the others comes and goes.
    const leaver = own.find(({ name }) => name === nextToLeave);
    const member = first && leaver && isExtraSeat(leaver.player ?? "") ? first : (leaver ?? first);
    return member && { author, name: member.name, castId: member.id };
  }

  /** The voice that a proxied line's name stands for. Whoever runs the scene speaks for all but the players' characters. */
  named(name: string, moment: Moment, language: Language): Speaker | undefined {
    const cast = [...this.#cast, narratorIn(language)];
    // PluralKit puts a system's tag after the name.
    const member =
      namedInShort(cast, name, byName) ??
      cast.find((each) => folded(name).startsWith(`${folded(each.name)} `));
    const author = member && (member.player ? ownerOf(member.player) : this.#runnerAt(moment));
    if (!author) return undefined;
    return {
      author,
      name: member.role === "narrator" ? undefined : member.name,
      castId: member.id,
    };
  }

  #runnerAt(moment: Moment): PlayerId | null {
    const change = this.#runners[madeBy(this.#runners, moment) - 1];
    return change ? change.value : this.#firstRunner;
  }

  #depart(seat: PlayerId, change: Change<string>): void {
    const earlier = this.#departures.get(ownerOf(seat));
    if (earlier) earlier.push(change);
    else this.#departures.set(ownerOf(seat), [change]);
  }
}

function runnerAfter(event: TableEvent): PlayerId | undefined {
  if (event.type === "guided") return GUIDE;
  return event.type === "handed-over" && !event.isGuided ? event.player : undefined;
}

export function isPlaying({ type }: TableAction): boolean {
  return type === "play" || type === "return" || type === "take-over";
}

function isTelling(beat: Beat): boolean {
  return beat.kind === "heading" || (beat.kind === "prose" && !beat.isPassing);
}
