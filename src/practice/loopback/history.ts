import type { Change, Message } from "./types.ts";

type MessageMap = Map<string, Message>;

/** Every channel's messages, and those who watch them change. */
export class History {
  // Apart, so that a run of ephemeral messages cannot push out a public one.
  readonly #channels = new Map<string, { shared: MessageMap; ephemeral: MessageMap }>();
  readonly #watchers = new Set<(change: Change) => void>();
  readonly #most: number;

  constructor(most: number) {
    this.#most = most;
  }

  get(channelId: string, id: string): Message | undefined {
    const maps = this.#channels.get(channelId);
    return maps?.shared.get(id) ?? maps?.ephemeral.get(id);
  }

  /** A channel's messages, oldest first, with everyone's ephemeral ones. */
  list(channelId: string): Message[] {
    const maps = this.#channels.get(channelId);
    if (!maps) return [];
    return [...maps.shared.values(), ...maps.ephemeral.values()].sort(byId);
  }

  put(message: Message): Message {
    const map = this.#mapFor(message);
    const kind = map.has(message.id) ? "edited" : "created";
    map.set(message.id, message);
    if (map.size > this.#most) evictOne(map);
    this.#notify({ kind, message });
    return message;
  }

  remove(message: Message): void {
    if (this.#mapFor(message).delete(message.id)) this.#notify({ kind: "deleted", message });
  }

  removeChannel(channelId: string): void {
    for (const message of this.list(channelId)) this.remove(message);
    this.#channels.delete(channelId);
  }

  watch(watcher: (change: Change) => void): () => void {
    this.#watchers.add(watcher);
    return () => void this.#watchers.delete(watcher);
  }

  #mapFor({ channelId, onlyFor }: Message): MessageMap {
    const maps = this.#channels.get(channelId) ?? { shared: new Map(), ephemeral: new Map() };
    this.#channels.set(channelId, maps);
    return onlyFor ? maps.ephemeral : maps.shared;
  }

  #notify(change: Change): void {
    for (const watcher of this.#watchers) watcher(change);
  }
}

/**
 * Forgets one message. A public one with controls may yet be edited, so the oldest without any goes
 * first.
 */
function evictOne(map: MessageMap): void {
  const older = [...map.values()].slice(0, -1);
  const oldest = older.find((it) => it.onlyFor || it.components.length === 0) ?? older[0];
  if (oldest) map.delete(oldest.id);
}

export function byId(a: { id: string }, b: { id: string }): number {
  return a.id.length - b.id.length || (a.id < b.id ? -1 : Number(a.id > b.id));
}
