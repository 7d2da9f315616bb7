import { SlashCommandBuilder } from "discord.js";
import { type Command, withTable } from "../src/discord/inbound/command.ts";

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
  run: (context, options) =>
    withTable(context, ({ game: { commands }, view }) => {
      if (options.subcommand === "start") return commands.startScene(view, options.text("title"));
      return options.subcommand === "join" ? commands.joinScene(view) : commands.endScene(view);
    }),
};
