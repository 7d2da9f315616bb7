import type { Chance } from "../../../engine/chance.ts";
import type { Game } from "../../../engine/game.ts";
import { copyOf, frozen } from "../../../engine/json.ts";
import { hostOf } from "../../../engine/seats.ts";
import { md, nameOf } from "../../../engine/text.ts";
import { type Actor, prepOf, type TableAction } from "./actions.ts";
import { playTurn } from "./apply.ts";
import { GAME_OVER, type ReducerContext, refuseWith } from "./context.ts";
import type { Undoable } from "./corrections.ts";
import type { LoggedEvent } from "./events.ts";
import { OLDER_RULES } from "./older-rules.ts";
import { parseAction } from "./parse-action.ts";
import type { Match } from "./state.ts";

export interface Attempt {
  readonly actor: Actor;
  readonly action: TableAction;
  readonly position: number;
  readonly chance: Chance;
  readonly now: number;
  /** The rules that it is played under. */
  readonly version: number;
  /** Needed only for an undo. */
  readonly undoable?: Undoable | undefined;
}

/** An accepted action, as it was understood, and what came of it. */
export interface Transition {
  readonly actor: Actor;
  readonly action: TableAction;
  readonly match: Match;
  readonly events: readonly LoggedEvent[];
}

/** Plays one action on a copy of the match, or throws `Refused`. */
export function reduce(game: Game, before: Match, attempt: Attempt): Transition {
  const { actor, position, chance, now, version } = attempt;
  const match = copyToPlayOn(before);
  const context: ReducerContext = {
    game,
    match,
    actor,
    position,
    chance,
    now,
    version,

    events: [],
  };
  const action = parseAction(game, attempt.action);
  requireOpen(context, action);
  (OLDER_RULES[version] ?? playTurn)(context, { before, action, undoable: attempt.undoable });
  return { actor, match, action, events: context.events };
}

/** The kept characters pile up, so they are shared rather than copied. */
function copyToPlayOn({ tableState, state }: Match): Match {
  const copy: Match = copyOf({ tableState, state: { ...state, kept: [] } });
  copy.state.kept = frozen(state.kept);
  return copy;
}

function requireOpen({ game, match }: ReducerContext, action: TableAction): void {
  const { type } = action;
  if (match.state.stage === "over" && !["undo", "erase", "restore", "reopen"].includes(type))
    refuseWith(GAME_OVER);
  const isPlay =
    ["play", "skip", "return", "add-stand-in", "take-over", "oracle", "twist"].includes(type) ||
    ["reveal", "tell"].includes(prepOf(action)?.type ?? "");
  if (!isPlay) return;
  if (match.tableState.vacancy)
    refuseWith(
      md`Play waits until someone is the ${game.hostTitle}. \`/game status\` offers the post.`,
    );
  if (match.tableState.pause) {
    refuseWith(
      md`Play is paused. It goes on when the ${game.hostTitle}, ${nameOf(hostOf(match.state))}, resumes it.`,
    );
  }
}
