import { z } from "zod";
import { type Game, type GameTypes, type OtherTable, playersOf } from "../../../engine/game.ts";
import { tryParseJson } from "../../../engine/json.ts";
import type { Language } from "../../../engine/language.ts";
import { returnable } from "../../../engine/seating.ts";
import { type BaseView, extraSeatsOf, type PlayerId, seatLetter } from "../../../engine/seats.ts";
import { isVisible, tidy } from "../../../engine/user-text.ts";
import type { Mention } from "../../../store/mentions.ts";
import type { Member, TableRow } from "../../../store/tables.ts";
import type { Services } from "../model/services.ts";
import { participants } from "../reducer/state.ts";
import { withKickOf } from "../storage/barred.ts";
import { readerOf } from "../storage/reader.ts";
import {
  channelLink,
  languageAt,
  NAMELESS,
  readTable,
  readTableIfSound,
  type Table,
  UnreadableTable,
} from "../storage/tables.ts";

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
  /** In a public thread, the channel that holds it. */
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
  /** The @mentions in what the caller has typed or is copying. Reading it adds them. */
  readonly mentions?: Mention[];
}

const MOST_SIBLINGS = 25;
const InThread = z.object({ parentId: z.string() });

/** Loads the table that a control names, or else the channel's latest. */
export function loadContext(services: Services, caller: Caller, tableId?: string): RequestContext {
  const row = findRow(services, caller, tableId);
  try {
    return {
      services,
      caller,
      participant: row && participantAt(readTable(services, row), caller),
      mentions: [],
    };
  } catch (error) {
    if (!(error instanceof UnreadableTable)) throw error;
    return { services, caller, participant: undefined, unreadable: error };
  }
}

function findRow(
  { store }: Services,
  caller: Caller,
  tableId: string | undefined,
): TableRow | undefined {
  if (tableId === undefined) return store.tables.latestIn(caller.channelId);
  const row = store.tables.byId(tableId);
  if (!caller.guildId || row?.channelId === caller.channelId) return row;
  // Whoever has a thread made for a table is answered in the channel where they asked.
  return tryParseJson(InThread, row?.settings)?.parentId === caller.channelId ? row : undefined;
}

export function participantAt(stored: Table, caller: Person & Partial<Caller>): Participant {
  const members = [...stored.members];
  // A DM knows no nickname, so it must not replace the name that the table knows.
  const player = resolvePlayerId({ members }, caller, caller.guildId !== undefined);
  const table = withKickOf(stored, caller.userId, player);
  const { game } = table;
  return { table, game, player, members, view: game.rules.view(table.match.state, player) };
}

/** How this table knows a person. A stranger gets the next free id. */
export function resolvePlayerId(
  { members }: Pick<Participant, "members">,
  person: Person,
  rename = true,
): PlayerId {
  const { userId } = person;
  const name = isVisible(person.name) ? tidy(person.name) : NAMELESS;
  const at = members.findIndex((member) => member.userId === userId);
  const known = members[at];
  const { locale = known?.locale } = person;
  if (known && ((rename && known.name !== name) || known.locale !== locale))
    members[at] = { ...known, ...(rename && { name }), locale };
  if (known) return known.player;
  const player = `p${members.length + 1}`;
  members.push({ player, userId, name, locale });
  return player;
}

/** The caller as one of their seats, which knows only what a player in it would. */
export function inSeat(participant: Participant, seat: PlayerId): Participant {
  const { game, table, player } = participant;
  return seat === player
    ? participant
    : { ...participant, player: seat, view: game.rules.view(table.match.state, seat) };
}

/** For private screens: the reader's own choice, or their Discord's language, or the table's. */
export function readerLanguage({ services, caller, participant }: RequestContext): Language {
  return readerOf(services, caller, participant?.table).language;
}

/** The languages in which the caller may type our words, their own first. */
export function typedLanguages(context: RequestContext): Language[] {
  const { participant } = context;
  return [readerLanguage(context), ...(participant ? [languageAt(participant.table)] : [])];
}

export function isHost({ table, player }: Participant): boolean {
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

/** The caller's own views of their other tables of this game in the server, one for each seat. */
export function otherTables(
  { services, caller }: RequestContext,
  { table }: Participant,
): OtherTable<GameTypes>[] {
  return services.store.tables.siblings(table.row, caller.userId, MOST_SIBLINGS).flatMap((row) => {
    const sibling = readTableIfSound(services, row);
    if (!sibling) return [];
    const { game, match } = sibling;
    const { player } = participantAt(sibling, caller);
    const extras = game.seats.addLabel
      ? extraSeatsOf(player).filter(
          (seat) =>
            playersOf(game, match.state).includes(seat) || returnable(match.state, seat).length > 0,
        )
      : [];
    return [player, ...extras].map((seat) => ({
      id: row.id + seatLetter(seat),
      channel: channelLink(sibling),
      view: game.rules.view(match.state, seat),
    }));
  });
}
