import * as z from "zod";
import { button } from "../../../engine/controls.ts";
import type { Button, Goto } from "../../../engine/flow.ts";
import { PlayerId } from "../../../engine/seats.ts";
import type { Markdown } from "../../../engine/text.ts";
import { md, nameOf } from "../../../engine/text.ts";
import { t } from "../../../engine/words.ts";
import type { Effect } from "../../core/model/effect.ts";
import type { Committed } from "../../core/model/feature.ts";
import type { Notice } from "../../core/model/notice.ts";
import { newsItem, wordless } from "../../core/model/notice.ts";
import { invoke, operation } from "../../core/model/operation.ts";
import type { Services } from "../../core/model/services.ts";
import { switchSetting, type TableValue, valueAt } from "../../core/model/setting.ts";
import type { Table } from "../../core/model/table.ts";
import { seatHolders } from "../../core/reducer/state.ts";
import { changePreferences } from "../../core/request/context.ts";
import { enqueue } from "../../core/storage/outbox.ts";

/** Exports have the players' chat woven in. */
export const CHAT = switchSetting({
  key: "chat",
  initial: false,
  carriesOver: true,
  atOpening: ({ application }) => application.hasMessageContent || undefined,
  label: (isOn) => isOn && md`Chat woven into the book: **On**`,
  turnOn: t`Weave in chat`,
  turnOff: t`Stop weaving in chat`,
  isOffered: ({ application }) => application.hasMessageContent,
  news: (by, isOn) => ({
    text: isOn
      ? md`📖 ${nameOf(by)} has the players' chat woven into the book. I read it whenever the story is asked for, and store none of it. Lines that start with \`//\`, \`((\` or \`ooc\` are left out. To leave out all of yours, use \`/game book\`.`
      : md`📖 ${nameOf(by)} stops chat being woven into the book.`,
    opens: isOn,
  }),
});

/** Whether a table's chat is in its story: its host allows that, and so does the bot's owner. */
export function isWoven(table: Table): boolean {
  return table.application.hasMessageContent && valueAt(table, CHAT);
}

const WOVEN = md`-# 📖 Once play begins, your chat here goes in the storybook. \`((Brackets))\` keep a remark out, and \`/game book\` keeps all of yours out.`;

/** Tells a lobby what will be in its book. */
export function lobbyText(table: Table): Markdown {
  if (table.match.state.stage !== "lobby") return md``;
  return isWoven(table)
    ? WOVEN
    : md`-# 📖 The storybook has what you write with **Narrate** or \`/say\`, and no plain chat.`;
}

export const WOVEN_NOTICE: Notice = {
  type: "woven",
  news: () => ({
    text: md`-# 📖 Chat here goes in the storybook. \`((Brackets))\` keep a remark out, and \`/game book\` keeps all of yours out.`,
  }),
  erase: wordless,
};

/** Tells the same to whoever joins after the lobby. */
export function tellLateJoiner(
  services: Services,
  table: Table,
  { before, actor }: Committed,
): Table {
  const { player } = actor;
  if (!player || before.match.state.stage !== "playing" || !isWoven(table)) return table;
  const isSeated = ({ game, match }: Table): boolean =>
    seatHolders(game, match.state).includes(player);
  if (isSeated(table) && !isSeated(before))
    enqueue(services, table, { events: [newsItem(WOVEN_NOTICE, {})], actor: player });
  return table;
}

/** Those whose chat is not woven in, since all their words were taken out of the story. */
export const STRUCK_AUTHORS: TableValue<PlayerId[]> = {
  key: "struck",
  schema: z.array(PlayerId),
  initial: [],
};

/** Lets the caller's own chat into every book, or keeps it out. */
export const ALLOW_CHAT = operation("allow-chat", (context, chatInBooks: boolean) => {
  changePreferences(context, { chatInBooks });
  return { table: context.participant?.table };
});

export function ownChatButton(isAllowed: boolean, next: Goto): Button<Effect> {
  return button(
    isAllowed ? "my-chat-off" : "my-chat-on",
    isAllowed ? t`Leave my chat out` : t`Allow my chat in`,
    "grey",
    () => invoke(ALLOW_CHAT, !isAllowed, next),
  );
}
