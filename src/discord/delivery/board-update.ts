import type { Picture } from "../../engine/picture.ts";
import { joined, lines, md, paragraphs } from "../../engine/text.ts";
import { boardOf, tableButton } from "../../table/screens/board.ts";
import { STEP } from "../../table/screens/ids.ts";
import type { OutboxItem } from "../../table/storage/outbox.ts";
import { memberOf, type Table } from "../../table/storage/table.ts";
import { formatted, heading, pieces } from "../render/context.ts";
import { type Body, CONTENT_LIMIT, NO_PINGS, renderContext, toBody } from "../render/message.ts";
import { digestOf, type SentBoard } from "./sent-messages.ts";

/** Room for the line that says who is waited for. */
const LEAD_LIMIT = CONTENT_LIMIT - 300;

/** What a table's channel should be shown next. */
export interface BoardUpdate {
  /** There is news, or a question for someone who has not been asked it. Otherwise it is progress. */
  readonly isNew: boolean;
  /** News that does not fit above the board, to go first. */
  readonly overflow: readonly string[];
  readonly picture: Picture | undefined;
  /** As a new message. */
  readonly post: BoardVariant;
  /** As an edit of the message that is there. */
  readonly edit: BoardVariant;
  /** As a new message with none of the players' words, for when AutoMod blocks them. */
  censored(): BoardVariant;
}

export interface BoardVariant {
  readonly body: Body;
  readonly sent: Omit<SentBoard, "messageId" | "shown" | "spent">;
}

const BLOCKED = md`🚫 This server's AutoMod blocks some words that a player wrote, so I can't show the table here. **Read it privately** has the news and the board. The host can \`/undo\` the words.`;
const BLOCKED_REMNANT =
  "-# AutoMod blocked this. Under **More**, **The story so far** has the latest news and **Get the journal** has all of it.";
const CARRIED = md`-# This was waiting to be posted, and came with the next move. That says nothing of who asked for it.`;

export function boardUpdate(
  table: Table,
  items: readonly OutboxItem[],
  live: SentBoard | undefined,
  mayBeReply: boolean,
): BoardUpdate {
  const { page, controls, waits } = boardOf(table);
  const render = renderContext(table);
  const asked = waits.map(({ player, question }) => `${player} ${question}`);
  const lastActor = items.at(-1)?.actor;
  const newlyAsked = waits.filter(
    ({ player }, at) => !live?.asked.includes(asked[at] ?? "") && player !== lastActor,
  );
  const userIds = (players: readonly string[]): string[] =>
    [...new Set(players)].flatMap((player) => memberOf(table, player)?.userId ?? []);
  const waitedFor = userIds(waits.map(({ player }) => player));
  const pinged = userIds(
    [
      ...newlyAsked.map(({ player }) => player),
      ...items.flatMap(({ remind }) => remind ?? []),
    ].filter((player) => !table.match.tableState.away.includes(player)),
  ).filter((id) => waitedFor.includes(id));
  const waiting =
    waitedFor.length > 0 ? `⏳ Waiting for ${waitedFor.map((id) => `<@${id}>`).join(" ")}` : "";

  const isCarried = mayBeReply && items.some(({ anonymous }) => anonymous);
  const news = formatted(lines(...items.map((item) => item.news), isCarried && CARRIED), render);
  const repost = items.findLast((item) => item.repost)?.repost;
  const overflow = pieces(formatted(paragraphs({ markdown: news }, repost), render), LEAD_LIMIT);
  const lead = overflow.pop() ?? "";
  const remnant = news ? lead : `-# ${heading(page.title, 200, render)}`;
  const board = toBody({ page, controls }, render);
  const digest = digestOf(page, controls, waiting);
  const contentOf = (words: string): string =>
    joined("\n\n", [{ markdown: words }, { markdown: waiting }]).markdown;
  const allowed_mentions = pinged.length > 0 ? { parse: [], users: pinged } : NO_PINGS;

  return {
    isNew: news !== "" || repost !== undefined || newlyAsked.length > 0,
    overflow,
    picture: table.settings.pictures ? items.findLast((item) => item.picture)?.picture : undefined,
    post: {
      body: { ...board, content: contentOf(lead), allowed_mentions },
      sent: { digest, lead, remnant, asked, censored: false },
    },
    edit: {
      body: { ...board, content: contentOf(live?.lead ?? "") },
      sent: {
        digest,
        lead: live?.lead ?? "",
        remnant: live?.remnant ?? remnant,
        asked,
        censored: false,
      },
    },
    censored() {
      // A label may hold a character's name, so only the way to each player's own steps is kept.
      const safe = [
        tableButton(STEP.more, "What can I do?", "green"),
        tableButton(STEP.recap, "Read it privately"),
        tableButton(STEP.safety, "Lines and veils"),
      ];
      const body = {
        ...toBody({ controls: safe }, render),
        content: contentOf(BLOCKED.markdown),
        allowed_mentions,
      };
      return {
        body,
        sent: {
          digest: digestOf(waiting),
          lead: BLOCKED_REMNANT,
          remnant: BLOCKED_REMNANT,
          asked,
          censored: true,
        },
      };
    },
  };
}
