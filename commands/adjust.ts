import { SlashCommandBuilder } from "discord.js";
import { type Command, matching } from "../src/discord/inbound/command.ts";
import { goto, refuse } from "../src/engine/controls.ts";
import { md } from "../src/engine/text.ts";
import { atTable } from "../src/table/core/model/effect.ts";
import { isHost } from "../src/table/core/model/request.ts";
import { STEP } from "../src/table/core/model/step-ids.ts";
import { counterOption, countersAt } from "../src/table/features/corrections/index.ts";

export const adjust: Command = {
  definition: new SlashCommandBuilder()
    .setName("adjust")
    .setDescription("Host: correct a counter or track")
    .addStringOption((option) =>
      option
        .setName("counter")
        .setDescription("Which number")
        .setMaxLength(100)
        .setAutocomplete(true),
    )
    .addIntegerOption((option) => option.setName("value").setDescription("What it should be")),
  run(_visit, options) {
    const [counter, value] = [options.text("counter"), options.integer("value")];
    if (counter === undefined && value === undefined) return goto(STEP.adjust);
    if (counter !== undefined && value !== undefined)
      return atTable({ type: "adjust", counter, value });
    return refuse(
      md`Give both \`counter\` and \`value\`, or use \`/adjust\` alone to choose from a list.`,
    );
  },
  suggest: ({ participant }, typing) =>
    participant && isHost(participant)
      ? matching(
          countersAt(participant).map((counter) => counterOption(participant.game, counter)),
          typing,
        )
      : [],
};
