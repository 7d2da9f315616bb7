import { SlashCommandBuilder } from "discord.js";
import type { Command } from "../src/discord/inbound/command.ts";
import { goto } from "../src/engine/controls.ts";
import { STEP } from "../src/table/core/model/step-ids.ts";
import { atGameMeant } from "../src/table/features/listing/index.ts";

export const undo: Command = {
  definition: new SlashCommandBuilder()
    .setName("undo")
    .setDescription("Host: see the last action, and take it back"),
  run: (context) => atGameMeant(context, goto(STEP.undo)),
};
