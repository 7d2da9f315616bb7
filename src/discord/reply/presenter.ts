import { ComponentType } from "discord-api-types/v10";
import { LRUCache } from "lru-cache";
import { isSameAddress } from "../../engine/follow.ts";
import type { Screen, ScreenForm } from "../../engine/screen.ts";
import { ALWAYS } from "../../engine/seats.ts";
import { lines, type Markdown } from "../../engine/text.ts";
import { PICTURES } from "../../table/core/model/display-settings.ts";
import type { SavedJob } from "../../table/core/model/job.ts";
import type { Document } from "../../table/core/model/operation.ts";
import type { RequestContext } from "../../table/core/model/request.ts";
import { valueAt } from "../../table/core/model/setting.ts";
import { STEP } from "../../table/core/model/step-ids.ts";
import type { Table } from "../../table/core/model/table.ts";
import { permissionsAdvice } from "../../table/core/request/refusals.ts";
import type { Done, Result } from "../../table/core/request/result.ts";
import type { InteractionResponder } from "../channel/responder.ts";
import type { OutboxDispatcher } from "../delivery/dispatcher.ts";
import { type PictureAttacher, wordedPicture } from "../render/attachments.ts";
import { toModal } from "../render/components.ts";
import type { RenderContext } from "../render/context.ts";
import { fromCustomId } from "../render/custom-id.ts";
import {
  callerContext,
  fileMessage,
  NO_PINGS,
  noteFor,
  toBodies,
  wordsOnly,
} from "../render/message.ts";
import { steadyRows, steadyUnder } from "../render/steady-rows.ts";
import { withoutThumbnail, withThumbnail } from "../render/thumbnail.ts";
import { requestsSent } from "../rest/connections.ts";
import { isErrorKind } from "../rest/errors.ts";
import type { Body, Message, MessageHandle } from "../rest/message.ts";
import type { Failure, Tasks } from "../rest/tasks.ts";
import { ADD_ME, undelivered } from "./error-messages.ts";
import type { OpenPanel, PrivatePanels } from "./private-panels.ts";

export interface Exchange {
  readonly responder: InteractionResponder;
  readonly context: RequestContext;
  readonly result: Exclude<Result, { kind: "needs-thread" }>;
  /** None if a control was used. */
  readonly command: { readonly aloud?: boolean; readonly asksForDm?: boolean } | undefined;
  readonly uploadLimit: number | undefined;
}

type Messages = readonly [Message, ...Message[]];

/** A private screen that is on show. */
interface Shown {
  readonly handle: MessageHandle;
  /** Several if it is long and in plain text. The handle is on the last. */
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

const NAG_EVERY_MS = 10 * 60 * 1000;

/** Decides who sees a result, where, and in what order. */
export class Presenter {
  readonly #dispatcher: OutboxDispatcher;
  readonly #attacher: PictureAttacher;
  readonly #tasks: Tasks;
  readonly #jobs: JobStarter;
  readonly #panels: PrivatePanels;
  readonly #nagged = new LRUCache<string, true>({ max: 1000, ttl: NAG_EVERY_MS });

  constructor(
    dispatcher: OutboxDispatcher,
    attacher: PictureAttacher,
    tasks: Tasks,
    jobs: JobStarter,
    panels: PrivatePanels,
  ) {
    this.#jobs = jobs;
    this.#dispatcher = dispatcher;
    this.#attacher = attacher;
    this.#tasks = tasks;
    this.#panels = panels;
  }

  async present(exchange: Exchange): Promise<void> {
    const { responder, context, result, command } = exchange;
    const { participant } = context;
    if (result.kind === "done") {
      const answered = this.#presentDone(exchange, result);
      const { uploadLimit } = exchange;
      const job = jobOf(result);
      if (job) this.#jobs.start(job, { responder, uploadLimit, answered });
      await answered;
    } else if (result.kind === "form") await this.#openForm(exchange, result.form);
    else if (result.kind === "repeat") await responder.acknowledge();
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
    await responder.finish();
  }

  /** Delivers whatever the table has to send, after answering has failed. */
  recover({ participant }: RequestContext): void {
    if (participant) this.#dispatcher.deliver(participant.table.row.key);
  }

  async #openForm({ responder, context }: Exchange, form: ScreenForm): Promise<void> {
    const { caller } = context;
    const opened = await responder.openForm(toModal(form, callerContext(context)));
    // A menu sends nothing for the same pick twice, so it is drawn afresh in case the form is dismissed.
    const { rows = [], customId } = responder.source?.pressed ?? {};
    const isMenu = rows.some(
      ({ components: [first] }) =>
        first?.type === ComponentType.StringSelect && first.custom_id === customId,
    );
    if (!isMenu) return;
    const known = this.#panels.of(caller)?.handle;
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
    if (table) this.#panels.sweep(table, source?.id);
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
    if (shown && screen && posted && posted !== newest && !isBelow(shown.handle, posted))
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
    const { responder, context } = exchange;
    const { source } = responder;
    if (responder.isDead) return undefined;
    if (screen && source?.kind !== "dm") return this.#show(exchange, screen);
    // Before the acknowledgement, which the DM's redraw does not wait for.
    if (source?.kind === "dm" && source.pressed)
      this.#dispatcher.notePress(source.id, source.pressed);
    const handle = await responder.acknowledge();
    if (handle && source?.kind === "private") this.#panels.close(context.caller, handle);
    else if (handle) this.#dispatcher.keep(handle);
    return screen && this.#show(exchange, screen);
  }

