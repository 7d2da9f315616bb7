/** A character who leaves play is kept with the game, and can come back. */

import {
  guardFreeSeat,
  guardName,
  keepCharacter,
  returnable,
  takeKept,
} from "../../../engine/seating.ts";
import {
  type BaseState,
  type Character,
  type Kept,
  ownerOf,
  type PlayerId,
} from "../../../engine/seats.ts";
import { md } from "../../../engine/text.ts";
import type { ActionOf } from "./actions.ts";
import {
  actingSeat,
  announce,
  type ReducerContext,
  refuseWith,
  ruleContext,
  seated,
} from "./context.ts";
import { rolesOf, seatsOf, without } from "./state.ts";

export function characterOf(
  { game, match }: ReducerContext,
  player: PlayerId,
): Character | undefined {
  return game.rules.characters(match.state).find((character) => character.player === player);
}

/** Frees a seat whose person may stay, and tells the table who is kept. */
export function stepOut(context: ReducerContext, player: PlayerId): void {
  const character = characterOf(context, player)?.name;
  if (character) announce(context, { type: "stepped-out", player, character });
  freeSeat(context, player);
}

/** For news of one seat, where its person's name would not say which. */
export function whichSeat(context: ReducerContext, seat: PlayerId): { character?: string } {
  const name = characterOf(context, seat)?.name;
  return name && rolesOf(context.game, context.match.state, ownerOf(seat)).length > 1
    ? { character: name }
    : {};
}

/** Frees a seat, and takes the player out of all that needs one. */
export function freeSeat(context: ReducerContext, player: PlayerId, { keep = true } = {}): void {
  const { tableState, state } = context.match;
  const character = characterOf(context, player);
  if (character && keep) keepCharacter(state, character, context.position);
  tableState.away = without(tableState.away, player);
  const person = ownerOf(player);
  if (seatsOf(context.game, state, person).every((seat) => seat === player)) {
    tableState.newcomers = without(tableState.newcomers, person);
    tableState.ballots = Object.fromEntries(
      Object.entries(tableState.ballots).filter((ballot) => !ballot.includes(person)),
    );
  }
  context.game.rules.leave(state, player, ruleContext(context, player));
}

export function bringBack(
  context: ReducerContext,
  { id, name, seat, from }: ActionOf<"return">,
): void {
  const {
    game,
    match: { state },
  } = context;
  const player = actingSeat(context, seat);
  const rules = ruleContext(context, player);
  const kept =
    returnable(state, from ? actingSeat(context, from) : player).find((each) => each.id === id) ??
    refuseWith(md`This game keeps no such character of yours. \`/join\` shows those that it does.`);
  const character = { ...takeKept(state, kept), player, name: name ?? kept.character.name };
  // A player who holds a seat without a character may fill it.
  const taken = characterOf(context, player) ? seated(context) : without(seated(context), player);
  rules.forbid(
    guardFreeSeat(game.seats, state, taken, player) ??
      guardName(game.rules.characters(state), character.name),
  );

  announce(context, { type: "returned", player, character: character.name });
  game.rules.restore(state, character, rules);
}

/** Keeps the characters that an undo would destroy. `isRestored` tells those that the older state has. */
export function keepUnmade(
  context: ReducerContext,
  undone: BaseState,
  position: number,
  isRestored: (kept: Kept) => boolean,
): void {
  const {
    game,
    match: { state },
  } = context;
  const count = (of: BaseState, isCounted: (seat: PlayerId) => boolean): number =>
    [...game.rules.characters(of), ...of.kept.map(({ character }) => character)].filter(
      ({ player }) => isCounted(player),
    ).length;
  const hasFewer = (isCounted: (seat: PlayerId) => boolean): boolean =>
    count(state, isCounted) < count(undone, isCounted);
  // What was kept since is not in the older state. What the undone action itself kept is back in play.
  state.kept = state.kept.concat(
    undone.kept.filter((kept) => kept.id > position && !isRestored(kept)),
  );
  for (const character of game.rules.characters(undone)) {
    const { player } = character;
    // One that came back in another of its person's seats is kept for the first again.
    if (
      hasFewer((seat) => seat === player) &&
      hasFewer((seat) => ownerOf(seat) === ownerOf(player))
    )
      keepCharacter(state, character, context.position);
  }
}

/** Gives a player's later character a serial, so that it inherits nothing from one that is kept. */
export function numberCharacters({ game, match: { state }, position }: ReducerContext): void {
  for (const character of game.rules.characters(state)) {
    const isTaken = state.kept.some(
      ({ character: { player, serial } }) =>
        player === character.player && serial === character.serial,
    );
    if (isTaken) character.serial = position;
  }
}
