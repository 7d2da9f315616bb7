/** What a table's channel should be shown next. */

import { memoisedLast } from "../../engine/memo.ts";
import type { WordedPicture } from "../../engine/picture.ts";
import type { Screen } from "../../engine/screen.ts";
import { clip, lines, type Markdown, md, paragraphs, verbatim } from "../../engine/text.ts";
import { t } from "../../engine/words.ts";
import { boardOf, MORE, NEXT, tableButton } from "../../table/core/board/board.ts";
import { compose, newsOfItem, topicOf } from "../../table/core/board/compose.ts";
import { FINISHED_TEXT, seedHashLine } from "../../table/core/board/notices.ts";
import type { ChatMessage } from "../../table/core/model/chat.ts";
import { newsItem } from "../../table/core/model/notice.ts";
import type { NewsItem, OutboxItem } from "../../table/core/model/outbox-item.ts";
import type { Services } from "../../table/core/model/services.ts";
import { STEP } from "../../table/core/model/step-ids.ts";
import type { Table } from "../../table/core/model/table.ts";
import type { SentBoard } from "../../table/core/storage/sent-messages.ts";
import { previously } from "../../table/features/book/index.ts";
import { openCalls, playersMeant } from "../../table/features/turns/index.ts";
import { digestOf } from "../channel/context.ts";
import { wordedPicture } from "../render/attachments.ts";
import { formatted, pieces, type RenderContext, styleOf } from "../render/context.ts";
import { writtenIn } from "../render/decoration.ts";
import { CONTENT_LIMIT, NO_PINGS, renderContext, toBody, wordsOnly } from "../render/message.ts";
import { pageText } from "../render/page-text.ts";
import type { Body } from "../rest/message.ts";
import { callLine } from "./call-line.ts";
import { pingsFor } from "./pings.ts";
import { byTopic, recentWith } from "./topics.ts";

/** Room for the line that says who is waited for. */
const LEAD_LIMIT = CONTENT_LIMIT - 400;
/** News is added to a message only while it stays within this, so that a phone shows it with its board. */
const GROWN = { length: 1000, events: 60 } as const;

export interface BoardUpdate {
  /** It takes a new message. Otherwise it is an edit of the one that is there. */
  readonly isNew: boolean;
  /** A finished game's board is corrected where it is, or not at all. */
  readonly isEditOnly: boolean;
  /** Messages of news alone, to go first. */
  readonly earlier: readonly { readonly body: Body; readonly picture: WordedPicture | undefined }[];
  /** In plain text, the messages that a board too long for one begins in. They go when it does. */
  readonly above: readonly Body[];
  /** What is left of the old message once a new one is posted. If nothing is, it is removed. */
  readonly oldNews: string;
  /** The ids of earlier messages whose news has come down into this update. They are removed. */
  readonly moved: readonly string[];
  variant(as: "post" | "edit"): BoardVariant;
  /** With none of the players' words, for when AutoMod blocks them. */
  censored(as: "post" | "edit"): BoardVariant;
}

export interface BoardVariant {
  readonly body: Body;
  readonly picture: WordedPicture | undefined;
  readonly sent: Omit<SentBoard, "messageId" | "shown" | "oldBoards" | "above">;
}

/** What is known of the channel. */
export interface ChannelState {
  /** Its latest chat, if a recap is to draw on it. */
  readonly chat?: readonly ChatMessage[] | undefined;
  /** Whether anyone has written since the board. Without an interaction from there, it is unknown. */
  readonly hasChat: boolean | undefined;
  /** The caller typed a command, and may have the board scrolled out of sight. */
  readonly isTyped: boolean;
  /** An earlier attempt may have arrived, so this one is posted whatever it holds. */
  readonly isRetry: boolean;
  /** Someone's panel is a reply to the board, which therefore can't be removed. */
  readonly mustStay: boolean;
  /** The bot may not post plainly, so even anonymous news goes as a reply. */
  readonly mustReply: boolean;
}

