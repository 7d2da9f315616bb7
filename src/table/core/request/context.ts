import { type GameTypes, type OtherTable, playersOf } from "../../../engine/game.ts";
import type { Language } from "../../../engine/language.ts";
import { returnable } from "../../../engine/seating.ts";
import { extraSeatsOf, type PlayerId, seatLetter } from "../../../engine/seats.ts";
import { isVisible, tidy } from "../../../engine/user-text.ts";
import type { Preferences } from "../../../store/people.ts";
import type { Caller, Participant, Person, RequestContext } from "../model/request.ts";
import type { Services } from "../model/services.ts";
import { languageAt, NAMELESS, type Table, UnreadableTable, viewAt } from "../model/table.ts";
import { withKickOf } from "../storage/barred.ts";
import { readerOf } from "../storage/reader.ts";
import { readTable, readTableIfSound } from "../storage/tables.ts";
import { isHere, mayRead, placeOf } from "./access.ts";

const MOST_SIBLINGS = 25;

/** Loads the table with this id if the caller may read it, or with none, the channel's latest. */
export function loadContext(services: Services, caller: Caller, tableId?: string): RequestContext {
  const { tables } = services.store;
  const row = tableId === undefined ? tables.latestIn(caller.channelId) : tables.byId(tableId);
  try {
    const table = row && readTable(services, row);
    if (table && !mayRead({ services, caller }, table))
      return { services, caller, participant: undefined, mentions: [], isOutOfSight: true };
    // A moderator of this channel is none of another.
    const asker = table && !isHere(table, caller) ? { ...caller, moderator: false } : caller;
    return {
      services,
      caller: asker,
      participant: table && participantAt(table, asker),
      mentions: [],
    };
  } catch (error) {
    if (!(error instanceof UnreadableTable)) throw error;
    return { services, caller, participant: undefined, unreadable: error };
  }
}

export function participantAt(stored: Table, caller: Person & Partial<Caller>): Participant {
  const members = [...stored.members];
  // A DM or another server knows another nickname, which must not replace the table's.
  const player = resolvePlayerId({ members }, caller, caller.guildId === stored.row.guildId);
  const table = withKickOf(stored, caller.userId, player);
  const { game } = table;
  return { table, game, player, members, view: viewAt(table, player) };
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

/** For private screens: the reader's own choice, or their Discord's language, or the table's. */
export function readerLanguage({ services, caller, participant }: RequestContext): Language {
  return readerOf(services, caller, participant?.table).language;
}

/** The languages in which the caller may type our words, their own first. */
export function typedLanguages(context: RequestContext): Language[] {
  const { participant } = context;
  return [readerLanguage(context), ...(participant ? [languageAt(participant.table)] : [])];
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
      channel: placeOf({ services, caller }, sibling),
      view: game.rules.view(match.state, seat),
      playedAt: (before = row.position + 1) =>
        services.store.log.lastPlayed(row.key, before, player, seat === player ? undefined : seat),
    }));
  });
}

/** Changes some of the caller's own settings. */
export function changePreferences(
  { services, caller }: RequestContext,
  changes: Partial<Preferences>,
): void {
  const { people } = services.store;
  people.prefer(caller.userId, { ...people.preferences(caller.userId), ...changes });
}
