import { LRUCache } from "lru-cache";
import type { Address } from "../../engine/follow.ts";
import type { PlayerId } from "../../engine/seats.ts";
import { isOutdated } from "../../table/core/board/board.ts";
import type { Caller } from "../../table/core/model/request.ts";
import type { Table } from "../../table/core/model/table.ts";
import { TOKEN_LIFE_MS } from "../channel/responder.ts";
import type { PictureAttacher } from "../render/attachments.ts";
import type { MessageHandle } from "../rest/message.ts";
import type { Tasks } from "../rest/tasks.ts";

export interface OpenPanel {
  readonly handle: MessageHandle;
  /** The messages that a long panel in plain text begins in. */
  readonly above: readonly MessageHandle[];
  /** Where its controls lead, at which table, for which player. */
  readonly controls: readonly Address[];
  readonly table: number | undefined;
  readonly player: PlayerId | undefined;
}

const MOST_CHANNELS = 2000;

function messagesOf(panel: OpenPanel | undefined): MessageHandle[] {
  return panel ? [...panel.above, panel.handle] : [];
}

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

  /** Makes it the caller's panel, and removes the one before. */
  track({ channelId, userId }: Caller, panel: OpenPanel): void {
    const panels = this.#channels.get(channelId) ?? new Map<string, OpenPanel>();
    const kept = messagesOf(panel).map(({ messageId }) => messageId);
    for (const old of messagesOf(panels.get(userId)))
      if (old.messageId && !kept.includes(old.messageId)) this.#remove(old);
    this.#channels.set(channelId, panels.set(userId, panel));
  }

  /** Removes the panel that was pressed, which is finished. */
  close({ channelId, userId }: Caller, handle: MessageHandle): void {
    const panels = this.#channels.get(channelId);
    const panel = panels?.get(userId);
    if (panel?.handle.messageId === handle.messageId) {
      panels?.delete(userId);
      for (const part of panel.above) this.#remove(part);
    }
    this.#remove(handle);
  }

  /** Removes the panels whose questions have closed, but leaves the one that was pressed to its answer. */
  sweep(table: Table, pressed: string | undefined): void {
    const panels = this.#channels.get(table.row.channelId);
    for (const [userId, { handle, above, controls, player, table: key }] of panels ?? []) {
      if (key !== table.row.key || !player || handle.messageId === pressed) continue;
      if (!isOutdated(table, player, controls)) continue;
      panels?.delete(userId);
      for (const part of [...above, handle]) this.#remove(part);
    }
  }

  /** Removes all of a table's panels, since any may show what has been erased. */
  clear(table: number): void {
    for (const panels of this.#channels.values()) {
      for (const [userId, panel] of panels) {
        if (panel.table !== table) continue;
        panels.delete(userId);
        for (const part of messagesOf(panel)) this.#remove(part);
      }
    }
  }

  /** Removes a panel. It may have been dismissed, or its token run out, so a failure is no fault. */
  #remove(handle: MessageHandle): void {
    this.#attacher.cancel(handle.messageId);
    this.#tasks.run(handle.remove().catch(() => undefined));
  }
}
