import type { Feature } from "../../core/model/feature.ts";
import { retakeChannel } from "../../core/storage/channels.ts";
import { MOVE_GAME, MOVED, moveStep } from "./move.ts";
import { WHERE_NOW } from "./pointer.ts";

export { hostNotice, warnOfRemovals } from "./host-notice.ts";
export { noteChannelDeleted, releaseIdleLobbies, reopen } from "./losses.ts";
export { pointerScreen } from "./pointer.ts";

/** A game's moving to another channel, and its waiting for one. */
export const channels: Feature = {
  steps: (context, participant) => ({ manage: [moveStep(context, participant)] }),
  operations: [MOVE_GAME],
  notices: [MOVED],
  erase: "nothing",
  carry: "nothing",
  buttonsWithoutGame({ services: { store }, caller, isOutOfSight }) {
    const key = !isOutOfSight && store.stays.lastToLeave(caller.channelId);
    const row = key && store.tables.byKey(key);
    return row ? [{ ...WHERE_NOW, table: row.id }] : [];
  },
  afterAction(services, table, { before }) {
    const isRevived = before.match.state.stage === "over" && table.match.state.stage !== "over";
    return isRevived ? retakeChannel(services, table) : table;
  },
};
