import type { Address } from "../../../engine/follow.ts";
import type { Entries } from "../../../engine/forms.ts";
import type { Game } from "../../../engine/game.ts";
import type { Language } from "../../../engine/language.ts";
import type { BaseView, PlayerId } from "../../../engine/seats.ts";
import { hostOf } from "../../../engine/seats.ts";
import type { Mention } from "../../../store/mentions.ts";
import type { Member } from "../../../store/tables.ts";
import { participants } from "../reducer/state.ts";
import type { ChatMessage } from "./chat.ts";
import type { Services } from "./services.ts";
import type { Table, UnreadableTable } from "./table.ts";
import { viewAt } from "./table.ts";

export interface Person {
  readonly userId: string;
  readonly name: string;
  /** The language of their Discord. It is null if we lack that one, and absent if they are only named. */
  readonly locale?: Language | null | undefined;
}

export interface Caller extends Person {
  readonly moderator: boolean;
  /** They have Manage Server. */
  readonly managesServer: boolean;
  readonly roles: readonly string[];
  readonly channelId: string;
  /** In a thread, the channel that holds it. */
  readonly parentId?: string | undefined;
  /** Why no thread can be made here for them, if none can. */
  readonly noThread?: "not-here" | "bot-lacks" | "caller-lacks" | undefined;
  /** `channelId` is a thread that has just been made for this request. */
  readonly inNewThread?: boolean;
  /** None in a DM. */
  readonly guildId: string | undefined;
  /** The permissions that the bot needs and lacks in this channel, by name. */
  readonly lacking: readonly string[];
  /** The caller may post here: they have the permission, and no timeout. */
  readonly mayWrite: boolean;
  /** The channel's slow mode as it holds for them, in seconds, if Discord said. */
  readonly slowMode?: number | undefined;
  /** The bot may manage this channel's webhooks. */
  readonly allowsWebhooks: boolean;
  readonly inPrivateThread?: boolean;
}

/** Where a caller stands at a table. They need not be playing. */
export interface Participant {
  readonly table: Table;
  readonly game: Game;
  readonly player: PlayerId;
  readonly view: BaseView;
  /** The table's people, and any that this request names. Those are kept only if it acts. */
  readonly members: Member[];
}

/** One person's one interaction. */
export interface RequestContext {
  readonly services: Services;
  readonly caller: Caller;
  readonly participant: Participant | undefined;
  /** Why the table that is here could not be opened. */
  readonly unreadable?: UnreadableTable;
  /** The table that was named is not here, and is none that the caller may read. */
  readonly isOutOfSight?: boolean;
  /** The table's latest chat, once a screen that tells the story has asked for it. */
  readonly chat?: readonly ChatMessage[] | undefined;
  /** The @mentions in what the caller has typed or is copying. Reading it adds them. */
  readonly mentions?: Mention[];
}

/** The caller as one of their seats, which knows only what a player in it would. */
export function inSeat(participant: Participant, seat: PlayerId): Participant {
  const { table, player } = participant;
  return seat === player
    ? participant
    : { ...participant, player: seat, view: viewAt(table, seat) };
}

export function isHost({ table, player }: Participant): boolean {
  return hostOf(table.match.state) === player;
}

/** Whether the caller runs the game, and so has its desk. The host does, unless the guide is running it. */
export function isRunner({ table, player }: Participant): boolean {
  return table.match.state.host === player;
}

export function isKicked(participant: Participant): boolean {
  return (
    !isHost(participant) && participant.table.match.tableState.kicked.includes(participant.player)
  );
}

export function isAtTable({ table, game, player }: Participant): boolean {
  return participants(game, table.match.state).includes(player);
}

/** A pressed button, a choice in a menu, or a form handed in. */
export interface Press extends Origin {
  /** It has no step if the control is not understood. */
  readonly address: Address;
  readonly form?: { readonly entries: Entries; readonly basis: string } | undefined;
  /** The table's id and log position when the control was drawn. */
  readonly drawn?: { readonly table: string; readonly stamp: number };
  /** The control is on a private panel. */
  readonly isPrivate: boolean;
}

/** Where a request came from. */
export interface Origin {
  readonly interactionId: string;
  /** A digest of the control and what was entered in it. A command has none. */
  readonly press?: string | undefined;
}
