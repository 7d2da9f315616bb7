import type { PlayerId } from "../../engine/seats.ts";
import { md, nameOf } from "../../engine/text.ts";
import { actingPlayer, announce, decline, type Move, requireAuthority, turnFor } from "./move.ts";
import { heirOf } from "./state.ts";

function seated({ game, match }: Move): readonly PlayerId[] {
  return game.rules.players(match.state);
}

function requireSeat(move: Move, player: PlayerId): void {
  if (seated(move).includes(player)) return;
  decline(md`That person has no seat at this table. \`/game status\` shows who does.`);
}

function freeSeat(move: Move, player: PlayerId): void {
  const { manners, state } = move.match;
  manners.away = manners.away.filter((other) => other !== player);
  manners.ballots = Object.fromEntries(
    Object.entries(manners.ballots).filter((ballot) => !ballot.includes(player)),
  );
  move.game.rules.leave(state, player, turnFor(move, player));
}

function makeHost(move: Move, player: PlayerId): void {
  announce(move, { type: "handed-over", player });
  move.match.state.host = player;
  move.match.manners.ballots = {};
  if (!move.game.hostPlays && seated(move).includes(player)) freeSeat(move, player);
}

function unseat(move: Move, player: PlayerId): void {
  freeSeat(move, player);
  const heir = heirOf(move.game, move.match);
  if (player === move.match.state.host && heir) makeHost(move, heir);
}

export function leave(move: Move): void {
  const player = actingPlayer(move);
  if (!seated(move).includes(player)) {
    decline(
      player === move.match.state.host
        ? md`You run this table. Hand it over with \`/game host\`, or close it with \`/game end now:True\`.`
        : md`You have no seat at this table. \`/join\` takes one.`,
    );
  }
  announce(move, { type: "left", player });
  unseat(move, player);
}

export function kick(move: Move, player: PlayerId): void {
  requireAuthority(move);
  requireSeat(move, player);
  announce(move, { type: "kicked", player });
  unseat(move, player);
}

export function handOver(move: Move, player: PlayerId): void {
  const { game, match, actor } = move;
  requireAuthority(move);
  if (player === match.state.host) {
    decline(md`${nameOf(player)} is already the ${game.hostTitle}. Name someone else.`);
  }
  if (player === actor.player && !game.hostPlays) {
    decline(
      md`The ${game.hostTitle} sees the game's secrets, so a moderator can't take the table for themselves. Name someone else, or let the players choose under **More**.`,
    );
  }
  makeHost(move, player);
}

/** With no moderator at hand, most of the players together can replace an absent host. */
export function ballot(move: Move, player: PlayerId): void {
  const { manners, state } = move.match;
  const voter = actingPlayer(move);
  requireSeat(move, voter);
  requireSeat(move, player);
  if (voter === state.host || player === state.host) {
    decline(md`The ${move.game.hostTitle} hands over with \`/game host\`, and needs no vote.`);
  }
  const isRepeat = manners.ballots[voter] === player;
  manners.ballots[voter] = player;
  const voters = seated(move).filter(
    (other) => other !== state.host && (other === voter || !manners.away.includes(other)),
  );
  const votes = voters.filter((other) => manners.ballots[other] === player).length;
  const needed = Math.floor(voters.length / 2) + 1;
  // The same vote is counted again, since it may carry now that others have left or are away.
  if (isRepeat && votes < needed) decline(md`Your vote is in. The others have to agree.`);
  announce(move, { type: "balloted", voter, player, votes, needed });
  if (votes >= needed) makeHost(move, player);
}
