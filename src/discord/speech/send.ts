/** Speech shares the channel's outbox with the news, which is how the two keep their order. */

import { type Markdown, md } from "../../engine/text.ts";
import type { Passage } from "../../store/passages.ts";
import {
  type OutboxItem,
  type PendingItem,
  pendingItems,
  type SpeechItem,
} from "../../table/storage/outbox.ts";
import { BOARD, putSent, sentBoard } from "../../table/storage/sent-messages.ts";
import { controlIdOf, memberOf, type Table } from "../../table/storage/table.ts";
import { sendBoard } from "../delivery/board.ts";
import type { Cause } from "../delivery/channel.ts";
import { type DeliveryContext, digestOf, postMessage } from "../delivery/context.ts";
import { memberContext } from "../render/message.ts";
import { isErrorKind } from "../rest/errors.ts";
import { editSpeech, removeSpeech } from "./change.ts";
import { postSpeech, type Utterance } from "./post.ts";
import { whisperBody } from "./render.ts";
import { strayLine, strayWhisper } from "./strays.ts";

const NOT_EDITED = md`The story has your new words, but Discord would not let me change the message in the channel.`;
const NOT_REMOVED = md`That line is out of the story, but Discord would not let me delete its message. A moderator can.`;

type SpeechJob = Omit<Utterance, "passage"> & { readonly item: number };

/** Sends all that is waiting for a channel: each run of news as a board, and the speech between them. */
export async function sendInOrder(
  delivery: DeliveryContext,
  table: Table,
  isRetry: boolean,
  cause: Cause | undefined,
): Promise<void> {
  let news: PendingItem[] = [];
  for (const item of pendingItems(delivery.services, table.row.key)) {
    if (!item.speech) {
      news.push(item);
      continue;
    }
    await sendBoard(delivery, table, news, isRetry, cause);
    await cause?.acknowledge();
    const instead = await sendSpeech(
      { delivery, table, isRetry, cause, item: item.id },
      item.speech,
    );
    news = instead ? [{ ...instead, id: item.id }] : [];
  }
  await sendBoard(delivery, table, news, isRetry, cause);
}

/** It gives any news that has taken the item's place. */
async function sendSpeech(job: SpeechJob, speech: SpeechItem): Promise<OutboxItem | undefined> {
  const { delivery, table } = job;
  const { key, channelId } = table.row;
  if (speech.kind === "remove") {
    const isRemoved = await removeSpeech(delivery, { channelId, ...speech });
    return settleChange(job, speech.interactionId, !isRemoved && NOT_REMOVED);
  }
  const passage = delivery.services.store.passages.byId(key, speech.passage);
  if (!passage) {
    if (job.isRetry && speech.kind === "say") await takeBack(job, speech.byWebhook);
    return settle(job);
  }
  if (speech.kind === "whisper") return whisper(job, passage);
  if (speech.kind === "say") return say(job, passage, speech.byWebhook);
  const isEdited = await editSpeech(delivery, table, passage, passage.messageId ?? "");
  return settleChange(job, speech.interactionId, !isEdited && NOT_EDITED);
}

/** A line that was erased after it arrived, and before it was noted, has to leave the channel too. */
async function takeBack({ delivery, table }: SpeechJob, byWebhook: boolean): Promise<void> {
  const stray = await strayLine(delivery, table, byWebhook);
  if (!stray) return;
  const { message, webhookId } = stray;
  await removeSpeech(delivery, {
    channelId: table.row.channelId,
    messageId: message.id,
    webhookId,
  });
}

/** Takes the item from the outbox, along with a note of what was sent. */
function settle({ delivery, table, item }: SpeechJob, note?: () => void): undefined {
  const { key } = table.row;
  delivery.writes.write(key, () => {
    note?.();
    delivery.services.store.outbox.acknowledge(key, "board", item);
  });
}

async function settleChange(
  job: SpeechJob,
  interactionId: string,
  excuse: Markdown | false,
): Promise<undefined> {
  settle(job);
  if (excuse && job.cause?.responder.interactionId === interactionId)
    await job.cause.tell(excuse).catch(() => undefined);
}

/** The passage may have been erased while its message was on the way. */
function noteSent(
  { delivery, table }: SpeechJob,
  { id }: Passage,
  channelId: string,
  sent: Partial<Passage> & { messageId: string },
): void {
  const { store } = delivery.services;
  const { messageId, webhookId } = sent;
  if (store.passages.byId(table.row.key, id)) store.passages.change(id, sent);
  else store.outbox.addDeletion({ channelId, messageId, webhookId });
}

async function say(job: SpeechJob, passage: Passage, byWebhook: boolean): Promise<undefined> {
  const { delivery, table } = job;
  const { store } = delivery.services;
  const { key, channelId } = table.row;
  const posted = await postSpeech({ ...job, passage }, byWebhook);
  delivery.newest.set(channelId, posted.messageId);
  settle(job, () => {
    noteSent(job, passage, channelId, posted);
    const board = sentBoard(store, key);
    if (board) putSent(store, key, BOARD, { ...board, isCovered: true });
  });
}

/** If no DM can go, the channel is told whose whisper is waiting, and nothing else about it. */
async function whisper(job: SpeechJob, passage: Passage): Promise<OutboxItem | undefined> {
  const { delivery, table, item } = job;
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
        job.isRetry && (await strayWhisper(delivery, table, dmChannelId, message.body));
      const messageId = earlier || (await postMessage(delivery, dmChannelId, message, nonce));
      return settle(job, () => noteSent(job, passage, dmChannelId, { messageId, dmChannelId }));
    }
  } catch (error) {
    if (!isErrorKind(error, "dm-closed", "forbidden", "channel-gone")) throw error;
  }
  const notice: OutboxItem = { events: [{ by: "bot", event: { type: "whisper", player } }] };
  delivery.writes.write(table.row.key, () => store.outbox.rewrite(item, JSON.stringify(notice)));
  return notice;
}
