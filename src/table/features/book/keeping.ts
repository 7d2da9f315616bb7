/** Keeping a chat message in the book, and taking one's own words out of it. */

import { ownerOf } from "../../../engine/seats.ts";
import { clip, md, nameOf } from "../../../engine/text.ts";
import { isVisible, linesOf } from "../../../engine/user-text.ts";
import { PASSAGE_LIMITS } from "../../../store/passages.ts";
import { Wording } from "../../core/board/wording.ts";
import type { ChatMessage } from "../../core/model/chat.ts";
import type { Changes } from "../../core/model/operation.ts";
import { isAtTable, type Participant, type RequestContext } from "../../core/model/request.ts";
import { memberOf, playerOf } from "../../core/model/table.ts";
import { refuseWith } from "../../core/reducer/context.ts";
import { participants } from "../../core/reducer/state.ts";
import { tableOperation } from "../../core/request/operations.ts";
import { positionAt } from "../../core/storage/log.ts";
import { mentionsIn } from "../../core/storage/mentions.ts";
import { addPassage } from "../../core/storage/passages.ts";
import { speakerOf } from "./story/chat.ts";
import { recentEntries } from "./story/lately.ts";
import { Speakers } from "./story/speakers.ts";

export const KEEP_MESSAGE = tableOperation("keep-message", keep);
export const TAKE_OUT = tableOperation("take-out", takeOut);

export const NOT_AT_TABLE = md`Only those at the table can add to its story. \`/join\` takes a seat.`;

function keep(
  { services, mentions }: RequestContext,
  participant: Participant,
  { message }: { message: ChatMessage },
): Changes {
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
    return { table, receipt: md`📖 That is back in the journal.` };
  }

  const proxied = message.proxiedAs
    ? speakerOf(table, new Speakers(table, recentEntries(services, table)), message)
    : undefined;
  const author = proxied?.author ?? playerOf(table, message.userId ?? "");
  const players = [
    ...participants(game, table.match.state),
    ...table.match.state.kept.map(({ character }) => ownerOf(character.player)),
  ];
  const userId = author && memberOf(table, author)?.userId;
  if (!author || !userId || !players.includes(author))
    refuseWith(md`Only a message by one of this game's players can go in its journal.`);
  if (author !== player && !store.people.preferences(userId).chatInBooks)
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
  else
    addPassage(services, table, {
      position,
      at,
      author,
      kind: "chat",
      text,
      messageId,
      speakerId: proxied?.castId,
      speakerName: proxied?.name,
    });
  const receipt =
    author === player
      ? md`📖 Kept in the journal. To take it out, use **Add to journal** on it again.`
      : md`📖 Kept in the journal. ${nameOf(author)} can take it out again.`;
  return { table, receipt, stored: text };
}

function takeOut(
  { services: { store } }: RequestContext,
  { table, player }: Participant,
  { passage: id }: { passage: number },
): Changes {
  const passage = store.passages.byId(table.row.key, id);
  if (passage?.author !== player) refuseWith(md`Only its author can take that out.`);
  if (passage.kind === "summary") store.passages.remove(id);
  // Speech is still in the channel, where its author can edit it. Chat is stored only for the book.
  else store.passages.change(id, { leftOut: true, ...(passage.kind === "chat" && { text: "" }) });
  store.truncateWal();
  const receipt = md`📖 That is out of the journal and the storybook. Copies already exported still have it.`;
  return { table, receipt };
}
