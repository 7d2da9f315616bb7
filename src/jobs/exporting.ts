/** The job of making a game's files and sending them. */

import { promisify } from "node:util";
import { constants, gunzip } from "node:zlib";
import { digestOf } from "../discord/channel/context.ts";
import {
  fileMessage,
  noteFor,
  renderContext,
  toBody,
  wordsOnly,
} from "../discord/render/message.ts";
import { isErrorKind } from "../discord/rest/errors.ts";
import type { ChatOutcome } from "../discord/rest/history.ts";
import { MOST_MESSAGES, readChat, refreshApplication, spansOf } from "../discord/rest/history.ts";
import { isByBot, latestMessages } from "../discord/rest/latest-messages.ts";
import type { Upload } from "../discord/rest/message.ts";
import { present } from "../engine/controls.ts";
import { hostOf } from "../engine/seats.ts";
import { lines, type Markdown, md } from "../engine/text.ts";
import { t } from "../engine/words.ts";
import { tableButton } from "../table/core/board/board.ts";
import type { SavedJob } from "../table/core/model/job.ts";
import { STEP } from "../table/core/model/step-ids.ts";
import { isHere } from "../table/core/request/access.ts";
import { permissionsAdvice } from "../table/core/request/refusals.ts";
import { readTableIfSound } from "../table/core/storage/tables.ts";
import { isWoven, leftOutText } from "../table/features/book/index.ts";
import type { PackedDocument } from "../table/history/files.ts";
import type { JobContext } from "./context.ts";
import type { Requester } from "./requester.ts";

/** Discord's default, and well under its limit on a whole request. */
const UPLOAD_LIMIT = 10 * 2 ** 20;

/** Stands for a reader whom the table does not know. No player has or will have this id. */
const ONLOOKER = "onlooker";

const GONE = md`That game was erased before its files were ready.`;
const NOT_TAKEN = md`Discord would not take the storybook. It may be limiting uploads in this server. The game is safe, so try again later.`;
const CHAT_NOTES: Record<ChatOutcome, Markdown | undefined> = {
  whole: undefined,
  cut: md`Chat is woven in only from the game's first ${MOST_MESSAGES} messages.`,
  unread: md`Chat is left out where I could not read it. I need the **Read Message History** permission in each channel that the game was played in.`,
  gone: md`Chat from a channel that was deleted is left out, since it went with that channel.`,
};

export async function exportGame(
  context: JobContext,
  { id, table: key, isPrivate, userId }: SavedJob<"export">,
  requester: Requester,
  uploadLimit = UPLOAD_LIMIT,
): Promise<void> {
  const { services, worker, signal, api } = context;
  const table = readTableIfSound(services, services.store.tables.byKey(key));
  if (!table) return requester.say(GONE);
  if (!requester.mayAttach) return requester.say(permissionsAdvice(["Attach Files"]));
  const member = table.members.find((each) => each.userId === userId);
  const reader = isPrivate ? (member?.player ?? ONLOOKER) : undefined;
  await refreshApplication(api, services.application);
  const chat = member
    ? await readChat(api, services.application.id, spansOf(services, table), signal)
    : undefined;
  const order = {
    reader,
    limit: Math.min(uploadLimit, UPLOAD_LIMIT),
    messages: chat?.messages,
    isWoven: isWoven(table),
  };
  const made = await context.inTurn(() => worker({ kind: "export", table: key, order }, signal));
  signal.throwIfAborted();
  if (!made || !services.store.tables.exists(key)) return requester.say(GONE);

  const { documents, leftOut } = made;
  const notes = present([
    leftOutText(table, leftOut),
    ...(chat?.outcomes ?? []).map((outcome) => CHAT_NOTES[outcome]),
  ]);
  const note = notes.length > 0 && lines(...notes);
  const caption = md`📖 The storybook of **${table.game.title}**. Save it and open it in a browser, to read or to print.`;
  const [silent, render] = [wordsOnly(""), renderContext(table)];
  if (reader) {
    const mayPost = reader === hostOf(table.match.state) && isHere(table, requester);
    const controls = present([mayPost && tableButton(STEP.postBook, t`Post the storybook here`)]);
    const forReader = renderContext(table, requester.reader);
    const last = toBody({ text: lines(caption, note), controls }, forReader);
    for (const document of documents) {
      const body = document === documents.at(-1) ? last : silent;
      await requester.send(fileMessage(body, await uploadOf(document), forReader));
    }
    return;
  }
  try {
    const latest = requester.isResumed ? await latestMessages(api, table.row.channelId) : [];
    const arrived = latest.filter(isByBot).flatMap(({ attachments }) => attachments);
    for (const [at, document] of documents.entries()) {
      const { name, size } = document;
      if (arrived.some((each) => each.filename === name && each.size === size)) continue;
      const body = at === 0 ? noteFor(caption, render).body : silent;
      // The same after a restart, for a channel that the bot may not read.
      const nonce = digestOf(table.row.id, id, at);
      await api.post(table.row.channelId, { body, uploads: [await uploadOf(document)] }, nonce);
    }
  } catch (error) {
    if (isErrorKind(error, "upload")) return requester.say(NOT_TAKEN);
    if (!isErrorKind(error, "forbidden", "locked")) throw error;
    return requester.say(permissionsAdvice(["Send Messages", "Attach Files"]));
  }
  if (note) await requester.say(note);
}

async function uploadOf({ gzipped, size, ...document }: PackedDocument): Promise<Upload> {
  // In one buffer, and off this thread.
  const chunkSize = size + constants.Z_MIN_CHUNK;
  return { ...document, data: await promisify(gunzip)(gzipped, { chunkSize }) };
}
