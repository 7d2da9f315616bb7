/** Sending one item of speech: a line, a whisper, or a change to a line. */

import { type Markdown, md } from "../../engine/text.ts";
import type { Passage } from "../../store/passages.ts";
import { newsItem } from "../../table/core/model/notice.ts";
import type { OutboxItem, SpeechItem } from "../../table/core/model/outbox-item.ts";
import { controlIdOf, memberOf } from "../../table/core/model/table.ts";
import { DAMAGED } from "../../table/core/storage/outbox.ts";
import { BOARD, putSent, sentBoard } from "../../table/core/storage/sent-messages.ts";
import { WHISPER_WAITS } from "../../table/features/speech/index.ts";
import { digestOf, postMessage } from "../channel/context.ts";
import { memberContext } from "../render/message.ts";
import { isErrorKind } from "../rest/errors.ts";
import { editSpeech, removeSpeech } from "./change.ts";
import { alreadyPosted, type Posted, postSpeech, type Utterance } from "./post.ts";
import { whisperBody } from "./render.ts";
import { strayLine, strayWhisper } from "./strays.ts";

const NOT_EDITED = md`The story has your new words, but Discord would not let me change the message in the channel.`;
const NOT_REMOVED = md`That line is out of the story, but Discord would not let me delete its message. A moderator can.`;

export type SpeechAttempt = Omit<Utterance, "passage"> & { readonly item: number };

/** Sends an item, and gives any news that takes its place, as when Discord will never take it. */
export async function sendSpeech(
  attempt: SpeechAttempt,
  speech: SpeechItem,
): Promise<OutboxItem | undefined> {
  const { delivery, table } = attempt;
  try {
    return await send(attempt, speech);
  } catch (error) {
    if (!isErrorKind(error, "defect")) throw error;
    delivery.tasks.report(error, "Some speech was left out", { table: table.row.key });
    if (speech.kind === "say") return replaceWith(attempt, DAMAGED);
    if (speech.kind !== "whisper")
      return settleChange(
        attempt,
        speech.interactionId,
        speech.kind === "edit" ? NOT_EDITED : NOT_REMOVED,
      );
    const passage = delivery.services.store.passages.byId(table.row.key, speech.passage);
    return passage ? replaceWith(attempt, whisperNotice(passage)) : settle(attempt);
  }
}

/** Settles a line that an earlier attempt got to the channel, if that can be found out at once. */
export async function noteIfPosted(attempt: SpeechAttempt, speech: SpeechItem): Promise<void> {
  if (speech.kind !== "say") return;
  const passage = attempt.delivery.services.store.passages.byId(
    attempt.table.row.key,
    speech.passage,
  );
  try {
    if (!passage) return await takeBack(attempt, speech.byWebhook);
    const posted = await alreadyPosted({ ...attempt, passage }, speech.byWebhook);
    if (posted) noteLine(attempt, passage, posted);
  } catch (error) {
    if (!isErrorKind(error, "transient")) throw error;
  }
}

async function send(attempt: SpeechAttempt, speech: SpeechItem): Promise<OutboxItem | undefined> {
  const { delivery, table, impatience } = attempt;
  const { key, channelId } = table.row;
  if (speech.kind === "remove") {
    const isRemoved = await removeSpeech(delivery, {
      ...speech,
      channelId: speech.channelId ?? channelId,
      impatience,
    });
    return settleChange(attempt, speech.interactionId, !isRemoved && NOT_REMOVED);
  }
  const passage = delivery.services.store.passages.byId(key, speech.passage);
  if (!passage) {
    if (attempt.isRetry && speech.kind === "say") await takeBack(attempt, speech.byWebhook);
    return settle(attempt);
  }
  if (speech.kind === "whisper") return whisper(attempt, passage);
  if (speech.kind === "say" && table.row.channelLost) return settle(attempt);
  if (speech.kind === "say")
    return noteLine(attempt, passage, await postSpeech({ ...attempt, passage }, speech.byWebhook));
  const isEdited = await editSpeech(delivery, table, passage, passage.messageId ?? "", impatience);
  return settleChange(attempt, speech.interactionId, !isEdited && NOT_EDITED);
}

