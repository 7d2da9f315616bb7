import { z } from "zod";
import { type Game, playersOf } from "../../engine/game.ts";
import { type BaseState, PlayerId, Prompt } from "../../engine/seats.ts";

export const BOUNDARY_KINDS = ["line", "veil"] as const;
export const BOUNDARY_LIMITS = { count: 25, text: 100 } as const;

/** What a table keeps beside its game. An undo leaves all of this alone. */
export const TableState = z.object({
  away: z.array(PlayerId),
  /** Set while play is paused. */
  pause: z.object({ prompt: Prompt }).optional(),
  boundaries: z.array(z.object({ kind: z.enum(BOUNDARY_KINDS), text: z.string() })),
  /** Whom each player wants in place of an absent host. */
  ballots: z.record(PlayerId, PlayerId),
});
export type TableState = z.infer<typeof TableState>;

/** All of a table that replaying its log rebuilds. */
export interface Match {
  tableState: TableState;
  state: BaseState;
}

/** Whoever opens a table is the first person it meets. */
export const FIRST_HOST: PlayerId = "p1";

export function openMatch(game: Game): Match {
  return {
    tableState: { away: [], boundaries: [], ballots: {} },
    state: game.rules.open({ host: FIRST_HOST, stage: "lobby", houseRules: {} }),
  };
}

/** The host and everyone seated. */
export function participants(game: Game, state: BaseState): PlayerId[] {
  return [...new Set([...playersOf(game, state), state.host])];
}

/** Who takes over from a host who goes: the first other player, and one who is not away if possible. */
export function heirOf(game: Game, { state, tableState }: Match): PlayerId | undefined {
  const others = playersOf(game, state).filter((player) => player !== state.host);
  return others.find((player) => !tableState.away.includes(player)) ?? others[0];
}
