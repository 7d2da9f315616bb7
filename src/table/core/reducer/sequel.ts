/** A sequel's opening. It holds all that carries over, so that the new game's record stands alone. */

import { playersOf } from "../../../engine/game.ts";
import { copyOf } from "../../../engine/json.ts";
import { md } from "../../../engine/text.ts";
import type { ActionOf } from "./actions.ts";
import { announce, type ReducerContext, refuseWith, requireHost } from "./context.ts";

export function carryOver(context: ReducerContext, action: ActionOf<"sequel">): void {
  const { game, match, position } = context;
  const { setting, characters, door, admitted, kicked, boundaries } = action;
  const { host, stage } = match.state;
  requireHost(context);
  const kept = characters.map((character) => ({ id: position, character }));
  const { data: state } = game.rules.state.safeParse({
    ...match.state,
    ...setting,
    host,
    stage,
    kept,
  });
  if (position !== 1 || !state || playersOf(game, state).length > 0)
    refuseWith(md`That game can't be carried on from. \`/game start\` opens a new one.`);
  match.state = state;
  Object.assign(match.tableState, copyOf({ door, admitted, kicked, boundaries }));
  announce(context, { type: "sequel", ...(boundaries && { boundaries }) });
}
