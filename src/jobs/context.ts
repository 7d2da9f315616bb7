import type { OutboxDispatcher } from "../discord/delivery/dispatcher.ts";
import type { PrivatePanels } from "../discord/reply/private-panels.ts";
import type { Api } from "../discord/rest/api.ts";
import type { Services } from "../table/core/model/services.ts";
import type { Worker } from "./worker.ts";

/** What a job works with. */
export interface JobContext {
  readonly services: Services;
  readonly worker: Worker;
  readonly api: Api;
  readonly dispatcher: Pick<
    OutboxDispatcher,
    "deliver" | "betweenMessages" | "deleteMessages" | "announce"
  >;
  readonly panels: Pick<PrivatePanels, "clear">;
  /** The bot is stopping. What a job leaves undone stays saved. */
  readonly signal: AbortSignal;
  /** Runs the work on one table when no other job's is running, and in the order of asking. */
  inTurn<T>(work: () => Promise<T>): Promise<T>;
}
