import type { z } from "zod";
import type { Chance } from "../../engine/chance.ts";
import { copyOf } from "../../engine/copy.ts";
import type { Game, Terms } from "../../engine/game.ts";
import { type Markdown, md, nameOf } from "../../engine/text.ts";
import { forgetDeparted, playAround, setAway, skip } from "./absence.ts";
import { type Actor, TableAction, type Told } from "./actions.ts";
import { adjust, setHouseRule, type Undoable, undo } from "./corrections.ts";
import {
  actingPlayer,
  announce,
  decline,
  type Move,
  Refused,
  requireAuthority,
  turnFor,
} from "./move.ts";
import { addBoundary, pause, resume } from "./safety.ts";
import { ballot, handOver, kick, leave } from "./seating.ts";
import type { Match } from "./state.ts";

export interface Attempt {
  readonly actor: Actor;
  readonly action: TableAction;
  readonly position: number;
  readonly chance: Chance;
  /** Needed only for an undo. */
  readonly undoable?: Undoable | undefined;
}

export type Outcome =
  | {
      readonly ok: true;
      readonly match: Match;
      /** The action as it was understood, for the log. */
      readonly action: TableAction;
      readonly told: readonly Told[];
    }
  | { readonly ok: false; readonly reason: Markdown; readonly refusal?: Terms["refusal"] };

/** The one reducer. It leaves the match that it is given untouched. */
export function advance(game: Game, before: Match, attempt: Attempt): Outcome {
  const { actor, position, chance } = attempt;
  const match = copyOf(before);
  const move: Move = { game, match, actor, position, chance, told: [] };
  try {
    const action = understand(game, attempt.action);
    requireOpen(move, action);
    apply(move, action, attempt.undoable);
    forgetDeparted(move);
    if (action.type !== "undo" && !match.manners.pause) playAround(move);
    return { ok: true, match, action, told: move.told };
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    return { ok: false, reason: error.reason, refusal: error.refusal };
  }
}

function understand(game: Game, raw: TableAction): TableAction {
  return raw.type === "play"
    ? { type: "play", action: parse(game.rules.action, raw.action) }
    : parse(TableAction, raw);
}

function parse<T>(schema: z.ZodType<T>, value: unknown): T {
  const result = schema.safeParse(value, { error: plainly });
  if (result.success) return result.data;
  return decline(md`${result.error.issues[0]?.message} Change it and try again.`);
}

/** Words for a field that has no message of its own. */
function plainly(issue: z.core.$ZodRawIssue): string {
  const field = issue.path?.findLast((part) => typeof part === "string") ?? "That";
  if (issue.code === "too_small") return `“${field}” needs at least ${issue.minimum}.`;
  if (issue.code === "too_big") return `“${field}” takes at most ${issue.maximum}.`;
  return `“${field}” can't take that value.`;
}

function requireOpen({ game, match }: Move, { type }: TableAction): void {
  if (match.state.stage === "over" && type !== "undo") {
    decline(
      md`This game is over. \`/game export\` keeps its story, and \`/game start\` opens another.`,
    );
  }
  if (match.manners.pause && (type === "play" || type === "skip")) {
    decline(
      md`Play is paused. It goes on when the ${game.hostTitle}, ${nameOf(match.state.host)}, resumes it.`,
    );
  }
}

function apply(move: Move, action: TableAction, undoable: Undoable | undefined): void {
  const { game, match } = move;
  switch (action.type) {
    case "open":
      if (move.position > 0) decline(md`This table is already open.`);
      announce(move, { type: "opened", host: match.state.host });
      break;
    case "play":
      game.rules.act(match.state, action.action, turnFor(move, actingPlayer(move)));
      break;
    case "leave":
      leave(move);
      break;
    case "kick":
      kick(move, action.player);
      break;
    case "hand-over":
      handOver(move, action.player);
      break;
    case "ballot":
      ballot(move, action.player);
      break;
    case "away":
      setAway(move, action.away);
      break;
    case "skip":
      skip(move, action.player);
      break;
    case "adjust":
      adjust(move, action.counter, action.value);
      break;
    case "house-rule":
      setHouseRule(move, action.rule, action.value);
      break;
    case "undo":
      undo(move, action.position, undoable);
      break;
    case "pause":
      pause(move);
      break;
    case "resume":
      resume(move);
      break;
    case "boundary":
      addBoundary(move, action);
      break;
    case "end-now":
      requireAuthority(move);
      match.state.stage = "over";
      announce(move, { type: "ended" });
      break;
  }
}
