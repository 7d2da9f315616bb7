import { LRUCache } from "lru-cache";
import type { Screen, ScreenForm } from "../../engine/screen.ts";
import { lines, type Markdown } from "../../engine/text.ts";
import { PICTURES } from "../../table/core/model/display-settings.ts";
import type { SavedJob } from "../../table/core/model/job.ts";
import type { Document } from "../../table/core/model/operation.ts";
import type { RequestContext } from "../../table/core/model/request.ts";
import { valueAt } from "../../table/core/model/setting.ts";
import { STEP } from "../../table/core/model/step-ids.ts";
import type { Table } from "../../table/core/model/table.ts";
import { participants } from "../../table/core/reducer/state.ts";
import { readerLanguage } from "../../table/core/request/context.ts";
import { permissionsAdvice } from "../../table/core/request/refusals.ts";
import type { Done, Result } from "../../table/core/request/result.ts";
import type { Replies } from "../channel/replies.ts";
import type { InteractionResponder } from "../channel/responder.ts";
import type { OutboxDispatcher } from "../delivery/dispatcher.ts";
import { type PictureAttacher, wordedPicture } from "../render/attachments.ts";
import { toModal } from "../render/components.ts";
import type { RenderContext } from "../render/context.ts";
import { fromCustomId } from "../render/custom-id.ts";
import { callerContext, fileMessage, NO_PINGS, noteFor, wordsOnly } from "../render/message.ts";
import { requestsSent } from "../rest/connections.ts";
import { isErrorKind } from "../rest/errors.ts";
import { isAfter } from "../rest/latest-messages.ts";
import type { Message, MessageHandle } from "../rest/message.ts";
import type { Failure, Tasks } from "../rest/tasks.ts";
import { ADD_ME, undelivered } from "./error-messages.ts";
import type { Messages } from "./panel-messages.ts";
import { messagesFor, RESTING, restingLine, sendAll } from "./panel-messages.ts";
import type { PrivatePanels, Visitor } from "./private-panels.ts";
import type { TurnParts } from "./turn-bringer.ts";
import { TurnBringer } from "./turn-bringer.ts";

export interface Exchange {
  readonly responder: InteractionResponder;
  readonly context: RequestContext;
  readonly result: Exclude<Result, { kind: "needs-thread" }>;
  /** None if a control was used. */
  readonly command: { readonly aloud?: boolean; readonly asksForDm?: boolean } | undefined;
  readonly uploadLimit: number | undefined;
}

/** A private screen that is on show. */
interface Shown {
  readonly handle: MessageHandle;

