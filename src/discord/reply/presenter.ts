import type { Screen } from "../../engine/screen.ts";
import { lines, type Markdown } from "../../engine/text.ts";
import type { SavedJob } from "../../table/core/model/job.ts";
import type { Document } from "../../table/core/model/operation.ts";
import type { RequestContext } from "../../table/core/model/request.ts";
import type { Table } from "../../table/core/model/table.ts";
import { permissionsAdvice } from "../../table/core/request/refusals.ts";
import type { Done } from "../../table/core/request/result.ts";
import type { Replies } from "../channel/replies.ts";
import type { OutboxDispatcher } from "../delivery/dispatcher.ts";
import { fileMessage, noteFor, wordsOnly } from "../render/message.ts";
import { requestsSent } from "../rest/connections.ts";
import { isAfter } from "../rest/latest-messages.ts";
import { recent } from "../rest/recent.ts";
import type { Failure, Tasks } from "../rest/tasks.ts";
import type { Shown } from "./answerer.ts";
import { Answerer } from "./answerer.ts";
import { ADD_ME, undelivered } from "./error-messages.ts";
import type { Exchange } from "./exchange.ts";
import { hasReplies, jobOf, renderFor } from "./exchange.ts";
import type { PrivatePanels } from "./private-panels.ts";
import type { TurnParts } from "./turn-bringer.ts";
import { TurnBringer } from "./turn-bringer.ts";

/** The interaction that asked for a job. */
export interface Handover extends Pick<Exchange, "responder" | "uploadLimit"> {
  /** The job waits for this, since its caller is acknowledged first. */
  readonly answered: Promise<unknown>;
}

export interface JobStarter {
  start(job: SavedJob, handover: Handover): void;
}

export interface PresenterParts extends TurnParts {
  readonly dispatcher: OutboxDispatcher;
  readonly jobs: JobStarter;
  readonly replies: Replies;
}

const NAG_EVERY_MS = 10 * 60 * 1000;

/** Decides who sees a result, where, and in what order. */
export class Presenter {
  readonly #dispatcher: OutboxDispatcher;
  readonly #answerer: Answerer;
  readonly #tasks: Tasks;
  readonly #jobs: JobStarter;
  readonly #panels: PrivatePanels;
  readonly #replies: Replies;
  readonly #turns: TurnBringer;
  readonly #nagged = recent<string, true>(1000, NAG_EVERY_MS);

  constructor(parts: PresenterParts) {
    this.#jobs = parts.jobs;
    this.#dispatcher = parts.dispatcher;
    this.#tasks = parts.tasks;
    this.#panels = parts.panels;
    this.#replies = parts.replies;
    this.#turns = new TurnBringer(parts);
    this.#answerer = new Answerer({ ...parts, turns: this.#turns });
    parts.dispatcher.onRound = (table, newest) => this.#turns.afterNews(table, newest);
  }

