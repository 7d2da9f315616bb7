import { SlashCommandBuilder } from "discord.js";
import { type Command, matching, withTable } from "../src/discord/inbound/command.ts";
import { drafted, goto, refuse } from "../src/engine/controls.ts";
import { md } from "../src/engine/text.ts";
import { invoke } from "../src/table/core/model/operation.ts";
import { STEP } from "../src/table/core/model/step-ids.ts";
import { typedLanguages } from "../src/table/core/request/context.ts";
import {
  findMember,
  SAY,
  SPEECH_LIMITS,
  sayAsWhoever,
  voiceOption,
  voicesOf,
} from "../src/table/features/speech/index.ts";

export const say: Command = {
  definition: new SlashCommandBuilder()
    .setName("say")
    .setDescription("Speak as your character. Leave out the text to write several paragraphs")
    .addStringOption((option) =>
      option.setName("text").setDescription("What you say and do").setMaxLength(SPEECH_LIMITS.text),
    )
    .addStringOption((option) =>
      option
        .setName("as")
        .setDescription("If you run the scene: the narrator, a supporting character or any name")
        .setAutocomplete(true),
    ),
  run: (context, options) =>
    withTable(context, (participant) => {
      const [text, as] = [options.text("text"), options.text("as")];
      if (text) return as ? invoke(SAY, { text, as }) : sayAsWhoever(participant, text);
      const voice = as && findMember(voicesOf(participant), as, typedLanguages(context));
      if (as && !voice)
        return refuse(
          md`Choose \`as\` from the list, or give \`text\` with it. A bare \`/say\` opens the form.`,
        );
      return goto(STEP.say, drafted(voice ? voice.id : ""));
    }),
  suggest: ({ participant }, typing) =>
    participant ? matching(voicesOf(participant).map(voiceOption), typing) : [],
};
