import { SlashCommandBuilder } from "discord.js";
import { type Command, withTable } from "../src/discord/inbound/command.ts";
import { refuse } from "../src/engine/controls.ts";
import { md } from "../src/engine/text.ts";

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
      const intents = {
        start: () => commands.startScene?.(view, options.text("title")),
        join: () => commands.joinScene?.(view),
        end: () => commands.endScene?.(view),
      };
      const intent = intents[options.subcommand as keyof typeof intents]();
      return intent ?? refuse(md`This game has no scenes. \`/help\` shows what you can do.`);
    }),
};
