import {
  SlashCommandBuilder,
  type SlashCommandStringOption,
  type SlashCommandSubcommandBuilder,
} from "discord.js";
import {
  type Command,
  gameCommand,
  matching,
  type Options,
} from "../../src/discord/inbound/command.ts";
import { goto } from "../../src/engine/controls.ts";
import type { Option } from "../../src/engine/flow.ts";
import { named } from "../../src/engine/names.ts";
import { DIFFICULTY, LIMITS, MOST } from "../../src/games/magical-kitties/content.ts";
import { READY_FOES } from "../../src/games/magical-kitties/ideas.ts";
import { magicalKitties } from "../../src/games/magical-kitties/index.ts";
import { FOES } from "../../src/games/magical-kitties/screens/ids.ts";
import {
  addFoe,
  editFoe,
  removeFoe,
  type TypedFoe,
} from "../../src/games/magical-kitties/typed/foes.ts";
import { suggestions } from "../../src/games/magical-kitties/typed/reply.ts";
import type { DeskItem } from "../../src/table/features/prep/index.ts";
import { editOffStage, offStageFoes, removeOffStage, revealFoe } from "./off-stage.ts";

const DIFFICULTY_OPTIONS = {
  cute: "The difficulty of Cute rolls against it",
  cunning: "The difficulty of Cunning rolls against it",
  fierce: "The difficulty of Fierce rolls against it",
  difficulty: "One difficulty for all three, or a Disaster's",
};

const REACTION_OPTIONS = {
  hurts: "A Reaction that gives a kitty an Owie",
  heals: "A Reaction that heals an Owie",
  reaction: "A Reaction that is just words",
};

function withSheet(command: SlashCommandSubcommandBuilder): SlashCommandSubcommandBuilder {
  for (const [name, description] of Object.entries(DIFFICULTY_OPTIONS)) {
    command.addIntegerOption((option) =>
      option
        .setName(name)
        .setDescription(description)
        .setMinValue(DIFFICULTY.min)
        .setMaxValue(DIFFICULTY.max),
    );
  }
  command.addIntegerOption((option) =>
    option
      .setName("owie-limit")
      .setDescription("How many Owies defeat it")
      .setMinValue(1)
      .setMaxValue(MOST.foeOwieLimit),
  );
  for (const [name, description] of Object.entries(REACTION_OPTIONS)) {
    command.addStringOption((option) =>
      option.setName(name).setDescription(description).setMaxLength(LIMITS.reaction),
    );
  }
  return command;
}

function whichFoe(option: SlashCommandStringOption): SlashCommandStringOption {
  return option
    .setName("foe")
    .setDescription("Which one")
    .setRequired(true)
    .setMaxLength(LIMITS.name)
    .setAutocomplete(true);
}

function sheetFrom(options: Options): TypedFoe {
  return {
    name: options.text("name"),
    cute: options.integer("cute"),
    cunning: options.integer("cunning"),
    fierce: options.integer("fierce"),
    difficulty: options.integer("difficulty"),
    owieLimit: options.integer("owie-limit"),
    hurts: options.text("hurts"),
    heals: options.text("heals"),
    words: options.text("reaction"),
  };
}

/** `/foe`, for those in play. It carries a foe's numbers, so it is never aloud. */
const onStage = gameCommand(magicalKitties, {
  definition: new SlashCommandBuilder()
    .setName("foe")
    .setDescription("Magical Kitties: foes and Disasters")
    .addSubcommand((add) =>
      withSheet(
        add
          .setName("add")
          .setDescription("GM: add a foe or Disaster. Its numbers stay secret")
          .addStringOption((option) =>
            option
              .setName("name")
              .setDescription("Your own, or a ready-made one")
              .setMaxLength(LIMITS.name)
              .setAutocomplete(true),
          ),
      )
        .addBooleanOption((option) =>
          option.setName("disaster").setDescription("It is a Disaster, not a foe"),
        )
        .addBooleanOption((option) =>
          option.setName("hidden").setDescription("Keep it off stage until you reveal it"),
        ),
    )
    .addSubcommand((edit) =>
      withSheet(
        edit
          .setName("edit")
          .setDescription("GM: change a foe or Disaster")
          .addStringOption(whichFoe)
          .addStringOption((option) =>
            option.setName("name").setDescription("A new name").setMaxLength(LIMITS.name),
          ),
      ),
    )
    .addSubcommand((remove) =>
      remove
        .setName("remove")
        .setDescription("GM: remove a foe, or end a Disaster")
        .addStringOption(whichFoe),
    )
    .addSubcommand((reveal) =>
      reveal
        .setName("reveal")
        .setDescription("GM: bring on a foe or Disaster that waits off stage")
        .addStringOption(whichFoe),
    )
    .addSubcommand((list) =>
      list.setName("list").setDescription("See the foes and Disasters, and what you know of them"),
    ),
  run(view, options) {
    switch (options.subcommand) {
      case "add":
        return addFoe(
          view,
          sheetFrom(options),
          options.boolean("disaster") ?? false,
          options.boolean("hidden"),
          options.languages,
        );
      case "edit":
        return editFoe(view, options.text("foe"), sheetFrom(options));
      case "remove":
        return removeFoe(view, options.text("foe"));
      default:
        return goto(FOES);
    }
  },
  suggest: (view, { option }) =>
    suggestions(option === "foe" ? view.foes : Object.values(READY_FOES)),
});

export const foe: Command = {
  ...onStage,
  run(context, options) {
    const { participant } = context;
    if (participant?.game.id !== magicalKitties.id) return onStage.run(context, options);
    const waiting = offStageFoes(context);
    const find = (items: readonly (DeskItem | Option)[]): DeskItem | undefined => {
      const found = named(items, options.text("foe"), (each) => [
        "entry" in each ? each.entry.name : each.value,
      ]);
      return found && "entry" in found ? found : undefined;
    };
    if (options.subcommand === "reveal") return revealFoe(participant, find(waiting));
    const item = find([
      ...(onStage.suggest?.(context, { option: "foe", typed: "", languages: [] }) ?? []),
      ...waiting,
    ]);
    if (!item) return onStage.run(context, options);
    return options.subcommand === "edit"
      ? editOffStage(context, participant, item, sheetFrom(options))
      : removeOffStage(item);
  },
  suggest(context, typing) {
    const waiting = typing.option === "foe" ? offStageFoes(context) : [];
    const playing =
      typing.subcommand === "reveal" ? [] : (onStage.suggest?.(context, typing) ?? []);
    return matching([...playing, ...suggestions(waiting.map(({ entry }) => entry))], typing);
  },
};
