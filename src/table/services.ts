import { LRUCache } from "lru-cache";
import { newSeed } from "../engine/chance.ts";
import type { Game } from "../engine/game.ts";
import type { Store } from "../store/store.ts";
import type { TableRow } from "../store/tables.ts";
import type { Match } from "./reducer/state.ts";

/** A match, and the stored form that it stands for. */
export interface KnownState extends Pick<TableRow, "game" | "format" | "state" | "tableState"> {
  readonly match: Match;
}

/** What Discord has said of its channels. */
export interface ChannelDirectory {
  /** True only if it is sure. A viewer's roles are those in their own `guildId`. */
  canSee(
    viewer: { userId: string; guildId: string | undefined; roles: readonly string[] },
    channelId: string,
    parentId: string | undefined,
  ): boolean;
}

/** What every part of the table layer works with. */
export interface Services {
  readonly store: Store;
  readonly games: readonly Game[];
  /** By table. One is used only while its row still says the same, so the database stays the truth. */
  readonly knownStates: LRUCache<number, KnownState>;
  /** The tables that a job is rewriting or erasing just now. */
  readonly held: Set<number>;
  /** What the bot's owner has switched on, as Discord last said. */
  readonly application: { hasMessageContent: boolean };
  /** It knows none until there is a client. */
  channels: ChannelDirectory;
  now(): number;
  newSeed(): string;
}

/** In characters of JSON: some 1,500 tables in play. */
const MOST_KNOWN = 4_000_000;

export function createServices(
  store: Store,
  games: readonly Game[],
  sources: Partial<Pick<Services, "now" | "newSeed">> = {},
): Services {
  return {
    store,
    games,
    knownStates: new LRUCache({
      maxSize: MOST_KNOWN,
      sizeCalculation: ({ state }) => state.length,
    }),
    held: new Set(),
    channels: { canSee: () => false },
    application: { hasMessageContent: false },
    now: sources.now ?? Date.now,
    newSeed: sources.newSeed ?? newSeed,
  };
}
