import { LRUCache } from "lru-cache";
import type { Address } from "../../engine/follow.ts";
import type { PlayerId } from "../../engine/seats.ts";
import type { Caller } from "../../table/request/context.ts";
import { isOutdated } from "../../table/screens/board/board.ts";
import type { Table } from "../../table/storage/table.ts";
import type { PictureAttacher } from "../render/attachments.ts";
import type { Tasks } from "../rest/tasks.ts";
import { type MessageHandle, TOKEN_LIFE_MS } from "./responder.ts";

export interface OpenPanel {
  readonly handle: MessageHandle;
  /** Where its controls lead, at which table, for which player. */
  readonly controls: readonly Address[];
  readonly table: number | undefined;
  readonly player: PlayerId | undefined;
}

const MOST_CHANNELS = 2000;

/** Keeps each person to one private panel in a channel, for as long as tokens allow. */
export class PrivatePanels {
  readonly #channels = new LRUCache<string, Map<string, OpenPanel>>({
    max: MOST_CHANNELS,
    ttl: TOKEN_LIFE_MS,
  });
  readonly #attacher: PictureAttacher;
  readonly #tasks: Tasks;

  constructor(attacher: PictureAttacher, tasks: Tasks) {
    this.#attacher = attacher;
    this.#tasks = tasks;
  }

  of({ channelId, userId }: Caller): OpenPanel | undefined {
    return this.#channels.get(channelId)?.get(userId);
  }

  /** It is now the caller's panel, and the one before goes. */
  track({ channelId, userId }: Caller, panel: OpenPanel): void {
    const panels = this.#channels.get(channelId) ?? new Map<string, OpenPanel>();
    const old = panels.get(userId)?.handle;
    if (old?.messageId && old.messageId !== panel.handle.messageId) this.#remove(old);
    this.#channels.set(channelId, panels.set(userId, panel));
  }

  /** The panel that was pressed is finished. */
  close({ channelId, userId }: Caller, handle: MessageHandle): void {
    const panels = this.#channels.get(channelId);
    if (panels?.get(userId)?.handle.messageId === handle.messageId) panels.delete(userId);
    this.#remove(handle);
  }

  /** Removes the panels whose questions have closed, but leaves the one that was pressed to its answer. */
  sweep(table: Table, pressed: string | undefined): void {
    const panels = this.#channels.get(table.row.channelId);
    for (const [userId, { handle, controls, player, table: key }] of panels ?? []) {
      if (key !== table.row.key || !player || handle.messageId === pressed) continue;
      if (!isOutdated(table, player, controls)) continue;
      panels?.delete(userId);
      this.#remove(handle);
    }
  }

  /** Removes all of a table's panels, since any may show what has been erased. */
  clear(table: number): void {
    for (const panels of this.#channels.values()) {
      for (const [userId, panel] of panels) {
        if (panel.table !== table) continue;
        panels.delete(userId);
        this.#remove(panel.handle);
      }
    }
  }

  /** Its person may have dismissed it, or its token run out, so a failure is no fault. */
  #remove(handle: MessageHandle): void {
    this.#attacher.cancel(handle.messageId);
    this.#tasks.run(handle.remove().catch(() => undefined));
  }
}
