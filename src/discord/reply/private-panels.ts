import type { Address } from "../../engine/follow.ts";
import type { Language } from "../../engine/language.ts";
import { ENGLISH } from "../../engine/language.ts";
import type { Screen } from "../../engine/screen.ts";
import type { PlayerId } from "../../engine/seats.ts";
import type { Caller } from "../../table/core/model/request.ts";
import { STEP } from "../../table/core/model/step-ids.ts";
import type { Table } from "../../table/core/model/table.ts";
import type { Replies } from "../channel/replies.ts";
import type { Token } from "../channel/token.ts";
import { TOKEN_LIFE_MS } from "../channel/token.ts";
import type { PictureAttacher } from "../render/attachments.ts";
import type { MessageHandle } from "../rest/message.ts";
import { recent } from "../rest/recent.ts";
import type { Tasks } from "../rest/tasks.ts";
import { type Posted, restingLine } from "./panel-messages.ts";

/** A private screen that is on show. */
interface OpenPanel extends Posted {
  /** Where it is in its flow, and where its controls lead. */
  readonly at: Address | undefined;
  readonly controls: readonly Address[];
  /** It is a warning, a refused form, or a choice of the table's own, which no turn takes the place of. */
  readonly isAsking: boolean;
  /** It is a line or two with no controls, and may be left as it is. */
  readonly isBare: boolean;
}

/** Someone who has lately used the bot in a channel. */
export interface Visitor {
  caller: Caller;
  /** The table that their panel is about, which may be in another channel. */
  showing: number | undefined;
  /** The table that they are at here, and who they are at it. */
  table: number | undefined;
  player: PlayerId | undefined;
  /** The log position that they have seen it at. */
  position: number;
  mayAttach: boolean;
  language: Language;
  panel: OpenPanel | undefined;
  /** Their turns as of the last time that they were shown anything, and the one that the panel is for. */
  seen: readonly string[];
  question: string | undefined;
  /** The token by which a new panel reaches them. Its first response stays on show. */
  anchor: Token | undefined;
  /** The token of their latest interaction that has a first response. */
  latest: Token | undefined;
  /** The panels that have been cut down, oldest first. */
  stubs: MessageHandle[];
  /** How many of their interactions are in hand, and how many there have been. */
  busy: number;
  visits: number;
}

const MOST_CHANNELS = 2000;
const MOST_STUBS = 4;
/** An anchor serves while it lasts ten minutes from the latest press, so that few panels leave a line. */
const ANCHOR_SERVES_MS = TOKEN_LIFE_MS - 10 * 60 * 1000;

/**
 * Keeps each person to one private panel in a channel, for as long as tokens allow. A panel that
 * another message is a reply to is cut down to a line, and any other is removed.
 */
export class PrivatePanels {
  readonly #channels = recent<string, Map<string, Visitor>>(MOST_CHANNELS, TOKEN_LIFE_MS);
  readonly #attacher: PictureAttacher;
  readonly #replies: Replies;
  readonly #tasks: Tasks;
  readonly #now: () => number;

  constructor(parts: { attacher: PictureAttacher; replies: Replies; tasks: Tasks; now(): number }) {
    this.#attacher = parts.attacher;
    this.#replies = parts.replies;
    this.#tasks = parts.tasks;
    this.#now = parts.now;
  }

  visitor(caller: Caller): Visitor {
    const { channelId, userId } = caller;
    const visitors = this.#channels.get(channelId) ?? new Map<string, Visitor>();
    const visitor = visitors.get(userId) ?? newVisitor(caller);
    visitor.caller = caller;
    this.#channels.set(channelId, visitors.set(userId, visitor));
    return visitor;
  }

