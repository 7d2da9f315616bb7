import { LRUCache } from "lru-cache";
import type { Screen } from "../engine/screen.ts";
import { lines, type Markdown } from "../engine/text.ts";
import { permissionsAdvice } from "../table/errands.ts";
import type { Document } from "../table/record/export.ts";
import type { Reply } from "../table/respond.ts";
import type { Table } from "../table/table.ts";
import type { Visit } from "../table/visit.ts";
import type { Answer } from "./answer.ts";
import { undelivered } from "./apology.ts";
import type { Command } from "./command.ts";
import { toModal } from "./components.ts";
import type { Courier } from "./delivery/courier.ts";
import { formatted } from "./dressing.ts";
import type { Illustrator } from "./illustrator.ts";
import { dressingFor, toBody, wordsOnly } from "./message.ts";
import type { Tasks } from "./tasks.ts";

export interface Exchange {
  readonly answer: Answer;
  readonly visit: Visit;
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
  readonly #courier: Courier;
  readonly #illustrator: Illustrator;
  readonly #tasks: Tasks;
  readonly #nagged = new LRUCache<string, true>({ max: 1000, ttl: NAG_EVERY_MS });

  constructor(courier: Courier, illustrator: Illustrator, tasks: Tasks) {
    this.#courier = courier;
    this.#illustrator = illustrator;
    this.#tasks = tasks;
  }

  async present(exchange: Exchange): Promise<void> {
    const { answer, visit, reply, command } = exchange;
    const { seat } = visit;
    if (reply.kind === "done") return this.#presentDeed(exchange, reply);
    if (reply.kind === "form")
      return answer.openForm(toModal(reply.form, dressingFor(seat?.table, seat?.members)));
    if (reply.kind === "repeat")
      return answer.source ? void (await answer.hold()) : answer.settle();
    // A refusal leaves the panel that was pressed as it is, so that the player can try again.
    this.#setAside(exchange, reply.screen, seat?.table, reply.kind !== "refused");
    await answer.settle();
    if (seat && visit.caller.lacking.length === 0) this.#courier.nudge(seat.table.row.key);
    if (seat && command?.asksForDm && reply.kind === "look")
      await this.#courier.resendHand(seat.table, seat.player, answer);
  }

  /** Answering has failed, but the table may be owed something all the same. */
  recover({ seat }: Visit): void {
    if (seat) this.#courier.deliver(seat.table.row.key);
  }

  /** The action is saved. Whatever becomes of this interaction, the courier delivers what it owes. */
  async #presentDeed(exchange: Exchange, done: Done): Promise<void> {
    const { answer, visit, command } = exchange;
    const { table } = done;
    const isInDm = answer.source?.kind === "dm";
    const screen = this.#withAdvice(visit, isInDm ? receiptOnly(done) : done.screen);
    if (screen) this.#setAside(exchange, screen, table ?? visit.seat?.table, true);

    const isHere = table !== undefined && done.owing.includes(table.row.key);
    const isAloud = answer.source ? answer.source.kind === "public" : command?.aloud === true;
    const report = (error: unknown): void => void this.#tasks.report(error, "A reply was lost");
    if (isHere && isInDm && !screen) {
      await answer.hold().then((grip) => this.#courier.keep(grip), report);
    } else if (!isHere || !isAloud || done.anonymous) {
      await answer.settle().catch(report);
    }

    for (const key of done.owing) {
      if (key !== table?.row.key) this.#courier.deliver(key);
    }
    const failure =
      isHere && (await this.#courier.deliverNow(table, done.anonymous ? undefined : answer));
    const excuse = failure && undelivered(failure);
    if (excuse && !answer.isDead) await answer.tell({ body: wordsOnly(excuse) }).catch(report);
    await answer.settle();
    if (answer.isDead) return;

    if (done.farewell)
      await answer.post({ body: wordsOnly(formatted(done.farewell, dressingFor(undefined))) });
    if (done.documents)
      await sendDocuments(
        answer,
        done.documents(Math.min(exchange.uploadLimit ?? UPLOAD_LIMIT, UPLOAD_LIMIT)),
      );
  }

  #setAside(
    { answer, visit }: Exchange,
    screen: Screen,
    table: Table | undefined,
    replaces: boolean,
  ): void {
    const picture = table?.settings.pictures && answer.mayAttach ? screen.picture : undefined;
    if (replaces && answer.source?.kind === "private") this.#illustrator.cancel(answer.source.id);
    const members = table?.row.key === visit.seat?.table.row.key ? visit.seat?.members : undefined;
    const message = { body: toBody(screen, dressingFor(table, members)), uploads: [] };
    answer.setAside(message, replaces, (grip) =>
      this.#tasks.run(this.#illustrator.add(grip, picture)),
    );
  }

  /** Replies need no permission, so play goes on; but bids by DM and reminders can't be posted. */
  #withAdvice({ caller }: Visit, screen: Screen | undefined): Screen | undefined {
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

async function sendDocuments(answer: Answer, documents: readonly Document[]): Promise<void> {
  if (!answer.mayAttach) {
    await answer.tell({ body: wordsOnly(permissionsAdvice(["Attach Files"]).markdown) });
    return;
  }
  for (const { name, text } of documents) {
    const contentType = name.endsWith(".json") ? "application/json" : "text/markdown";
    await answer.tell({
      body: wordsOnly(""),
      uploads: [{ name, data: Buffer.from(text), contentType }],
    });
  }
}
