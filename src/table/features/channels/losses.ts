/** The ways in which a game is left without a channel. It keeps everything, and waits for its host. */

import type { SavedJob } from "../../core/model/job.ts";
import type { Services } from "../../core/model/services.ts";
import { memberOf } from "../../core/model/table.ts";
import { BOT } from "../../core/reducer/actions.ts";
import { participants } from "../../core/reducer/state.ts";
import { loseChannel } from "../../core/storage/channels.ts";
import { commitIfAccepted } from "../../core/storage/commit.ts";
import { saveJob } from "../../core/storage/jobs.ts";
import { BOARD } from "../../core/storage/sent-messages.ts";
import { idleTime, readTableIfSound } from "../../core/storage/tables.ts";

const LOBBIES_AT_ONCE = 10;

/** Notes that a channel is gone, with its threads, and saves the job of telling their games' hosts. */
export function noteChannelDeleted(
  { store, now }: Services,
  channelId: string,
): SavedJob | undefined {
  const tables = store.stays.tablesUnder(channelId);
  if (tables.length === 0) return undefined;
  return store.transaction(() => {
    for (const key of tables) {
      store.tables.change(key, { channelLost: "deleted" });
      store.stays.end(key, now());
      store.reminders.drop(key);
      store.outbox.dropPost(key, BOARD);
    }
    return saveJob(store, { kind: "tell-hosts", tables });
  });
}

/** Frees the channels of lobbies that nobody has touched, and saves the job of telling their hosts. */
export function releaseIdleLobbies(services: Services): void {
  const { store, now } = services;
  for (const row of store.tables.idle(now(), LOBBIES_AT_ONCE)) {
    store.transaction(() => {
      const table = readTableIfSound(services, row);
      const isExpected = (table?.match.tableState.meeting ?? 0) > now();
      store.tables.change(row.key, {
        idleAt: table && isExpected ? idleTime(table.match, now()) : null,
      });
      if (!table || isExpected) return;
      loseChannel(services, table, "idle");
      if (!store.guilds.isRemoved(row.guildId))
        saveJob(store, { kind: "tell-hosts", tables: [row.key] });
    });
  }
}

/** Takes back an end that was made only because a channel was deleted, unless the seed has gone out since. */
export function reopen(
  services: Services,
  { id, table: key, position, stage }: SavedJob<"reopen">,
): SavedJob | undefined {
  const { store } = services;
  return store.transaction(() => {
    store.jobs.remove(id);
    const ended = readTableIfSound(services, store.tables.byKey(key));
    if (!ended || ended.settings.seedShown) return undefined;
    let table = commitIfAccepted(services, ended, {
      actor: BOT,
      action: { type: "reopen", position, stage },
    });
    // Erasing frees no seat in a finished game.
    for (const player of participants(table.game, table.match.state)) {
      if (memberOf(table, player)?.userId) continue;
      table = commitIfAccepted(services, table, {
        actor: { player, moderator: false },
        action: { type: "erase" },
      });
    }
    return saveJob(store, { kind: "tell-hosts", tables: [key] });
  });
}
