import { JOIN } from "../../../engine/game.ts";
import { isAtTable, type Press, type RequestContext } from "../model/request.ts";
import { commitIfAccepted } from "../storage/commit.ts";
import { isRemote } from "./access.ts";
import { participantAt } from "./context.ts";

/** Lets in someone who was making a character as play began, so that they need nobody's approval. */
export function admittingLateJoiner(
  context: RequestContext,
  { address, drawn, form, isPrivate }: Press,
): RequestContext {
  const { services, caller, participant } = context;
  if (!participant || !drawn || address.step !== JOIN || !(isPrivate || form)) return context;
  if (isRemote(context)) return context;
  const { table, player, members } = participant;
  if (drawn.stamp >= (table.match.tableState.begun ?? 0) || isAtTable(participant)) return context;
  const actor = { player, moderator: false };
  const opened = commitIfAccepted(services, table, {
    actor,
    action: { type: "hold-door" },
    members,
  });
  return { ...context, participant: participantAt(opened, caller) };
}