  /** Shows a screen to the caller alone, in place of the private panel that they pressed. */
  async #show(exchange: Exchange, screen: Screen): Promise<Shown> {
    const { responder, result } = exchange;
    const { source } = responder;
    const render = renderFor(exchange);
    const { above, body: whole } = toBodies(screen, render);
    const portrait = screen.page?.portrait && (await this.#withPortrait(exchange, whole, screen));
    const uploads = portrait?.uploads ?? [];
    let body = portrait?.body ?? whole;
    if (source?.pressed && source.kind !== "dm" && responder.isOpen && above.length === 0) {
      // After a mere look, a second tap that only looks further does no harm.
      const isHarmless = (id: string): boolean => result.kind === "look" && onlyOpens(screen, id);
      const rows = body.components ?? [];
      const components =
        source.kind === "private"
          ? steadyRows(rows, source.pressed, isHarmless)
          : steadyUnder(rows, source.pressed, isHarmless, render.language);
      body = { ...body, components };
    }
    const last = { body, uploads, bare: portrait ? withoutThumbnail(body, render) : undefined };
    const [first = last, ...rest] = [...above.map((part) => ({ body: part, uploads: [] })), last];
    let handle: MessageHandle | undefined;
    if (source?.kind === "private" && responder.isOpen) {
      this.#attacher.cancel(source.id);
      handle = await responder.update(first).catch((error: unknown) => {
        if (!isErrorKind(error, "message-gone")) throw error;
        return undefined;
      });
    }
    if (result.kind === "look" && this.#isWorthToken(responder)) {
      const board = await responder.acknowledge();
      if (board) this.#dispatcher.keep(board);
    }
    return this.#send(exchange, screen, [first, ...rest], handle);
  }

  /** Sends a screen's messages in order. The first may be on show already. */
  async #send(
    exchange: Exchange,
    screen: Screen,
    messages: Messages,
    begun?: MessageHandle,
  ): Promise<Shown> {
    const [first, ...rest] = messages;
    const above: MessageHandle[] = [];
    let handle = begun ?? (await exchange.responder.tell(first));
    for (const message of rest) {
      above.push(handle);
      handle = await exchange.responder.tell(message);
    }
    this.#track(exchange, { handle, above }, screen);
    return { handle, messages };
  }

  /**
   * Whether to acknowledge first, for a token that can edit or remove the board, as the action
   * behind its first button usually does. The price is a round trip before the panel.
   */
  #isWorthToken({ source }: InteractionResponder): boolean {
    if (source?.kind !== "public" || !this.#dispatcher.wantsToken(source.id)) return false;
    return fromCustomId(source.pressed?.customId ?? "").address.step === STEP.next;
  }

  async #withPortrait(
    exchange: Exchange,
    body: Body,
    { page, picture }: Screen,
  ): Promise<Message | undefined> {
    const { services, participant } = exchange.context;
    const table = tableOf(exchange);
    const mayShow = table && valueAt(table, PICTURES) && exchange.responder.mayAttach && !picture;
    if (!mayShow || !participant || !page?.portrait) return undefined;
    const at = { services, table, viewer: participant.player };
    return withThumbnail(body, page.portrait, at, renderFor(exchange).language).catch(
      (error: unknown) => void this.#tasks.report(error, "A portrait could not be drawn"),
    );
  }

  /** Sends again a panel that the caller needs, so that it is the newest thing that they see. */
  async #bringToFront(exchange: Exchange, shown: Shown, screen: Screen): Promise<Shown> {
    const isCurrent = this.#panels.of(exchange.context.caller)?.handle === shown.handle;
    if (!isCurrent || !screen.controls.some((control) => control.to.prompt !== ALWAYS))
      return shown;
    return this.#send(exchange, screen, shown.messages);
  }

  #track(exchange: Exchange, handles: Pick<OpenPanel, "handle" | "above">, screen: Screen): void {
    const { caller, participant } = exchange.context;
    const controls = screen.controls.map(({ to }) => to);
    // A job's receipt has to outlast what the job erases.
    const isReceipt = jobOf(exchange.result) !== undefined;
    this.#panels.track(caller, {
      controls,
      ...handles,
      table: isReceipt ? undefined : tableOf(exchange)?.row.key,
      player: participant?.player,
    });
  }

  #attachPicture(exchange: Exchange, { handle }: Shown, { picture }: Screen): void {
    const isCurrent = this.#panels.of(exchange.context.caller)?.handle === handle;
    const table = tableOf(exchange);
    if (picture && isCurrent && table && valueAt(table, PICTURES) && exchange.responder.mayAttach)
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

/**
 * Whether a message is below another. Ids grow with time. A message whose id was lost may be
 * anywhere.
 */
function isBelow({ messageId }: MessageHandle, other: string): boolean {
  return BigInt(messageId) > BigInt(other);
}

function onlyOpens({ controls }: Screen, customId: string): boolean {
  const address = fromCustomId(customId).address;
  return controls.some(
    (each) => each.kind === "button" && isSameAddress(each.to, address) && !each.acts?.(),
  );
}

function receiptOnly({ receipt }: Done): Screen | undefined {
  return receipt && { text: receipt, controls: [] };
}
