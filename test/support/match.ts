import { chanceAt, chanceFrom } from "../../src/engine/chance.ts";
import { goto } from "../../src/engine/controls.ts";
import { goTo } from "../../src/engine/follow.ts";
import { type Game, type GameTypes, RULES_VERSION } from "../../src/engine/game.ts";
import { withNames } from "../../src/engine/text.ts";
import { newsOf } from "../../src/table/core/board/news.ts";
import { dueSteps, NO_OTHER_TABLES } from "../../src/table/core/reducer/absence.ts";
import type { TableAction } from "../../src/table/core/reducer/actions.ts";
import { Refused } from "../../src/table/core/reducer/context.ts";
import type { LoggedEvent } from "../../src/table/core/reducer/events.ts";
import { reduce } from "../../src/table/core/reducer/reduce.ts";
import { type Match, openMatch, participants } from "../../src/table/core/reducer/state.ts";

/** Text as a player reads it, with each person called by their id. */
export function read(text) {
  return withNames(text.english ?? text, (player) => player);
}

/** A game with no Discord and no database. Its host is `p1`. */
export class TestMatch<T extends GameTypes> {
  readonly game: Game<T>;
  readonly seed: string;
  match: Match;
  /** The rules under which actions are applied. A lower number plays as a replay of them does. */
  version = RULES_VERSION;
  position = 0;
  now = Date.UTC(2030, 0, 1);
  /** What the last accepted action told. */
  logged: readonly LoggedEvent[] = [];
  #rigged: number[] = [];

  constructor(game: Game<T>, seed = "test") {
    this.game = game;
    this.seed = seed;
    this.match = openMatch(game);
    // The games' own tests seat latecomers without the table's say.
    this.match.tableState.door = "anyone";
  }

  /** A test may change this directly, to set a scene. */
  get state(): T["state"] {
    return this.match.state;
  }

  /** The next draws come out as given, each counting from 0. */
  rig(...results: number[]) {
    this.#rigged.push(...results);
    return this;
  }

  rigDice(...pips: number[]) {
    return this.rig(...pips.map((face) => face - 1));
  }

  /** Applies an action, or throws `Refused`. */
  apply(actor, action: TableAction) {
    const position = this.position + 1;
    const seeded = chanceAt(this.seed, position);
    const chance = chanceFrom((outcomes) => this.#rigged.shift() ?? seeded.below(outcomes), []);
    const attempt = { actor, action, position, chance, now: this.now, version: this.version };
    const { match, events } = reduce(this.game, this.match, attempt);
    Object.assign(this, { match, logged: events, position });
  }

  attempt(player, action: TableAction, moderator = false) {
    try {
      this.apply({ player, moderator }, action);
      return { ok: true };
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      return { ok: false, reason: error.reason, refusal: error.refusal };
    }
  }

  /** The host offers the table with their preparation, and the player accepts. */
  handOver(player, withDesk = true) {
    return this.table(this.state.host, { type: "offer-host", player, withDesk }).table(player, {
      type: "take-host",
    });
  }

  /** An action that any table has, such as a kick. It must be accepted. */
  table(player, action: TableAction, moderator = false) {
    const outcome = this.attempt(player, action, moderator);
    if (!outcome.ok)
      throw new Error(`${player} ${JSON.stringify(action)}: ${read(outcome.reason)}`);
    return this;
  }

  /** An action of the game's own. It must be accepted. */
  act(player, action: T["action"]) {
    return this.table(player, { type: "play", action });
  }

  /** Why an action is refused: the game's own reason, or else the words. It must be refused. */
  refusal(player, action: T["action"]) {
    const outcome = this.attempt(player, { type: "play", action });
    if (outcome.ok) throw new Error(`${player} ${JSON.stringify(action)} was accepted`);
    return outcome.refusal?.why ?? read(outcome.reason);
  }

  view(player?): T["view"] {
    return this.game.rules.view(this.state, player);
  }

  steps(player) {
    return this.game.screens.steps(this.view(player), NO_OTHER_TABLES);
  }

  /** The ids of the steps that a player may take. */
  offered(player) {
    return this.steps(player).flatMap(({ id, disabledReason }) => (disabledReason ? [] : [id]));
  }

  /** Where a player comes to by pressing along a path. */
  open(player, step: string, ...path: string[]) {
    return goTo(this.steps(player), goto(step, ...path))?.stop;
  }

  get waitingFor() {
    return participants(this.game, this.state).filter(
      (player) => dueSteps(this.game, this.state, player).length > 0,
    );
  }

  get events(): T["event"][] {
    return this.logged.flatMap((each) => (each.by === "game" ? [each.event] : []));
  }

  /** What the last action told a viewer, or the whole channel, in words. */
  news(viewer?) {
    const heard = this.logged.filter(({ to }) => to === undefined || to === viewer);
    return heard.map((each) => read(newsOf(this.game, each).text)).join("\n");
  }
}
