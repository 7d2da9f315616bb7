import * as z from "zod";
import { isKnownTo, type Private } from "../../../engine/desk-index.ts";
import { type Game, playersOf } from "../../../engine/game.ts";
import type { Language } from "../../../engine/language.ts";
import { memoised } from "../../../engine/memo.ts";
import {
  type BaseState,
  hostOf,
  isBot,
  isGuided,
  isStandIn,
  NO_HOST,
  ownerOf,
  PlayerId,
  Prompt,
} from "../../../engine/seats.ts";
import { t } from "../../../engine/words.ts";

export const BOUNDARY_KINDS = ["line", "veil"] as const;
export const BOUNDARY_LIMITS = { count: 25, text: 100 } as const;

export const Boundary = z.object({ kind: z.enum(BOUNDARY_KINDS), text: z.string() });
export type Boundary = z.infer<typeof Boundary>;

/** Who may take a seat. `lobby`, the usual door, lets anyone in until Begin, and then those approved. */
export const DOORS = ["lobby", "anyone", "approved", "invited"] as const;
export type Door = (typeof DOORS)[number];

const Players = z.array(PlayerId).default([]);

/** What a table keeps beside its game. An undo does not restore it. */
export const TableState = z.object({
  away: Players,
  /** Those of them whom a stand-in plays meanwhile. */
  lent: z.array(PlayerId).optional(),
  /** The number of the latest stand-in, since none is used twice. */
  lastStandIn: z.int().optional(),
  /** The keys of the latest remarks and twists, which are not repeated. */
  said: z.array(z.string()).optional(),
  /** Set while play is paused. */
  pause: z.object({ prompt: Prompt }).optional(),
  boundaries: z.array(Boundary),
  /** The latest that the host has removed, which anyone can put back. */
  lifted: z.array(Boundary).optional(),
  door: z.enum(DOORS).default("lobby"),
  /** The log position at which play began. */
  begun: Prompt.optional(),
  /** Those whom any door lets in: the invited, and players who left of their own accord. */
  admitted: Players,
  kicked: Players,
  /** Those who have had one of several seats freed. They take no further one until invited. */
  limited: Players,
  /** Those who have asked to join, and wait for the host's answer. */
  knocking: z.array(z.object({ player: PlayerId, prompt: Prompt })).default([]),

  /** Fewer seats than the game has. */
  seatLimit: z.int().optional(),

  /** When the table is next to meet. */
  meeting: z.number().optional(),
  /** Stopped for tonight. */
  adjourned: z.boolean().optional(),

  /** Those who took a seat since the host last acted. */
  newcomers: Players,
  /** Players whom a moderator has kicked since then. They still count towards a majority. */
  ousted: Players,
  /** It is `toSelf` where a moderator has named themselves. */
  offer: z
    .object({
      player: PlayerId,
      prompt: Prompt,
      byHost: z.boolean(),
      toSelf: z.boolean().optional(),
      withDesk: z.boolean().optional(),
    })
    .optional(),
  /** A vote to replace the host. It `isRipe` once they have had their time to answer. */
  vote: z.object({ prompt: Prompt, openedAt: z.number(), isRipe: z.boolean() }).optional(),
  /** Whom each voter wants. */
  ballots: z.record(PlayerId, PlayerId),
  /** A host who lost the table without handing it over, and may take it back. */
  formerHost: PlayerId.optional(),
  /** Set while the table has no host. */
  vacancy: z.object({ prompt: Prompt }).optional(),
  /** Secret, and mixed into every draw since the latest restore, so that none comes again. */
  salt: z.string().optional(),
});
export type TableState = z.infer<typeof TableState>;

/** All of a table that replaying its log rebuilds. */
export interface Match {
  tableState: TableState;
  state: BaseState;
}

/** Whoever opens a table is the first person it meets. */
export const FIRST_HOST: PlayerId = "p1";

export function openMatch(game: Game, language?: Language): Match {
  return {
    tableState: TableState.parse({ boundaries: [], ballots: {} }),
    state: game.rules.open({
      host: FIRST_HOST,
      stage: "lobby",
      houseRules: {},
      ...(language && { language }),
    }),
  };
}

/** Whether the host has secrets. Even one who plays does, once they have used their desk. */
export function hostHasSecrets({ seats }: Game, { desk }: BaseState): boolean {
  return !seats.hostPlays || desk !== undefined;
}

