import { SlashCommandBuilder } from "discord.js";
import { type Command, gameCommand, matching } from "../../src/discord/inbound/command.ts";
import {
  ATTRIBUTE_NAMES,
  ATTRIBUTES,
  DIFFICULTY,
  LIMITS,
} from "../../src/games/magical-kitties/content.ts";
import { magicalKitties } from "../../src/games/magical-kitties/index.ts";
import { kittyIf } from "../../src/games/magical-kitties/rules/lookup.ts";
import { isReady } from "../../src/games/magical-kitties/rules/pool.ts";
import { roll as check } from "../../src/games/magical-kitties/typed/kitties.ts";
import { suggestions } from "../../src/games/magical-kitties/typed/reply.ts";

export const roll: Command = gameCommand(magicalKitties, {
  definition: new SlashCommandBuilder()
    .setName("roll")
    .setDescription("Magical Kitties: roll a check, or as GM ask for one")
    .addStringOption((option) =>
      option
        .setName("attribute")
        .setDescription("How your kitty goes about it")
        .addChoices(ATTRIBUTES.map((value) => ({ name: ATTRIBUTE_NAMES[value].english, value }))),
    )
    .addIntegerOption((option) =>
      option
        .setName("difficulty")
        .setDescription("3 easy, 4 typical, 5 hard or 6 extreme")
        .setMinValue(DIFFICULTY.min)
        .setMaxValue(DIFFICULTY.max),
    )
    .addStringOption((option) =>
      option
        .setName("foe")
        .setDescription("The foe or Disaster you face")
        .setMaxLength(LIMITS.name)
        .setAutocomplete(true),
    )
    .addStringOption((option) =>
      option
        .setName("talent")
        .setDescription("A Talent that helps: +1 die")
        .setMaxLength(LIMITS.trait)
        .setAutocomplete(true),
    )
    .addStringOption((option) =>
      option
        .setName("power")
        .setDescription("A Magical Power that helps: +2 dice")
        .setMaxLength(LIMITS.trait)
        .setAutocomplete(true),
    )
    .addStringOption((option) =>
      option
        .setName("goal")
        .setDescription("What your kitty is trying to do")
        .setMaxLength(LIMITS.about),
    )
    .addBooleanOption((option) =>
      option
        .setName("hurt")
        .setDescription(
          "Whether a success gives the foe an Owie. True if you or the GM name the foe",
        ),
    )
    .addUserOption((option) =>
      option.setName("player").setDescription("GM: ask only this player, not everyone"),
    ),
  aloud: true,
  run: (view, options) =>
    check(view, {
      attribute: options.text("attribute"),
      difficulty: options.integer("difficulty"),
      foe: options.text("foe"),
      talent: options.text("talent"),
      power: options.text("power"),
      goal: options.text("goal"),
      hurt: options.boolean("hurt"),
      player: options.player("player"),
      languages: options.languages,
    }),
  suggest(view, typing) {
    const { talents = [], powers = [] } = kittyIf(view, view.viewer) ?? {};
    const lists: Record<string, readonly { name: string }[]> = {
      foe: view.foes.filter(({ defeated }) => !defeated),
      talent: talents,
      power: powers.filter((power) => isReady(view, power)),
    };
    return matching(suggestions(lists[typing.option] ?? []), typing);
  },
});
