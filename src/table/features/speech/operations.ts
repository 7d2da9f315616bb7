/** Speaking. None of it is in the log, so it uses no undo step. Each throws `Refused` to refuse. */

import { NARRATOR } from "../../../engine/cast.ts";
import type { PlayerId } from "../../../engine/seats.ts";
import { type Markdown, md, nameOf } from "../../../engine/text.ts";
import { tidy } from "../../../engine/user-text.ts";
import type { SpeechOperation } from "../../core/model/effect.ts";
import { refuseWith } from "../../core/reducer/context.ts";
import { KICKED } from "../../core/reducer/door.ts";
import { isPersonAway, participants } from "../../core/reducer/state.ts";
import {
  type Participant,
  type RequestContext,
  typedLanguages,
} from "../../core/request/context.ts";
import { permissionsAdvice } from "../../core/request/refusals.ts";
import { type Done, doneAt } from "../../core/request/result.ts";
import { enqueue } from "../../core/storage/outbox.ts";
import { addPassage } from "../../core/storage/passages.ts";
import { charge } from "../../core/storage/quota.ts";
import { answerCalls, callToSpotlight } from "../turns/calls.ts";
import { watch } from "../turns/reminders.ts";
import { type SpokenLine, spokenLine } from "./line.ts";
import {
  chooseVoice,
  guardSlowMode,
  guardSpeech,
  guardWriting,
  SPEECH_LIMITS,
  spokenText,
} from "./voices.ts";

type OperationOf<Kind extends SpeechOperation["kind"]> = Extract<SpeechOperation, { kind: Kind }>;

export function runSpeechOperation(
  context: RequestContext,
  participant: Participant,
  operation: SpeechOperation,
  interactionId: string,
): Done {
  return context.services.store.transaction(() => {
    if (operation.kind === "edit-speech") return edit(context, operation, interactionId);
    if (operation.kind === "remove-speech") return remove(context, operation, interactionId);
    forbid(guardSpeech(context, participant));
    if (operation.kind === "say") return say(context, participant, operation, interactionId);
    if (operation.kind === "whisper")
      return whisper(context, participant, operation, interactionId);
    return spotlight(context, participant, operation);
  });
}

function forbid(reason: Markdown | undefined): void {
  if (reason) refuseWith(reason);
}

function say(
  context: RequestContext,
  participant: Participant,
  { text, as }: OperationOf<"say">,
  interactionId: string,
): Done {
  const { services, caller } = context;
  const { player } = participant;
  // Speech that can't be posted would hold up all the news behind it.
  if (caller.lacking.length > 0) refuseWith(permissionsAdvice(caller.lacking));
  forbid(guardSlowMode(context, participant));
  const voice = chooseVoice(participant, as, typedLanguages(context));
  const { id } = addPassage(services, participant.table, {
    kind: "speech",
    author: player,
    speakerId: voice.id,
    speakerName: voice.id === NARRATOR.id ? null : voice.name,
    text: spokenText(text),
    interactionId,
  });
  const table = answerCalls(services, participant.table, [player]);
  const speech = { kind: "say", passage: id, byWebhook: caller.allowsWebhooks } as const;
  enqueue(services, table, { events: [], speech });
  watch(services, table);
  return doneAt(table);
}

function lineToChange(context: RequestContext, messageId: string): SpokenLine {
  return spokenLine(context, messageId) ?? refuseWith(md`That line is no longer in the story.`);
}

/** It is allowed in a pause and after the end, since that is when a line may need mending. */
function edit(
  context: RequestContext,
  { messageId, text }: OperationOf<"edit-speech">,
  interactionId: string,
): Done {
  const { services } = context;
  const { table, passage, mayEdit } = lineToChange(context, messageId);
  if (!mayEdit) refuseWith(md`Only its author can edit that.`);
  if (table.match.tableState.kicked.includes(passage.author)) refuseWith(KICKED);
  forbid(guardWriting(context));
  charge(services, table, passage.author, Buffer.byteLength(text));
  services.store.passages.change(passage.id, { text: spokenText(text) });
  const speech = { kind: "edit", passage: passage.id, interactionId } as const;
  enqueue(services, table, { events: [], speech });
  return doneAt(table);
}

function remove(
  context: RequestContext,
  { messageId }: OperationOf<"remove-speech">,
  interactionId: string,
): Done {
  const { services } = context;
  const { table, passage, mayRemove } = lineToChange(context, messageId);
  if (!mayRemove)
    refuseWith(md`Only its author, the ${table.game.hostTitle} or a moderator can remove that.`);
  services.store.passages.remove(passage.id);
  const { webhookId } = passage;
  enqueue(services, table, {
    events: [],
    speech: { kind: "remove", messageId, webhookId, interactionId },
  });
  return doneAt(table);
}

function guardAddressee({ game, table, player }: Participant, to: PlayerId): Markdown | undefined {
  if (to === player) return md`That is you. Name someone else at the table.`;
  return participants(game, table.match.state).includes(to)
    ? undefined
    : md`${nameOf(to)} is not at this table. Name someone who is.`;
}

function whisper(
  { services }: RequestContext,
  participant: Participant,
  { to, text }: OperationOf<"whisper">,
  interactionId: string,
): Done {
  const { table, player } = participant;
  forbid(guardAddressee(participant, to));
  const { id } = addPassage(services, table, {
    kind: "whisper",
    author: player,
    recipient: to,
    text: spokenText(text),
    interactionId,
  });
  enqueue(services, table, { events: [], speech: { kind: "whisper", passage: id } });
  return { ...doneAt(table), receipt: md`🤫 Whispered to ${nameOf(to)}. Nobody else can read it.` };
}

function spotlight(
  { services }: RequestContext,
  participant: Participant,
  { to, text }: OperationOf<"spotlight">,
): Done {
  const { player: by, table: before } = participant;
  forbid(guardAddressee(participant, to));
  if (isPersonAway(before.game, before.match, to))
    refuseWith(md`${nameOf(to)} is away. Hand the spotlight to someone else.`);
  const question = text && tidy(spokenText(text, SPEECH_LIMITS.question));
  const table = callToSpotlight(services, answerCalls(services, before, [by]), to);
  const event = { type: "spotlight", by, player: to, question } as const;
  enqueue(services, table, { events: [{ by: "bot", event }], actor: by });
  watch(services, table);
  return doneAt(table);
}
