import { castIdOf } from "../../../engine/cast.ts";
import type { Counter, Game, GameTypes } from "../../../engine/game.ts";
import { counterLabel, playersOf } from "../../../engine/game.ts";
import { houseRule } from "../../../engine/house-rules.ts";
import { copyOf, isSameJson } from "../../../engine/json.ts";
import { type BaseState, isBot, isGuided, ownerOf, type PlayerId } from "../../../engine/seats.ts";
import { md } from "../../../engine/text.ts";
import type { Actor } from "./actions.ts";
import { actionId, type TableAction } from "./actions.ts";
import { freeSeat, keepUnmade } from "./characters.ts";
import {
  actingPlayer,
  announce,
  type ReducerContext,
  refuseWith,
  requireHost,
  ruleContext,
  seated,
} from "./context.ts";
import { admit } from "./door.ts";
import { inTableLanguage } from "./language.ts";
import type { Match } from "./state.ts";
import { peoplesSeats } from "./state.ts";

/** How many actions in a row can be taken back. */
export const UNDO_DEPTH = 20;

/** The latest action that still stands, and the state before it. */
export interface Undoable {
  readonly position: number;
  readonly actor: PlayerId | undefined;
  /** Its `actionId`. */
  readonly action: string;
  /** Whom the host unseated or marked away by it, if anyone. */
  readonly subject: PlayerId | undefined;
  /** The game's own action, if it was one. */
  readonly played: { readonly type: string } | undefined;
  readonly before: BaseState;
}

export function undoableOf(
  { position, actor, action }: Pick<Undoable, "position" | "actor"> & { action: TableAction },
  before: BaseState,
): Undoable {
  const isAboutOther =
    action.type === "kick" ||
    action.type === "free-seat" ||
    action.type === "drop-stand-in" ||
    action.type === "mark-away";
  const subject = isAboutOther ? action.player : undefined;
  const played = action.type === "play" ? action.action : undefined;
  return { position, actor, action: actionId(action), subject, played, before };
}

export type UndoEffect = "push" | "pop" | "clear" | "none";

const CLEARING: readonly TableAction["type"][] = [
  "erase",
  "ban",
  "sequel",
  "share-desk",
  "reopen",
  "take-over",
];

/**
 * What an action does to the undo history. Only a change to the game can be taken back, so not a
 * pause, the language or someone's leaving. What the bot plays goes back with the person's action
 * that it follows. Going back past a new host, an erasure, a ban, a shared desk, a stand-in's being
 * taken over or a sequel's opening would overrule someone, or lose what they brought.
 */
export function undoEffect(
  before: Match,
  { actor, action: { type }, match: after }: { actor: Actor; action: TableAction; match: Match },
): UndoEffect {
  if (isBot(actor.player)) return "none";
  if (type === "undo") return "pop";
  if (type === "open" || type === "language") return "none";
  const isNewHost =
    before.state.host !== after.state.host || before.state.keeper !== after.state.keeper;
  if (CLEARING.includes(type) || isNewHost) return "clear";
  if (type === "leave") return "none";
  return type === "play" || !isSameJson(before.state, after.state) ? "push" : "none";
}

/** Takes back the last action. Whoever has left since stays gone, and no character is lost. */
export function undo(context: ReducerContext, position: number, last: Undoable | undefined): void {
  const { game, match } = context;
  const undone = goBack(context, position, last);
  const unseated = last?.played && game.rules.unseats?.(last.played);
  const hasLeft = (seat: PlayerId): boolean =>
    !playersOf(game, undone).includes(seat) &&
    seat !== unseated &&
    (ownerOf(seat) !== last?.subject || last.action === "mark-away");
  for (const seat of seated(context).filter(hasLeft)) freeSeat(context, seat);

  const { state } = match;
  const characters = [...game.rules.characters(state), ...state.kept.map((it) => it.character)];
  const restored = new Set(characters.map(castIdOf));
  keepUnmade(context, undone, position, ({ character }) => restored.has(castIdOf(character)));
  welcomeBack(context, undone, last);
}

/** Puts back the state from before the last action, and gives the one that it replaces. */
export function goBack(
  context: ReducerContext,
  position: number,
  last: Undoable | undefined,
): BaseState {
  const { match } = context;
  requireHost(context);
  if (last?.position !== position)
    refuseWith(md`That is no longer the last action. Use \`/undo\` again to see what is.`);
  const undone = match.state;
  match.state = inTableLanguage(copyOf(last.before), undone.language);
  announce(context, { type: "undone", position, actor: last.actor, action: last.action });
  return undone;
}

/** Lets in those whom an undo has seated again, and ends an absence that it took back. */
export function welcomeBack(
  context: ReducerContext,
  undone: BaseState,
  last: Undoable | undefined,
): void {
  const {
    game,
    match: { tableState },
  } = context;
  for (const player of peoplesSeats(game, context.match.state)) {
    if (!playersOf(game, undone).includes(player)) admit(tableState, ownerOf(player));
  }
  const absent = { away: last?.actor, lend: last?.actor, "mark-away": last?.subject }[
    last?.action ?? ""
  ];
  const others = tableState.away.filter((player) => ownerOf(player) !== absent);
  if (absent && others.length < tableState.away.length) {
    tableState.away = others;
    announce(context, { type: "away", player: absent, away: false });
  }
}

/** The numbers that the host may correct. The guide's secrets are not among them. */
export function correctable(game: Game, state: BaseState): readonly Counter<GameTypes>[] {
  return (game.rules.counters?.(state) ?? []).filter(({ secret }) => !secret || !isGuided(state));
}

export function adjust(context: ReducerContext, key: string, value: number): void {
  requireHost(context);
  const counter = correctable(context.game, context.match.state).find((each) => each.key === key);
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
