/** A kick outlasts erasing. The table then knows the person only by a keyed hash of their id. */

import { present } from "../../../engine/controls.ts";
import type { PlayerId } from "../../../engine/seats.ts";
import { keyedHash, newHashKey } from "../../../store/erasures.ts";
import type { Settings, Table } from "../model/table.ts";
import { including } from "../reducer/state.ts";

type Barred = Settings["barred"];

function isBarred(barred: Barred, userId: string): boolean {
  return barred?.hashes.includes(keyedHash(barred.key, userId)) === true;
}

export function withBar(barred: Barred, userId: string, isKicked: boolean): Barred {
  const { key, hashes } = barred ?? { key: newHashKey(), hashes: [] };
  const hash = keyedHash(key, userId);
  const next = present([...hashes.filter((other) => other !== hash), isKicked && hash]);
  return next.length > 0 ? { key, hashes: next } : undefined;
}

/** The table as it stands for one person, who is kicked under their new id until someone lets them in. */
export function withKickOf(table: Table, userId: string, player: PlayerId): Table {
  const { tableState, state } = table.match;
  if (!isBarred(table.settings.barred, userId) || tableState.admitted.includes(player))
    return table;
  const kicked = including(tableState.kicked, player);
  return { ...table, match: { state, tableState: { ...tableState, kicked } } };
}
