import { SlashCommandBuilder, SlashCommandStringOption } from "discord.js";
import { type Command, type Options, withTable } from "../src/discord/inbound/command.ts";
import { goto, refuse } from "../src/engine/controls.ts";
import type { Game } from "../src/engine/game.ts";
import { LANGUAGES, languageFor } from "../src/engine/language.ts";
import { isGuided } from "../src/engine/seats.ts";
import { atTable, type Intent } from "../src/table/core/model/effect.ts";
import { invoke } from "../src/table/core/model/operation.ts";
import type { Participant, RequestContext } from "../src/table/core/model/request.ts";
import { STEP } from "../src/table/core/model/step-ids.ts";
import { EXPORT_GAME, REPOST_BOARD, toWordsOf } from "../src/table/features/book/index.ts";
import { atGameMeant, suggestGames } from "../src/table/features/listing/index.ts";
import { OPEN_LOBBY, type Opening } from "../src/table/features/lobby/index.ts";
import {
  PITCH_LIMIT,
  planSteps,
  SET_TIME,
  TIME_LIMITS,
} from "../src/table/features/meeting/index.ts";
import { beginning } from "../src/table/features/stand-ins/index.ts";
import { suggestPacks, withPack } from "./pack.ts";

const LANGUAGE_CHOICES = Object.entries(LANGUAGES).map(([value, name]) => ({ name, value }));

/** The subcommands that take any of one's games: what each does, and which games it suggests. */
const AT_ANY_TABLE = [
  { name: "export", intent: invoke(EXPORT_GAME, { withSeed: true }), which: "all" },
  { name: "sequel", intent: goto(STEP.sequel), which: "finished" },
  { name: "move", intent: goto(STEP.move), which: "hosted" },
] as const;

function tableOption(description: string): SlashCommandStringOption {
  return new SlashCommandStringOption()
    .setName("table")
    .setDescription(description)
    .setMaxLength(100)
    .setAutocomplete(true);
}

