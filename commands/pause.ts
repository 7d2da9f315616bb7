import { SlashCommandBuilder } from "discord.js";
import type { Command } from "../src/discord/inbound/command.ts";
import { goto, refuse } from "../src/engine/controls.ts";
import { md } from "../src/engine/text.ts";
import { atTable } from "../src/table/core/model/effect.ts";
import { STEP } from "../src/table/core/model/step-ids.ts";
import { BOUNDARY_LIMITS } from "../src/table/core/reducer/state.ts";

export const pause: Command = {
  definition: new SlashCommandBuilder()
    .setName("pause")
    .setDescription("Stop play, or rule a subject out. Nobody can tell who did")
    .addStringOption((option) =>
      option
        .setName("line")
        .setDescription("Instead of pausing: a subject to keep out of the story")
        .setMaxLength(BOUNDARY_LIMITS.text),
    )
    .addStringOption((option) =>
      option
        .setName("veil")
        .setDescription("Instead of pausing: a subject to keep off screen")
        .setMaxLength(BOUNDARY_LIMITS.text),
    ),
  run(_visit, options) {
    const [line, veil] = [options.text("line"), options.text("veil")];
    if (line && veil)
      return refuse(
        md`Add one at a time, the line or the veil. You wrote “${line}” and “${veil}”.`,
      );
    const text = line ?? veil;
    return atTable(
      text ? { type: "boundary", kind: line ? "line" : "veil", text } : { type: "pause" },
      goto(STEP.safety),
    );
  },
};
