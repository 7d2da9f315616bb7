import type { Step } from "../../engine/flow.ts";
import type { Game, Surroundings, Terms } from "../../engine/game.ts";
import type { BaseState, PlayerId } from "../../engine/seats.ts";
import { md, nameOf } from "../../engine/text.ts";
import { actingPlayer, announce, decline, type Move, requireAuthority, turnFor } from "./move.ts";
import { company } from "./state.ts";

export const NOWHERE: Surroundings<Terms> = { elsewhere: () => [] };

export function isDue({ due, barred }: Step<unknown>): boolean {
  return due === true && !barred;
}

export function dueSteps(game: Game, state: BaseState, player: PlayerId): Step<unknown>[] {
  return game.screens.steps(game.rules.view(state, player), NOWHERE).filter(isDue);
}

export function setAway(move: Move, away: boolean): void {
  const { manners, state } = move.match;
  const player = actingPlayer(move);
  if (!company(move.game, state).includes(player)) {
    decline(md`You have no seat at this table. \`/join\` takes one.`);
  }
  if (manners.away.includes(player) === away) {
    decline(
      away
        ? md`You are already away. \`/me\` brings you back.`
        : md`You are not away, so just play on.`,
    );
  }
  manners.away = away ? [...manners.away, player] : manners.away.filter((each) => each !== player);
  announce(move, { type: "away", player, away });
}

export function skip(move: Move, player: PlayerId): void {
  const { game, match } = move;
  requireAuthority(move);
  if (dueSteps(game, match.state, player).length === 0) {
    decline(md`Play is not waiting for ${nameOf(player)}. \`/game status\` shows who is next.`);
  }
  announce(move, { type: "skipped", player });
  // What would wait for someone who is away does not wait once the host has asked.
  const away = match.manners.away.filter((other) => other !== player);
  if (!game.rules.skip(match.state, player, { ...turnFor(move, player), away })) {
    decline(
      md`That step can't be taken for ${nameOf(player)}. Wait for them, or use \`/game host\` or \`/game kick\`.`,
    );
  }
}

/** An undo or a hand-over can take someone from the table, and they could then never say that they are back. */
export function forgetDeparted({ game, match: { manners, state } }: Move): void {
  manners.away = manners.away.filter((player) => company(game, state).includes(player));
}

/** Settles what waits for those who are away. */
export function playAround(move: Move): void {
  const { game, match } = move;
  const { away } = match.manners;
  if (game.rules.players(match.state).every((player) => away.includes(player))) return;
  // Each question once, or an election that only absent players may stand in would never stop.
  const settled = new Set<string>();
  const settleOne = (player: PlayerId): boolean => {
    const questions = dueSteps(game, match.state, player).map(
      ({ id, prompt }) => `${id}:${prompt}`,
    );
    const key = `${player} ${questions.join()}`;
    if (questions.length === 0 || settled.has(key)) return false;
    settled.add(key);
    return game.rules.skip(match.state, player, turnFor(move, player));
  };
  while (match.state.stage !== "over" && away.some(settleOne));
}
