/** The host's post. It changes hands only by `takeHost`, which is the new host's own action. */

import { isKnownTo, type Private } from "../../../engine/desk-index.ts";
import type { Game } from "../../../engine/game.ts";
import { type BaseState, hostOf, isGuided, NO_HOST, type PlayerId } from "../../../engine/seats.ts";
import { md, nameOf } from "../../../engine/text.ts";
import type { ActionOf } from "./actions.ts";
import { stepOut } from "./characters.ts";
import {
  actingPlayer,
  announce,
  type ReducerContext,
  refuseWith,
  requireAuthority,
  seated,
} from "./context.ts";
import { admit } from "./door.ts";
import {
  hostHasSecrets,
  including,
  type Match,
  preparedBy,
  seatHolders,
  without,
} from "./state.ts";
import { closeVote, electee, regulars } from "./vote.ts";

export function offerHost(
  context: ReducerContext,
  { player, withDesk }: ActionOf<"offer-host">,
): void {
  const { game, match, actor } = context;
  const { hostTitle } = game;
  requireAuthority(context);
  if (player === hostOf(match.state))
    refuseWith(md`${nameOf(player)} is already the ${hostTitle}. Name someone else.`);
  const toSelf = player === actor.player;
  if (toSelf && hostHasSecrets(game, match.state)) {
    refuseWith(
      md`The ${hostTitle} sees the game's secrets, so a moderator can't take the table for themselves. Name someone else, or let the players choose under **More**.`,
    );
  }
  if (match.tableState.offer?.player === player)
    refuseWith(md`${nameOf(player)} has been asked, and has yet to answer.`);
  const byHost = actor.player === hostOf(match.state);
  match.tableState.offer = {
    player,
    prompt: context.position,
    byHost,
    ...(toSelf && { toSelf }),
    ...(byHost && withDesk && { withDesk }),
  };
  announce(context, { type: "offered", player });
}

/** Declines an offer, or withdraws it. */
export function dropOffer(context: ReducerContext): void {
  const { tableState } = context.match;
  const { player } = tableState.offer ?? refuseWith(md`The table is not on offer to anyone.`);
  if (context.actor.player !== player) requireAuthority(context);
  delete tableState.offer;
  announce(context, { type: "offer-dropped", player });
}

/** A moderator's offer to themselves lapses once the post has secrets. */
export function settleOffer(context: ReducerContext): void {
  const { tableState, state } = context.match;
  const { offer } = tableState;
  if (!offer?.toSelf || !hostHasSecrets(context.game, state)) return;
  delete tableState.offer;
  announce(context, { type: "offer-dropped", player: offer.player });
}

/** By what right someone may take the table now, if any. */
export function claimOf(
  game: Game,
  match: Match,
  player: PlayerId,
): "former" | "offer" | "vacancy" | "vote" | undefined {
  const { offer, formerHost, vacancy } = match.tableState;
  if (player === hostOf(match.state)) return undefined;
  if (offer?.player === player) return "offer";
  if (formerHost === player) return "former";
  if (vacancy && regulars(game, match).includes(player)) return "vacancy";
  return electee(game, match) === player ? "vote" : undefined;
}

export function takeHost(context: ReducerContext): void {
  const { game, match } = context;
  const { tableState, state } = match;
  const player = actingPlayer(context);
  const claim =
    claimOf(game, match, player) ??
    refuseWith(
      md`The table is not yours to take just now. \`/game status\` shows where it stands.`,
    );
  const old = hostOf(state);
  const isImposed = claim === "vote" || (claim === "offer" && !tableState.offer?.byHost);
  if (tableState.formerHost === player || old === NO_HOST) delete tableState.formerHost;
  else if (isImposed) tableState.formerHost ??= old;
  if (old !== NO_HOST) admit(tableState, old);
  admit(tableState, player);
  const withDesk = claim === "offer" && tableState.offer?.withDesk;
  // The guide's desk goes only with its post.
  const staysGuided = isGuided(state) && !withDesk;
  if (!isGuided(state)) leaveDesk(context, withDesk ? player : undefined);
  delete tableState.offer;
  delete tableState.vacancy;
  closeVote(context);

  const former = isImposed ? tableState.formerHost : undefined;
  if (staysGuided) {
    state.keeper = player;
    announce(context, { type: "handed-over", player, former, isGuided: true });
  } else seatHost(context, player, former);
}

/** Has a person run the game. */
export function seatHost(context: ReducerContext, player: PlayerId, former?: PlayerId): void {
  const {
    game,
    match: { state },
  } = context;
  state.host = player;
  delete state.keeper;
  announce(context, { type: "handed-over", player, former });
  if (!game.seats.hostPlays && seated(context).includes(player)) stepOut(context, player);
}

/** What the outgoing host has prepared stays theirs, and is shown only to a successor whom they name. */
function leaveDesk({ game, match: { state } }: ReducerContext, to: PlayerId | undefined): void {
  if (state.host === NO_HOST) return;
  for (const item of preparedBy(game, state, state.host)) {
    item.knownTo ??= [state.host];
    if (to) item.knownTo = including(item.knownTo, to);
  }
}

/** What this person knows of the preparation, and the present host does not. */
export function withheldBy(game: Game, state: BaseState, person: PlayerId): Private[] {
  return preparedBy(game, state, person).filter((item) => !isKnownTo(item, state.host, state.host));
}

export function shareDesk(context: ReducerContext, forGood: boolean | undefined): void {
  const {
    game,
    match: { state },
  } = context;
  const player = actingPlayer(context);
  const items = (forGood ? preparedBy : withheldBy)(game, state, player);
  if (items.length === 0 || (!forGood && state.host === NO_HOST))
    refuseWith(md`That is already so. Nothing was changed.`);
  for (const item of items) {
    const { knownTo = [] } = item;
    item.knownTo = forGood ? without(knownTo, player) : including(knownTo, state.host);
    if (item.knownTo.length === 0) delete item.knownTo;
  }
  if (!forGood) announce(context, { type: "desk-shared", player });
}

export function vacate(context: ReducerContext): void {
  const { tableState, state } = context.match;
  if (isGuided(state)) state.keeper = NO_HOST;
  else {
    leaveDesk(context, undefined);
    state.host = NO_HOST;
  }
  tableState.vacancy = { prompt: context.position };
  delete tableState.offer;
  closeVote(context);
  if (seatHolders(context.game, state).length > 0) announce(context, { type: "vacated" });
}

/** Ends a game that has no host and nobody who could be one, since it would keep its channel for good. */
export function settleVacancy(context: ReducerContext): void {
  const { game, match } = context;
  const { tableState, state } = match;
  if (!tableState.vacancy || state.stage === "over" || regulars(game, match).length > 0) return;
  if (tableState.ousted.length === 0) tableState.newcomers = [];
  if (seatHolders(game, state).length > 0 || tableState.formerHost) return;
  state.stage = "over";
  announce(context, { type: "ended" });
}
