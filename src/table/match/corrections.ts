import { copyOf } from "../../engine/copy.ts";
import { houseRule } from "../../engine/house-rules.ts";
import type { BaseState, PlayerId } from "../../engine/seats.ts";
import { md } from "../../engine/text.ts";
import { canonical } from "../canonical.ts";
import type { TableAction } from "./actions.ts";
import { actingPlayer, announce, decline, type Move, requireHost, turnFor } from "./move.ts";
import type { Match } from "./state.ts";

/** How many actions in a row can be taken back. */
export const UNDO_DEPTH = 20;

/** The latest action that still stands, and the state before it. */
export interface Undoable {
  readonly position: number;
  readonly actor: PlayerId | undefined;
  /** What it was, in public words. */
  readonly deed: string;
  readonly before: BaseState;
}

/** An undo takes back a change to the game. A pause, or being away, is not the host's to take back. */
export function canBeUndone({ type }: TableAction, before: Match, after: Match): boolean {
  if (type === "play" || type === "undo") return type === "play";
  return canonical(before.state) !== canonical(after.state);
}

export function undo(move: Move, position: number, last: Undoable | undefined): void {
  requireHost(move);
  if (last?.position !== position) {
    decline(md`That is no longer the last action. Use \`/undo\` again to see what is.`);
  }
  move.match.state = copyOf(last.before);
  announce(move, { type: "undone", position, actor: last.actor, deed: last.deed });
}

export function adjust(move: Move, key: string, value: number): void {
  requireHost(move);
  const counter = move.game.rules.counters(move.match.state).find((each) => each.key === key);
  if (!counter) decline(md`There is no such number at this table. \`/adjust\` lists them all.`);
  const { owner, name, min, max } = counter;
  if (value < min || value > max) {
    decline(md`**${name}** runs from ${min} to ${max}. Choose a number in that range.`);
  }
  if (value === counter.value)
    decline(md`**${name}** is already ${value}. Give another number to change it.`);
  const change = counter.secret ? {} : { change: { from: counter.value, to: value } };
  announce(move, { type: "adjusted", owner, name, ...change });
  counter.set(value, turnFor(move, actingPlayer(move)));
}

export function setHouseRule(move: Move, key: string, value: string): void {
  requireHost(move);
  const rule = move.game.houseRules.find((each) => each.key === key);
  const option = rule?.options.find((each) => each.value === value);
  if (!rule || !option) decline(md`There is no such house rule. \`/game settings\` lists them.`);
  if (houseRule(move.match.state, rule) === value)
    decline(md`That is already the house rule. \`/game settings\` shows them all.`);
  move.match.state.houseRules[key] = value;
  announce(move, { type: "house-rule", label: rule.label, value: option.label });
}
