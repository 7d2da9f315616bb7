import { chanceAt } from "../../engine/chance.ts";
import type { Game } from "../../engine/game.ts";
import { actionId } from "../reducer/actions.ts";
import { canBeUndone, type Undoable } from "../reducer/corrections.ts";
import { reduce } from "../reducer/reduce.ts";
import { type Match, openMatch } from "../reducer/state.ts";
import type { Entry } from "../storage/log.ts";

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

  /** It gives nothing if the rules refuse the action. */
  play(logged: Logged): Pick<Entry, "events" | "draws"> | undefined {
    const { position, at, rules, actor, moderator, action } = logged;
    const chance = chanceAt(this.#seed, position);
    const outcome = reduce(this.#game, this.match, {
      ...{ action, position, chance, version: rules, now: at },
      actor: { player: actor, moderator },
      undoable: this.#undoables.at(-1),
    });
    if (!outcome.ok) return undefined;
    if (action.type === "undo") this.#undoables.pop();
    else if (canBeUndone(outcome.action, this.match, outcome.match))
      this.#undoables.push({ position, actor, action: actionId(action), before: this.match.state });
    this.match = outcome.match;
    return { events: outcome.events, draws: chance.draws };
  }
}
