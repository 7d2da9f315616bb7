/** What players put in the book, and take out of it. Each throws `Refused` to refuse. */

import { ownerOf } from "../../../engine/seats.ts";
import { clip, type Markdown, md, nameOf } from "../../../engine/text.ts";
import { isVisible, lengthOf, linesOf, tidyLines } from "../../../engine/user-text.ts";
import { inLanguage } from "../../../engine/words.ts";
import { PASSAGE_LIMITS } from "../../../store/passages.ts";
import { Wording } from "../../core/board/wording.ts";
import type { Services } from "../../core/model/services.ts";
import { refuseWith } from "../../core/reducer/context.ts";
import { participants } from "../../core/reducer/state.ts";
import {
  isAtTable,
  isHost,
  type Participant,
  type RequestContext,
} from "../../core/request/context.ts";
import { type Done, doneAt } from "../../core/request/result.ts";
import { positionAt } from "../../core/storage/log.ts";
import { mentionsIn } from "../../core/storage/mentions.ts";
import { enqueue, type Notice } from "../../core/storage/outbox.ts";
import { addPassage } from "../../core/storage/passages.ts";
import { languageAt } from "../../core/storage/tables.ts";
import { guardWriting } from "../speech/voices.ts";
import type { ChatMessage } from "./story/chat.ts";
import type { Scene } from "./story/lately.ts";

export const SUMMARY_LIMIT = 400;

export type BookOperation =
  | {
      readonly kind: "keep";
      readonly message: ChatMessage;
    }
  | { readonly kind: "take-out"; readonly passage: number }
  | { readonly kind: "summary"; readonly scene: Scene; readonly text: string };

export function runBookOperation(
  context: RequestContext,
  participant: Participant,
  operation: BookOperation,
): Done {
  const { services } = context;
  const { table } = participant;
  if (operation.kind === "summary") return sumUp(context, participant, operation);
  const receipt =
    operation.kind === "keep"
      ? keep(context, participant, operation.message)
      : takeOut(services, participant, operation.passage);
  return { kind: "done", table, pendingTables: [], receipt };
}

const NOT_AT_TABLE = md`Only those at the table can add to its story. \`/join\` takes a seat.`;

function keep(
  { services, mentions }: RequestContext,
  participant: Participant,
  message: ChatMessage,
): Markdown {
  const { store } = services;
  const { table, game, player } = participant;
  const { key } = table.row;
  if (!isAtTable(participant)) refuseWith(NOT_AT_TABLE);
  const known = store.passages.byMessage(message.id);
  if (known && known.table !== key) refuseWith(md`That message belongs to an earlier game.`);
  if (known?.struck)
    refuseWith(
      md`That was taken out of the story. Only the ${game.hostTitle} or a moderator can put it back.`,
    );
  if (known && !known.leftOut) refuseWith(md`That is in the journal already.`);
  if (known && known.author !== player)
    refuseWith(md`Its author took that out of the journal, so only they can put it back.`);
  if (known && known.kind !== "chat") {
    store.passages.change(known.id, { leftOut: false });
    return md`📖 That is back in the journal.`;
  }

  const author = table.members.find(({ userId }) => userId === message.userId)?.player;
  const players = [
    ...participants(game, table.match.state),
    ...table.match.state.kept.map(({ character }) => ownerOf(character.player)),
  ];
  if (!author || !players.includes(author))
    refuseWith(md`Only a message by one of this game's players can go in its journal.`);
  if (author !== player && !store.people.preferences(message.userId).chatInBooks)
    refuseWith(md`${nameOf(author)} keeps their chat out of books. They can add this themselves.`);
  const words = linesOf(new Wording(table).plain(message.content.replace(/[\ue000\ue001]/g, "")));
  const text = clip(words.join("\n"), PASSAGE_LIMITS.text);
  if (!isVisible(text)) refuseWith(md`That message has no words to keep.`);
  const named = table.members.flatMap(({ userId, name }) =>
    userId && message.content.includes(`${userId}>`) ? { userId, name } : [],
  );
  mentions?.push(...mentionsIn(text, named));
  const position =
    positionAt(services, table, message.at) ??
    refuseWith(md`That message is from before this game was opened.`);

  const { id: messageId, at } = message;
  if (known) store.passages.change(known.id, { leftOut: false, text });
  else addPassage(services, table, { position, at, author, kind: "chat", text, messageId });
  return author === player
    ? md`📖 Kept in the journal. To take it out, use **Add to journal** on it again.`
    : md`📖 Kept in the journal. ${nameOf(author)} can take it out again.`;
}

function takeOut({ store }: Services, { table, player }: Participant, id: number): Markdown {
  const passage = store.passages.byId(table.row.key, id);
  if (passage?.author !== player) refuseWith(md`Only its author can take that out.`);
  if (passage.kind === "summary") store.passages.remove(id);
  // Speech is still in the channel, where its author can edit it. Chat is stored only for the book.
  else store.passages.change(id, { leftOut: true, ...(passage.kind === "chat" && { text: "" }) });
  store.truncateWal();
  return md`📖 That is out of the journal and the storybook. Copies already exported still have it.`;
}

/** Why this player may not give this scene this summary. */
export function guardSummary(
  context: RequestContext,
  participant: Participant,
  scene: Scene,
  text: string,
): Markdown | undefined {
  const { table, game, player } = participant;
  if (!isAtTable(participant)) return NOT_AT_TABLE;
  if (table.match.tableState.pause) return md`Play is paused. Sum up the scene once it resumes.`;
  const silenced = guardWriting(context);
  if (silenced) return silenced;
  if (!isVisible(text)) return md`A summary can't be empty.`;
  if (lengthOf(text) > SUMMARY_LIMIT)
    return md`A summary can be at most ${SUMMARY_LIMIT} characters long.`;
  const old = context.services.store.passages.summaryAt(table.row.key, scene.position);
  return !old || old.struck || old.author === player || isHost(participant)
    ? undefined
    : md`${nameOf(old.author)} has summed up that scene. Only they or the ${game.hostTitle} can write it anew.`;
}

function sumUp(
  context: RequestContext,
  participant: Participant,
  { scene, text: written }: Extract<BookOperation, { kind: "summary" }>,
): Done {
  const { services } = context;
  const { store } = services;
  const { table, player: author } = participant;
  const refusal = guardSummary(context, participant, scene, written);
  if (refusal) refuseWith(refusal);
  const [text, { position }] = [tidyLines(written), scene];
  const old = store.passages.summaryAt(table.row.key, position);
  if (old?.text === text && !old.struck) return { kind: "done", table, pendingTables: [] };
  store.transaction(() => {
    if (old) store.passages.remove(old.id);
    addPassage(services, table, { position, author, kind: "summary", text });
    const event: Notice = {
      type: "summary",
      scene: inLanguage(scene.label, languageAt(table)),
      text,
    };
    enqueue(services, table, { events: [{ by: "bot", event }], actor: author });
  });
  return doneAt(table);
}
