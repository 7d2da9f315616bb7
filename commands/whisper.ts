import { SlashCommandBuilder } from "discord.js";
import { type Command, withTable } from "../src/discord/inbound/command.ts";
import { invoke } from "../src/table/core/model/operation.ts";
import { SPEECH_LIMITS, WHISPER } from "../src/table/features/speech/index.ts";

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
      invoke(WHISPER, { to: options.player("player") ?? player, text: options.text("text") ?? "" }),
    ),
};
