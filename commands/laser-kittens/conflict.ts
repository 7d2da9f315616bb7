import { SlashCommandBuilder } from "discord.js";
import { type Command, gameCommand } from "../../src/discord/inbound/command.ts";
import { conflict as callConflict } from "../../src/games/laser-kittens/commands.ts";
import { CLASSES, LIMITS } from "../../src/games/laser-kittens/content.ts";
import { laserKittens } from "../../src/games/laser-kittens/index.ts";
import { CLASS_LABELS } from "../../src/games/laser-kittens/screens/wording.ts";

const CHOICES = CLASSES.map((value) => ({ name: CLASS_LABELS[value].english, value }));

export const conflict: Command = gameCommand(laserKittens, {
  definition: new SlashCommandBuilder()
    .setName("conflict")
    .setDescription("Laser Kittens: settle an uncertain outcome with cards")
    .addStringOption((option) =>
      option
        .setName("goal")
        .setDescription("What your kitten is trying to do")
        .setMaxLength(LIMITS.goal),
    )
    .addUserOption((option) =>
      option
        .setName("against")
        .setDescription("Another kitten's player. Leave it out to face the world"),
    )
    .addStringOption((option) =>
      option.setName("class").setDescription("The class it calls on").addChoices(CHOICES),
    ),
  aloud: true,
  run(view, options) {
    const subject = CLASSES.find((id) => id === options.text("class"));
    return callConflict(view, options.text("goal"), options.player("against"), subject);
  },
});
