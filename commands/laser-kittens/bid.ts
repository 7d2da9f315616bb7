import { SlashCommandBuilder } from "discord.js";
import { type Command, gameCommand } from "../../src/discord/inbound/command.ts";
import { cardSuggestions, bid as sealBid } from "../../src/games/laser-kittens/commands.ts";
import { laserKittens } from "../../src/games/laser-kittens/index.ts";

export const bid: Command = gameCommand(laserKittens, {
  definition: new SlashCommandBuilder()
    .setName("bid")
    .setDescription("Laser Kittens: seal a bid in the open election or conflict")
    .addStringOption((option) =>
      option
        .setName("card")
        .setDescription("Such as 7s, +7 or ace of hearts")
        .setMaxLength(40)
        .setAutocomplete(true),
    ),
  inDms: true,
  run: (view, options) => sealBid(view, options.text("card"), options.languages),
  suggest: (view, { typed, languages }) => cardSuggestions(view, typed, languages),
});
