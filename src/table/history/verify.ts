import { chanceAt, seedHash } from "../../engine/chance.ts";
import { type Game, RULES_VERSION } from "../../engine/game.ts";
import { canonical } from "../../engine/json.ts";
import type { TableAction } from "../core/reducer/actions.ts";
import type { LoggedEvent } from "../core/reducer/events.ts";
import { upgradeEntry } from "../core/storage/upgrade-entry.ts";
import { EventComparer } from "./compare.ts";
import { checkOf, type LongRecord, type RecordEntry, sealOf } from "./record-format.ts";
import { Replay } from "./replay.ts";

export type Verdict =
  | {
      readonly ok: true;
      readonly seedHash: string;
      readonly entries: number;
      readonly draws: number;
      /** Why only the draws were checked, if the game could not be replayed. */
      readonly notReplayed: string | undefined;
      /** The first entry at which the game went back to a backup. */
      readonly restoredAt: number | undefined;
    }
  | { readonly ok: false; readonly position?: number; readonly problem: string };

/** Finds what is wrong with one entry, given those before it. */
type Inspector = (entry: RecordEntry) => string | undefined;

/** Checks a finished game's record against its seed and, where it can, against the rules. */
export function verify(record: LongRecord, games: readonly Game[]): Verdict {
  const { seed, entries } = record;
  if (!seed)
    return {
      ok: false,
      problem:
        "The record has no seed. Export it again once the game has ended and its host has exported it, or a day later.",
    };
  if (seedHash(seed) !== record.seedHash)
    return { ok: false, problem: "The seed does not match the record's own SHA-256." };

  const game = games.find(({ id }) => id === record.game);
  const notReplayed = whyNotReplay(record, game);
  const replay = game && !notReplayed ? new Replay(game, seed) : undefined;
  const inspectors = [
    drawInspector(seed),
    ...(game && replay ? [replayer(game, replay)] : []),
    chainInspector(record.seedHash),
  ];
  let [length, draws] = [0, 0];
  let last: RecordEntry | undefined;
  let restoredAt: number | undefined;
  for (const entry of entries) {
    const position = length++;
    if (entry.position !== position)
      return {
        ok: false,
        position,
        problem: "It is missing or out of order. If the record came in parts, give them all.",
      };
    for (const inspect of inspectors) {
      const problem = inspect(entry);
      if (problem) return { ok: false, position, problem };
    }
    draws += entry.draws?.length ?? 0;
    if (entry.action?.type === "restore") restoredAt ??= position;
    last = entry;
  }
  if (length !== record.length) {
    const problem = `The record has ${length} of its ${record.length} entries. If it came in parts, give them all.`;
    return { ok: false, position: Math.min(length, record.length), problem };
  }
  if (replay && replay.match.state.stage !== "over") {
    const problem = "It is missing: the record stops before its game has ended.";
    return { ok: false, position: length, problem };
  }
  if (sealOf({ ...record, entries: last ? [last] : [] }) !== record.seal) {
    const problem =
      "The fields above the record's entries have been changed since it was exported.";
    return { ok: false, problem };
  }
  return { ok: true, seedHash: record.seedHash, entries: length, draws, notReplayed, restoredAt };
}

function whyNotReplay(
  { entries, redacted }: LongRecord,
  game: Game | undefined,
): string | undefined {
  if (!game) return "this Clowder does not have that game";
  let isKnown = true;
  for (const { action, rules = 0 } of entries) {
    if (action?.type === "damaged") return "the bot could not read one of its entries back";
    isKnown &&= rules >= 1 && rules <= RULES_VERSION;
  }
  if (redacted) return "a player's words have been erased from it";
  return isKnown ? undefined : "it was played under rules that this Clowder does not have";
}

/** Checks the draws against the seed. It needs no rules: each draw says how many outcomes it had. */
function drawInspector(seed: string): Inspector {
  let salt: string | undefined;
  return ({ position, draws, action }) => {
    if (!draws) return "Its draws are missing.";
    const chance = chanceAt(seed, position, salt);
    if (action?.type === "restore")
      salt = typeof action.salt === "string" ? action.salt : undefined;
    for (const [at, [outcomes, result]] of draws.entries()) {
      const expected = chance.below(outcomes);
      if (expected !== result)
        return `Its draw ${at + 1} is recorded as ${result}, but the seed gives ${expected}.`;
    }
    return undefined;
  };
}

function chainInspector(start: string): Inspector {
  let previous = start;
  return (entry) => {
    previous = checkOf(previous, entry);
    return previous === entry.check ? undefined : "It has been changed since it was exported.";
  };
}

function replayer(game: Game, replay: Replay): Inspector {
  const comparer = new EventComparer(game);
  /** Only an undo under rules 1 is read with the help of an earlier action. */
  const oldest = new Map<number, TableAction>();
  const actionAt = (position: number): TableAction | undefined => oldest.get(position);
  return ({ position, at, actor, moderator = false, rules = 0, draws, events, ...recorded }) => {
    // The reducer checks an action's shape, as it does a player's, and the comparer an event's.
    const action = recorded.action as TableAction | undefined;
    if (!action) return "Its action is missing.";
    if (rules === 1) oldest.set(position, action);
    const entry = upgradeEntry(game, { rules, action, events: events as LoggedEvent[] }, actionAt);
    const when = { position, at: Date.parse(at) };
    const replayed = replay.play({ ...entry, ...when, actor: actor ?? undefined, moderator });
    if (!replayed) return "The rules refuse its action at that point.";
    if (canonical(replayed.draws) !== canonical(draws))
      return "Replaying its action makes different draws.";
    return comparer.agrees(entry, replayed.events)
      ? undefined
      : "Replaying its action gives a different result.";
  };
}
