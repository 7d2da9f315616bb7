import type { Screen, ScreenForm } from "../../engine/screen.ts";
import { PICTURES } from "../../table/core/model/display-settings.ts";
import { valueAt } from "../../table/core/model/setting.ts";
import { STEP } from "../../table/core/model/step-ids.ts";
import type { Table } from "../../table/core/model/table.ts";
import { participants } from "../../table/core/reducer/state.ts";
import { isHere } from "../../table/core/request/access.ts";
import { readerLanguage } from "../../table/core/request/context.ts";
import type { InteractionResponder } from "../channel/responder.ts";
import type { OutboxDispatcher } from "../delivery/dispatcher.ts";
import { wordedPicture } from "../render/attachments.ts";
import { toModal } from "../render/components.ts";
import { fromCustomId } from "../render/custom-id.ts";
import { callerContext, NO_PINGS } from "../render/message.ts";
import { isErrorKind } from "../rest/errors.ts";
import type { Message, MessageHandle } from "../rest/message.ts";
import type { Exchange } from "./exchange.ts";
import { hasReplies, jobOf, renderFor, tableOf } from "./exchange.ts";
import type { Messages } from "./panel-messages.ts";
import { messagesFor, RESTING, restingLine, sendAll } from "./panel-messages.ts";
import type { Visitor } from "./private-panels.ts";
import type { TurnBringer, TurnParts } from "./turn-bringer.ts";

/** A private screen that is on show. */
export interface Shown {
  readonly handle: MessageHandle;
  readonly messages: Messages;
}

interface AnswererParts extends Omit<TurnParts, "services"> {
  readonly dispatcher: OutboxDispatcher;
  readonly turns: TurnBringer;
}

/** Gives a caller their own part of a result: a panel, a form, or the end of a panel. */
export class Answerer {
  readonly #parts: AnswererParts;

  constructor(parts: AnswererParts) {
    this.#parts = parts;
  }

  /** Notes where the caller is, for the panels that come to them unasked. */
  locate(exchange: Exchange, visitor: Visitor): void {
    const { context, result, responder } = exchange;
    // An erasure's receipt has to outlast what it erases.
    const table = jobOf(result)?.kind.match(/^(erase|delete)/) ? undefined : tableOf(exchange);
    visitor.mayAttach = responder.mayAttach;
    visitor.showing = table?.row.key;
    // A look at a game elsewhere leaves them at this channel's.
    if (table && isElsewhere(exchange, table)) return;
    if (visitor.table !== table?.row.key) visitor.seen = [];
    visitor.table = table?.row.key;
    visitor.position = table?.row.position ?? 0;
    visitor.player =
      table?.members.find(({ userId }) => userId === context.caller.userId)?.player ??
      context.participant?.player;
  }

  async openForm({ responder, context }: Exchange, form: ScreenForm): Promise<void> {
    const { caller } = context;
    const opened = await responder.openForm(toModal(form, callerContext(context)));
    // A menu sends nothing for the same pick twice, so it is drawn afresh in case the form is dismissed.
    const rows = responder.source?.menuRows;
    if (!rows) return;
    const known = this.#parts.panels.visitor(caller).panel?.handle;
    const handle = known?.messageId === opened.messageId ? known : opened;
    await handle
      .edit({ body: { components: [...rows], allowed_mentions: NO_PINGS } })
      .catch(() => undefined);
  }

