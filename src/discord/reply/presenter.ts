import { LRUCache } from "lru-cache";
import type { Screen } from "../../engine/screen.ts";
import { lines, type Markdown } from "../../engine/text.ts";
import { permissionsAdvice } from "../../table/admin/operations.ts";
import type { Document } from "../../table/record/export.ts";
import type { RequestContext } from "../../table/request/context.ts";
import type { Reply } from "../../table/request/handle.ts";
import type { Table } from "../../table/storage/table.ts";
import type { OutboxDispatcher } from "../delivery/dispatcher.ts";
import type { Command } from "../inbound/command.ts";
import type { PictureAttacher } from "../render/attachments.ts";
import { toModal } from "../render/components.ts";
import { formatted } from "../render/context.ts";
import { renderContext, toBody, wordsOnly } from "../render/message.ts";
import type { Tasks } from "../rest/tasks.ts";
import { undelivered } from "./error-messages.ts";
import type { InteractionResponder } from "./responder.ts";

export interface Exchange {
  readonly responder: InteractionResponder;
  readonly context: RequestContext;
  readonly reply: Reply;
  /** None if a control was used. */
  readonly command: Command | undefined;
  readonly uploadLimit: number | undefined;
}

type Done = Extract<Reply, { kind: "done" }>;

/** Discord's default, and well under its limit on a whole request. */
const UPLOAD_LIMIT = 10 * 2 ** 20;
const NAG_EVERY_MS = 10 * 60 * 1000;

/** Decides who sees a reply, where, and in what order. */
export class Presenter {
  readonly #dispatcher: OutboxDispatcher;
  readonly #attacher: PictureAttacher;
  readonly #tasks: Tasks;
  readonly #nagged = new LRUCache<string, true>({ max: 1000, ttl: NAG_EVERY_MS });

  constructor(dispatcher: OutboxDispatcher, attacher: PictureAttacher, tasks: Tasks) {
    this.#dispatcher = dispatcher;
    this.#attacher = attacher;
    this.#tasks = tasks;
  }

  async present(exchange: Exchange): Promise<void> {
    const { responder, context, reply, command } = exchange;
    const { participant } = context;
    if (reply.kind === "done") return this.#presentDone(exchange, reply);
    if (reply.kind === "form")
      return responder.openForm(
        toModal(reply.form, renderContext(participant?.table, participant?.members)),
      );
    if (reply.kind === "repeat")
      return responder.source ? void (await responder.hold()) : responder.settle();
    // A refusal leaves the panel that was pressed as it is, so that the player can try again.
    this.#setAside(exchange, reply.screen, participant?.table, reply.kind !== "refused");
    await responder.settle();
    if (participant && context.caller.lacking.length === 0)
      this.#dispatcher.nudge(participant.table.row.key);
    if (participant && command?.asksForDm && reply.kind === "look")
      await this.#dispatcher.resendDm(participant.table, participant.player, responder);
  }

  /** Answering has failed, but the table may be owed something all the same. */
  recover({ participant }: RequestContext): void {
    if (participant) this.#dispatcher.deliver(participant.table.row.key);
  }

  /** The action is saved. Whatever becomes of this interaction, the courier delivers what it owes. */
  async #presentDone(exchange: Exchange, done: Done): Promise<void> {
    const { responder, context, command } = exchange;
    const { table } = done;
    const isInDm = responder.source?.kind === "dm";
    const screen = this.#withAdvice(context, isInDm ? receiptOnly(done) : done.screen);
    if (screen) this.#setAside(exchange, screen, table ?? context.participant?.table, true);

    const isHere = table !== undefined && done.pendingTables.includes(table.row.key);
    const isAloud = responder.source ? responder.source.kind === "public" : command?.aloud === true;
    const report = (error: unknown): void => void this.#tasks.report(error, "A reply was lost");
    if (isHere && isInDm && !screen) {
      await responder.hold().then((handle) => this.#dispatcher.keep(handle), report);
    } else if (!isHere || !isAloud || done.anonymous) {
      await responder.settle().catch(report);
    }

    for (const key of done.pendingTables) {
      if (key !== table?.row.key) this.#dispatcher.deliver(key);
    }
    const failure =
      isHere && (await this.#dispatcher.deliverNow(table, done.anonymous ? undefined : responder));
    const excuse = failure && undelivered(failure);
    if (excuse && !responder.isDead)
      await responder.tell({ body: wordsOnly(excuse) }).catch(report);
    await responder.settle();
    if (responder.isDead) return;

    if (done.farewell)
      await responder.post({ body: wordsOnly(formatted(done.farewell, renderContext(undefined))) });
    if (done.documents)
      await sendDocuments(
        responder,
        done.documents(Math.min(exchange.uploadLimit ?? UPLOAD_LIMIT, UPLOAD_LIMIT)),
      );
  }

  #setAside(
    { responder, context }: Exchange,
    screen: Screen,
    table: Table | undefined,
    replaces: boolean,
  ): void {
    const picture = table?.settings.pictures && responder.mayAttach ? screen.picture : undefined;
    if (replaces && responder.source?.kind === "private")
      this.#attacher.cancel(responder.source.id);
    const members =
      table?.row.key === context.participant?.table.row.key
        ? context.participant?.members
        : undefined;
    const message = { body: toBody(screen, renderContext(table, members)), uploads: [] };
    responder.setAside(message, replaces, (handle) =>
      this.#tasks.run(this.#attacher.add(handle, picture)),
    );
  }

  /** Replies need no permission, so play goes on; but bids by DM and reminders can't be posted. */
  #withAdvice({ caller }: RequestContext, screen: Screen | undefined): Screen | undefined {
    const key = `${caller.channelId} ${caller.lacking.join()}`;
    if (caller.lacking.length === 0 || this.#nagged.has(key)) return screen;
    this.#nagged.set(key, true);
    const text: Markdown = lines(screen?.text, permissionsAdvice(caller.lacking));
    return { controls: [], ...screen, text };
  }
}

/** The DM itself is about to show the panel that would have followed. */
function receiptOnly({ receipt }: Done): Screen | undefined {
  return receipt && { text: receipt, controls: [] };
}

async function sendDocuments(
  responder: InteractionResponder,
  documents: readonly Document[],
): Promise<void> {
  if (!responder.mayAttach) {
    await responder.tell({ body: wordsOnly(permissionsAdvice(["Attach Files"]).markdown) });
    return;
  }
  for (const { name, text } of documents) {
    const contentType = name.endsWith(".json") ? "application/json" : "text/markdown";
    await responder.tell({
      body: wordsOnly(""),
      uploads: [{ name, data: Buffer.from(text), contentType }],
    });
  }
}
