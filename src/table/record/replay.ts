import { chanceAt, type Draw } from "../../engine/chance.ts";
import type { Game } from "../../engine/game.ts";
import { canBeUndone, type Undoable } from "../reducer/corrections.ts";
import { type Outcome, reduce } from "../reducer/reduce.ts";
import { type Match, openMatch } from "../reducer/state.ts";
import { actionLabel } from "../screens/news.ts";
import type { Entry } from "../storage/log.ts";

type Logged = Pick<Entry, "position" | "actor" | "moderator" | "action">;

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

  play({ position, actor, moderator, action }: Logged): Outcome & { draws: readonly Draw[] } {
    const chance = chanceAt(this.#seed, position);
    const outcome = reduce(this.#game, this.match, {
      actor: { player: actor, moderator },
      action,
      position,
      chance,
      undoable: this.#undoables.at(-1),
    });
    if (outcome.ok) {
      if (action.type === "undo") this.#undoables.pop();
      else if (canBeUndone(outcome.action, this.match, outcome.match)) {
        const deed = actionLabel(this.#game, outcome.action);
        this.#undoables.push({ position, actor, deed, before: this.match.state });
      }
      this.match = outcome.match;
    }
    return { ...outcome, draws: chance.draws };
  }
}
