import {
  ApplicationCommandType,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
  type RESTPostAPIContextMenuApplicationCommandsJSONBody,
} from "discord-api-types/v10";
import { refuse } from "../../engine/controls.ts";
import type { Option } from "../../engine/flow.ts";
import type { CommandIntent, Game, GameTypes } from "../../engine/game.ts";
import type { Language } from "../../engine/language.ts";
import { mentions } from "../../engine/names.ts";
import { isExtraSeat, type PlayerId } from "../../engine/seats.ts";
import { md } from "../../engine/text.ts";
import { spellings } from "../../engine/words.ts";
import type { Intent } from "../../table/core/model/effect.ts";
import {
  inSeat,
  type Participant,
  type Person,
  type RequestContext,
} from "../../table/core/model/request.ts";
import { seatsOf } from "../../table/core/reducer/state.ts";
import { noGame } from "../../table/core/request/refusals.ts";
import { forWhoever } from "../../table/core/request/whoever.ts";
import type { Attachment } from "../rest/download.ts";
import type { FileRequest } from "./files.ts";

/** What was typed after a command's name. An option left out, or left blank, is `undefined`. */
export interface Options {
  readonly subcommand: string | undefined;
  /** Those in which our words may have been typed, besides English. */
  readonly languages: readonly Language[];
  /** Only a message command has one. */
  readonly target?: TargetMessage | undefined;
  /**
   * An option's text. A suggestion's label stands for its value, and Discord's codes are spelled
   * out.
   */
  text(name: string): string | undefined;
  /** Exactly as it came, for an option that reads Discord's codes itself. */
  raw(name: string): string | undefined;
  integer(name: string): number | undefined;
  boolean(name: string): boolean | undefined;
  attachment(name: string): Attachment | undefined;
  person(name: string): Person | undefined;
  /** A named person, as this table knows them. They may have no seat. */
  player(name: string): PlayerId | undefined;
}

/** The option being filled in, and what it holds so far. */
export interface Typing {
  readonly option: string;
  readonly typed: string;
  readonly languages: readonly Language[];
  readonly subcommand?: string | undefined;
  /** What the command's other options hold so far. */
  readonly others?: Readonly<Record<string, unknown>>;
}

/** The message that a message command was used on. Discord gives its content without any intent. */
export interface TargetMessage {
  readonly id: string;
  /** For a webhook's message, the webhook's id and the name that it used. */
  readonly author: Person;
  /** A bot or a webhook wrote it. */
  readonly isAutomatic: boolean;
  /** Another bot posted it under someone's chosen name. */
  readonly isProxied: boolean;
  /** As Discord's Markdown. */
  readonly content: string;
  readonly at: number;
}

export type Definition =
  | RESTPostAPIChatInputApplicationCommandsJSONBody
  | RESTPostAPIContextMenuApplicationCommandsJSONBody;

interface Described {
  readonly definition: { toJSON(): Definition };
  /**
   * The channel may see this command, options and all, above the message that it causes. Without
   * this it is answered privately, so a command that carries a secret leaves it out.
   */
  readonly aloud?: boolean;
  /** It is offered in the bot's DMs too. There, a game's command finds the caller's own table. */
  readonly inDms?: boolean;
}

export interface Command extends Described {
  /** The game that it belongs to. Several games may each have a command of the same name. */
  readonly game?: Pick<Game, "id" | "title">;
  /** It also sends the player's DM again, even if an earlier one was refused. */
  readonly asksForDm?: boolean;
  run(context: RequestContext, options: Options): Intent;
  /** A file to fetch and use in place of `run`. Give none if the caller is to be refused anyway. */
  file?(context: RequestContext, options: Options): FileRequest | undefined;
  suggest?(context: RequestContext, typing: Typing): readonly Option[];
}

interface GameCommand<T extends GameTypes> extends Described {
  run(view: T["view"], options: Options): CommandIntent<T>;
  suggest?(view: T["view"], typing: Typing): readonly Option[];
}

/** A command of one game. Anywhere else it says where it belongs. */
export function gameCommand<T extends GameTypes>(game: Game<T>, command: GameCommand<T>): Command {
  return {
    definition: command.definition,
    aloud: command.aloud ?? false,
    inDms: command.inDms ?? false,
    game,
    run(context, options) {
      const { participant } = context;
      if (!participant) return refuse(noGame(context));
      if (participant.game.id === game.id)
        return forSeat(context, participant, options, command.run);
      return refuse(
        md`That command belongs to **${game.title}**, and this table plays **${participant.game.title}**. \`/help\` shows what you can do here.`,
      );
    },
    suggest({ participant }, typing) {
      if (participant?.game.id !== game.id) return [];
      const { table, player } = participant;
      const extras = seatsOf(participant.game, table.match.state, player).filter(isExtraSeat);
      return [player, ...extras].flatMap(
        (seat) => command.suggest?.(inSeat(participant, seat).view, typing) ?? [],
      );
    },
  };
}

/** Runs a game's command for whichever seat is meant, the caller's and that of anyone named. */
export function forSeat(
  context: RequestContext,
  participant: Participant,
  options: Options,
  run: GameCommand<GameTypes>["run"],
): Intent {
  return forWhoever(context, participant, (view, seatOf) =>
    run(view, {
      ...options,
      player(name) {
        const person = options.player(name);
        return person && seatOf(person);
      },
    }),
  );
}

/** A command in a message's Apps menu. Its name may have capitals and spaces. */
export function messageCommand(
  name: string,
  run: (context: RequestContext, target: TargetMessage) => Intent,
): Command {
  return {
    definition: { toJSON: () => ({ type: ApplicationCommandType.Message, name }) },
    run: (context, { target }) =>
      target ? run(context, target) : refuse(md`Use that on a message, from its **Apps** menu.`),
  };
}

/** An intent that makes sense only where there is a game. */
export function withTable(
  context: RequestContext,
  intent: (participant: Participant) => Intent,
): Intent {
  return context.participant ? intent(context.participant) : refuse(noGame(context));
}

/** The suggestions that contain what has been typed. */
export function matching(
  options: readonly Option[],
  { typed, languages }: Pick<Typing, "typed" | "languages">,
): Option[] {
  return options.filter(({ label }) =>
    spellings(label, languages).some((each) => mentions(each, typed)),
  );
}
