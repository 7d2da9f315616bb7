import {
  type APIApplicationCommandAutocompleteInteraction,
  type APIInteraction,
  ApplicationCommandType,
  InteractionType,
} from "discord-api-types/v10";
import { refuse } from "../../engine/controls.ts";
import { Markdown, md } from "../../engine/text.ts";
import type { Log } from "../../log.ts";
import type { ChatMessage } from "../../table/core/model/chat.ts";
import type { Intent } from "../../table/core/model/effect.ts";
import type { Caller, RequestContext } from "../../table/core/model/request.ts";
import type { Services } from "../../table/core/model/services.ts";
import type { Table } from "../../table/core/model/table.ts";
import { loadContext } from "../../table/core/request/context.ts";
import { handle } from "../../table/core/request/handle.ts";
import { candidateTables, whichTable } from "../../table/core/request/in-dm.ts";
import type { Result } from "../../table/core/request/result.ts";
import { publicReader, type Reader, readerOf } from "../../table/core/storage/reader.ts";
import { wantsChat } from "../../table/features/book/index.ts";
import type { Replies } from "../channel/replies.ts";
import { InteractionResponder } from "../channel/responder.ts";
import { Token } from "../channel/token.ts";
import { OPTIONS_IN_MENU } from "../render/components.ts";
import { fromCustomId } from "../render/custom-id.ts";
import { noteFor, renderContext } from "../render/message.ts";
import { apology } from "../reply/error-messages.ts";
import type { Exchange } from "../reply/exchange.ts";
import type { Presenter } from "../reply/presenter.ts";
import type { Api } from "../rest/api.ts";
import { isErrorKind } from "../rest/errors.ts";
import { latestChat } from "../rest/history.ts";
import type { Message } from "../rest/message.ts";
import { recent } from "../rest/recent.ts";
import type { Tasks } from "../rest/tasks.ts";
import type { Command } from "./command.ts";
import { type CommandGroup, commandAt, groupCommands } from "./command-groups.ts";
import type { DoubleTaps } from "./double-taps.ts";
import { type FileRequest, intentOfFile } from "./files.ts";
import { inNewThread } from "./new-thread.ts";
import { callerOf, identityOf, namesBot, optionsOf, pressOf, targetOf, typingOf } from "./parse.ts";
import { type Suggestion, suggestionsFor } from "./suggestions.ts";
import type { Throttle } from "./throttle.ts";

/** How an interaction ended. */
export type InteractionStatus = Exchange["result"]["kind"] | "suggested" | "throttled" | "failed";

export interface RouterParts {
  readonly services: Services;
  readonly commands: readonly Command[];
  readonly api: Api;
  readonly presenter: Presenter;
  readonly replies: Replies;
  readonly throttle: Throttle;
  readonly doubleTaps: DoubleTaps;
  readonly tasks: Tasks;
  readonly log: Log;
  /** Told of each interaction once it is acknowledged. */
  readonly observe?: ((outcome: InteractionStatus, seconds: number) => void) | undefined;
}

/** How far an interaction has got. */
interface Progress {
  outcome: InteractionStatus;
  context?: RequestContext;
}

/** What an interaction asks for. */
interface ParsedInteraction {
  readonly context: RequestContext;
  readonly command?: Command | undefined;
  readonly file?: FileRequest | undefined;
  run(): Result;
}

const MOST_SEEN = 2000;
/** A game's channel, and the one before. */
const CHANNELS_IN_RECAP = 2;
const UNKNOWN = refuse(md`I don't know that one. \`/help\` shows what you can do.`);
const ONE_AT_A_TIME = refuse(
  md`I am still busy with your last file. Send this one again when that is done.`,
);
const MEANWHILE = md`⏳ One moment. If this is still here in a minute, I was interrupted: try again.`;
const NO_BOTS = refuse(md`A bot can't play. Name a person.`);

/** Takes each interaction to the table, and its result to the presenter. */
export class Router {
  readonly #parts: RouterParts;
  readonly #commands: ReadonlyMap<string, CommandGroup>;
  /**
   * The latest interactions. A second copy must not race the first for its callback, or do what the
   * first was refused.
   */
  readonly #seen = recent<string, true>(MOST_SEEN);

  /** Who has a file in hand. Few can be handled at once, so nobody may hold two places. */
  readonly #uploading = new Set<string>();

  constructor(parts: RouterParts) {
    this.#parts = parts;
    this.#commands = groupCommands(parts.commands);
  }

