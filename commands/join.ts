import { SlashCommandBuilder } from "discord.js";
import { type Command, matching, withSeat } from "../src/discord/command.ts";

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
  run: (visit, options) =>
    withSeat(visit, ({ game, view }) =>
      game.shortcuts.join(view, options.text("character"), options.text("name")),
    ),
  suggest: ({ seat }, { typed }) =>
    seat ? matching([RANDOM, ...seat.game.shortcuts.characters(seat.view)], typed) : [],
};
