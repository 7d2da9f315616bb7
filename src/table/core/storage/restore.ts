/**
 * Taking up a backup, which knows nothing of the play that Discord and the players have seen since.
 */
import { randomBytes } from "node:crypto";
import { isBackup, markAsBackup } from "../../../store/copy.ts";
import type { Services } from "../model/services.ts";
import type { Table } from "../model/table.ts";
import { commitIfAccepted } from "./commit.ts";
import { BOARD, putSent, sentBoard, sentDms } from "./sent-messages.ts";
import { changeSettings, readTableIfSound } from "./tables.ts";

/** If the database is a backup, readies every game that can still be played, and counts them. */
export function takeUpBackup(services: Services): number | undefined {
  const { store } = services;
  if (!isBackup(store.db.$client)) return undefined;
  return store.transaction(() => {
    let games = 0;
    for (const key of store.tables.allKeys()) {
      const table = readTableIfSound(services, store.tables.evenIfDeleted(key));
      // An end that can be undone may have been.
      if (!table || (table.match.state.stage === "over" && !store.log.lastSnapshot(key))) continue;
      takeUp(services, table);
      games++;
    }
    markAsBackup(store.db.$client, false);
    return games;
  });
}

function takeUp(services: Services, table: Table): void {
  const { store } = services;
  const { key, position, playedAt } = table.row;
  forgetWhatIsShown(services, key);
  const alias = randomBytes(5).toString("hex");
  store.tables.addAlias(key, alias);
  const restores = [...(table.settings.restores ?? []), { position, alias }];
  commitIfAccepted(services, changeSettings(services, table, { restores }), {
    actor: { player: undefined, moderator: false },
    action: { type: "restore", salt: randomBytes(16).toString("hex") },
  });
  store.tables.change(key, { playedAt });
}

function forgetWhatIsShown({ store }: Services, key: number): void {
  for (const [player, dm] of sentDms(store, key))
    putSent(store, key, player, { ...dm, digest: undefined });
  const board = sentBoard(store, key);
  if (!board) return;
  // A board that was carried over counts outbox items whose ids will be used again.
  const shown = Math.min(board.shown, store.outbox.pending(key, "board").at(-1)?.id ?? 0);
  putSent(store, key, BOARD, { ...board, asked: [], shown });
}
