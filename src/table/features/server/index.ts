import type { Feature } from "../../core/model/feature.ts";
import { isAtTable } from "../../core/model/request.ts";
import { applyBans, BAN, bansStep, refusalOfBanned, UNBAN } from "./bans.ts";
import { logAction, logStep } from "./log.ts";
import { serverStep } from "./screens.ts";
import { CHANGE_SERVER, guardBan } from "./settings.ts";

export { applyBans, BAN, UNBAN } from "./bans.ts";
export {
  CHANGE_SERVER,
  guardManager,
  guardPlace,
  guardStarter,
  serverSettings,
} from "./settings.ts";

/** What a server's managers choose for all its tables, whom they keep out, and their log. */
export const server: Feature = {
  stepsAnywhere: (context) => ({
    linked: [serverStep(context), bansStep(context), logStep(context)],
  }),
  operations: [CHANGE_SERVER, BAN, UNBAN],
  // Bans and the log belong to no table, so a person leaves them as soon as erasing is asked for.
  erase: "nothing",
  carry: "nothing",
  intercept: refusalOfBanned,
  joinStep(context, participant, step) {
    const ban = !isAtTable(participant) && guardBan(context);
    return ban ? { ...step, disabledReason: ban } : step;
  },
  afterAction(services, table, committed) {
    logAction(services, table, committed);
    const isRevived =
      committed.before.match.state.stage === "over" && table.match.state.stage !== "over";
    return isRevived ? applyBans(services, table) : table;
  },
};
