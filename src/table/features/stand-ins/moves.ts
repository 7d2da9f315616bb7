/** What the stand-ins play. Each chooses from its own seat's view and steps, and nothing else. */

import type { Chance } from "../../../engine/chance.ts";
import type { Step } from "../../../engine/flow.ts";
import type { GameTypes } from "../../../engine/game.ts";
import { isStandIn, MINDER } from "../../../engine/seats.ts";
import { temperamentOf } from "../../../engine/stand-ins.ts";
import { gameSteps, gameView } from "../../core/board/board.ts";
import type { BotMove } from "../../core/model/feature.ts";
import type { Table } from "../../core/model/table.ts";
import { peoplesSeats, standInsAt } from "../../core/reducer/state.ts";

export function* standInMoves(table: Table, chance: Chance): Generator<BotMove> {
  const {
    game,
    match: {
      state,
      tableState: { away, lent = [] },
    },
  } = table;
  const { standIns, screens } = game;
  const seats = [...standInsAt(game, state), ...lent];
  if (!standIns || seats.length === 0) return;
  const people = peoplesSeats(game, state).filter((seat) => !away.includes(seat));
  for (const seat of seats) {
    const isLent = !isStandIn(seat);
    const [view, steps] = [
      gameView(table, seat),
      gameSteps(table, seat) as Step<GameTypes["action"]>[],
    ];
    const temperament = isLent ? "kind" : temperamentOf(seat);
    const choice = standIns.choose(view, steps, { temperament, isLent, people, chance });
    if (!choice) continue;
    const action = { type: "play", action: { ...choice } } as const;
    if (!isLent) yield { by: seat, action };
    // What a person would be warned of is theirs alone to agree to.
    else if (!screens.stakes?.(view, choice)) yield { by: MINDER, action: { ...action, seat } };
  }
}
