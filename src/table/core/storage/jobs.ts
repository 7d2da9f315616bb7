/** Work that grows with a game's length or a person's history. It is saved, and done afterwards. */

import { randomUUID } from "node:crypto";
import { fingerprint, tryParseJson } from "../../../engine/json.ts";
import type { Store } from "../../../store/store.ts";
import { Job, type SavedJob } from "../model/job.ts";

function jobName(job: Job): string {
  switch (job.kind) {
    case "export":
      return `export ${job.table} ${job.isPrivate ? job.userId : "channel"}`;
    case "unname-thread":
      return `unname ${job.channelId}`;
    case "erase-person":
      return `erase ${job.userId}`;
    case "erase-words":
      return `erase ${job.table} ${job.player ?? fingerprint(job.mentions, 9)}`;
    case "delete":
    case "reopen":
      return `${job.kind} ${job.table}`;
    case "tell-hosts":
    case "ban":
      return `${job.kind} ${randomUUID()}`;
  }
}

/** Saves a job. It gives nothing if the same work is already in hand. */
export function saveJob(store: Store, job: Job): SavedJob | undefined {
  const row = store.jobs.add(jobName(job), JSON.stringify(job));
  return row && { ...job, id: row.id };
}

/** The saved jobs, oldest first. */
export function savedJobs(store: Store): SavedJob[] {
  return store.jobs.all().flatMap(({ id, body }) => {
    const job = tryParseJson(Job, body);
    return job ? { ...job, id } : [];
  });
}
