/** Which of a channel's messages belong in its story. */

import type { Run } from "../../../../engine/marks.ts";
import { textOf } from "../../../../engine/marks.ts";
import { isVisible, tidyLines } from "../../../../engine/user-text.ts";
import { Wording } from "../../../core/board/wording.ts";
import type { ChatMessage, Trace } from "../../../core/model/chat.ts";
import type { Services } from "../../../core/model/services.ts";
import { valueAt } from "../../../core/model/setting.ts";
import type { Table } from "../../../core/model/table.ts";
import { languageAt, playerOf } from "../../../core/model/table.ts";
import { STRUCK_AUTHORS } from "../chat-settings.ts";
import { inCharacter } from "./asides.ts";
import type { LeftOut } from "./left-out.ts";
import type { Speaker, Speakers } from "./speakers.ts";

/** A message as the story tells it. */
export interface ChatLine {
  readonly speaker: Speaker;
  readonly at: number;
  readonly runs: readonly Run[];
  readonly traces: readonly Trace[];
}

interface Weaving {
  /** Oldest first. */
  readonly messages: readonly ChatMessage[];
  readonly speakers: Speakers;
  /** The table allows it. Otherwise the players' messages are only counted. */
  readonly isOn: boolean;
}

/** The players' own lines, but for those that are kept or taken out already, and a count of the rest. */
export function weave(
  { store }: Services,
  table: Table,
  { messages, speakers, isOn }: Weaving,
): { lines: ChatLine[]; leftOut: LeftOut } {
  const lines: ChatLine[] = [];
  const leftOut: LeftOut = {};
  if (messages.length === 0) return { lines, leftOut };
  const wording = new Wording(table);
  const willing = table.members.flatMap(({ player, userId }) =>
    userId &&
    !valueAt(table, STRUCK_AUTHORS).includes(player) &&
    store.people.preferences(userId).chatInBooks
      ? player
      : [],
  );

  function lineOf(message: ChatMessage): ChatLine | keyof LeftOut {
    const { proxiedAs, at, content, traces = [] } = message;
    if (at < speakers.startAt) return "early";
    const speaker = speakerOf(table, speakers, message);
    if (!speaker) return proxiedAs ? "unknownName" : "onlooker";
    if (!willing.includes(speaker.author)) return "optedOut";
    if (!isOn) return "unwoven";
    const runs = inCharacter(wording.plain(tidyLines(content)), proxiedAs !== undefined);
    if (!runs) return "aside";
    return isVisible(textOf(runs)) || traces.length > 0
      ? { speaker, at, runs, traces }
      : "wordless";
  }

  for (const message of messages) {
    if (store.passages.byMessage(message.id)) continue;
    const line = lineOf(message);
    if (typeof line === "string") leftOut[line] = (leftOut[line] ?? 0) + 1;
    else lines.push(line);
  }
  return { lines, leftOut };
}

export function speakerOf(
  table: Table,
  speakers: Speakers,
  { userId, proxiedAs, at }: ChatMessage,
): Speaker | undefined {
  if (proxiedAs) return speakers.named(proxiedAs, { at }, languageAt(table));
  const author = userId && playerOf(table, userId);
  return author ? speakers.of(author, { at }) : undefined;
}
