import { LRUCache } from "lru-cache";
import { newSeed } from "../../../engine/chance.ts";
import type { Game } from "../../../engine/game.ts";
import type { Kept } from "../../../engine/seats.ts";
import type { Store } from "../../../store/store.ts";
import type { Feature } from "./feature.ts";

/** What Discord has said of its channels. */
export interface ChannelDirectory {
  /** True only if it is sure. A viewer's roles are those in their own `guildId`. */
  canSee(
    viewer: { userId: string; guildId: string | undefined; roles: readonly string[] },
    channelId: string,
    parentId: string | undefined,
  ): boolean;
  /** Whether every member of its server can see a channel. True only if it is sure. */
  isPublic(channelId: string, parentId: string | undefined): boolean;
  nameOf(channelId: string): string | undefined;
  categoryOf(channelId: string): string | undefined;
  /** A channel's slow mode, in seconds. */
  slowMode(channelId: string): number;
}

/** The bot's application, and what its owner has switched on, as Discord last said. */
export interface Application {
  id: string;
  hasMessageContent: boolean;
}

interface TrustedState {
  readonly checksum: string;
  readonly kept: readonly Kept[];
}

/** What every part of the table layer works with. */
export interface Services {
  readonly store: Store;
  readonly games: readonly Game[];
  readonly features: readonly Feature[];
  /** By table, the state that this process last saved. */
  readonly trustedStates: LRUCache<number, TrustedState>;
  /** The tables that take no action just now, since a job is rewriting or erasing them. */
  readonly locked: Set<number>;
  readonly application: Application;
  /** It knows none until there is a client. */
  channels: ChannelDirectory;
  now(): number;
  newSeed(): string;
}

/** Each table counts as one, and so does each character that it keeps. */
const MOST_TRUSTED = 4000;

export function createServices(
  store: Store,
  games: readonly Game[],
  features: readonly Feature[],
  sources: Partial<Pick<Services, "now" | "newSeed">> = {},
): Services {
  return {
    store,
    games,
    features,
    trustedStates: new LRUCache({
      maxSize: MOST_TRUSTED,
      sizeCalculation: ({ kept }) => 1 + kept.length,
    }),
    locked: new Set(),
    channels: {
      canSee: () => false,
      isPublic: () => false,
      nameOf: () => undefined,
      categoryOf: () => undefined,
      slowMode: () => 0,
    },
    application: { id: "", hasMessageContent: false },
    now: sources.now ?? Date.now,
    newSeed: sources.newSeed ?? newSeed,
  };
}
