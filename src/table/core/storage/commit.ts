import { chanceAt, type Draw } from "../../../engine/chance.ts";
import type { Game } from "../../../engine/game.ts";
import { playersOf, RULES_VERSION } from "../../../engine/game.ts";
import type { PlayerId } from "../../../engine/seats.ts";
import { isBot, isGuided } from "../../../engine/seats.ts";
import { md } from "../../../engine/text.ts";
import type { Member } from "../../../store/tables.ts";
import type { Committed } from "../model/feature.ts";
import type { Services } from "../model/services.ts";
import type { Table } from "../model/table.ts";
import { type Actor, isAnonymous, type TableAction } from "../reducer/actions.ts";
import { Refused, refuseWith } from "../reducer/context.ts";
import { UNDO_DEPTH, undoEffect } from "../reducer/corrections.ts";
import type { LoggedEvent } from "../reducer/events.ts";
import { reduce, type Transition } from "../reducer/reduce.ts";
import type { Match } from "../reducer/state.ts";
import { asPlayed, isPersonAway, isStopped, listedFor, participants } from "../reducer/state.ts";
import { lastAction } from "./log.ts";
import { enqueue, enqueueDms } from "./outbox.ts";
import { charge } from "./quota.ts";
import { storeState, trustState } from "./state.ts";
import { gameOf, progressOf } from "./tables.ts";

export interface Submission {
  readonly actor: Actor;
  readonly action: TableAction;
  readonly interactionId?: string | undefined;
  /** A digest of the control that was pressed. */
  readonly press?: string | undefined;
  /** The table's people, with any that this action introduces. */
  readonly members?: readonly Member[];
}

/** An action that the rules have accepted, ready to be saved. */
export interface Prepared extends Submission, Transition {
  readonly at: number;
  readonly draws: readonly Draw[];
}

export const SEED_IS_OUT = md`This game's record, with its seed, has been exported, so play can't be taken up again. \`/game start\` opens a new game.`;

/** Runs the rules, and saves nothing. It throws `Refused` if they refuse. */
export function prepare(services: Services, table: Table, submission: Submission): Prepared {
  const { action } = submission;
  if (action.type === "undo" && table.settings.seedShown) refuseWith(SEED_IS_OUT);
  const signed = isAnonymous(action)
    ? { actor: { player: undefined, moderator: false }, interactionId: submission.interactionId }
    : submission;
  const position = table.row.position + 1;
  const chance = chanceAt(table.row.seed, position, table.match.tableState.salt);
  const at = services.now();
  const transition = reduce(table.game, table.match, {
    action,
    position,
    chance,
    now: at,
    version: RULES_VERSION,
    actor: signed.actor,
    undoable: action.type === "undo" ? lastAction(services, table) : undefined,
  });
  return { ...signed, ...transition, at, draws: chance.draws };
}

/** Far more than the bot plays between two actions of people's. */
const LONGEST_RUN = 200;

/**
 * Saves the state, the log entry and the messages to send in one transaction, with all that the bot
 * plays in answer. The log's key refuses it if another process has moved the table on since it was read.
 */
export function commit(services: Services, before: Table, prepared: Prepared): Table {
  const after = services.store.transaction(() => {
    const run: Committed[] = [];
    let table = before;
    let next: Prepared | undefined = prepared;
    while (next) {
      const committed: Committed = {
        before: table,
        actor: next.actor,
        action: next.action,
        events: next.events,
      };
      table = save(services, table, next);
      for (const feature of services.features)
        table = feature.afterAction?.(services, table, committed) ?? table;
      next = run.push(committed) < LONGEST_RUN ? botsMove(services, table, run) : undefined;
    }
    return table;
  });
  trustState(services, after);
  return after;
}

/** The bot's next move as a stand-in or the guide. It makes none while play is stopped, or nobody is here. */
function botsMove(
  services: Services,
  table: Table,
  run: readonly Committed[],
): Prepared | undefined {
  const { game, match, row } = table;
  if (!hasBots(game, match) || match.state.stage === "over" || isStopped(table)) return undefined;
  if (participants(game, match.state).every((person) => isPersonAway(game, match, person)))
    return undefined;
  // Its own stream, so that a choice says nothing of the draws.
  const chance = chanceAt(row.seed, row.position + 1, `bot${match.tableState.salt ?? ""}`);
  for (const feature of services.features)
    for (const { by, action } of feature.moves?.(services, table, run, chance) ?? []) {
      try {
        return prepare(services, table, { actor: { player: by, moderator: false }, action });
      } catch (error) {
        if (!(error instanceof Refused)) throw error;
      }
    }
  return undefined;
}

function hasBots(game: Game, { state, tableState }: Match): boolean {
  return isGuided(state) || tableState.lent !== undefined || playersOf(game, state).some(isBot);
}

function save(services: Services, before: Table, prepared: Prepared): Table {
  const { store } = services;
  const { game, row } = before;
  const { actor, action, match, events, at } = prepared;
  const members = withListings(prepared.members ?? before.members, listedFor(game, match));
  const position = row.position + 1;
  const progress = progressOf(game, match, position, at, storeState(store, before, match.state));
  const table: Table = {
    ...before,
    game: asPlayed(gameOf(services, row), match.state),
    row: { ...row, ...progress },
    match,
    members,
  };

  const json = {
    action: JSON.stringify(action),
    draws: JSON.stringify(prepared.draws),
    events: JSON.stringify(events),
  };
  const bytes = Buffer.byteLength(json.action) + json.draws.length + Buffer.byteLength(json.events);

  charge(services, before, actor.player, bytes, action.type);
  store.log.append({
    table: row.key,
    position,
    interactionId: prepared.interactionId ?? null,
    at,
    actor: actor.player ?? null,
    moderator: actor.moderator,
    press: prepared.press ?? null,
    rules: RULES_VERSION,
    type: action.type,
    ...json,
  });
  store.tables.save(row.key, progress);
  for (const member of members) {
    if (!before.members.includes(member)) store.tables.putMember(row.key, member);
  }
  const effect = undoEffect(before.match, prepared);
  if (effect === "push")
    store.log.pushSnapshot(
      { table: row.key, position, format: row.format, state: row.state },
      UNDO_DEPTH,
    );
  else if (effect === "clear") store.log.dropSnapshots(row.key, 0);
  else if (action.type === "undo") store.log.dropSnapshots(row.key, action.position);

  enqueue(services, table, {
    events: events.filter(({ to }) => to === undefined),
    actor: actor.player,
    anonymous: isAnonymous(action),
    repost: events.some(wantsRecap) ? "status" : undefined,
  });
  enqueueDms(services, table);

  return table;
}

/** Prepares and commits an action of the bot's own, which has nobody to be asked or refused. */
export function commitIfAccepted(services: Services, table: Table, submission: Submission): Table {
  try {
    return commit(services, table, prepare(services, table, submission));
  } catch (error) {
    if (error instanceof Refused) return table;
    throw error;
  }
}

/** Keeps the same object for each member who does not change. */
function withListings(members: readonly Member[], players: readonly PlayerId[]): Member[] {
  return members.map((member) => {
    const listed = players.includes(member.player);
    return member.listed === listed ? member : { ...member, listed };
  });
}

function wantsRecap({ by, event }: LoggedEvent): boolean {
  return by === "table" && (event.type === "adjourned" || event.type === "meeting");
}
