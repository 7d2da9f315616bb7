import { SlashCommandBuilder } from "discord.js";
import { type Command, gameCommand } from "../../src/discord/inbound/command.ts";
import { magicalKitties } from "../../src/games/magical-kitties/index.ts";
import { kitty as openKitty } from "../../src/games/magical-kitties/typed/kitties.ts";

export const kitty: Command = gameCommand(magicalKitties, {
  definition: new SlashCommandBuilder()
    .setName("kitty")
    .setDescription("Magical Kitties: make, change or bring over your kitty"),
  run: openKitty,
});