  async handle(interaction: APIInteraction): Promise<void> {
    if (this.#seen.has(interaction.id)) return;
    this.#seen.set(interaction.id, true);
    const started = performance.now();
    const { api, replies, services, observe } = this.#parts;
    const token = new Token(api, replies, interaction, services.now());
    const responder = new InteractionResponder(api, interaction, token);
    const progress: Progress = { outcome: "failed" };
    responder.onAcknowledged = () =>
      observe?.(progress.outcome, (performance.now() - started) / 1000);
    try {
      await this.#route(interaction, responder, progress);
    } catch (error) {
      await this.#apologise(interaction, responder, error, progress);
    }
    await responder.finish();
  }

  /** Whether to ignore a press. Any other use of a control starts the watch for a second half. */
  #isDoubleTap(
    interaction: APIInteraction,
    userId: string,
    responder: InteractionResponder,
  ): boolean {
    const { doubleTaps } = this.#parts;
    const { source, onAcknowledged } = responder;
    if (!source) return false;
    // It takes more than a tap to choose from a menu, or to hand in a form.
    const isTap = interaction.type === InteractionType.MessageComponent && !source.menuRows;
    if (isTap && doubleTaps.isSecondHalf(userId)) return true;
    doubleTaps.pressed(userId);
    responder.onAcknowledged = () => {
      doubleTaps.answered(userId);
      onAcknowledged?.();
    };
    responder.onRedraw = doubleTaps.redrawn.bind(doubleTaps, userId);
    return false;
  }

