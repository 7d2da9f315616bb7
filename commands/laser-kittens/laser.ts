import { SlashCommandBuilder } from "discord.js";
import { type Command, gameCommand } from "../../src/discord/inbound/command.ts";
import { act } from "../../src/engine/controls.ts";
import { laserKittens } from "../../src/games/laser-kittens/index.ts";

export const laser: Command = gameCommand(laserKittens, {
  definition: new SlashCommandBuilder()
    .setName("laser")
    .setDescription("Laser Kittens: fire your laser")
    .addUserOption((option) =>
      option
        .setName("player")
        .setDescription("Captain: set off this player's laser, if four cards are up"),
    ),
  aloud: true,
  run: (_view, options) => act({ type: "fire", player: options.player("player") }),
});
