import { SlashCommandBuilder } from "discord.js";
import { type Command, gameCommand } from "../../src/discord/inbound/command.ts";
import { goto } from "../../src/engine/controls.ts";
import { grayCity } from "../../src/games/gray-city/index.ts";
import { MAP } from "../../src/games/gray-city/screens/city.ts";

export const map: Command = gameCommand(grayCity, {
  definition: new SlashCommandBuilder()
    .setName("map")
    .setDescription("Gray City: the map and its places"),
  run: () => goto(MAP),
});
