import type { Preferences } from "../../../store/people.ts";
import { operation } from "../../core/model/operation.ts";
import { changePreferences } from "../../core/request/context.ts";
import { runningTablesOf } from "../../core/storage/tables.ts";

/** Changes some of the caller's own settings, and has their DMs drawn again if those would show it. */
export const PREFER = operation(
  "prefer",
  (context, { changes }: { changes: Partial<Preferences> }) => {
    const { services, caller, participant } = context;
    changePreferences(context, changes);
    const changesDms = ["dms", "language", "plainText"].some((key) => key in changes);
    const staleDms = changesDms ? runningTablesOf(services, caller.userId) : [];
    return { table: participant?.table, staleDms };
  },
);
