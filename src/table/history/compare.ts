/** Holds a record's events against those that replaying it gives. */
import type { Game } from "../../engine/game.ts";
import { canonical } from "../../engine/json.ts";
import { mapText } from "../../engine/user-text.ts";
import { userTextOf } from "../core/reducer/actions.ts";
import { eventsSchema, type LoggedEvent } from "../core/reducer/events.ts";
import type { StoredEntry } from "../core/storage/upgrade-entry.ts";

export class EventComparer {
  readonly #game: Game;
  /** What the players have typed so far. Any other free text is stock text of ours. */
  readonly #typed = new Set<string>();
  /** How the record words each stock text. */
  readonly #wording = new Map<string, string>();

  constructor(game: Game) {
    this.#game = game;
  }

  /** Whether an entry's events are those replayed. Give it each entry in turn. */
  agrees({ rules, action, events }: StoredEntry, replayed: readonly LoggedEvent[]): boolean {
    for (const text of userTextOf(this.#game, action)) this.#typed.add(text);
    if (canonical(events) === canonical(replayed)) return true;
    if (!eventsSchema(this.#game).safeParse(events).success) return false;
    if (rules >= 2) {
      const isAlike = (event: LoggedEvent, at: number): boolean => this.#isAlike(events[at], event);
      return events.length === replayed.length && replayed.every(isAlike);
    }
    // Today's rules may tell more of an action under rules 1 than was told then.
    let matched = 0;
    for (const event of replayed) {
      const recorded = events[matched];
      if (this.#isAlike(recorded, withFieldsOf(recorded, event))) matched++;
    }
    return matched === events.length;
  }

  #isAlike(recorded: LoggedEvent | undefined, replayed: LoggedEvent): boolean {
    if (!recorded) return false;
    const [theirs, ours] = [this.#split(recorded), this.#split(replayed)];
    if (theirs.shape !== ours.shape) return false;
    return ours.texts.every((text, at) => {
      const worded = theirs.texts[at] ?? "";
      if (this.#typed.has(text)) return text === worded;
      if (!this.#wording.has(text)) this.#wording.set(text, worded);
      return this.#wording.get(text) === worded;
    });
  }

  #split(event: LoggedEvent): { shape: string; texts: string[] } {
    const texts: string[] = [];
    const sorted: unknown = JSON.parse(canonical([event]));
    const blanked = mapText(eventsSchema(this.#game), sorted, (text) => {
      texts.push(text);
      return "…";
    });
    return { shape: JSON.stringify(blanked), texts };
  }
}

/** `value` without the fields that `model` lacks. */
function withFieldsOf<T>(model: unknown, value: T): T {
  if (!model || !value || typeof model !== "object" || typeof value !== "object") return value;
  const part = (key: string | number): unknown => Object(model)[key];
  if (Array.isArray(value)) return value.map((item, at) => withFieldsOf(part(at), item)) as T;
  return Object.fromEntries(
    Object.entries(value).flatMap(([key, item]) =>
      part(key) === undefined && key !== "to" ? [] : [[key, withFieldsOf(part(key), item)]],
    ),
  ) as T;
}
