import { chanceAt } from "../../engine/chance.ts";
import type { Game } from "../../engine/game.ts";
import { Refused } from "../core/reducer/context.ts";
import { UNDO_DEPTH, type Undoable, undoableOf } from "../core/reducer/corrections.ts";
import { undoEffectUnder } from "../core/reducer/older-rules.ts";
import { reduce, type Transition } from "../core/reducer/reduce.ts";
import { type Match, openMatch } from "../core/reducer/state.ts";
import type { Entry } from "../core/storage/log.ts";

type Logged = Pick<Entry, "position" | "at" | "rules" | "actor" | "moderator" | "action">;

/** A game played again from its seed, one logged action at a time. */
export class Replay {
  match: Match;
  readonly #game: Game;
  readonly #seed: string;
  readonly #undoables: Undoable[] = [];

  constructor(game: Game, seed: string) {
    this.#game = game;
    this.#seed = seed;
    this.match = openMatch(game);
  }

  /** Plays the next entry. It gives nothing if the rules refuse the action. */
  play(logged: Logged): Pick<Entry, "events" | "draws"> | undefined {
    const { position, at, rules, actor, moderator, action } = logged;
    const chance = chanceAt(this.#seed, position, this.match.tableState.salt);
    const attempt = { action, position, chance, version: rules, now: at };
    let transition: Transition;
    try {
      transition = reduce(this.#game, this.match, {
        ...attempt,
        actor: { player: actor, moderator },
        undoable: this.#undoables.at(-1),
      });
    } catch (error) {
      if (error instanceof Refused) return undefined;
      throw error;
    }
    const effect = undoEffectUnder(rules, this.match, transition);
    if (effect === "pop") this.#undoables.pop();
    if (effect === "clear") this.#undoables.length = 0;
    if (effect === "push") this.#undoables.push(undoableOf(logged, this.match.state));
    if (this.#undoables.length > UNDO_DEPTH) this.#undoables.shift();
    this.match = transition.match;
    return { events: transition.events, draws: chance.draws };
  }
}
