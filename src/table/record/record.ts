import { seedHash } from "../../engine/chance.ts";
import type { PlayerId } from "../../engine/seats.ts";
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
import { withoutPrivateText } from "./private-text.ts";

/** Until the seed is out, a record names only what the channel was shown. */
export function recordOf(
  { game, row, match, members, settings }: Table,
  log: readonly Entry[],
  reader: PlayerId,
): GameRecord {
  const { stage } = match.state;
  const isWhole = stage === "over" && settings.seedShown;
  const shown =
    isWhole && reader !== match.state.host ? withoutPrivateText(game, log, reader) : log;
  const hash = seedHash(row.seed);
  let check = hash;
  const entries = shown.map(
    ({ position, at, actor, moderator, rules, action, draws, events }): RecordEntry => {
      const entry = {
        position,
        at: new Date(at).toISOString(),
        actor: actor ?? null,
        deed: actionLabel(game, actionId(action)),
        ...(isWhole && {
          moderator,
          rules,
          action,
          draws: draws.map((draw): [number, number] => [...draw]),
        }),
        events: events.filter(({ to }) => isWhole || to === undefined),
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
    ...(isWhole && { seed: row.seed }),
    redacted: settings.redacted,
    players: Object.fromEntries(members.map(({ player, name }) => [player, name])),
    length: entries.length,
    entries,
  };
  return { ...record, seal: sealOf(record) };
}
