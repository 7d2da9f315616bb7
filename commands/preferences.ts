import { SlashCommandBuilder } from "discord.js";
import type { Command } from "../src/discord/inbound/command.ts";
import { goto } from "../src/engine/controls.ts";
import { STEP } from "../src/table/core/model/step-ids.ts";

function named(name: string, description: string): Command {
  return {
    definition: new SlashCommandBuilder().setName(name).setDescription(description),
    inDms: true,
    run: () => goto(STEP.me),
  };
}

export const preferences = named(
  "preferences",
  "Your own settings: DMs, reminders, time zone, being away, erasing your data",
);

/** Its first name, which is also one of Discord's own commands. */
export const me = named("me", "The same as /preferences");
