import { seedHash } from "../../engine/chance.ts";
import type { Game } from "../../engine/game.ts";
import type { PlayerId } from "../../engine/seats.ts";
import { actionLabel } from "../core/board/news.ts";
import type { Table } from "../core/model/table.ts";
import { actionId } from "../core/reducer/actions.ts";
import type { Entry, Log } from "../core/storage/log.ts";
import { documentsOf, type PackedDocument, pack } from "./files.ts";
import { withoutPrivateText } from "./private-text.ts";
import { checkOf, RECORD_NAME, RECORD_VERSION, type RecordEntry, sealOf } from "./record-format.ts";

/** Writes a game's record. Until the seed is out, it names only what the channel was shown. */
export function recordOf(
  table: Table,
  log: Log,
  reader: PlayerId,
  stem: string,
  limit: number,
): PackedDocument[] {
  const { game, row, match, members, settings } = table;
  const { stage } = match.state;
  const isWhole = stage === "over" && settings.seedShown;
  const header = {
    format: RECORD_NAME,
    version: RECORD_VERSION,
    game: game.id,
    stage,
    seedHash: seedHash(row.seed),
    ...(isWhole && { seed: row.seed }),
    redacted: settings.redacted,
    players: Object.fromEntries(members.map(({ player, name }) => [player, name])),
    length: row.position + 1,
  } as const;
  const shown = isWhole ? withoutPrivateText(game, log, reader) : log;

  let last: RecordEntry | undefined;
  // An entry a line keeps the file small, and still readable.
  function* lines(): Generator<string> {
    for (const logged of shown) {
      const entry = entryOf(game, logged, isWhole);
      last = { ...entry, check: checkOf(last?.check ?? header.seedHash, entry) };
      yield `    ${JSON.stringify(last)}`;
    }
  }
  // The seal is right only once every line is made, but its length never changes.
  const frame = (): [string, string] => {
    const seal = sealOf({ ...header, entries: last ? [last] : [] });
    const fields = JSON.stringify({ ...header, seal }, undefined, 2).slice(0, -2);
    return [`${fields},\n  "entries": [\n`, "\n  ]\n}\n"];
  };
  const parts = pack(lines(), ",\n", limit - Buffer.byteLength(frame().join("")));
  return documentsOf(stem, "json", parts, frame);
}

function entryOf(game: Game, logged: Entry, isWhole: boolean): Omit<RecordEntry, "check"> {
  const { position, at, actor, moderator, rules, action, draws, events } = logged;
  return {
    position,
    at: new Date(at).toISOString(),
    actor: actor ?? null,
    // The format has it without its subject or full stop.
    deed: actionLabel(game, actionId(action), "").english.replace(/^ |\.$/g, ""),
    ...(isWhole && {
      moderator,
      rules,
      action,
      draws: draws.map((draw): [number, number] => [...draw]),
    }),
    events: events.filter(({ to }) => isWhole || to === undefined),
  };
}
