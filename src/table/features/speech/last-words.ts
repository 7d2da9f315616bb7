/** Words that come with an action, such as an epilogue. They become a line, which can be edited and removed like any other. */

import { narratorIn } from "../../../engine/cast.ts";
import { act, refuse } from "../../../engine/controls.ts";
import type { Goto } from "../../../engine/flow.ts";
import { isVisible } from "../../../engine/user-text.ts";
import type { Effect, Intent } from "../../core/model/effect.ts";
import type { Changes } from "../../core/model/operation.ts";
import { invoke } from "../../core/model/operation.ts";
import type { Participant, RequestContext } from "../../core/model/request.ts";
import { languageAt } from "../../core/model/table.ts";
import { isRemote } from "../../core/request/access.ts";
import { tableOperation } from "../../core/request/operations.ts";
import { enqueue, pendingItems } from "../../core/storage/outbox.ts";
import { addLine } from "./operations.ts";
import type { Voice } from "./voices.ts";
import { guardWriting, voicesOf } from "./voices.ts";

export const SAY_WITH_ACTION = tableOperation("say-with-action", sayWithAction);

/** Takes the words out of an action that tells something. */
export function asSpeech(
  context: RequestContext,
  effect: Effect,
): Exclude<Intent, Goto> | undefined {
  const { participant } = context;
  const told = participant && "type" in effect && participant.game.screens.speechIn?.(effect);
  if (!told || !isVisible(told.text) || isRemote(context)) return undefined;
  const refusal = guardWriting(context);
  if (refusal) return refuse(refusal);
  // Its speaker may have left the story by the time that the line is added.
  const [voice = narratorIn(languageAt(participant.table))] = voicesOf(participant);
  return {
    ...act(told.rest),
    also: invoke(SAY_WITH_ACTION, { text: told.text, voice: { id: voice.id, name: voice.name } })
      .action,
  };
}

function sayWithAction(
  context: RequestContext,
  participant: Participant,
  { text, voice }: { text: string; voice: Voice },
  interactionId: string,
): Changes {
  const { services } = context;
  const { table } = participant;
  const news = pendingItems(services, table.row.key).at(-1);
  const { speech, stored } = addLine(context, participant, { text, voice, interactionId });
  enqueue(services, table, { events: [], speech });
  // The action's news may be the closing board, which comes last.
  if (news) services.store.outbox.requeue([news.id]);
  return { table, stored };
}