export const game = (games: readonly Game[]): Command => ({
  definition: new SlashCommandBuilder()
    .setName("game")
    .setDescription("Start, run and end a game in this channel")
    .addSubcommand((sub) =>
      sub
        .setName("start")
        .setDescription("Open a lobby in this channel or thread")
        .addStringOption((option) =>
          option
            .setName("game")
            .setDescription("Which game")
            .setRequired(true)
            .addChoices(games.map(({ id, title }) => ({ name: title, value: id }))),
        )
        .addStringOption((option) =>
          option
            .setName("pitch")
            .setDescription("What this game is about, for the lobby and /tables")
            .setMaxLength(PITCH_LIMIT),
        )
        .addStringOption((option) =>
          option
            .setName("when")
            .setDescription("When it starts: Friday 19:30, in 3 days, or a Discord timestamp")
            .setMaxLength(TIME_LIMITS.text),
        )
        .addIntegerOption((option) =>
          option
            .setName("seats")
            .setDescription("The most players")
            .setMinValue(1)
            .setMaxValue(Math.max(...games.map(({ seats }) => seats.max))),
        )
        .addBooleanOption((option) =>
          option.setName("thread").setDescription("Play in a new thread"),
        )
        .addStringOption((option) =>
          option
            .setName("pack")
            .setDescription("A ready-made adventure, or your own earlier preparation")
            .setMaxLength(100)
            .setAutocomplete(true),
        )
        .addStringOption((option) =>
          option
            .setName("language")
            .setDescription("The language of the table's public messages")
            .addChoices(LANGUAGE_CHOICES),
        )
        .addBooleanOption((option) =>
          option.setName("guided").setDescription("Clowder runs an adventure, and you play too"),
        ),
    )
    .addSubcommand((sub) =>
      sub
        .setName("begin")
        .setDescription("Host: start play")
        .addBooleanOption((option) =>
          option.setName("stand-ins").setDescription("Fill the seats that the game still needs"),
        ),
    )
    .addSubcommand((sub) =>
      sub.setName("status").setDescription("Repost the table: the story so far, and who is next"),
    )
    .addSubcommand((sub) =>
      sub
        .setName("adjourn")
        .setDescription("Host: stop for tonight")
        .addStringOption((option) =>
          option
            .setName("next")
            .setDescription("The next meeting: Friday 19:30, in 3 days, or a Discord timestamp")
            .setMaxLength(TIME_LIMITS.text),
        ),
    )
    .addSubcommand((sub) =>
      sub
        .setName("end")
        .setDescription("Bring the story to its ending")
        .addBooleanOption((option) =>
          option.setName("now").setDescription("Host: stop at once, with no ending"),
        ),
    )
    .addSubcommand((sub) =>
      sub
        .setName("host")
        .setDescription("Host: offer the table to someone")
        .addUserOption((option) =>
          option.setName("player").setDescription("The new host").setRequired(true),
        ),
    )
    .addSubcommand((sub) =>
      sub
        .setName("kick")
        .setDescription("Host: free a seat, and keep that person out")
        .addUserOption((option) =>
          option.setName("player").setDescription("Whose seat").setRequired(true),
        ),
    )
    .addSubcommand((sub) =>
      sub
        .setName("invite")
        .setDescription("Host: let someone join")
        .addUserOption((option) =>
          option.setName("player").setDescription("Whom to invite").setRequired(true),
        ),
    )
    .addSubcommand((sub) =>
      sub
        .setName("settings")
        .setDescription("Who may join, house rules, reminders, pictures and language"),
    )
    .addSubcommand((sub) =>
      sub
        .setName("export")
        .setDescription("Get a game's storybook, journal and record")
        .addStringOption(tableOption("One of your games. Without it, this channel's")),
    )
    .addSubcommand((sub) =>
      sub.setName("book").setDescription("What goes in the storybook, and posting it here"),
    )
    .addSubcommand((sub) =>
      sub.setName("missed").setDescription("Privately: what has happened since you last played"),
    )
    .addSubcommand((sub) =>
      sub
        .setName("sequel")
        .setDescription("Carry on from a finished game, with its setting and characters")
        .addStringOption(tableOption("One of your games. Without it, this channel's")),
    )
    .addSubcommand((sub) =>
      sub
        .setName("move")
        .setDescription("Host: bring a game to this channel or thread")
        .addStringOption(tableOption("The game to bring here").setRequired(true)),
    )
    .addSubcommand((sub) => sub.setName("delete").setDescription("Host: erase the latest game")),
  aloud: true,
  inDms: true,

  run(context, options) {
    const { subcommand = "" } = options;
    if (subcommand === "start")
      return withPack(context, options, invoke(OPEN_LOBBY, openingOf(options)));
    const named = AT_ANY_TABLE.find(({ name }) => name === subcommand);
    if (named) return atGameMeant(context, named.intent, options.text("table"), named.which);
    return withTable(context, (participant) =>
      subcommand === "adjourn"
        ? adjourning(context, participant, options.raw("next"))
        : atOpenTable(participant, options),
    );
  },

  suggest(context, typing) {
    const named = AT_ANY_TABLE.find(({ name }) => name === typing.subcommand);
    return named ? suggestGames(context, named.which, typing.typed) : suggestPacks(context, typing);
  },
});

function openingOf(options: Options): Opening {
  return {
    game: options.text("game") ?? "",
    text: options.text("pitch"),
    when: options.raw("when"),
    seats: options.integer("seats"),
    language: languageFor(options.raw("language")),
    inThread: options.boolean("thread"),
    isGuided: options.boolean("guided"),
  };
}

function adjourning(
  context: RequestContext,
  participant: Participant,
  next: string | undefined,
): Intent {
  const { disabledReason } = planSteps(context, participant).adjourn;
  if (disabledReason) return refuse(disabledReason);
  return next ? invoke(SET_TIME, { what: "adjourn", text: next }) : atTable({ type: "adjourn" });
}

function atOpenTable(participant: Participant, options: Options): Intent {
  const {
    game: { commands },
    view,
  } = participant;
  const player = options.player("player") ?? "";
  switch (options.subcommand) {
    case "begin":
      return beginning(participant, options.boolean("stand-ins") === true);
    case "end":
      if (options.boolean("now")) return atTable({ type: "end-now" });
      return (!isGuided(view) && commands.end?.(view)) || goto(STEP.end);
    case "host":
      return atTable({ type: "offer-host", player });
    case "kick":
      return atTable({ type: "kick", player }, toWordsOf(player));
    case "invite":
      return atTable({ type: "invite", player });
    case "settings":
      return goto(STEP.settings);

    case "book":
      return goto(STEP.book);
    case "missed":
      return goto(STEP.missed);

    case "delete":
      return goto(STEP.delete);
    default:
      return invoke(REPOST_BOARD, undefined);
  }
}
