import { SlashCommandBuilder } from "discord.js";
import { type Command, gameCommand, matching } from "../../src/discord/inbound/command.ts";
import {
  special as specialIntent,
  specialSuggestions,
  targetSuggestions,
} from "../../src/games/gray-city/commands.ts";
import { grayCity } from "../../src/games/gray-city/index.ts";

export const special: Command = gameCommand(grayCity, {
  definition: new SlashCommandBuilder()
    .setName("special")
    .setDescription("Gray City: use a special move, a bond or a recovery")
    .addStringOption((option) =>
      option
        .setName("move")
        .setDescription("Leave it out to see them all")
        .setMaxLength(100)
        .setAutocomplete(true),
    )
    .addStringOption((option) =>
      option
        .setName("target")
        .setDescription("Whom or what it is for")
        .setMaxLength(100)
        .setAutocomplete(true),
    ),
  run: (view, options) =>
    specialIntent(view, options.text("move"), options.text("target"), options.languages),
  suggest: (view, typing) =>
    matching((typing.option === "target" ? targetSuggestions : specialSuggestions)(view), typing),
});
