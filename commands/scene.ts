import { SlashCommandBuilder } from "discord.js";
import { type Command, withSeat } from "../src/discord/command.ts";

export const scene: Command = {
  definition: new SlashCommandBuilder()
    .setName("scene")
    .setDescription("Start, join or end a scene")
    .addSubcommand((sub) =>
      sub
        .setName("start")
        .setDescription("Start the next scene, or in Laser Kittens propose it")
        .addStringOption((option) =>
          option.setName("title").setDescription("What it is about").setMaxLength(200),
        ),
    )
    .addSubcommand((sub) =>
      sub.setName("join").setDescription("Bring your character into the scene"),
    )
    .addSubcommand((sub) =>
      sub.setName("end").setDescription("Captain, MC, GM or host: end the scene"),
    ),
  aloud: true,
  run: (visit, options) =>
    withSeat(visit, ({ game: { shortcuts }, view }) => {
      if (options.subcommand === "start") return shortcuts.startScene(view, options.text("title"));
      return options.subcommand === "join" ? shortcuts.joinScene(view) : shortcuts.endScene(view);
    }),
};
