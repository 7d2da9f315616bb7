import type { Change, Message } from "./types.ts";

type Shelf = Map<string, Message>;

/** Every channel's messages, and those who watch them change. */
export class History {
  // Apart, so that a run of ephemeral messages cannot push out a public one.
  readonly #channels = new Map<string, { shared: Shelf; ephemeral: Shelf }>();
  readonly #watchers = new Set<(change: Change) => void>();
  readonly #most: number;

  constructor(most: number) {
    this.#most = most;
  }

  get(channelId: string, id: string): Message | undefined {
    const shelves = this.#channels.get(channelId);
    return shelves?.shared.get(id) ?? shelves?.ephemeral.get(id);
  }

  /** Oldest first, with everyone's ephemeral messages. */
  list(channelId: string): Message[] {
    const shelves = this.#channels.get(channelId);
    if (!shelves) return [];
    return [...shelves.shared.values(), ...shelves.ephemeral.values()].sort(byId);
  }

  put(message: Message): Message {
    const shelf = this.#shelf(message);
    const kind = shelf.has(message.id) ? "edited" : "created";
    shelf.set(message.id, message);
    if (shelf.size > this.#most) forgetOne(shelf);
    this.#tell({ kind, message });
    return message;
  }

  remove(message: Message): void {
    if (this.#shelf(message).delete(message.id)) this.#tell({ kind: "deleted", message });
  }

  removeChannel(channelId: string): void {
    for (const message of this.list(channelId)) this.remove(message);
    this.#channels.delete(channelId);
  }

  watch(watcher: (change: Change) => void): () => void {
    this.#watchers.add(watcher);
    return () => void this.#watchers.delete(watcher);
  }

  #shelf({ channelId, onlyFor }: Message): Shelf {
    const shelves = this.#channels.get(channelId) ?? { shared: new Map(), ephemeral: new Map() };
    this.#channels.set(channelId, shelves);
    return onlyFor ? shelves.ephemeral : shelves.shared;
  }

  #tell(change: Change): void {
    for (const watcher of this.#watchers) watcher(change);
  }
}

/** A public message with controls may yet be edited, so the oldest without any goes first. */
function forgetOne(shelf: Shelf): void {
  const older = [...shelf.values()].slice(0, -1);
  const spent = older.find((it) => it.onlyFor || it.components.length === 0) ?? older[0];
  if (spent) shelf.delete(spent.id);
}

export function byId(a: { id: string }, b: { id: string }): number {
  return a.id.length - b.id.length || (a.id < b.id ? -1 : Number(a.id > b.id));
}