  async present(exchange: Exchange): Promise<void> {
    const { responder, context, result } = exchange;
    if (result.kind === "repeat") return void (await responder.acknowledge());
    const visitor = this.#panels.visitor(context.caller);
    await this.#turns.during(visitor, async () => {
      this.#answerer.locate(exchange, visitor);
      await this.#present(exchange, result);
      this.#panels.answered(visitor, responder.token);
    });
  }

  async #present(
    exchange: Exchange,
    result: Exclude<Exchange["result"], { kind: "repeat" }>,
  ): Promise<void> {
    const { responder, context, command } = exchange;
    const { participant } = context;
    if (result.kind === "done") {
      const answered = this.#presentDone(exchange, result);
      const { uploadLimit } = exchange;
      const job = jobOf(result);
      if (job) this.#jobs.start(job, { responder, uploadLimit, answered });
      await answered;
    } else if (result.kind === "form") await this.#answerer.openForm(exchange, result.form);
    else {
      this.#answerer.attachPicture(
        exchange,
        await this.#answerer.show(exchange, result.screen),
        result.screen,
      );
      if (participant && context.caller.lacking.length === 0) {
        const { key } = participant.table.row;
        // A control that is not understood has its board drawn again.
        if (result.kind === "outdated") this.#dispatcher.deliver(key);
        else this.#dispatcher.nudge(key);
      }
      if (participant && command?.asksForDm && result.kind === "look")
        await this.#dispatcher.resendDm(participant.table, participant.player, (text) =>
          this.#tell(exchange, text),
        );
    }
  }

  /** Delivers whatever the table has to send, after answering has failed. */
  recover({ participant }: RequestContext): void {
    if (participant) this.#dispatcher.deliver(participant.table.row.key);
  }

  /**
   * Answers a saved action. Whatever becomes of this interaction, the dispatcher delivers its news.
   */
  async #presentDone(exchange: Exchange, done: Done): Promise<void> {
    const { responder, context, command } = exchange;
    const { table } = done;
    const { source } = responder;
    const isHere = table !== undefined && done.pendingTables.includes(table.row.key);
    // A DM is about to show the panel that would have followed.
    const screen = this.#withAdvice(
      context,
      source?.kind === "dm" ? receiptOnly(done) : done.screen,
    );
    const report = (error: unknown): undefined =>
      void this.#tasks.report(error, "A reply was lost");
    let answering: Promise<Shown | undefined> | undefined;
    const answer = (): Promise<Shown | undefined> => {
      answering ??= this.#answerer.answer(exchange, screen).catch(report);
      return answering;
    };

    const isAloud = source ? source.kind === "public" : command?.aloud === true;
    const newest = table && this.#dispatcher.newestMessage(table);
    if (!isHere || done.isAnonymous) await answer();
    // The board is built once the answer is on its way, and does not wait for it to arrive.
    else if (!isAloud) await Promise.race([answer(), requestsSent()]);

    for (const followUp of done.followUps) {
      if (followUp.kind !== "clear-table") continue;
      this.#panels.clear(followUp.key);
      this.#dispatcher.deleteMessages();
    }
    for (const key of done.pendingTables) if (key !== table?.row.key) this.#dispatcher.deliver(key);
    // A reply shows who caused it, and a command's options.
    const isSecret = done.isAnonymous || (!source && !isAloud);
    const failure =
      isHere &&
      (await this.#dispatcher.deliverNow(table, {
        responder,
        isAloud,
        isSecret,
        acknowledge: answer,
        tell: (text) => this.#tell(exchange, text),
      }));

    const posted = isHere ? this.#dispatcher.newestMessage(table) : newest;
    let shown = await answer();
    if (responder.isDead) return;
    // A job's files are replies to its receipt.
    if (hasReplies(done)) this.#replies.expect(responder.token.originalId);
    if (shown && screen && posted && posted !== newest && isAfter(posted, shown.handle.messageId))
      shown = await this.#answerer.bringToFront(exchange, shown, screen).catch(report);
    if (shown && screen) this.#answerer.attachPicture(exchange, shown, screen);
    const excuse = table && (await this.#excuse(exchange, table, failure || undefined));
    if (excuse) await this.#tell(exchange, excuse).catch(report);
    for (const followUp of done.followUps) {
      if (followUp.kind === "send-file") await this.#sendFile(exchange, followUp.file);
      else if (followUp.kind === "announce")
        await this.#dispatcher.announce(followUp.table, followUp.screen).catch(report);
    }
  }

  #sendFile(exchange: Exchange, file: Document): Promise<unknown> {
    const { responder } = exchange;
    const upload = { ...file, data: Buffer.from(file.data) };
    return responder.mayAttach
      ? responder.tell(fileMessage(wordsOnly(""), upload, renderFor(exchange)))
      : this.#tell(exchange, permissionsAdvice(["Attach Files"]));
  }

  #tell(exchange: Exchange, text: Markdown): Promise<unknown> {
    return exchange.responder.tell(noteFor(text, renderFor(exchange)));
  }

  /** Why the channel has not seen the action, or at a table's opening, why it won't see the next. */
  async #excuse(
    { context }: Exchange,
    table: Table,
    failure: Failure | undefined,
  ): Promise<Markdown | undefined> {
    const isInDoubt = failure ? failure.kind === "forbidden" : table.row.position === 0;
    const isShutOut =
      isInDoubt && context.caller.lacking.length === 0 && (await this.#dispatcher.isShutOut(table));
    if (failure) return undelivered(failure, isShutOut);
    return isShutOut ? ADD_ME : undefined;
  }

  /** Adds advice on missing permissions. Replies need none, but plain posts, such as reminders, do. */
  #withAdvice({ caller }: RequestContext, screen: Screen | undefined): Screen | undefined {
    const key = `${caller.channelId} ${caller.lacking.join()}`;
    if (caller.lacking.length === 0 || this.#nagged.has(key)) return screen;
    this.#nagged.set(key, true);
    return {
      controls: [],
      ...screen,
      text: lines(screen?.text, permissionsAdvice(caller.lacking)),
    };
  }
}

function receiptOnly({ receipt }: Done): Screen | undefined {
  return receipt && { text: receipt, controls: [] };
}
