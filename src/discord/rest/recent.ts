import { LRUCache } from "lru-cache";

/** A map of the latest entries. By size, since the library sets aside room for a `max` at once. */
export function recent<Key extends {}, Value extends {}>(
  most: number,
  ttl = 0,
): LRUCache<Key, Value> {
  return new LRUCache({ maxSize: most, sizeCalculation: () => 1, ttl });
}
