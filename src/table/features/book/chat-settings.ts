import { z } from "zod";
import { button } from "../../../engine/controls.ts";
import type { Button, Goto } from "../../../engine/flow.ts";
import { PlayerId } from "../../../engine/seats.ts";
import { md, nameOf } from "../../../engine/text.ts";
import { t } from "../../../engine/words.ts";
import type { Effect } from "../../core/model/effect.ts";
import { invoke, operation } from "../../core/model/operation.ts";
import { switchSetting, type TableValue } from "../../core/model/setting.ts";
import { changePreferences } from "../../core/request/context.ts";

/** Exports have the players' chat woven in. */
export const CHAT = switchSetting({
  key: "chat",
  initial: false,
  carriesOver: false,
  label: (isOn) => isOn && md`Chat woven into the book: **On**`,
  turnOn: t`Weave in chat`,
  turnOff: t`Stop weaving in chat`,
  isOffered: ({ application }) => application.hasMessageContent,
  news: (by, isOn) => ({
    text: isOn
      ? md`📖 ${nameOf(by)} has the players' chat woven into the book. At each export, I read what players have written here since this game opened, and store none of it. Lines that start with \`//\`, \`((\` or \`ooc\` are left out. To leave out all of yours, use \`/game book\`.`
      : md`📖 ${nameOf(by)} stops chat being woven into the book.`,
    opens: isOn,
  }),
});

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
