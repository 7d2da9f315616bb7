import { SlashCommandBuilder } from "discord.js";
import { type Command, gameCommand } from "../../src/discord/inbound/command.ts";
import { LIMITS } from "../../src/games/magical-kitties/content.ts";
import { magicalKitties } from "../../src/games/magical-kitties/index.ts";
import { endEpisode } from "../../src/games/magical-kitties/screens/episodes.ts";
import { startEpisode } from "../../src/games/magical-kitties/typed/episodes.ts";

export const episode: Command = gameCommand(magicalKitties, {
  definition: new SlashCommandBuilder()
    .setName("episode")
    .setDescription("Magical Kitties: the GM starts or ends an episode")
    .addSubcommand((start) =>
      start
        .setName("start")
        .setDescription("Start an episode, with fresh Treats")
        .addStringOption((option) =>
          option.setName("title").setDescription("Its name").setMaxLength(LIMITS.title),
        )
        .addBooleanOption((option) =>
          option.setName("heal").setDescription("Clear everyone's Owies and Injuries"),
        ),
    )
    .addSubcommand((end) =>
      end.setName("end").setDescription("End the episode, and give experience"),
    ),
  aloud: true,
  run: (view, options) =>
    options.subcommand === "start"
      ? startEpisode(view, options.text("title"), options.boolean("heal"))
      : endEpisode(),
});
