import { SlashCommandBuilder } from "discord.js";
import { type Command, gameCommand } from "../../src/discord/inbound/command.ts";
import { goto } from "../../src/engine/controls.ts";
import { grayCity } from "../../src/games/gray-city/index.ts";
import { PROLOGUE } from "../../src/games/gray-city/screens/city.ts";

export const prologue: Command = gameCommand(grayCity, {
  definition: new SlashCommandBuilder()
    .setName("prologue")
    .setDescription("Gray City: the city's eight questions and their answers"),
  run: () => goto(PROLOGUE),
});
