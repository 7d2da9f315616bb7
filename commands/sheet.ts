import { SlashCommandBuilder } from "discord.js";
import { type Command, forSeat, withTable } from "../src/discord/inbound/command.ts";
import { refuse } from "../src/engine/controls.ts";
import { md } from "../src/engine/text.ts";

export const sheet: Command = {
  definition: new SlashCommandBuilder()
    .setName("sheet")
    .setDescription("Show a character")
    .addUserOption((option) => option.setName("player").setDescription("Whose, if not your own")),
  run: (context, options) =>
    withTable(context, (participant) =>
      forSeat(
        context,
        participant,
        options,
        (view, { player }) =>
          participant.game.commands.sheet?.(view, player("player")) ??
          refuse(md`This game has no character sheets. \`/game status\` shows the table.`),
      ),
    ),
};