/** Removes from the channel a line that was erased after it arrived, and before it was noted. */
async function takeBack({ delivery, table }: SpeechAttempt, byWebhook: boolean): Promise<void> {
  const stray = await strayLine(delivery, table, byWebhook);
  if (!stray) return;
  const { message, webhookId, channelId } = stray;
  await removeSpeech(delivery, {
    channelId,
    messageId: message.id,
    webhookId,
  });
}

/** Takes the item from the outbox, along with a note of what was sent. */
function settle({ delivery, table, item }: SpeechAttempt, note?: () => void): undefined {
  const { key } = table.row;
  delivery.writes.write(key, () => {
    note?.();
    delivery.services.store.outbox.acknowledge(key, "board", item);
  });
}

async function settleChange(
  attempt: SpeechAttempt,
  interactionId: string,
  excuse: Markdown | false,
): Promise<undefined> {
  settle(attempt);
  if (excuse && attempt.cause?.responder.interactionId === interactionId)
    await attempt.cause.tell(excuse).catch(() => undefined);
}

/** Notes a passage's message, or has it removed if the passage was erased while it was on the way. */
function noteSent(
  { delivery, table }: SpeechAttempt,
  { id }: Passage,
  channelId: string,
  sent: Partial<Passage> & { messageId: string },
): void {
  const { store } = delivery.services;
  const { messageId, webhookId } = sent;
  if (store.passages.byId(table.row.key, id)) store.passages.change(id, { channelId, ...sent });
  else store.outbox.addDeletion({ channelId, messageId, webhookId });
}

function noteLine(attempt: SpeechAttempt, passage: Passage, posted: Posted): undefined {
  const { delivery, table } = attempt;
  const { store } = delivery.services;
  const { key } = table.row;
  const { channelId = table.row.channelId } = posted;

  delivery.newest.set(channelId, posted.messageId);
  settle(attempt, () => {
    noteSent(attempt, passage, channelId, posted);
    const board = sentBoard(store, key);
    if (board) putSent(store, key, BOARD, { ...board, isCovered: true });
  });
}

/** Sends a whisper by DM. If none can go, the channel is told only whose whisper is waiting. */
async function whisper(attempt: SpeechAttempt, passage: Passage): Promise<OutboxItem | undefined> {
  const { delivery, table } = attempt;
  const { store } = delivery.services;
  const player = passage.recipient ?? "";
  const userId = memberOf(table, player)?.userId;
  try {
    if (userId && store.people.preferences(userId).dms) {
      const dmChannelId = await delivery.api.openDm(userId);
      const message = {
        body: whisperBody(table, passage, memberContext(delivery.services, table, player)),
      };
      const nonce = digestOf(controlIdOf(table), "whisper", passage.id);
      const earlier =
        attempt.isRetry && (await strayWhisper(delivery, table, dmChannelId, message.body));
      const messageId = earlier || (await postMessage(delivery, dmChannelId, message, nonce));
      return settle(attempt, () => noteSent(attempt, passage, dmChannelId, { messageId }));
    }
  } catch (error) {
    if (!isErrorKind(error, "dm-closed", "forbidden", "channel-gone")) throw error;
  }
  return replaceWith(attempt, whisperNotice(passage));
}

function whisperNotice({ recipient }: Passage): OutboxItem {
  return { events: [newsItem(WHISPER_WAITS, { player: recipient ?? "" })] };
}

function replaceWith({ delivery, table, item }: SpeechAttempt, news: OutboxItem): OutboxItem {
  const { outbox } = delivery.services.store;
  delivery.writes.write(table.row.key, () => outbox.rewrite(item, JSON.stringify(news)));
  return news;
}
