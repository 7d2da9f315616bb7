import { SlashCommandBuilder } from "discord.js";
import { type Command, gameCommand, matching } from "../../src/discord/inbound/command.ts";
import { claimSuggestions, move as makeMove } from "../../src/games/gray-city/commands.ts";
import { LIMITS } from "../../src/games/gray-city/content.ts";
import { grayCity } from "../../src/games/gray-city/index.ts";

export const move: Command = gameCommand(grayCity, {
  definition: new SlashCommandBuilder()
    .setName("move")
    .setDescription("Gray City: stake dice on a goal, roll them, and assign the successes")
    .addStringOption((option) =>
      option
        .setName("goal")
        .setDescription("What your cat is trying to do")
        .setMaxLength(LIMITS.goal),
    )
    .addIntegerOption((option) =>
      option.setName("dice").setDescription("How many dice to stake from your pool"),
    )
    .addBooleanOption((option) =>
      option.setName("harms-way").setDescription("Whether your cat could get hurt"),
    )
    .addStringOption((option) =>
      option
        .setName("using")
        .setDescription("A special move or bonus that applies")
        .setMaxLength(100)
        .setAutocomplete(true),
    ),
  run: (view, options) =>
    makeMove(
      view,
      {
        goal: options.text("goal"),
        dice: options.integer("dice"),
        harmsWay: options.boolean("harms-way"),
        using: options.text("using"),
      },
      options.languages,
    ),
  suggest: (view, typing) => matching(claimSuggestions(view), typing),
});
