import { SlashCommandBuilder } from "discord.js";
import { type Command, matching, withTable } from "../src/discord/inbound/command.ts";

const RANDOM = { value: "random", label: "Random: surprise me" };

export const join: Command = {
  definition: new SlashCommandBuilder()
    .setName("join")
    .setDescription("Take a seat in this channel's game")
    .addStringOption((option) =>
      option
        .setName("character")
        .setDescription("Who to play, or random")
        .setMaxLength(100)
        .setAutocomplete(true),
    )
    .addStringOption((option) =>
      option.setName("name").setDescription("Your character's name").setMaxLength(100),
    ),
  aloud: true,
  run: (context, options) =>
    withTable(context, ({ game, view }) =>
      game.commands.join(view, options.text("character"), options.text("name")),
    ),
  suggest: ({ participant }, { typed }) =>
    participant
      ? matching(
          [RANDOM, ...(participant.game.commands.characters?.(participant.view) ?? [])],
          typed,
        )
      : [],
};