  readonly messages: Messages;
}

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
  readonly #attacher: PictureAttacher;
  readonly #tasks: Tasks;
  readonly #jobs: JobStarter;
  readonly #panels: PrivatePanels;
  readonly #replies: Replies;
  readonly #turns: TurnBringer;
  readonly #nagged = new LRUCache<string, true>({ max: 1000, ttl: NAG_EVERY_MS });

  constructor(parts: PresenterParts) {
    this.#jobs = parts.jobs;
    this.#dispatcher = parts.dispatcher;
    this.#attacher = parts.attacher;
    this.#tasks = parts.tasks;
    this.#panels = parts.panels;
    this.#replies = parts.replies;
    this.#turns = new TurnBringer(parts);
    parts.dispatcher.onRound = (table, newest) => this.#turns.afterNews(table, newest);
  }

  async present(exchange: Exchange): Promise<void> {
    const { responder, context, result } = exchange;
    if (result.kind === "repeat") return void (await responder.acknowledge());
    const visitor = this.#panels.visitor(context.caller);
    await this.#turns.during(visitor, async () => {
      this.#locate(exchange, visitor);
      await this.#present(exchange, result);
      this.#panels.answered(visitor, responder.token);
    });
  }

  /** Notes where the caller is, for the panels that come to them unasked. */
  #locate(exchange: Exchange, visitor: Visitor): void {
    const { context, result, responder } = exchange;
    // An erasure's receipt has to outlast what it erases.
    const table = jobOf(result)?.kind.match(/^(erase|delete)/) ? undefined : tableOf(exchange);
    if (visitor.table !== table?.row.key) visitor.seen = [];
    visitor.table = table?.row.key;
    visitor.position = table?.row.position ?? 0;
    visitor.player =
      table?.members.find(({ userId }) => userId === context.caller.userId)?.player ??
      context.participant?.player;
    visitor.mayAttach = responder.mayAttach;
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
    } else if (result.kind === "form") await this.#openForm(exchange, result.form);
    else {
      this.#attachPicture(exchange, await this.#show(exchange, result.screen), result.screen);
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

  async #openForm({ responder, context }: Exchange, form: ScreenForm): Promise<void> {
    const { caller } = context;
    const opened = await responder.openForm(toModal(form, callerContext(context)));
    // A menu sends nothing for the same pick twice, so it is drawn afresh in case the form is dismissed.
    const rows = responder.source?.menuRows;
    if (!rows) return;
    const known = this.#panels.visitor(caller).panel?.handle;
    const handle = known?.messageId === opened.messageId ? known : opened;
    await handle
      .edit({ body: { components: [...rows], allowed_mentions: NO_PINGS } })
      .catch(() => undefined);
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
      answering ??= this.#answer(exchange, screen).catch(report);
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
    if (jobOf(done)) this.#replies.expect(responder.token.originalId);
    if (shown && screen && posted && posted !== newest && isAfter(posted, shown.handle.messageId))
      shown = await this.#bringToFront(exchange, shown, screen).catch(report);
    if (shown && screen) this.#attachPicture(exchange, shown, screen);
    const excuse = table && (await this.#excuse(exchange, table, failure || undefined));
    if (excuse) await this.#tell(exchange, excuse).catch(report);
    for (const followUp of done.followUps) {
      if (followUp.kind === "send-file") await this.#sendFile(exchange, followUp.file);
      else if (followUp.kind === "announce")
        await this.#dispatcher
          .announce(context.caller.channelId, followUp.screen, context.participant?.table)
          .catch(report);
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

  /** The caller's own part of an action's answer: their next screen, or the end of their panel. */
  async #answer(exchange: Exchange, screen: Screen | undefined): Promise<Shown | undefined> {
    const { responder } = exchange;
    const { source, onRedraw } = responder;
    if (responder.isDead) return undefined;
    if (screen && source?.kind !== "dm") return this.#show(exchange, screen);
    if (source?.kind === "private") return void (await this.#finishPanel(exchange, source.id));
    if (this.#leavesLine(exchange))
      return void (await this.#show(exchange, { text: RESTING, controls: [] }));
    const handle = await responder.acknowledge();
    if (handle)
      this.#dispatcher.keep(source?.kind === "dm" ? afterFirstEdit(handle, onRedraw) : handle);
    return screen && this.#show(exchange, screen);
  }

  /** Whether a player's typed action, which has no other reply, gets a line for their turn to come below. */
  #leavesLine(exchange: Exchange): boolean {
    const { responder, context } = exchange;
    const [before, table] = [context.participant?.table, tableOf(exchange)];
    if (
      responder.source ||
      !responder.isOpen ||
      !table ||
      table.row.channelId !== responder.channelId
    )
      return false;
    const { game, row, match } = table;
    const visitor = this.#panels.visitor(context.caller);
    return (
      row.position !== before?.row.position &&
      match.state.stage !== "over" &&
      participants(game, match.state).includes(visitor.player ?? "") &&
      visitor.panel?.isBare !== false &&
      this.#panels.needsAnchor(visitor)
    );
  }

  /** Removes the panel that was pressed, or cuts it down to a line where more is to come below it. */
  async #finishPanel(exchange: Exchange, messageId: string): Promise<void> {
    const { responder, context, result } = exchange;
    const visitor = this.#panels.visitor(context.caller);
    const { token } = responder;
    token.originalId = messageId;
    const isPlaying =
      visitor.table !== undefined && tableOf(exchange)?.match.state.stage !== "over";
    if (isPlaying) this.#panels.answered(visitor, token);
    else visitor.anchor = visitor.latest = undefined;
    const hasFile =
      result.kind === "done" &&
      result.followUps.some(({ kind }) => kind === "send-file" || kind === "start-job");

    const stays = responder.isOpen && (hasFile || this.#panels.mustStay(visitor, messageId));
    const handle = stays
      ? await responder.update(restingLine(readerLanguage(context)))
      : await responder.acknowledge();
    if (!handle) return;
    this.#attacher.cancel(messageId);
    this.#panels.track(visitor, { handle, above: [] }, { controls: [] });
    visitor.question = undefined;
    if (!stays) this.#tasks.run(this.#panels.close(visitor));
  }

  /** Shows a screen to the caller alone, in place of the private panel that they pressed. */
  async #show(exchange: Exchange, screen: Screen): Promise<Shown> {
    const { responder, context, result } = exchange;
    const { source, token } = responder;
    const render = renderFor(exchange);
    const pictured = picturedTable(exchange);
    const messages = await messagesFor(context, screen, render, { pictured, tasks: this.#tasks });

    let begun: MessageHandle | undefined;
    if (source?.kind === "private" && responder.isOpen) {
      this.#attacher.cancel(source.id);
      begun = await responder.update(messages[0]).catch((error: unknown) => {
        if (!isErrorKind(error, "message-gone")) throw error;
        return undefined;
      });
    }
    if (result.kind === "look" && this.#isWorthToken(responder)) {
      const board = await responder.acknowledge();
      if (board) this.#dispatcher.keep(board);
    }
    const shown = await sendAll(responder, messages, begun);

    const [visitor, table] = [this.#panels.visitor(context.caller), tableOf(exchange)];
    visitor.language = render.language;
    this.#panels.answered(visitor, token, !begun);
    this.#panels.track(visitor, shown, screen);
    if (table) this.#turns.noteShown(visitor, table, screen);
    return { handle: shown.handle, messages };
  }

  /**
   * Whether to acknowledge first, for a token that can edit or remove the board, as the action
   * behind its first button usually does. The price is a round trip before the panel.
   */
  #isWorthToken({ source }: InteractionResponder): boolean {
    if (source?.kind !== "public" || !this.#dispatcher.wantsToken(source.id)) return false;
    return fromCustomId(source.customId).address.step === STEP.next;
  }

  /** Sends again a panel that the caller needs, so that it is the newest thing that they see. */
  async #bringToFront(
    { context, responder }: Exchange,
    shown: Shown,
    screen: Screen,
  ): Promise<Shown> {
    const visitor = this.#panels.visitor(context.caller);
    if (visitor.panel?.handle !== shown.handle || screen.controls.length === 0) return shown;
    const handle = await this.#turns.sendBelow(visitor, screen, shown.messages);
    responder.onRedraw?.();
    return handle ? { ...shown, handle } : shown;
  }

  #attachPicture(exchange: Exchange, { handle }: Shown, { picture }: Screen): void {
    const isCurrent = this.#panels.visitor(exchange.context.caller).panel?.handle === handle;
    if (picture && isCurrent && picturedTable(exchange))
      this.#tasks.run(this.#attacher.add(handle, wordedPicture(picture, renderFor(exchange))));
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

function tableOf({ result, context }: Exchange): Table | undefined {
  return (result.kind === "done" && result.table) || context.participant?.table;
}

function renderFor(exchange: Exchange): RenderContext {
  const { context, result } = exchange;
  const render = callerContext(context, tableOf(exchange));
  const job = jobOf(result);
  // The settings that say how they read have just been erased.
  return job?.kind === "erase-person"
    ? { ...render, language: job.language, plainText: job.plainText === true }
    : render;
}

function jobOf(result: Result): SavedJob | undefined {
  const followUps = result.kind === "done" ? result.followUps : [];
  return followUps.find((each) => each.kind === "start-job")?.job;
}

/** The caller's table, if its pictures can be shown here. */
function picturedTable(exchange: Exchange): Table | undefined {
  const table = tableOf(exchange);
  return table && valueAt(table, PICTURES) && exchange.responder.mayAttach ? table : undefined;
}

/** A DM is redrawn some time after the press on it is acknowledged. */
function afterFirstEdit(handle: MessageHandle, then: (() => void) | undefined): MessageHandle {
  let pending = then;
  async function edit(message: Message): Promise<void> {
    await handle.edit(message);
    pending?.();
    pending = undefined;
  }
  return { ...handle, edit };
}

function receiptOnly({ receipt }: Done): Screen | undefined {
  return receipt && { text: receipt, controls: [] };
}
