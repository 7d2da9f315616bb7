import {
  type APIApplicationCommandAutocompleteInteraction,
  type APIApplicationCommandInteraction,
  type APIInteraction,
  ApplicationCommandType,
  InteractionType,
} from "discord-api-types/v10";
import { LRUCache } from "lru-cache";
import { refuse } from "../../engine/controls.ts";
import { md } from "../../engine/text.ts";
import type { Log } from "../../log.ts";
import { type Caller, loadContext, type RequestContext } from "../../table/request/context.ts";
import { type Reply, type Request, respond } from "../../table/request/handle.ts";
import type { Services } from "../../table/services.ts";
import { OPTIONS_IN_MENU } from "../render/components.ts";
import { plain } from "../render/context.ts";
import { fromCustomId } from "../render/custom-id.ts";
import { renderContext, wordsOnly } from "../render/message.ts";
import { apology } from "../reply/error-messages.ts";
import type { Presenter } from "../reply/presenter.ts";
import { InteractionResponder } from "../reply/responder.ts";
import type { Api } from "../rest/api.ts";
import { isErrorKind } from "../rest/errors.ts";
import type { Tasks } from "../rest/tasks.ts";
import type { Command } from "./command.ts";
import { callerOf, namesBot, optionsOf, pressOf, typingOf } from "./parse.ts";
import type { Throttle } from "./throttle.ts";

/** How an interaction ended. */
export type InteractionStatus = Reply["kind"] | "suggested" | "throttled" | "failed";

export interface RouterParts {
  readonly services: Services;
  readonly commands: readonly Command[];
  readonly api: Api;
  readonly presenter: Presenter;
  readonly throttle: Throttle;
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

const MOST_SEEN = 2000;
const UNKNOWN = refuse(md`I don't know that one. \`/help\` shows what you can do.`);
const NO_BOTS = refuse(md`A bot can't play. Name a person.`);

/** Takes each interaction to the table, and its reply to the presenter. */
export class Router {
  readonly #parts: RouterParts;
  readonly #commands: ReadonlyMap<string, Command>;
  /** A second copy must not race the first for its callback, or do what the first was refused. */
  readonly #seen = new LRUCache<string, true>({ max: MOST_SEEN });

  constructor(parts: RouterParts) {
    this.#parts = parts;
    this.#commands = new Map(
      parts.commands.map((command) => [command.definition.toJSON().name, command]),
    );
  }

  async handle(interaction: APIInteraction): Promise<void> {
    if (this.#seen.has(interaction.id)) return;
    this.#seen.set(interaction.id, true);
    const started = performance.now();
    const responder = new InteractionResponder(this.#parts.api, interaction);
    const progress: Progress = { outcome: "failed" };
    responder.onAcknowledged = () =>
      this.#parts.observe?.(progress.outcome, (performance.now() - started) / 1000);
    try {
      await this.#route(interaction, responder, progress);
    } catch (error) {
      await this.#apologise(interaction.id, responder, error, progress);
    }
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
    if (!throttle.admits(caller.userId, performance.now())) {
      progress.outcome = "throttled";
      const words = `Too fast! I take at most ${throttle.perSecond} a second from one person. That one changed nothing, so try it again.`;
      return void (await responder.tell({ body: wordsOnly(words) }));
    }
    const { context, request, command } = this.#read(interaction, caller);
    progress.context = context;
    if (context.unreadable)
      log.warn(
        { err: context.unreadable, channel: caller.channelId },
        "A stored game can't be read",
      );
    const reply = respond(context, request);
    progress.outcome = reply.kind;
    return presenter.present({
      responder,
      context,
      reply,
      command,
      uploadLimit: interaction.attachment_size_limit,
    });
  }

  #read(
    interaction: APIInteraction,
    caller: Caller,
  ): { context: RequestContext; request: Request; command?: Command | undefined } {
    const { services } = this.#parts;
    if (
      interaction.type === InteractionType.MessageComponent ||
      interaction.type === InteractionType.ModalSubmit
    ) {
      const customId = fromCustomId(interaction.data.custom_id);
      if (customId) {
        return {
          context: loadContext(services, caller, customId.table || undefined),
          request: pressOf(interaction, customId.address),
        };
      }
    }
    const context = loadContext(services, caller);
    const isCommand = interaction.type === InteractionType.ApplicationCommand;
    return isCommand
      ? { context, ...this.#ask(interaction, context) }
      : { context, request: { interactionId: interaction.id, intent: UNKNOWN } };
  }

  #ask(
    { id, data }: APIApplicationCommandInteraction,
    context: RequestContext,
  ): { request: Request; command?: Command } {
    const command = this.#commands.get(data.name);
    if (!command || data.type !== ApplicationCommandType.ChatInput)
      return { request: { interactionId: id, intent: UNKNOWN } };
    const intent = namesBot(data) ? NO_BOTS : command.run(context, optionsOf(data, context));
    return { request: { interactionId: id, intent }, command };
  }

  #suggestions(
    { data }: APIApplicationCommandAutocompleteInteraction,
    caller: Caller,
  ): { name: string; value: string }[] {
    const context = loadContext(this.#parts.services, caller);
    const options = this.#commands.get(data.name)?.suggest?.(context, typingOf(data)) ?? [];
    const render = renderContext(context.participant?.table);
    return options.slice(0, OPTIONS_IN_MENU).map(({ label, value }) => ({
      name: plain(label, 100, render),
      value: value.slice(0, 100),
    }));
  }

  async #apologise(
    id: string,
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
    const saved = outcome === "done" || (failure.kind === "defect" && services.store.log.has(id));
    if (saved && context && failure.kind === "defect") presenter.recover(context);
    const words = apology(failure, saved);
    if (!words || responder.isDead) return;
    await (outcome === "suggested"
      ? responder.suggest([])
      : responder.tell({ body: wordsOnly(words) })
    ).catch(() => undefined);
  }
}
