import { gunzipSync } from "node:zlib";
import { seedHash } from "../../src/engine/chance.ts";
import { openStore } from "../../src/store/store.ts";
import type { SavedJob } from "../../src/table/core/model/job.ts";
import { createServices, type Services } from "../../src/table/core/model/services.ts";
import { DEFAULT_SETTINGS, type Table } from "../../src/table/core/model/table.ts";
import { openMatch } from "../../src/table/core/reducer/state.ts";
import { commit, prepare } from "../../src/table/core/storage/commit.ts";
import { savedJobs } from "../../src/table/core/storage/jobs.ts";
import { lastAction, logOf } from "../../src/table/core/storage/log.ts";
import { progressOf, readTable } from "../../src/table/core/storage/tables.ts";
import { storyAt } from "../../src/table/features/book/files/export.ts";
import { journalOf } from "../../src/table/features/book/files/journal.ts";
import { bookOf } from "../../src/table/features/book/files/storybook.ts";
import {
  applyErasure,
  leaveTable,
  patchLog,
  requestErasure,
} from "../../src/table/features/erasure/erase.ts";
import { eraseFromFeatures } from "../../src/table/features/erasure/from-features.ts";
import { recordOf } from "../../src/table/history/record.ts";
import { planErasure } from "../../src/table/history/redaction.ts";
import { FEATURES } from "../../src/table/index.ts";
import { EVERY_GAME } from "../support/games.ts";
import { TestMatch } from "../support/match.ts";

export function newServices(path = ":memory:"): Services {
  return createServices(openStore(path), EVERY_GAME, FEATURES, { now: () => Date.UTC(2030, 0, 1) });
}

/** Every step of the job, at once and on this thread. */
export function eraseAtOnce(services: Services, userId: string) {
  // Nothing here runs jobs, and an export would have ended long before.
  for (const { id, kind } of savedJobs(services.store))
    if (kind === "export") services.store.jobs.remove(id);
  const job = requestErasure(services, userId, "en-US") as SavedJob<"erase-person">;
  for (const key of job.tables) {
    const rest = leaveTable(services, job, key);
    if (rest?.kind !== "erase-words") continue;
    Array.from(eraseFromFeatures(services, rest));
    applyErasure(
      services,
      rest,
      planErasure(services, services.store.tables.evenIfDeleted(key), rest),
    );
    while (patchLog(services));
  }
  services.store.jobs.remove(job.id);
}

/** A match whose every action goes through the database, and is read back from it. */
export class StoredMatch extends TestMatch {
  readonly services: Services;
  readonly key: number;

  constructor(game, name: string, services = newServices()) {
    const seed = seedHash(name);
    super(game, seed);
    this.services = services;
    const place = { id: seed.slice(0, 10), guildId: "1", channelId: name };
    const settings = JSON.stringify(DEFAULT_SETTINGS);
    this.key = services.store.tables.add({
      ...place,
      game: game.id,
      seed,
      settings,
      ...progressOf(game, openMatch(game), -1, this.now),
    });
    for (let seat = 1; seat <= 9; seat++) {
      services.store.tables.putMember(this.key, {
        player: `p${seat}`,
        userId: `10${seat}`,
        name: `Cat ${seat}`,
      });
    }
    this.table("p1", { type: "open" });
  }

  get stored(): Table {
    return readTable(this.services, this.services.store.tables.byKey(this.key));
  }

  override apply(actor, action) {
    const services = { ...this.services, now: () => this.now };
    const before = this.stored;
    const prepared = prepare(services, before, { actor, action });
    commit(services, before, prepared);
    this.logged = prepared.events;
    this.reload();
  }

  reload() {
    this.services.trustedStates.clear();
    const { match, row } = this.stored;
    return Object.assign(this, { match, position: row.position });
  }

  get lastAction() {
    return lastAction(this.services, this.stored);
  }

  undo() {
    return this.table(this.state.host, { type: "undo", position: this.lastAction.position });
  }

  /** As the host gets them, unless another reader is named. A finished game's have its seed. */
  documents(limit = 2 ** 24, reader = this.state.host) {
    const { stored, services } = this;
    const table = { ...stored, settings: { ...stored.settings, seedShown: true } };
    const story = storyAt(services, table, { reader, limit });
    return [
      ...journalOf(story, "journal", limit),
      ...recordOf(table, logOf(services, table), reader, "record", limit),
      ...bookOf(story, { portraits: new Map(), map: undefined }, "storybook", limit),
    ].map(({ name, gzipped }) => ({ name, text: gunzipSync(gzipped).toString() }));
  }

  get book() {
    return this.documents()[2].text;
  }

  get journal() {
    return this.documents()[0].text;
  }

  get record() {
    return JSON.parse(this.documents()[1].text);
  }
}
