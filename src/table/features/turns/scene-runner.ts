import { SCENE_RUNNER } from "../../../engine/page.ts";
import type { PlayerId } from "../../../engine/seats.ts";
import type { Table } from "../../core/model/table.ts";

export function sceneRunner({ game, match: { state } }: Table): PlayerId {
  return game.screens.sceneRunner?.(game.rules.view(state, undefined)) ?? state.host;
}

/** The players that some news calls. */
export function playersMeant(table: Table, called: readonly PlayerId[]): PlayerId[] {
  return called.map((player) => (player === SCENE_RUNNER ? sceneRunner(table) : player));
}
