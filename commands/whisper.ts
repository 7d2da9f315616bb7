import { SlashCommandBuilder } from "discord.js";
import { type Command, withTable } from "../src/discord/inbound/command.ts";
import { admin } from "../src/table/core/model/effect.ts";
import { SPEECH_LIMITS } from "../src/table/features/speech/voices.ts";

export const whisper: Command = {
  definition: new SlashCommandBuilder()
    .setName("whisper")
    .setDescription("Tell one player something in secret")
    .addUserOption((option) =>
      option.setName("player").setDescription("Whom to tell").setRequired(true),
    )
    .addStringOption((option) =>
      option
        .setName("text")
        .setDescription("What only they will read")
        .setMaxLength(SPEECH_LIMITS.text)
        .setRequired(true),
    ),
  run: (context, options) =>
    withTable(context, ({ player }) =>
      admin({
        kind: "whisper",
        to: options.player("player") ?? player,
        text: options.text("text") ?? "",
      }),
    ),
};