/** All that any host has prepared: the desk's entries, and those that the game holds. */
export function preparedAt({ rules }: Game, state: BaseState): Private[] {
  return [...(state.desk ?? []), ...(rules.preparation?.(state) ?? [])];
}

export function preparedBy(game: Game, state: BaseState, person: PlayerId): Private[] {
  return preparedAt(game, state).filter((item) => isKnownTo(item, state.host, person));
}

/** Whether the table is adjourned or waiting to meet, when nobody is hurried. */
export function isResting({ adjourned, meeting }: TableState): boolean {
  return adjourned === true || meeting !== undefined;
}

/** The host and everyone seated. */
export function participants(game: Game, state: BaseState): PlayerId[] {
  return without([...new Set([...seatHolders(game, state), hostOf(state)])], NO_HOST);
}

/** Those whose game it is: its participants, and a host who may take the table back. */
export function owners(game: Game, { state, tableState }: Match): PlayerId[] {
  const { formerHost, kicked } = tableState;
  const present = participants(game, state);
  return formerHost && !kicked.includes(formerHost) ? including(present, formerHost) : present;
}

/** Whether it is a lobby that was closed with nothing in it. */
export function isEmptyLobby(game: Game, { state, tableState }: Match): boolean {
  if (state.stage !== "over" || tableState.begun !== undefined || state.desk) return false;
  return game.rules.characters(state).length + state.kept.length === 0;
}

/** Those who find it in `/tables`: its owners, anyone who is offered it, and at its end those who had left. */
export function listedFor(game: Game, match: Match): PlayerId[] {
  if (isEmptyLobby(game, match)) return [];
  const { stage, kept } = match.state;
  const { offer, kicked } = match.tableState;
  const others =
    stage === "over"
      ? [FIRST_HOST, ...kept.map(({ character }) => ownerOf(character.player))].filter(
          (player) => !kicked.includes(player),
        )
      : offer
        ? [offer.player]
        : [];
  return [...owners(game, match), ...others];
}

/** The people who hold a seat, each once however many they hold. */
export function seatHolders(game: Game, state: BaseState): PlayerId[] {
  return [...new Set(playersOf(game, state).map(ownerOf))].filter((player) => !isBot(player));
}

export function standInsAt(game: Game, state: BaseState): PlayerId[] {
  return playersOf(game, state).filter(isStandIn);
}

/** The seats that people hold. */
export function peoplesSeats(game: Game, state: BaseState): PlayerId[] {
  return playersOf(game, state).filter((seat) => !isBot(seat));
}

/** The seats that play goes around: away, and not lent. */
export function unplayed({ away, lent }: TableState): PlayerId[] {
  return lent ? away.filter((seat) => !lent.includes(seat)) : away;
}

const guidedGames = memoised((game: Game): Game => ({ ...game, hostTitle: t`host` }));

/** A game as this table plays it. While the guide is its GM or MC, its host is called just that. */
export function asPlayed(game: Game, state: BaseState): Game {
  return isGuided(state) ? guidedGames(game) : game;
}

export function seatsOf(game: Game, state: BaseState, person: PlayerId): PlayerId[] {
  return playersOf(game, state).filter((seat) => ownerOf(seat) === person);
}

/** All that a person acts as: the host, if they are, and then each of their seats. */
export function rolesOf(game: Game, state: BaseState, person: PlayerId): PlayerId[] {
  const seats = seatsOf(game, state, person);
  return person === state.host && !seats.includes(person) ? [person, ...seats] : seats;
}

/** A person is away when all that they act as is. */
export function isPersonAway(game: Game, { tableState, state }: Match, person: PlayerId): boolean {
  const roles = rolesOf(game, state, person);
  return roles.length > 0 && roles.every((role) => tableState.away.includes(role));
}

export function without(players: readonly PlayerId[], player: PlayerId): PlayerId[] {
  return players.filter((other) => other !== player);
}

export function including(players: readonly PlayerId[], player: PlayerId): PlayerId[] {
  return [...without(players, player), player];
}

/** Play is stopped, by a pause or for want of a host. */
export function isStopped({ match: { tableState } }: { readonly match: Match }): boolean {
  return tableState.pause !== undefined || tableState.vacancy !== undefined;
}
