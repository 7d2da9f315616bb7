/** The guide's taking the post of GM or MC, and its oracle. */

import type { Game } from "../../../engine/game.ts";
import type { BaseState, PlayerId } from "../../../engine/seats.ts";
import { GUIDE, isGuided } from "../../../engine/seats.ts";
import type { Markdown } from "../../../engine/text.ts";
import { md } from "../../../engine/text.ts";
import type { ActionOf } from "./actions.ts";
import type { ReducerContext } from "./context.ts";
import { actingPlayer, announce, forbid, NO_SEAT, refuseWith, requireHost } from "./context.ts";
import { seatHost } from "./hosting.ts";
import { noteSaid } from "./stand-ins.ts";
import { participants, preparedBy, standInsAt } from "./state.ts";

export function canBeGuided({ prep }: Game): boolean {
  return prep?.direction?.guidance !== undefined;
}

export function guardGuidable(game: Game): Markdown | undefined {
  return canBeGuided(game)
    ? undefined
    : md`**${game.title}** has nobody to run it, so it needs no guide. Start it as usual, and stand-ins take any empty seats.`;
}

/** The guide takes the host's desk with the post, and the host keeps the table's upkeep. */
export function callGuide(context: ReducerContext): void {
  const {
    game,
    match: { state },
  } = context;
  requireHost(context);
  forbid(guardGuidable(game));
  if (isGuided(state)) refuseWith(md`That is already so. Nothing was changed.`);
  if (state.stage !== "lobby") refuseWith(md`I can take over a story only before it begins.`);
  for (const item of preparedBy(game, state, state.host)) delete item.knownTo;
  state.keeper = state.host;
  state.host = GUIDE;
  announce(context, { type: "guided" });
}

/** The host runs the game from here on, with the guide's desk. */
export function dismissGuide(context: ReducerContext): void {
  requireHost(context);
  if (!isGuided(context.match.state)) refuseWith(md`That is already so. Nothing was changed.`);
  seatHost(context, actingPlayer(context));
}

/** Why this person can't ask the oracle. It answers where no person runs the story. */
export function guardOracle(game: Game, state: BaseState, person: PlayerId): Markdown | undefined {
  if (!participants(game, state).includes(person)) return NO_SEAT;
  if (state.stage === "lobby") return md`The oracle answers once play has begun.`;
  return isGuided(state) || standInsAt(game, state).length > 0
    ? undefined
    : md`The oracle answers only in a guided game, or at a table with stand-ins.`;
}

/** One die answers an even question. A likely one takes the higher of two, and an unlikely one the lower. */
export function askOracle(context: ReducerContext, { odds, question }: ActionOf<"oracle">): void {
  const player = actingPlayer(context);
  forbid(guardOracle(context.game, context.match.state, player));
  const dice = context.chance.roll(odds === "even" ? 1 : 2);
  const answer = odds === "likely" ? Math.max(...dice) : Math.min(...dice);
  announce(context, { type: "divined", player, odds, answer, ...(question && { question }) });
}

/** How many twists there are. Logged draws depend on it, so it never changes. */
export const TWIST_COUNT = 20;

export function drawTwist(context: ReducerContext): void {
  const {
    game,
    match: { state, tableState },
    chance,
  } = context;
  forbid(guardOracle(game, state, actingPlayer(context)));
  const all = Array.from({ length: TWIST_COUNT }, (_, nth) => nth);
  const lastDrawn = (nth: number): number => tableState.said?.lastIndexOf(`twist.${nth}`) ?? -1;
  const longestAgo = Math.min(...all.map(lastDrawn));
  const nth = chance.pick(all.filter((each) => lastDrawn(each) === longestAgo));
  noteSaid(tableState, `twist.${nth}`);
  announce(context, { type: "twisted", nth });
}
