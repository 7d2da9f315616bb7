import { SlashCommandBuilder } from "discord.js";
import { type Command, withSeat } from "../src/discord/command.ts";

export const sheet: Command = {
  definition: new SlashCommandBuilder()
    .setName("sheet")
    .setDescription("Show a character")
    .addUserOption((option) => option.setName("player").setDescription("Whose, if not your own")),
  run: (visit, options) =>
    withSeat(visit, ({ game, view }) => game.shortcuts.sheet(view, options.player("player"))),
};
