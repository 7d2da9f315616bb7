/** With no moderator at hand, most of the players together can replace an absent host. */

import type { Game } from "../../../engine/game.ts";
import { hostOf, NO_HOST, type PlayerId } from "../../../engine/seats.ts";
import { type Markdown, md, moment } from "../../../engine/text.ts";
import {
  actingPlayer,
  announce,
  forbid,
  NO_SEAT,
  type ReducerContext,
  refuseWith,
} from "./context.ts";
import { isPersonAway, isResting, type Match, seatHolders, type TableState } from "./state.ts";

export const HOUR = 60 * 60 * 1000;
/** How long the host has to answer several voters, and one alone. */
export const VOTE_WAIT_HOURS = 24;
export const LONE_VOTE_DAYS = 7;
export const VOTE_LAPSE_DAYS = 14;

/** When a vote ripens and lapses, in hours from its opening. */
function timesOf({ ballots }: TableState): { ripe: number; lapse: number } {
  const choices = Object.values(ballots);
  const isLone = new Set(choices).size === choices.length;
  return { ripe: isLone ? LONE_VOTE_DAYS * 24 : VOTE_WAIT_HOURS, lapse: VOTE_LAPSE_DAYS * 24 };
}

/** Those who may vote, and be voted for: the players whom the host has seen. */
export function regulars(game: Game, { tableState, state }: Match): PlayerId[] {
  return seatHolders(game, state).filter(
    (player) => player !== hostOf(state) && !tableState.newcomers.includes(player),
  );
}

export function tally(
  game: Game,
  match: Match,
  candidate: PlayerId,
): { votes: number; needed: number } {
  const { ballots, ousted } = match.tableState;
  const voters = regulars(game, match).filter(
    (voter) => ballots[voter] || !isPersonAway(game, match, voter),
  );
  return {
    votes: voters.filter((voter) => ballots[voter] === candidate).length,
    needed: Math.floor((voters.length + ousted.length) / 2) + 1,
  };
}

/** Whom the vote allows to take the table now. */
export function electee(game: Game, match: Match): PlayerId | undefined {
  if (!match.tableState.vote?.isRipe) return undefined;
  return regulars(game, match).find((candidate) => {
    const { votes, needed } = tally(game, match, candidate);
    return votes >= needed;
  });
}

export function guardResting({ adjourned, meeting }: TableState): Markdown | undefined {
  if (meeting !== undefined)
    return md`The table is resting until it meets, ${moment(meeting)}, so there is no vote before then. A moderator can hand over the table.`;
  return adjourned
    ? md`The table is resting, so there is no vote until someone plays on. A moderator can hand over the table.`
    : undefined;
}

export function guardVote(game: Game, match: Match, voter: PlayerId): Markdown | undefined {
  const { hostTitle } = game;
  const host = hostOf(match.state);
  if (voter === host) return md`You are the ${hostTitle}. Hand over with \`/game host\`.`;
  if (!seatHolders(game, match.state).includes(voter)) return NO_SEAT;
  if (host === NO_HOST)
    return md`This table has no ${hostTitle}. \`/game status\` offers the post.`;
  return regulars(game, match).includes(voter)
    ? undefined
    : md`You joined since the ${hostTitle} last acted, so you can't vote or stand. A moderator can hand over the table.`;
}

export function vote(context: ReducerContext, player: PlayerId | undefined): void {
  const { game, match } = context;
  forbid(guardVote(game, match, actingPlayer(context)) ?? guardResting(match.tableState));
  castVote(context, player, LONE_VOTE_DAYS * 24);
}

/** Counts or withdraws the actor's vote. `loneHours` is the host's time to answer a majority of one. */
export function castVote(
  context: ReducerContext,
  player: PlayerId | undefined,
  loneHours: number,
): void {
  const { game, match, position, now } = context;
  const { tableState } = match;
  const voter = actingPlayer(context);
  if (!tableState.vote) tableState.ballots = {};
  if (tableState.ballots[voter] === player)
    refuseWith(player ? md`Your vote is in.` : md`You have no vote to withdraw.`);
  if (!player) {
    delete tableState.ballots[voter];
    announce(context, { type: "ballot-withdrawn", voter });
    return;
  }
  if (!regulars(game, match).includes(player))
    refuseWith(md`Only a player who was seated when the ${game.hostTitle} last acted can stand.`);
  tableState.ballots[voter] = player;
  const count = tally(game, match, player);
  if (!tableState.vote) {
    tableState.vote = { prompt: position, openedAt: now, isRipe: false };
    const hours = count.needed === 1 ? loneHours : VOTE_WAIT_HOURS;
    announce(context, {
      type: "vote-opened",
      host: hostOf(match.state),
      ripeAt: now + hours * HOUR,
    });
  }
  announce(context, { type: "balloted", voter, player, ...count });
}

export function closeVote(
  context: ReducerContext,
  why?: "answered" | "withdrawn" | "lapsed" | "resting",
): void {
  const { tableState } = context.match;
  if (tableState.vote && why) announce(context, { type: "vote-closed", why });
  delete tableState.vote;
  tableState.ballots = {};
}

/** When the clock alone will next change something. */
export function wakeTime({ tableState, state }: Match): number | undefined {
  const { vote } = tableState;
  if (!vote || state.stage === "over") return undefined;
  return vote.openedAt + timesOf(tableState)[vote.isRipe ? "lapse" : "ripe"] * HOUR;
}

/** Ripens or closes a vote. It comes before and after every action, so that none depends on a timer. */
export function ageVote(context: ReducerContext): void {
  const { tableState } = context.match;
  const { vote } = tableState;
  if (!vote) return;
  const { ripe, lapse } = timesOf(tableState);
  const hours = (context.now - vote.openedAt) / HOUR;
  if (hours >= lapse) closeVote(context, "lapsed");
  else if (isResting(tableState)) closeVote(context, "resting");
  else vote.isRipe = hours >= ripe;
}

/** Tells the table once a vote allows someone to take it. */
export function tellIfCarried(context: ReducerContext, before: Match): void {
  const player = electee(context.game, context.match);
  if (player && player !== electee(context.game, before))
    announce(context, { type: "vote-carried", player });
}

/** Notes that the host has acted, which shows that they are here and have seen who is. */
export function noteHostActed(context: ReducerContext): void {
  Object.assign(context.match.tableState, { newcomers: [], ousted: [] });
  closeVote(context, "answered");
}
