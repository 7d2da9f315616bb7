import { statfsSync } from "node:fs";
import type { Db } from "./database.ts";

/**
 * Bytes kept free on the database's disk, since deleting and erasing must write before they free
 * anything.
 */
export const DISK_RESERVE = 64 * 2 ** 20;

export function freeBytes(path: string): number {
  const { bavail, bsize } = statfsSync(path);
  return bavail * bsize;
}

/** Whether games may grow. Pages that deleting has freed count, as long as the write-ahead log has room. */
export function hasRoom({ $client: client }: Db): boolean {
  const free = client.memory ? DISK_RESERVE : freeBytes(client.name);
  if (free >= DISK_RESERVE) return true;
  const pragma = (name: string): number => Number(client.pragma(name, { simple: true }));
  return free >= DISK_RESERVE / 2 && pragma("freelist_count") * pragma("page_size") >= 2 ** 20;
}
