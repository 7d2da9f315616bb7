import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { View } from "../server/protocol.ts";
import type { Ask } from "./connection.ts";

/** What every part of the page shares. */
export interface AppState {
  readonly view: View;
  /** Asks, and leaves the result to the caller. */
  readonly ask: Ask;
  /** Asks, and shows the result: a problem, a form, a message or another channel. */
  readonly act: Ask;
}

export const AppContext = createContext<AppState | undefined>(undefined);

export function useApp(): AppState {
  const app = useContext(AppContext);
  if (!app) throw new Error("Used outside the app");
  return app;
}

export function nameOf({ bot, seats }: View, userId: string): string {
  return [bot, ...seats].find(({ id }) => id === userId)?.name ?? "unknown";
}

/**
 * The address of a seat and channel. They live there so that each tab keeps its own through a
 * reload.
 */
export function hrefTo(seatId: string, channelId?: string): string {
  return `#${seatId}/${channelId ?? ""}`;
}

export function currentRoute(): { seatId?: string; channelId?: string } {
  const [, seatId, channelId] = /^#(\d{1,20})\/(\d{1,20})?$/.exec(location.hash) ?? [];
  return { seatId, channelId };
}
