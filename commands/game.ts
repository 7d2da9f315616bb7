import { SlashCommandBuilder } from "discord.js";
import { type Command, type Options, withTable } from "../src/discord/inbound/command.ts";
import { goto } from "../src/engine/controls.ts";
import type { Game } from "../src/engine/game.ts";
import type { Participant } from "../src/table/request/context.ts";
import { admin, atTable, type Intent } from "../src/table/request/intent.ts";
import { STEP } from "../src/table/screens/ids.ts";
import { suggestPacks, withPack } from "./pack.ts";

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
            .setName("pack")
            .setDescription("A ready-made adventure, or your own earlier preparation")
            .setMaxLength(100)
            .setAutocomplete(true),
        ),
    )
    .addSubcommand((sub) => sub.setName("begin").setDescription("Host: start play"))
    .addSubcommand((sub) =>
      sub.setName("status").setDescription("Repost the table: the story so far, and who is next"),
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
      sub.setName("settings").setDescription("Who may join, house rules, reminders and pictures"),
    )
    .addSubcommand((sub) =>
      sub
        .setName("export")
        .setDescription("Get the storybook, journal and record of the latest game"),
    )
    .addSubcommand((sub) =>
      sub.setName("book").setDescription("What goes in the storybook, and posting it here"),
    )
    .addSubcommand((sub) =>
      sub.setName("missed").setDescription("Privately: what has happened since you last played"),
    )
    .addSubcommand((sub) => sub.setName("delete").setDescription("Host: erase the latest game")),
  aloud: true,
  run: (context, options) =>
    options.subcommand === "start"
      ? withPack(context, options, admin({ kind: "open", game: options.text("game") ?? "" }))
      : withTable(context, (participant) => atOpenTable(participant, options)),
  suggest: suggestPacks,
});

function atOpenTable({ game: { commands }, view }: Participant, options: Options): Intent {
  const player = options.player("player") ?? "";
  switch (options.subcommand) {
    case "begin":
      return commands.begin(view);
    case "end":
      return options.boolean("now")
        ? atTable({ type: "end-now" })
        : (commands.end?.(view) ?? goto(STEP.end));
    case "host":
      return atTable({ type: "offer-host", player });
    case "kick":
      return atTable({ type: "kick", player });
    case "invite":
      return atTable({ type: "invite", player });
    case "settings":
      return goto(STEP.settings);
    case "export":
      return admin({ kind: "export", withSeed: true });
    case "book":
      return goto(STEP.book);
    case "missed":
      return goto(STEP.missed);
    case "delete":
      return goto(STEP.delete);
    default:
      return admin({ kind: "status" });
  }
}
