import { SlashCommandBuilder } from "discord.js";
import { type Command, gameCommand } from "../../src/discord/inbound/command.ts";
import { goto } from "../../src/engine/controls.ts";
import { laserKittens } from "../../src/games/laser-kittens/index.ts";
import { HAND } from "../../src/games/laser-kittens/screens/ids.ts";

export const hand: Command = {
  ...gameCommand(laserKittens, {
    definition: new SlashCommandBuilder()
      .setName("hand")
      .setDescription("Laser Kittens: see your hand and laser, here and by DM"),
    inDms: true,
    run: () => goto(HAND),
  }),
  asksForDm: true,
};
