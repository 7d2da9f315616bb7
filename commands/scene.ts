import { SlashCommandBuilder } from "discord.js";
import { type Command, withTable } from "../src/discord/inbound/command.ts";
import { refuse } from "../src/engine/controls.ts";
import { md } from "../src/engine/text.ts";
import { SUMMARY_LIMIT, withSummary } from "../src/table/features/book/index.ts";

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
      sub
        .setName("end")
        .setDescription("Captain, MC, GM or host: end the scene")
        .addStringOption((option) =>
          option
            .setName("summary")
            .setDescription("What happened, in short, for the book and for anyone catching up")
            .setMaxLength(SUMMARY_LIMIT),
        ),
    ),
  aloud: true,
  run: (context, options) =>
    withTable(context, (participant) => {
      const {
        game: { commands },
        view,
      } = participant;
      const intents = {
        start: () => commands.startScene?.(view, options.text("title")),
        join: () => commands.joinScene?.(view),
        end: () => commands.endScene?.(view),
      };
      const intent = intents[options.subcommand as keyof typeof intents]();
      if (!intent) return refuse(md`This game has no scenes. \`/help\` shows what you can do.`);
      const summary = options.text("summary");
      return summary ? withSummary(context, participant, intent, summary) : intent;
    }),
};
