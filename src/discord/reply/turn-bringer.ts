import { present } from "../../engine/controls.ts";
import type { Screen } from "../../engine/screen.ts";
import { isOutdated, turnsOf } from "../../table/core/board/board.ts";
import { PICTURES } from "../../table/core/model/display-settings.ts";
import type { RequestContext } from "../../table/core/model/request.ts";
import type { Services } from "../../table/core/model/services.ts";
import { valueAt } from "../../table/core/model/setting.ts";
import { STEP } from "../../table/core/model/step-ids.ts";
import type { Table } from "../../table/core/model/table.ts";
import { participantAt } from "../../table/core/request/context.ts";
import { latestLines, redrawn, turnScreen } from "../../table/core/request/turn.ts";
import type { PictureAttacher } from "../render/attachments.ts";
import { wordedPicture } from "../render/attachments.ts";
import { callerContext } from "../render/message.ts";
import { isErrorKind } from "../rest/errors.ts";
import { isAfter } from "../rest/latest-messages.ts";
import type { MessageHandle } from "../rest/message.ts";
import type { Tasks } from "../rest/tasks.ts";
import type { Messages } from "./panel-messages.ts";
import { messagesFor, sendAll } from "./panel-messages.ts";
import type { PrivatePanels, Visitor } from "./private-panels.ts";

export interface TurnParts {
  readonly services: Services;
  readonly panels: PrivatePanels;
  readonly attacher: PictureAttacher;
  readonly tasks: Tasks;
}

/** A table as its channel was last shown it. */
interface Round {
  readonly table: Table;
  readonly newest: string | undefined;
}

/** Brings each player's turn to their panel, below the news, by the token of their last interaction. */
export class TurnBringer {
  readonly #parts: TurnParts;
  /** For a visitor who is being seen to, the round that they have yet to be brought up to. */
  readonly #behind = new WeakMap<Visitor, Round>();

  constructor(parts: TurnParts) {
    this.#parts = parts;
  }

  /** Sees to every panel at a table, once its news is out. */
  afterNews(table: Table, newest: string | undefined): void {
    for (const visitor of this.#parts.panels.visitorsAt(table)) {
      this.#behind.set(visitor, { table, newest });
      this.#catchUp(visitor);
    }
  }

  /** Leaves a visitor's panel to their own interaction, and sees to it afterwards. */
  async during(visitor: Visitor, work: () => Promise<void>): Promise<void> {
    visitor.busy++;
    visitor.visits++;
    try {
      await work();
    } finally {
      visitor.busy--;
      this.#catchUp(visitor);
    }
  }

  /** Notes which of their turns a visitor has been shown, and which of them this screen leads to. */
  noteShown(visitor: Visitor, table: Table, { at, controls }: Screen): void {
    const turns = turnsOf(table, visitor.player ?? "");
    // A refusal or a menu of the table's may list their turn too, but is not about it.
    const links = at && !at.step.startsWith("t.") ? controls.map(({ to }) => to) : [];
    const places = present([at, ...links]).map(({ step, prompt }) => `${step}:${prompt}`);
    visitor.seen = turns;
    visitor.question =
      at?.step === STEP.next ? turns[0] : turns.find((turn) => places.includes(turn));
  }

  /** Sends a screen as the newest message, and gives its handle unless something has overtaken it. */
  async sendBelow(
    visitor: Visitor,
    screen: Screen,
    messages: Messages,
  ): Promise<MessageHandle | undefined> {
    const { panels } = this.#parts;
    const [anchor, { visits }] = [panels.anchorOf(visitor), visitor];
    if (!anchor) return undefined;
    const shown = await sendAll(anchor, messages);
    if (visitor.visits !== visits)
      return void (await panels.discard(visitor, [...shown.above, shown.handle]));
    panels.track(visitor, shown, screen);
    return shown.handle;
  }

  #catchUp(visitor: Visitor): void {
    const round = this.#behind.get(visitor);
    if (!round || visitor.busy > 0) return;
    this.#behind.delete(visitor);
    const { tasks } = this.#parts;
    const report = (error: unknown): void => {
      // The board's first button is still their way to it.
      if (isErrorKind(error, "defect")) tasks.report(error, "A turn could not be brought");
    };
    tasks.run(this.during(visitor, () => this.#bring(visitor, round).catch(report)));
  }

  async #bring(visitor: Visitor, { table, newest }: Round): Promise<void> {
    const { services, panels } = this.#parts;
    const { caller, player, panel, question, seen } = visitor;
    if (!player || visitor.table !== table.row.key || visitor.position > table.row.position) return;

    if (panel?.isAsking && question === undefined) return;

    const turns = turnsOf(table, player);
    const [turn] = turns;
    const isOpen = question !== undefined && turns.includes(question);
    const isOver =
      !isOpen && panel && (question !== undefined || isOutdated(table, player, panel.controls));
    const isCovered = !panel || (newest !== undefined && isAfter(newest, panel.handle.messageId));
    const isNew = turn !== undefined && (isOver || !seen.includes(turn));
    visitor.seen = turns;
    if (!isNew && !(isOpen && isCovered)) {
      if (isOver) await this.#close(visitor);
      return;
    }

    const participant = participantAt(table, caller);
    if (participant.player !== player) return;
    const context = { services, caller, participant };
    const found =
      (!isNew && panel?.at && redrawn(context, panel.at)) || turnScreen(context, participant);
    if (!found) return;
    const screen = { ...found, text: latestLines(context, table) };
    const { visits } = visitor;
    const messages = await this.#draw(context, screen, visitor.mayAttach);
    if (visitor.visits !== visits) {
      // They have pressed something meanwhile, so it is tried again after that.
      visitor.seen = seen;
      if (!this.#behind.has(visitor)) this.#behind.set(visitor, { table, newest });
      return;
    }

    const isInPlace = !isCovered && (await this.#editInPlace(visitor, messages));
    if (visitor.visits !== visits) return;
    if (isInPlace) panels.track(visitor, panel, screen);
    if (isInPlace || (await this.sendBelow(visitor, screen, messages)))
      this.noteShown(visitor, table, screen);
    else if (isOver) await this.#close(visitor);
  }

  #close(visitor: Visitor): Promise<void> {
    visitor.question = undefined;
    return this.#parts.panels.close(visitor);
  }

  /** A screen's messages. Nobody is waiting for them, so its picture goes along. */
  async #draw(context: RequestContext, screen: Screen, mayAttach: boolean): Promise<Messages> {
    const { attacher, tasks } = this.#parts;
    const table = context.participant?.table;
    const pictured = mayAttach && table && valueAt(table, PICTURES) ? table : undefined;
    const render = callerContext(context);
    const messages = await messagesFor(context, screen, render, { pictured, tasks });
    const [{ body }, more] = messages;
    if (more || !pictured || !screen.picture) return messages;
    return [
      { body, bare: body, uploads: await attacher.uploads(wordedPicture(screen.picture, render)) },
    ];
  }

  /** Says whether it could. A panel may have been dismissed, or be older than its token. */
  async #editInPlace({ panel }: Visitor, [message, more]: Messages): Promise<boolean> {
    const { attacher, services } = this.#parts;
    if (!panel || more || panel.above.length > 0 || panel.handle.expiresAt <= services.now())
      return false;
    attacher.cancel(panel.handle.messageId);
    try {
      await panel.handle.edit(message);
      return true;
    } catch (error) {
      if (isErrorKind(error, "message-gone", "token-dead")) return false;
      throw error;
    }
  }
}
