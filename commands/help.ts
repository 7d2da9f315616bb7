import { SlashCommandBuilder } from "discord.js";
import type { Command } from "../src/discord/inbound/command.ts";
import { drafted, goto, refuse } from "../src/engine/controls.ts";
import { md } from "../src/engine/text.ts";
import { STEP } from "../src/table/core/model/step-ids.ts";
import { findTopics } from "../src/table/features/help/index.ts";

export const help: Command = {
  definition: new SlashCommandBuilder()
    .setName("help")
    .setDescription("What you can do now, or how a rule works")
    .addStringOption((option) =>
      option
        .setName("topic")
        .setDescription("A rule, move or sheet")
        .setMaxLength(100)
        .setAutocomplete(true),
    ),
  inDms: true,
  run(context, options) {
    const typed = options.text("topic");
    if (!typed) return goto(context.participant ? STEP.more : STEP.help);
    const [topic] = findTopics(context, typed);
    if (topic) return goto(STEP.help, drafted(topic.value));
    return refuse(
      md`I have nothing on “${typed}”. Try another word, or pick a topic from the suggestions.`,
    );
  },
  suggest: (context, { typed }) => findTopics(context, typed),
};