  /** The caller's own part of an action's answer: their next screen, or the end of their panel. */
  async answer(exchange: Exchange, screen: Screen | undefined): Promise<Shown | undefined> {
    const { responder } = exchange;
    const { source, onRedraw } = responder;
    if (responder.isDead) return undefined;
    if (screen && source?.kind !== "dm") return this.show(exchange, screen);
    if (source?.kind === "private") return void (await this.#finishPanel(exchange, source.id));
    if (this.#leavesLine(exchange))
      return void (await this.show(exchange, { text: RESTING, controls: [] }));
    const handle = await responder.acknowledge();
    if (handle)
      this.#parts.dispatcher.keep(
        source?.kind === "dm" ? afterFirstEdit(handle, onRedraw) : handle,
      );
    return screen && this.show(exchange, screen);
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
    const visitor = this.#parts.panels.visitor(context.caller);
    return (
      row.position !== before?.row.position &&
      match.state.stage !== "over" &&
      participants(game, match.state).includes(visitor.player ?? "") &&
      visitor.panel?.isBare !== false &&
      this.#parts.panels.needsAnchor(visitor)
    );
  }

  /** Removes the panel that was pressed, or cuts it down to a line where more is to come below it. */
  async #finishPanel(exchange: Exchange, messageId: string): Promise<void> {
    const { responder, context, result } = exchange;
    const visitor = this.#parts.panels.visitor(context.caller);
    const { token } = responder;
    token.originalId = messageId;
    const isPlaying =
      visitor.table !== undefined && tableOf(exchange)?.match.state.stage !== "over";
    if (isPlaying) this.#parts.panels.answered(visitor, token);
    else visitor.anchor = visitor.latest = undefined;
    const hasFile =
      hasReplies(result) ||
      (result.kind === "done" && result.followUps.some(({ kind }) => kind === "send-file"));

    const stays = responder.isOpen && (hasFile || this.#parts.panels.mustStay(visitor, messageId));
    const handle = stays
      ? await responder.update(restingLine(readerLanguage(context)))
      : await responder.acknowledge();
    if (!handle) return;
    this.#parts.attacher.cancel(messageId);
    this.#parts.panels.track(visitor, { handle, above: [] }, { controls: [] });
    visitor.question = undefined;
    if (!stays) this.#parts.tasks.run(this.#parts.panels.close(visitor));
  }

  /** Shows a screen to the caller alone, in place of the private panel that they pressed. */
  async show(exchange: Exchange, screen: Screen): Promise<Shown> {
    const { responder, context, result } = exchange;
    const { source, token } = responder;
    const render = renderFor(exchange);
    const pictured = picturedTable(exchange);
    const messages = await messagesFor(context, screen, render, {
      pictured,
      tasks: this.#parts.tasks,
    });

    let begun: MessageHandle | undefined;
    if (source?.kind === "private" && responder.isOpen) {
      this.#parts.attacher.cancel(source.id);
      begun = await responder.update(messages[0]).catch((error: unknown) => {
        if (!isErrorKind(error, "message-gone")) throw error;
        return undefined;
      });
    }
    if (result.kind === "look" && this.#isWorthToken(responder)) {
      const board = await responder.acknowledge();
      if (board) this.#parts.dispatcher.keep(board);
    }
    const shown = await sendAll(responder, messages, begun);

    const [visitor, table] = [this.#parts.panels.visitor(context.caller), tableOf(exchange)];
    visitor.language = render.language;
    this.#parts.panels.answered(visitor, token, !begun);
    this.#parts.panels.track(visitor, shown, screen);
    if (table && isElsewhere(exchange, table)) visitor.question = undefined;
    else if (table) this.#parts.turns.noteShown(visitor, table, screen);
    return { handle: shown.handle, messages };
  }

  /**
   * Whether to acknowledge first, for a token that can edit or remove the board, as the action
   * behind its first button usually does. The price is a round trip before the panel.
   */
  #isWorthToken({ source }: InteractionResponder): boolean {
    if (source?.kind !== "public" || !this.#parts.dispatcher.wantsToken(source.id)) return false;
    return fromCustomId(source.customId).address.step === STEP.next;
  }

  /** Sends again a panel that the caller needs, so that it is the newest thing that they see. */
  async bringToFront(
    { context, responder }: Exchange,
    shown: Shown,
    screen: Screen,
  ): Promise<Shown> {
    const visitor = this.#parts.panels.visitor(context.caller);
    if (visitor.panel?.handle !== shown.handle || screen.controls.length === 0) return shown;
    const handle = await this.#parts.turns.sendBelow(visitor, screen, shown.messages);
    responder.onRedraw?.();
    return handle ? { ...shown, handle } : shown;
  }

  attachPicture(exchange: Exchange, { handle }: Shown, { picture }: Screen): void {
    const isCurrent = this.#parts.panels.visitor(exchange.context.caller).panel?.handle === handle;
    if (picture && isCurrent && picturedTable(exchange))
      this.#parts.tasks.run(
        this.#parts.attacher.add(handle, wordedPicture(picture, renderFor(exchange))),
      );
  }
}

function isElsewhere({ context: { caller } }: Exchange, table: Table): boolean {
  return caller.guildId !== undefined && !isHere(table, caller);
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