  async #route(
    interaction: APIInteraction,
    responder: InteractionResponder,
    progress: Progress,
  ): Promise<void> {
    const { throttle, presenter, log } = this.#parts;
    const caller = callerOf(interaction);
    if (interaction.type === InteractionType.ApplicationCommandAutocomplete) {
      progress.outcome = "suggested";
      return responder.suggest(this.#suggestions(interaction, caller));
    }
    if (this.#isDoubleTap(interaction, caller.userId, responder)) {
      progress.outcome = "repeat";
      return void (await responder.acknowledge());
    }
    if (!throttle.admits(caller.userId, performance.now())) {
      progress.outcome = "throttled";
      const words = md`Too fast! I take at most ${throttle.perSecond} a second from one person. That one changed nothing, so try it again.`;
      return void (await responder.tell(this.#note(words, caller)));
    }
    const asked = this.#read(interaction, caller);
    let { context, command, run } = asked.file
      ? await this.#withFile(asked, asked.file, responder, progress)
      : asked;
    progress.context = context;
    if (context.unreadable)
      log.warn(
        { err: context.unreadable, channel: caller.channelId },
        "A stored game can't be read",
      );
    let result = run();
    if (result.kind === "needs-thread") {
      ({ context, command, run } = await this.#inThread(
        interaction,
        context,
        result.name,
        responder,
        progress,
      ));
      progress.context = context;
      result = run();
    }
    if (result.kind === "needs-thread")
      throw new Error("A request asked for a thread in its new thread");
    const { participant } = result.context ?? context;
    if (
      participant &&
      result.kind === "look" &&
      wantsChat(result.context ?? context, result.screen)
    ) {
      const chat = await latestChat(
        this.#parts.api,
        this.#parts.services,
        participant.table,
        CHANNELS_IN_RECAP,
      );
      ({ context, run } = this.#read(interaction, caller, chat));
      const told = run();
      if (told.kind !== "needs-thread") result = told;
    }
    progress.outcome = result.kind;
    return presenter.present({
      responder,
      context: result.context ?? context,
      result,
      command,
      uploadLimit: interaction.attachment_size_limit,
    });
  }

  /**
   * Makes a thread, and reads the request again in it. That may take longer than Discord waits for
   * an answer, which is then always private.
   */
  async #inThread(
    interaction: APIInteraction,
    asked: RequestContext,
    name: string,
    responder: InteractionResponder,
    progress: Progress,
  ): Promise<ParsedInteraction> {
    progress.outcome = "look";
    await responder.defer(this.#note(MEANWHILE, asked.caller));
    const made = await inNewThread(this.#parts.api, asked.caller, name);
    if (made instanceof Markdown)
      return {
        context: asked,
        run: () => ({ kind: "refused", screen: { text: made, controls: [] } }),
      };
    return { ...this.#read(interaction, made), command: undefined };
  }

  async #withFile(
    { context: before, command }: ParsedInteraction,
    file: FileRequest,
    responder: InteractionResponder,
    progress: Progress,
  ): Promise<ParsedInteraction> {
    const { services, api } = this.#parts;
    const { caller } = before;
    // What is acknowledged is only the wait, and nothing has changed yet.
    progress.outcome = "look";
    let intent: Intent = ONE_AT_A_TIME;
    if (!this.#uploading.has(caller.userId)) {
      this.#uploading.add(caller.userId);
      try {
        await responder.defer(this.#note(MEANWHILE, caller));
        intent = await intentOfFile(api, file);
      } finally {
        this.#uploading.delete(caller.userId);
      }
    }
    const context = loadContext(services, caller, before.participant?.table.row.id);
    const { interactionId } = responder;
    return { context, command, run: () => handle(context, { interactionId, intent }) };
  }

  #read(
    interaction: APIInteraction,
    caller: Caller,
    chat?: readonly ChatMessage[],
  ): ParsedInteraction {
    const load = (tableId?: string): RequestContext => ({
      chat,
      ...loadContext(this.#parts.services, caller, tableId),
    });
    const { id: interactionId } = interaction;
    if (
      interaction.type === InteractionType.MessageComponent ||
      interaction.type === InteractionType.ModalSubmit
    ) {
      const customId = fromCustomId(interaction.data.custom_id);
      const context = load(customId.table || undefined);
      return { context, run: () => handle(context, pressOf(interaction, customId, context)) };
    }
    const here = load();
    const data =
      interaction.type === InteractionType.ApplicationCommand ? interaction.data : undefined;
    const group = data && this.#commands.get(data.name);
    if (!group || data.type !== (group.definition.type ?? ApplicationCommandType.ChatInput))
      return { context: here, run: () => handle(here, { interactionId, intent: UNKNOWN }) };

    const intentAt = (context: RequestContext): Intent => {
      const command = commandAt(group, context);
      if (data.type === ApplicationCommandType.Message)
        return command.run(context, {
          ...optionsOf({}, context, command),
          target: targetOf(data, interaction.application_id),
        });
      if (data.type !== ApplicationCommandType.ChatInput) return UNKNOWN;
      return namesBot(data) ? NO_BOTS : command.run(context, optionsOf(data, context, command));
    };
    const contexts = contextsFor(group, here);
    const [context = here] = contexts;
    if (contexts.length > 1) return { context: here, run: () => whichTable(contexts, intentAt) };
    const command = commandAt(group, context);
    const isTyped = data.type === ApplicationCommandType.ChatInput;
    return {
      context,
      command,
      file: isTyped ? command.file?.(context, optionsOf(data, context, command)) : undefined,
      run: () => handle(context, { interactionId, intent: intentAt(context) }),
    };
  }

  #suggestions(
    { data }: APIApplicationCommandAutocompleteInteraction,
    caller: Caller,
  ): Suggestion[] {
    const group = this.#commands.get(data.name);
    if (!group) return [];
    const choices = contextsFor(group, loadContext(this.#parts.services, caller)).flatMap(
      (context) => suggestionsFor(commandAt(group, context), context, typingOf(data, context)),
    );
    return [...new Map(choices.map((choice) => [choice.value, choice])).values()].slice(
      0,
      OPTIONS_IN_MENU,
    );
  }

  async #apologise(
    interaction: APIInteraction,
    responder: InteractionResponder,
    error: unknown,
    progress: Progress,
  ): Promise<void> {
    const { services, tasks, presenter } = this.#parts;
    const { outcome, context } = progress;
    // A redelivery finds its callback already used.
    if (outcome === "repeat" && !isErrorKind(error, "defect")) return;
    const failure = tasks.report(error, "An interaction could not be answered");
    // The screen that follows an action can fail after the action is saved.
    const saved =
      outcome === "done" || (failure.kind === "defect" && services.store.log.has(interaction.id));
    if (saved && context && failure.kind === "defect") presenter.recover(context);
    const words = apology(failure, saved);
    if (!words || responder.isDead) return;
    await (outcome === "suggested"
      ? responder.suggest([])
      : responder.tell(this.#note(words, identityOf(interaction), context?.participant?.table))
    ).catch(() => undefined);
  }

  /** A short word for the caller, even if the store is what has failed. */
  #note(text: Markdown, caller: Pick<Caller, "userId" | "locale">, table?: Table): Message {
    let reader: Reader;
    try {
      reader = readerOf(this.#parts.services, caller, table);
    } catch {
      reader = { language: caller.locale ?? publicReader(table).language, plainText: false };
    }
    return noteFor(text, renderContext(undefined, reader));
  }
}

/** The tables that a command could mean. In a server, that is the channel's. */
function contextsFor({ commands }: CommandGroup, here: RequestContext): RequestContext[] {
  const games = commands.flatMap(({ game, inDms }) => (game && inDms ? game.id : []));
  return here.caller.guildId || games.length === 0 ? [here] : candidateTables(here, games);
}
