/** Speaking, and mending what was said. */

import { NARRATOR, shownName } from "../../../engine/cast.ts";
import { present } from "../../../engine/controls.ts";
import type { PlayerId } from "../../../engine/seats.ts";
import { type Markdown, md, nameOf } from "../../../engine/text.ts";
import { tidy } from "../../../engine/user-text.ts";
import { t } from "../../../engine/words.ts";
import type { Passage } from "../../../store/passages.ts";
import { newsItem } from "../../core/model/notice.ts";
import type { Outcome } from "../../core/model/operation.ts";
import { type Changes, invoke, operation } from "../../core/model/operation.ts";
import type { OutboxItem, SpeechItem } from "../../core/model/outbox-item.ts";
import type { Participant, RequestContext } from "../../core/model/request.ts";
import { memberOf } from "../../core/model/table.ts";
import { forbid, refuseWith } from "../../core/reducer/context.ts";
import { KICKED } from "../../core/reducer/door.ts";
import { isPersonAway, participants } from "../../core/reducer/state.ts";
import { typedLanguages } from "../../core/request/context.ts";
import { tableOperation } from "../../core/request/operations.ts";
import { permissionsAdvice } from "../../core/request/refusals.ts";
import { logModeration } from "../../core/storage/moderation.ts";
import { addPassage } from "../../core/storage/passages.ts";
import { answerCalls, callToSpotlight, watch } from "../turns/index.ts";
import { type SpokenLine, spokenLine } from "./line.ts";
import { SPOTLIGHT_NOTICE } from "./notices.ts";
import type { Voice } from "./voices.ts";
import {
  chooseVoice,
  guardSlowMode,
  guardSpeaker,
  guardSpeech,
  guardWriting,
  markedText,
  SPEECH_LIMITS,
  spokenText,
  voicesNear,
} from "./voices.ts";

export const SAY = tableOperation("say", say);
export const WHISPER = tableOperation("whisper", whisper);
export const WHISPER_BACK = tableOperation("whisper-back", whisperBack);
export const SPOTLIGHT = tableOperation("spotlight", spotlight);
export const EDIT_LINE = operation("edit-line", edit);
export const REMOVE_LINE = operation("remove-line", remove);

interface Saying {
  readonly text: string;
  /** A voice other than the speaker's own. */
  readonly as?: string | undefined;
  /** They mean that very name, though it is near one in the cast. */
  readonly isNew?: boolean;
}

/** Stores a line, and gives the item that posts it. */
export function addLine(
  { services, caller }: RequestContext,
  { table, player }: Participant,
  { text, voice, interactionId }: { text: string; voice: Voice; interactionId: string },
): { speech: SpeechItem; stored: string } {
  const { id, text: stored } = addPassage(services, table, {
    kind: "speech",
    author: player,
    speakerId: voice.id,
    speakerName: voice.id === NARRATOR.id ? null : voice.name,
    text: markedText(text),
    interactionId,
  });
  return { speech: { kind: "say", passage: id, byWebhook: caller.allowsWebhooks }, stored };
}

function say(
  context: RequestContext,
  participant: Participant,
  { text, as, isNew }: Saying,
  interactionId: string,
): Outcome {
  const { services, caller } = context;
  const { player } = participant;
  forbid(guardSpeech(context, participant));
  // Speech that can't be posted would hold up all the news behind it.
  if (caller.lacking.length > 0) refuseWith(permissionsAdvice(caller.lacking));
  forbid(guardSlowMode(context, participant));
  const voice = chooseVoice(participant, as, typedLanguages(context));
  const near = voice.id || isNew ? [] : voicesNear(participant, voice.name);
  if (near.length > 0) {
    const choices = near.map((each) => ({
      label: shownName(each),
      intent: invoke(SAY, { text, as: each.id }),
    }));
    const anew = {
      label: t`Someone new, called ${voice.name}`,
      intent: invoke(SAY, { text, as, isNew: true }),
    };
    const isOwn = near.some(({ player }) => player);
    return {
      instead: { ask: { title: t`Who says it?`, choices: isOwn ? choices : [...choices, anew] } },
    };
  }
  const { speech, stored } = addLine(context, participant, { text, voice, interactionId });
  const table = answerCalls(services, participant.table, [player]);
  watch(services, table);
  // The board then stops calling them.
  const redraw = table !== participant.table && { events: [] };
  return { table, stored, news: present<OutboxItem>([{ events: [], speech }, redraw]) };
}

function lineToChange(context: RequestContext, messageId: string): SpokenLine {
  return spokenLine(context, messageId) ?? refuseWith(md`That line is no longer in the story.`);
}

