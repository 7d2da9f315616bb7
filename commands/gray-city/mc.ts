import { SlashCommandBuilder } from "discord.js";
import { type Command, gameCommand } from "../../src/discord/inbound/command.ts";
import { goto } from "../../src/engine/controls.ts";
import { grayCity } from "../../src/games/gray-city/index.ts";
import { DESK } from "../../src/games/gray-city/screens/ruling.ts";

export const mc: Command = gameCommand(grayCity, {
  definition: new SlashCommandBuilder()
    .setName("mc")
    .setDescription("Gray City: the MC's private desk: prompts, supporting characters and rulings"),
  run: () => goto(DESK),
});
