import { counterLabel } from "../../engine/game.ts";
import { houseRule } from "../../engine/house-rules.ts";
import { canonical, copyOf } from "../../engine/json.ts";
import type { BaseState, PlayerId } from "../../engine/seats.ts";
import { md } from "../../engine/text.ts";
import type { TableAction } from "./actions.ts";
import {
  actingPlayer,
  announce,
  type ReducerContext,
  refuseWith,
  requireHost,
  ruleContext,
} from "./context.ts";
import type { Match } from "./state.ts";

/** How many actions in a row can be taken back. */
export const UNDO_DEPTH = 20;

/** The latest action that still stands, and the state before it. */
export interface Undoable {
  readonly position: number;
  readonly actor: PlayerId | undefined;
  /** Its `actionId`. */
  readonly action: string;
  readonly before: BaseState;
}

/** An undo takes back a change to the game. A pause, or being away, is not the host's to take back. */
export function canBeUndone({ type }: TableAction, before: Match, after: Match): boolean {
  if (type === "play" || type === "undo") return type === "play";
  return canonical(before.state) !== canonical(after.state);
}

export function undo(context: ReducerContext, position: number, last: Undoable | undefined): void {
  requireHost(context);
  if (last?.position !== position) {
    refuseWith(md`That is no longer the last action. Use \`/undo\` again to see what is.`);
  }
  context.match.state = copyOf(last.before);
  announce(context, { type: "undone", position, actor: last.actor, action: last.action });
}

export function adjust(context: ReducerContext, key: string, value: number): void {
  requireHost(context);
  const counter = context.game.rules
    .counters?.(context.match.state)
    .find((each) => each.key === key);
  if (!counter) refuseWith(md`There is no such number at this table. \`/adjust\` lists them all.`);
  const { owner, min, max } = counter;
  const name = counterLabel(context.game, key);
  if (value < min || value > max) {
    refuseWith(md`**${name}** runs from ${min} to ${max}. Choose a number in that range.`);
  }
  if (value === counter.value)
    refuseWith(md`**${name}** is already ${value}. Give another number to change it.`);
  const change = counter.secret ? {} : { change: { from: counter.value, to: value } };
  announce(context, { type: "adjusted", counter: key, owner, ...change });
  counter.set(value, ruleContext(context, actingPlayer(context)));
}

export function setHouseRule(context: ReducerContext, key: string, value: string): void {
  requireHost(context);
  const rule = context.game.houseRules?.find((each) => each.key === key);
  const option = rule?.options.find((each) => each.value === value);
  if (!rule || !option) refuseWith(md`There is no such house rule. \`/game settings\` lists them.`);
  if (houseRule(context.match.state, rule) === value)
    refuseWith(md`That is already the house rule. \`/game settings\` shows them all.`);
  context.match.state.houseRules[key] = value;
  announce(context, { type: "house-rule", rule: key, value });
}
