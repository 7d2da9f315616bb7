import { seedHash } from "../../engine/chance.ts";
import { actionId } from "../reducer/actions.ts";
import { actionLabel } from "../screens/news.ts";
import type { Entry } from "../storage/log.ts";
import type { Table } from "../storage/table.ts";
import {
  checkOf,
  type GameRecord,
  RECORD_NAME,
  RECORD_VERSION,
  type RecordEntry,
  sealOf,
} from "./format.ts";

/** Until the game is over, a record names only what the channel was shown. */
export function recordOf(
  { game, row, match, members, settings }: Table,
  log: readonly Entry[],
): GameRecord {
  const { stage } = match.state;
  const isOver = stage === "over";
  const hash = seedHash(row.seed);
  let check = hash;
  const entries = log.map(
    ({ position, at, actor, moderator, rules, action, draws, events }): RecordEntry => {
      const entry = {
        position,
        at: new Date(at).toISOString(),
        actor: actor ?? null,
        deed: actionLabel(game, actionId(action)),
        ...(isOver && {
          moderator,
          rules,
          action,
          draws: draws.map((draw): [number, number] => [...draw]),
        }),
        events: events.filter(({ to }) => isOver || to === undefined),
      };
      check = checkOf(check, entry);
      return { ...entry, check };
    },
  );
  const record: Omit<GameRecord, "seal"> = {
    format: RECORD_NAME,
    version: RECORD_VERSION,
    game: game.id,
    stage,
    seedHash: hash,
    ...(isOver && { seed: row.seed }),
    redacted: settings.redacted,
    players: Object.fromEntries(members.map(({ player, name }) => [player, name])),
    length: entries.length,
    entries,
  };
  return { ...record, seal: sealOf(record) };
}
