/** Finding a server's free seats. Only so many games are read, however many there are. */

import type { Markdown } from "../../../engine/text.ts";
import { clip, joined, lines, md, nameOf } from "../../../engine/text.ts";
import { tidy } from "../../../engine/user-text.ts";
import { plural, t } from "../../../engine/words.ts";
import type { Caller, RequestContext } from "../../core/model/request.ts";
import { onOrOff, switchSetting, valueAt } from "../../core/model/setting.ts";
import type { Table } from "../../core/model/table.ts";
import { channelLink } from "../../core/model/table.ts";
import { doorNow, guardAskToJoin, guardDoor, seatsAt } from "../../core/reducer/door.ts";
import { participants, peoplesSeats } from "../../core/reducer/state.ts";
import { canSeeChannel } from "../../core/request/access.ts";
import { resolvePlayerId } from "../../core/request/context.ts";
import { withKickOf } from "../../core/storage/barred.ts";
import { readTableIfSound } from "../../core/storage/tables.ts";
import { PITCH } from "../meeting/index.ts";
import { PITCH_SHOWN, standing } from "./lines.ts";

const LIMITS = { searched: 50, shown: 10 } as const;

export const LISTED = switchSetting({
  key: "listed",
  initial: true,
  carriesOver: true,
  label: (isOn) => md`Free seats shown in \`/tables\`: **${onOrOff(isOn)}**`,
  turnOn: t`List my free seats`,
  turnOff: t`Don't list my free seats`,
  news: (by, isOn) => ({
    text: isOn
      ? md`⚙️ ${nameOf(by)} puts this table on the list of free seats.`
      : md`⚙️ ${nameOf(by)} takes this table off the list of free seats.`,
  }),
});

function freeSeats({ game, match }: Table): number {
  return seatsAt(game, match.tableState) - peoplesSeats(game, match.state).length;
}

/** Where the caller could sit down, or ask to: lobbies first, and then the latest played. */
function openTables(context: RequestContext): Table[] {
  const { services, caller } = context;
  const { tables, listings, moderation } = services.store;
  if (!caller.guildId || moderation.banOf(caller.guildId, caller.userId)) return [];
  const found: Table[] = [];
  let searched = 0;
  for (const { key, channelId, parentId } of listings.runningIn(caller.guildId)) {
    if (!canSeeChannel(context, channelId, parentId)) continue;
    const table = readTableIfSound(services, tables.byKey(key));
    if (table && valueAt(table, LISTED) && hasSeatFor(table, caller)) found.push(table);
    if (++searched === LIMITS.searched || found.length === LIMITS.shown) break;
  }
  return found;
}

function hasSeatFor(table: Table, caller: Caller): boolean {
  const player = resolvePlayerId({ members: [...table.members] }, caller);
  const { game, match } = withKickOf(table, caller.userId, player);
  if (freeSeats(table) <= 0 || participants(game, match.state).includes(player)) return false;
  return !guardDoor(game, match, player) || !guardAskToJoin(match, player);
}

export function freeSeatsText(context: RequestContext): Markdown | false {
  const free = openTables(context);
  return (
    free.length > 0 &&
    lines(
      md`**Free seats in this server**`,
      ...free.map(freeLine),
      md`-# \`/join\` in its channel takes a seat.`,
    )
  );
}

function freeLine(table: Table): Markdown {
  const pitch = valueAt(table, PITCH);
  return lines(
    joined(" · ", [
      channelLink(table),
      table.game.title,
      t`${plural(freeSeats(table), "# free seat", "# free seats")}`,
      standing(table),
      doorNow(table.match) === "approved" && t`by approval`,
    ]),
    pitch && md`> ${clip(tidy(pitch.text), PITCH_SHOWN)}`,
  );
}
