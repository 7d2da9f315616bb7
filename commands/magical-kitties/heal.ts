import { SlashCommandBuilder } from "discord.js";
import { type Command, gameCommand, matching } from "../../src/discord/inbound/command.ts";
import { LIMITS, MOST_HEALED } from "../../src/games/magical-kitties/content.ts";
import { magicalKitties } from "../../src/games/magical-kitties/index.ts";
import { heal as healKitty } from "../../src/games/magical-kitties/typed/kitties.ts";
import { suggestions } from "../../src/games/magical-kitties/typed/reply.ts";

export const heal: Command = gameCommand(magicalKitties, {
  definition: new SlashCommandBuilder()
    .setName("heal")
    .setDescription("Magical Kitties: use a healing power, or as GM a foe's healing Reaction")
    .addUserOption((option) => option.setName("player").setDescription("Whose kitty is healed"))
    .addIntegerOption((option) =>
      option
        .setName("owies")
        .setDescription("How many Owies to heal")
        .setMinValue(0)
        .setMaxValue(MOST_HEALED),
    )
    .addIntegerOption((option) =>
      option
        .setName("injuries")
        .setDescription("How many Injuries to heal")
        .setMinValue(0)
        .setMaxValue(MOST_HEALED),
    )
    .addStringOption((option) =>
      option
        .setName("foe")
        .setDescription("GM: the foe that heals itself, or the player's kitty")
        .setMaxLength(LIMITS.name)
        .setAutocomplete(true),
    ),
  aloud: true,
  run: (view, options) =>
    healKitty(view, {
      player: options.player("player"),
      owies: options.integer("owies"),
      injuries: options.integer("injuries"),
      foe: options.text("foe"),
    }),
  suggest(view, typing) {
    const healers = view.foes.filter(({ secrets }) =>
      secrets?.reactions.some(({ kind }) => kind === "heals"),
    );
    return matching(suggestions(healers), typing);
  },
});