const BLOCKED = md`🚫 This server's AutoMod blocks some words that a player wrote, so I can't show the table here. **Read it privately** has the news and the board. The host can \`/undo\` the words.`;
const BLOCKED_NEWS = md`-# AutoMod blocked this. Under **More**, **Story** has the latest news, and its journal has all of it.`;
const CARRIED = md`-# This was waiting to be posted, and came with the next move. That says nothing of who asked for it.`;
const REMINDER = md`⏰ A gentle reminder: the story is waiting.`;
const NUDGE = md`🌙 The table has gone quiet. Move the story on, or hand it to someone with \`/spotlight\`.`;

export function boardUpdate(
  services: Services,
  table: Table,
  items: readonly OutboxItem[],
  live: SentBoard | undefined,
  { chat, hasChat, isTyped, isRetry, mustStay, mustReply }: ChannelState,
): BoardUpdate {
  const { page, controls, waits } = boardOf(table);
  const render = newsContext(table, [
    ...(live?.events ?? []),
    ...items.flatMap(({ events }) => events),
  ]);
  const above = render.plainText ? pieces(pageText(page, render), LEAD_LIMIT).map(wordsOnly) : [];
  const board = above.pop()?.content;
  // In plain text the board shares its message's words with the news, which must also stay above it.
  const room = above.length > 0 ? 0 : Math.max(0, LEAD_LIMIT - (board ? board.length + 2 : 0));
  const composed = memoisedLast((events: readonly NewsItem[]) => compose(table, events));
  const textOf = memoisedLast((events: readonly NewsItem[]) =>
    formatted(composed(events).text, render),
  );
  const pictureOf = (events: readonly NewsItem[]): WordedPicture | undefined =>
    wordedPicture(composed(events).picture, render);
  const told = items
    .flatMap(({ events }) => events)
    .map((item) => ({ item, news: newsOfItem(table, item) }));
  const loud = told.filter(({ news }) => !news.quiet);
  const fresh = loud.map(({ item }) => item);
  const runs = items
    .map(({ events }) => events.filter((item) => fresh.includes(item)))
    .filter((events) => events.length > 0)
    .map((events) => ({ topic: topicOf(table, events), events }));
  const repost = items.findLast((item) => item.repost)?.repost;

  const old = live?.events ?? [];
  const grown = [...old, ...fresh];
  const continues =
    !repost &&
    !(live?.censored && fresh.length > 0) &&
    !loud.some(({ news }) => news.opens) &&
    runs.every(({ topic }) => topic === live?.topic) &&
    (fresh.length === 0 ||
      (grown.length <= GROWN.events && textOf(grown).length <= Math.min(room, GROWN.length)));
  const called = playersMeant(
    table,
    told.flatMap(({ news }) => news.pings ?? []),
  );
  const isGrowing = continues && hasChat === false;
  const pings = pingsFor(services, table, items, live, { called, isGrowing });
  // News must not be slipped in above what people have written since.
  const isHidden =
    fresh.length > 0
      ? hasChat !== false
      : isTyped && hasChat === true && items.some(({ actor }) => actor);
  const isFreshlyAnonymous = items.some(({ anonymous }) => anonymous);
  // The old message may be a reply, and anonymous news added to it would seem to be that person's.
  const isNew = !live || !continues || isHidden || pings.now.length > 0 || isFreshlyAnonymous;
  const isEditOnly = table.match.state.stage === "over" && fresh.length === 0 && !repost;
  const keepsNews = !isEditOnly && (hasChat === true || (mustStay && !live?.topic));
  const replaces = continues && !((isNew || isRetry) && keepsNews);
  // News is not brought down past what people have written about it.
  const recent = !live || hasChat ? [] : replaces ? (live.recent ?? []) : recentWith(live);
  const { messages, left, moved } = replaces
    ? { messages: [{ topic: live?.topic, events: grown }], left: recent, moved: [] }
    : byTopic(table, runs, textOf(old).length > GROWN.length ? [] : recent);

  const last = messages.pop();
  let events = [...(last?.events ?? [])];
  const earlier = messages.flatMap((each) =>
    newsMessages(textOf(each.events), pictureOf(each.events)),
  );
  let picture = pictureOf(events);
  const anonymous = isFreshlyAnonymous || (replaces && live?.anonymous === true);
  const prefaces = {
    status: () => previously(services, table, chat),
    reminder: () => REMINDER,
    nudge: () => NUDGE,
  };
  let preface = formatted(
    lines(repost && prefaces[repost](), anonymous && mustReply && CARRIED),
    render,
  );
  if (replaces && fresh.length === 0) preface ||= live?.preface ?? "";
  const isTooLong = textOf(events).length + preface.length > room;
  if (isTooLong && (board || chat?.length)) {
    earlier.push(...newsMessages(`${textOf(events)}\n\n${preface}`.trim(), picture));
    [events, preface, picture] = [[], "", undefined];
  } else if (isTooLong) {
    const parts = pieces(`${textOf(events)}\n\n${preface}`.trim(), LEAD_LIMIT);
    events = [newsItem(FINISHED_TEXT, { markdown: parts.pop() ?? "", picture })];
    earlier.push(...parts.flatMap((part) => newsMessages(part, undefined)));
    preface = "";
  }

  // The lobby's button goes with its board, so the hash is left in its place for checking the record.
  const wasFirst = old.some(({ by, event }) => by === "table" && event.type === "opened");
  const hash = wasFirst ? formatted(md`\n${seedHashLine(table)}`, render) : "";
  const asked = [...waits, ...openCalls(table)].map(
    ({ player, question }) => `${player} ${question}`,
  );
  function build(
    as: "post" | "edit",
    lead: Markdown,
    screen: Screen,
  ): Pick<BoardVariant, "body"> & { digest: string } {
    const call = callLine(table, pings, as);
    const { page: embedded, ...rest } = screen;
    const news = formatted(lead, render);
    const words = [news, embedded && board, formatted(call.text, render)];
    const content = words.filter(Boolean).join("\n\n");
    const allowed_mentions =
      call.userIds.length > 0 ? { parse: [], users: call.userIds } : NO_PINGS;
    const digest = digestOf(
      screen,
      news,
      asked,
      table.members.map(({ name }) => name),
      ...styleOf(render),
    );
    return {
      body: { ...toBody(board ? rest : screen, render), content, allowed_mentions },
      digest,
    };
  }

  return {
    isNew: isNew || earlier.length > 0,
    isEditOnly,
    earlier,
    above,
    moved,
    oldNews:
      replaces || old.length === 0 ? "" : clip(textOf(old), CONTENT_LIMIT - hash.length) + hash,
    variant(as) {
      const lead = paragraphs(composed(events).text, verbatim(preface));
      const { body, digest } = build(as, lead, { page, controls });
      const pictureDigest = picture && digestOf(picture);
      return {
        body,
        picture,
        sent: {
          digest,
          pictureDigest,
          events,
          // Chat is never stored, so a recap that quotes it lasts only until the board is next drawn.
          preface: chat?.length ? "" : preface,
          anonymous,
          asked,
          held: pings.held,
          topic: isTooLong ? undefined : last?.topic,
          recent: left.length > 0 ? left : undefined,
          censored: false,
        },
      };
    },
    censored(as) {
      // A label may hold a character's name, so only the way to each player's own steps is kept.
      const safe = [
        NEXT,
        tableButton(STEP.latest, t`Read it privately`),
        tableButton(STEP.safety, t`Lines and veils`),
        MORE,
      ];
      const { body, digest } = build(as, BLOCKED, { controls: safe });
      const note = newsItem(FINISHED_TEXT, { markdown: formatted(BLOCKED_NEWS, render) });
      return {
        body,
        picture: undefined,
        sent: {
          digest,
          events: [note],
          preface: "",
          anonymous,
          asked,
          held: pings.held,
          censored: true,
        },
      };
    },
  };
}

/**
 * The render context for news, which may quote what the state no longer holds. Finished text is the
 * only kind with emoji of ours.
 */
function newsContext(table: Table, items: readonly NewsItem[]): RenderContext {
  const render = renderContext(table);
  if (!render.written) return render;
  const told = items.filter(({ by, event }) => by !== "bot" || event.type !== FINISHED_TEXT.type);
  return { ...render, written: [...render.written, ...writtenIn(JSON.stringify(told))] };
}

function newsMessages(
  text: string,
  picture: WordedPicture | undefined,
): BoardUpdate["earlier"][number][] {
  const parts = pieces(text, CONTENT_LIMIT);
  return parts.map((part, at) => ({
    body: wordsOnly(part),
    picture: at === parts.length - 1 ? picture : undefined,
  }));
}
