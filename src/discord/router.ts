import {
  type APIApplicationCommandAutocompleteInteraction,
  type APIApplicationCommandInteraction,
  type APIInteraction,
  ApplicationCommandType,
  InteractionType,
} from "discord-api-types/v10";
import { LRUCache } from "lru-cache";
import { refuse } from "../engine/controls.ts";
import { md } from "../engine/text.ts";
import type { Log } from "../log.ts";
import { type Reply, type Request, respond } from "../table/respond.ts";
import type { Venue } from "../table/venue.ts";
import { arrive, type Caller, type Visit } from "../table/visit.ts";
import { Answer } from "./answer.ts";
import type { Api } from "./api.ts";
import { apology } from "./apology.ts";
import type { Command } from "./command.ts";
import { OPTIONS_IN_MENU } from "./components.ts";
import { fromCustomId } from "./custom-id.ts";
import { plain } from "./dressing.ts";
import { callerOf, namesBot, optionsOf, pressOf, typingOf } from "./incoming.ts";
import { dressingFor, wordsOnly } from "./message.ts";
import type { Presenter } from "./presenter.ts";
import type { Tasks } from "./tasks.ts";
import type { Throttle } from "./throttle.ts";
import { isTrouble } from "./trouble.ts";

/** How an interaction ended. */
export type Outcome = Reply["kind"] | "suggested" | "throttled" | "failed";

export interface RouterParts {
  readonly venue: Venue;
  readonly commands: readonly Command[];
  readonly api: Api;
  readonly presenter: Presenter;
  readonly throttle: Throttle;
  readonly tasks: Tasks;
  readonly log: Log;
  /** Told of each interaction once it is acknowledged. */
  readonly observe?: ((outcome: Outcome, seconds: number) => void) | undefined;
}

/** How far an interaction has got. */
interface Progress {
  outcome: Outcome;
  visit?: Visit;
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
    const answer = new Answer(this.#parts.api, interaction);
    const progress: Progress = { outcome: "failed" };
    answer.onAcknowledged = () =>
      this.#parts.observe?.(progress.outcome, (performance.now() - started) / 1000);
    try {
      await this.#route(interaction, answer, progress);
    } catch (error) {
      await this.#apologise(interaction.id, answer, error, progress);
    }
  }

  async #route(interaction: APIInteraction, answer: Answer, progress: Progress): Promise<void> {
    const { throttle, presenter, log } = this.#parts;
    const caller = callerOf(interaction);
    if (interaction.type === InteractionType.ApplicationCommandAutocomplete) {
      progress.outcome = "suggested";
      return answer.suggest(this.#suggestions(interaction, caller));
    }
    if (!throttle.admits(caller.userId, performance.now())) {
      progress.outcome = "throttled";
      const words = `Too fast! I take at most ${throttle.perSecond} a second from one person. That one changed nothing, so try it again.`;
      return void (await answer.tell({ body: wordsOnly(words) }));
    }
    const { visit, request, command } = this.#read(interaction, caller);
    progress.visit = visit;
    if (visit.unreadable)
      log.warn({ err: visit.unreadable, channel: caller.channelId }, "A stored game can't be read");
    const reply = respond(visit, request);
    progress.outcome = reply.kind;
    return presenter.present({
      answer,
      visit,
      reply,
      command,
      uploadLimit: interaction.attachment_size_limit,
    });
  }

  #read(
    interaction: APIInteraction,
    caller: Caller,
  ): { visit: Visit; request: Request; command?: Command | undefined } {
    const { venue } = this.#parts;
    if (
      interaction.type === InteractionType.MessageComponent ||
      interaction.type === InteractionType.ModalSubmit
    ) {
      const ticket = fromCustomId(interaction.data.custom_id);
      if (ticket) {
        return {
          visit: arrive(venue, caller, ticket.table || undefined),
          request: pressOf(interaction, ticket.address),
        };
      }
    }
    const visit = arrive(venue, caller);
    const isCommand = interaction.type === InteractionType.ApplicationCommand;
    return isCommand
      ? { visit, ...this.#ask(interaction, visit) }
      : { visit, request: { interactionId: interaction.id, wish: UNKNOWN } };
  }

  #ask(
    { id, data }: APIApplicationCommandInteraction,
    visit: Visit,
  ): { request: Request; command?: Command } {
    const command = this.#commands.get(data.name);
    if (!command || data.type !== ApplicationCommandType.ChatInput)
      return { request: { interactionId: id, wish: UNKNOWN } };
    const wish = namesBot(data) ? NO_BOTS : command.run(visit, optionsOf(data, visit));
    return { request: { interactionId: id, wish }, command };
  }

  #suggestions(
    { data }: APIApplicationCommandAutocompleteInteraction,
    caller: Caller,
  ): { name: string; value: string }[] {
    const visit = arrive(this.#parts.venue, caller);
    const options = this.#commands.get(data.name)?.suggest?.(visit, typingOf(data)) ?? [];
    const dressing = dressingFor(visit.seat?.table);
    return options.slice(0, OPTIONS_IN_MENU).map(({ label, value }) => ({
      name: plain(label, 100, dressing),
      value: value.slice(0, 100),
    }));
  }

  async #apologise(id: string, answer: Answer, error: unknown, progress: Progress): Promise<void> {
    const { venue, tasks, presenter } = this.#parts;
    const { outcome, visit } = progress;
    // A redelivery finds its callback already used.
    if (outcome === "repeat" && !isTrouble(error, "defect")) return;
    const failure = tasks.report(error, "An interaction could not be answered");
    // The screen that follows an action can fail after the action is saved.
    const saved = outcome === "done" || (failure.trouble === "defect" && venue.store.log.has(id));
    if (saved && visit && failure.trouble === "defect") presenter.recover(visit);
    const words = apology(failure, saved);
    if (!words || answer.isDead) return;
    await (outcome === "suggested"
      ? answer.suggest([])
      : answer.tell({ body: wordsOnly(words) })
    ).catch(() => undefined);
  }
}
