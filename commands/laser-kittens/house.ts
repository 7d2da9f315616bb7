import { SlashCommandBuilder } from "discord.js";
import { type Command, gameCommand } from "../../src/discord/inbound/command.ts";
import { goto } from "../../src/engine/controls.ts";
import { laserKittens } from "../../src/games/laser-kittens/index.ts";
import { HOUSE_SHEET } from "../../src/games/laser-kittens/screens/ids.ts";

export const house: Command = gameCommand(laserKittens, {
  definition: new SlashCommandBuilder()
    .setName("house")
    .setDescription("Laser Kittens: read the house sheet, or as host rewrite it"),
  run: () => goto(HOUSE_SHEET),
});
