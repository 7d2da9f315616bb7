import type { z } from "zod";
import type { Chance } from "../../engine/chance.ts";
import type { Game, GameTypes } from "../../engine/game.ts";
import { copyOf } from "../../engine/json.ts";
import { type Markdown, md, nameOf } from "../../engine/text.ts";
import { forgetDeparted, playAround, setAway, skip } from "./absence.ts";
import { type Actor, TableAction } from "./actions.ts";
import {
  actingPlayer,
  announce,
  type ReducerContext,
  Refused,
  refuseWith,
  requireAuthority,
  ruleContext,
} from "./context.ts";
import { adjust, setHouseRule, type Undoable, undo } from "./corrections.ts";
import type { LoggedEvent } from "./events.ts";
import { addBoundary, pause, resume } from "./safety.ts";
import { ballot, handOver, kick, leave } from "./seating.ts";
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

export type Outcome =
  | {
      readonly ok: true;
      readonly match: Match;
      /** The action as it was understood, for the log. */
      readonly action: TableAction;
      readonly events: readonly LoggedEvent[];
    }
  | { readonly ok: false; readonly reason: Markdown; readonly refusal?: GameTypes["refusal"] };

/** The one reducer. It leaves the match that it is given untouched. */
export function reduce(game: Game, before: Match, attempt: Attempt): Outcome {
  const { actor, position, chance, now, version } = attempt;
  const match = copyOf(before);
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
  try {
    const action = parseAction(game, attempt.action);
    requireOpen(context, action);
    apply(context, action, attempt.undoable);
    forgetDeparted(context);
    if (action.type !== "undo" && !match.tableState.pause) playAround(context);
    return { ok: true, match, action, events: context.events };
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    return { ok: false, reason: error.reason, refusal: error.refusal };
  }
}

function parseAction(game: Game, raw: TableAction): TableAction {
  return raw.type === "play"
    ? { type: "play", action: parse(game.rules.action, raw.action) }
    : parse(TableAction, raw);
}

function parse<T>(schema: z.ZodType<T>, value: unknown): T {
  const result = schema.safeParse(value, { error: plainly });
  if (result.success) return result.data;
  return refuseWith(md`${result.error.issues[0]?.message} Change it and try again.`);
}

/** Words for a field that has no message of its own. */
function plainly(issue: z.core.$ZodRawIssue): string {
  const field = issue.path?.findLast((part) => typeof part === "string") ?? "That";
  if (issue.code === "too_small") return `“${field}” needs at least ${issue.minimum}.`;
  if (issue.code === "too_big") return `“${field}” takes at most ${issue.maximum}.`;
  return `“${field}” can't take that value.`;
}

function requireOpen({ game, match }: ReducerContext, { type }: TableAction): void {
  if (match.state.stage === "over" && type !== "undo") {
    refuseWith(
      md`This game is over. \`/game export\` keeps its story, and \`/game start\` opens another.`,
    );
  }
  if (match.tableState.pause && (type === "play" || type === "skip")) {
    refuseWith(
      md`Play is paused. It goes on when the ${game.hostTitle}, ${nameOf(match.state.host)}, resumes it.`,
    );
  }
}

function apply(context: ReducerContext, action: TableAction, undoable: Undoable | undefined): void {
  const { game, match } = context;
  switch (action.type) {
    case "open":
      if (context.position > 0) refuseWith(md`This table is already open.`);
      announce(context, { type: "opened", host: match.state.host });
      break;
    case "play":
      game.rules.act(match.state, action.action, ruleContext(context, actingPlayer(context)));
      break;
    case "leave":
      leave(context);
      break;
    case "kick":
      kick(context, action.player);
      break;
    case "hand-over":
      handOver(context, action.player);
      break;
    case "ballot":
      ballot(context, action.player);
      break;
    case "away":
      setAway(context, action.away);
      break;
    case "skip":
      skip(context, action.player);
      break;
    case "adjust":
      adjust(context, action.counter, action.value);
      break;
    case "house-rule":
      setHouseRule(context, action.rule, action.value);
      break;
    case "undo":
      undo(context, action.position, undoable);
      break;
    case "pause":
      pause(context);
      break;
    case "resume":
      resume(context);
      break;
    case "boundary":
      addBoundary(context, action);
      break;
    case "end-now":
      requireAuthority(context);
      match.state.stage = "over";
      announce(context, { type: "ended" });
      break;
  }
}