/** Changes a line's words. It is allowed in a pause and after the end, since that is when a line may need mending. */
function edit(
  context: RequestContext,
  { messageId, text }: { messageId: string; text: string },
  interactionId: string,
): Changes {
  const { services } = context;
  const { table, passage, mayEdit } = lineToChange(context, messageId);
  if (!mayEdit) refuseWith(md`Only its author can edit that.`);
  if (table.match.tableState.kicked.includes(passage.author)) refuseWith(KICKED);
  forbid(guardWriting(context));

  services.store.passages.change(passage.id, { text: markedText(text) });
  const speech = { kind: "edit", passage: passage.id, interactionId } as const;
  return {
    table,
    stored: text,
    news: { events: [], speech },
    receipt: md`✏️ Your line is changed.`,
  };
}

function remove(
  context: RequestContext,
  { messageId }: { messageId: string },
  interactionId: string,
): Changes {
  const { services } = context;
  const { table, passage, mayEdit, mayRemove } = lineToChange(context, messageId);
  if (!mayRemove)
    refuseWith(md`Only its author, the ${table.game.hostTitle} or a moderator can remove that.`);
  services.store.passages.remove(passage.id);
  if (!mayEdit)
    logModeration(services, table, {
      kind: "remove-line",
      actor: context.caller,
      subject: memberOf(table, passage.author),
    });
  const [{ webhookId }, { channelId }] = [passage, context.caller];
  const speech = { kind: "remove", channelId, messageId, webhookId, interactionId } as const;
  return { table, news: { events: [], speech }, receipt: md`🗑️ That line is removed.` };
}

function guardAddressee({ game, table, player }: Participant, to: PlayerId): Markdown | undefined {
  if (to === player) return md`That is you. Name someone else at the table.`;
  return participants(game, table.match.state).includes(to)
    ? undefined
    : md`${nameOf(to)} is not at this table. Name someone who is.`;
}

function whisper(
  context: RequestContext,
  participant: Participant,
  input: { to: PlayerId; text: string },
  interactionId: string,
): Changes {
  forbid(guardSpeech(context, participant));
  return addWhisper(context, participant, input, interactionId);
}

function whisperBack(
  context: RequestContext,
  participant: Participant,
  { passage: id, text }: { passage: number; text: string },
  interactionId: string,
): Changes {
  const passage = context.services.store.passages.byId(participant.table.row.key, id);
  forbid(guardWhisperBack(context, participant, passage));
  return addWhisper(context, participant, { to: passage?.author ?? "", text }, interactionId);
}

const LATEST_WHISPERS = 25;

/** A DM does not say whether its writer is timed out in the server, so each whisper takes one answer there. */
export function guardWhisperBack(
  context: RequestContext,
  participant: Participant,
  passage: Passage | undefined,
): Markdown | undefined {
  const { services, caller } = context;
  const { table, player } = participant;
  if (passage?.recipient !== player) return md`That whisper is no longer in the story.`;
  if (caller.guildId) return guardSpeech(context, participant);
  const isAnswered = services.store.passages
    .whispersTo(table.row.key, passage.author, LATEST_WHISPERS)
    .some(({ id, author }) => author === player && id > passage.id);
  return (
    guardSpeaker(participant) ??
    (isAnswered
      ? md`You have answered that whisper. For another, use \`/whisper\` at the table.`
      : undefined)
  );
}

function addWhisper(
  context: RequestContext,
  participant: Participant,
  { to, text }: { to: PlayerId; text: string },
  interactionId: string,
): Changes {
  const { table, player } = participant;
  forbid(guardAddressee(participant, to));
  const { id, text: stored } = addPassage(context.services, table, {
    kind: "whisper",
    author: player,
    recipient: to,
    text: markedText(text),
    interactionId,
  });
  return {
    table,
    stored,
    news: { events: [], speech: { kind: "whisper", passage: id } },
    receipt: md`🤫 Whispered to ${nameOf(to)}. Nobody else can read it.`,
  };
}

function spotlight(
  context: RequestContext,
  participant: Participant,
  { to, text }: { to: PlayerId; text: string | undefined },
): Changes {
  const { services } = context;
  const { player: by, table: before } = participant;
  forbid(guardSpeech(context, participant) ?? guardAddressee(participant, to));
  if (isPersonAway(before.game, before.match, to))
    refuseWith(md`${nameOf(to)} is away. Hand the spotlight to someone else.`);
  const question = text && tidy(spokenText(text, SPEECH_LIMITS.question));
  const table = callToSpotlight(services, answerCalls(services, before, [by]), to);
  watch(services, table);
  const events = [newsItem(SPOTLIGHT_NOTICE, { by, player: to, question })];
  return { table, news: { events, actor: by } };
}
