import type { PlayerId } from "../../../engine/seats.ts";
import { md, nameOf } from "../../../engine/text.ts";
import { type Notice, wordless } from "../../core/model/notice.ts";

export const SPOTLIGHT_NOTICE: Notice<{
  by: PlayerId;
  player: PlayerId;
  question?: string | undefined;
}> = {
  type: "spotlight",
  news: ({ by, player, question }) => ({
    text: question
      ? md`🔦 ${nameOf(by)} turns to ${nameOf(player)}: **${question}**`
      : md`🔦 ${nameOf(by)} turns to ${nameOf(player)}: **What do you do?**`,
    pings: [player],
  }),
  erase: (data, { player, withoutName }) =>
    data.by === player
      ? undefined
      : { ...data, question: data.question && withoutName(data.question) },
};

/** A whisper could not go by DM. */
export const WHISPER_WAITS: Notice<{ player: PlayerId }> = {
  type: "whisper",
  news: ({ player }) => ({
    text: md`🤫 ${nameOf(player)} has a whisper to read: press **More**, **Story**, then **Whispers**.`,
    pings: [player],
  }),
  erase: wordless,
};
