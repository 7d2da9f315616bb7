import { SlashCommandBuilder } from "discord.js";
import type { Command } from "../src/discord/inbound/command.ts";
import { goto } from "../src/engine/controls.ts";
import { PREP } from "../src/engine/prep.ts";
import { STEP } from "../src/table/core/model/step-ids.ts";
import { hasFormerDesk } from "../src/table/features/prep/index.ts";

export const prep: Command = {
  definition: new SlashCommandBuilder()
    .setName("prep")
    .setDescription("Host: your private notes, cast, foes and planned scenes"),
  run: ({ participant }) =>
    goto(participant && hasFormerDesk(participant) ? STEP.formerDesk : PREP),
};
