import type { Bot } from "../bot.ts";
import { isConnected } from "../discord/inbound/gateway.ts";
import type { Store } from "../store/store.ts";

export interface Health {
  /** Every shard is connected. */
  readonly gateway: boolean;
  /** An action could be saved now. */
  readonly database: boolean;
}

export function healthOf(bot: Bot | undefined): Health {
  if (!bot) return { gateway: false, database: false };
  return {
    gateway: isConnected(bot.client),
    database: canSave(bot.store),
  };
}

function canSave(store: Store): boolean {
  try {
    // Taking the write lock, and writing nothing.
    store.transaction(() => store.tables.exists(0));
    return store.hasRoom();
  } catch {
    return false;
  }
}
