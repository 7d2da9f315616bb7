import { SlashCommandBuilder } from "discord.js";
import { type Command, gameCommand, matching } from "../../src/discord/inbound/command.ts";
import { LIMITS } from "../../src/games/magical-kitties/content.ts";
import { magicalKitties } from "../../src/games/magical-kitties/index.ts";
import { kittyIf } from "../../src/games/magical-kitties/rules/lookup.ts";
import { treat as useTreat } from "../../src/games/magical-kitties/typed/kitties.ts";
import { suggestions } from "../../src/games/magical-kitties/typed/reply.ts";

const USES = [
  { name: "Reroll the dice that missed", value: "reroll" },
  { name: "Stop an Injury", value: "avoid-injury" },
  { name: "Borrow a Bonus Feature", value: "bonus-feature" },
  { name: "Add to the story", value: "story" },
];

export const treat: Command = gameCommand(magicalKitties, {
  definition: new SlashCommandBuilder()
    .setName("treat")
    .setDescription("Magical Kitties: spend a Kitty Treat, or as GM give one")
    .addStringOption((option) =>
      option.setName("use").setDescription("What to spend it on").addChoices(USES),
    )
    .addStringOption((option) =>
      option
        .setName("text")
        .setDescription("What you add to the story, or the Bonus Feature")
        .setMaxLength(LIMITS.story),
    )
    .addStringOption((option) =>
      option
        .setName("power")
        .setDescription("The power that borrows the Bonus Feature")
        .setMaxLength(LIMITS.trait)
        .setAutocomplete(true),
    )
    .addUserOption((option) =>
      option.setName("player").setDescription("GM: give this player a Treat"),
    ),
  aloud: true,
  run: (view, options) =>
    useTreat(view, {
      use: options.text("use"),
      text: options.text("text"),
      power: options.text("power"),
      player: options.player("player"),
    }),
  suggest: (view, typing) =>
    matching(suggestions(kittyIf(view, view.viewer)?.powers ?? []), typing),
});