  /** Those whose tokens may still reach them at a table. */
  visitorsAt({ row }: Table): Visitor[] {
    const visitors = row.channelLost ? undefined : this.#channels.get(row.channelId);
    for (const [userId, { busy, latest }] of visitors ?? [])
      if (busy === 0 && this.#now() - (latest?.madeAt ?? 0) > TOKEN_LIFE_MS)
        visitors?.delete(userId);
    return [...(visitors?.values() ?? [])].filter(({ table }) => table === row.key);
  }

  /** Notes an interaction that has been answered. One that began a new private message is the anchor. */
  answered(visitor: Visitor, token: Token, isNewMessage = false): void {
    if (token.originalId) visitor.latest = token;
    if (isNewMessage) visitor.anchor = token;
  }

  /** The token for a new panel, if any still lasts. */
  anchorOf(visitor: Visitor): Token | undefined {
    const now = this.#now();
    const [anchor, latest] = [visitor.anchor, visitor.latest].map((token) =>
      token?.canFollowUp(now) ? token : undefined,
    );
    const serves = anchor && (!latest || latest.madeAt - anchor.madeAt < ANCHOR_SERVES_MS);
    visitor.anchor = serves ? anchor : latest;
    return visitor.anchor;
  }

  /** Whether an interaction has to leave a message, for a panel to reach them ten minutes from now. */
  needsAnchor(visitor: Visitor): boolean {
    return this.#now() - (this.anchorOf(visitor)?.madeAt ?? 0) >= ANCHOR_SERVES_MS;
  }

  /** Whether a message has to stay on show, for the sake of replies to it that have come or may. */
  mustStay(visitor: Visitor, messageId: string): boolean {
    return this.#replies.hasReplyTo(messageId) || this.anchorOf(visitor)?.originalId === messageId;
  }

  /** Makes a screen the visitor's panel, and puts away the one before. */
  track(visitor: Visitor, shown: Posted, screen: Screen): void {
    const { panel: old } = visitor;
    const controls = screen.controls.map(({ to }) => to);
    const isBare = !screen.page && controls.length === 0;
    visitor.panel = { controls, isBare, isAsking: isAsking(screen), at: screen.at, ...shown };
    const kept = messagesOf(visitor.panel).map(({ messageId }) => messageId);
    const left = messagesOf(old).filter(({ messageId }) => messageId && !kept.includes(messageId));
    if (left.length > 0) this.#tasks.run(this.#putAway(visitor, left, old?.isBare));
  }

  /** Puts away a panel that is finished. A line that is left of it may become the next. */
  async close(visitor: Visitor): Promise<void> {
    const { panel } = visitor;
    if (!panel) return;
    const { handle, above } = panel;
    const stays =
      above.length === 0 &&
      handle.expiresAt > this.#now() &&
      this.mustStay(visitor, handle.messageId);
    visitor.panel = stays
      ? { handle, above, at: undefined, controls: [], isAsking: false, isBare: true }
      : undefined;
    if (!stays) await this.#putAway(visitor, messagesOf(panel), panel.isBare);
    else if (!panel.isBare) await this.#cutDown(visitor, handle);
  }

  /** Removes messages that were never the panel, or are not its last. */
  discard(visitor: Visitor, messages: readonly MessageHandle[]): Promise<void> {
    return this.#putAway(visitor, messages, false);
  }

  /** Removes all of a table's panels, since any may show what has been erased. */
  clear(table: number): void {
    for (const visitors of this.#channels.values()) {
      for (const visitor of visitors.values()) {
        if (visitor.table !== table && visitor.showing !== table) continue;
        const messages = messagesOf(visitor.panel);
        const { caller, busy, visits, stubs } = visitor;
        Object.assign(visitor, newVisitor(caller), {
          busy,
          stubs,
          language: visitor.language,
          visits: visits + 1,
        });
        this.#tasks.run(this.#putAway(visitor, messages, false));
      }
    }
  }

  /** Goes from the newest message to the oldest, so that a reply goes before what it replies to. */
  async #putAway(
    visitor: Visitor,
    messages: readonly MessageHandle[],
    isBare = false,
  ): Promise<void> {
    const { stubs } = visitor;
    const staying: MessageHandle[] = [];
    visitor.stubs = [];
    for (const message of [...stubs, ...messages].reverse()) {
      this.#attacher.cancel(message.messageId);
      if (message.expiresAt <= this.#now()) continue;
      if (!this.mustStay(visitor, message.messageId)) await quietly(message.remove());
      else {
        staying.unshift(message);
        if (!isBare && !stubs.includes(message)) await this.#cutDown(visitor, message);
      }
    }
    visitor.stubs = [...staying, ...visitor.stubs].slice(-MOST_STUBS);
  }

  #cutDown({ language }: Visitor, message: MessageHandle): Promise<void> {
    this.#attacher.cancel(message.messageId);
    return quietly(message.edit(restingLine(language)));
  }
}

function newVisitor(caller: Caller): Visitor {
  return {
    caller,
    showing: undefined,
    table: undefined,
    player: undefined,
    position: 0,
    mayAttach: false,
    language: ENGLISH,
    panel: undefined,
    seen: [],
    question: undefined,
    anchor: undefined,
    latest: undefined,
    stubs: [],
    busy: 0,
    visits: 0,
  };
}

function isAsking({ at, controls }: Screen): boolean {
  const isOwn = (step: string): boolean =>
    step === at?.step && step !== STEP.next && step.startsWith("t.");
  return controls.some(
    (control) =>
      control.to.step === STEP.draft ||
      (control.kind === "button" && control.tone === "green" && isOwn(control.to.step)),
  );
}

function messagesOf(panel: OpenPanel | undefined): MessageHandle[] {
  return panel ? [...panel.above, panel.handle] : [];
}

/** A panel may have been dismissed, or its token run out, so a failure is no fault. */
function quietly(request: Promise<void>): Promise<void> {
  return request.catch(() => undefined);
}
