/** Faces go with their owners into a sequel, or into another seat. */

import { type CastMember, deskCastMember } from "../../../engine/cast.ts";
import { castOf } from "../../../engine/game.ts";
import { hostOf, ownerOf, type PlayerId } from "../../../engine/seats.ts";
import type { Services } from "../../core/model/services.ts";
import { memberOf, type Table } from "../../core/model/table.ts";
import { CAST } from "../../core/reducer/desk-kinds.ts";
import { entriesAt } from "../prep/index.ts";
import { chosenLooks, NO_UPLOAD, portraitOf, storedLooks, storedPortrait } from "./portraits.ts";

/** Copies portraits by name, since ids are new in a sequel. Looks that came by chance count as chosen there. */
export function carryPortraits(services: Services, old: Table, sequel: Table): void {
  const { portraits } = services.store;
  const userAt = (table: Table, player: PlayerId | undefined): string | null | undefined =>
    player && memberOf(table, ownerOf(player))?.userId;
  const earlier = [
    ...castOf(old.game, old.match.state, undefined),
    ...deskCast(services, old).filter((member) => storedPortrait(services, old, member)),
  ];
  const cast = [
    ...castOf(sequel.game, sequel.match.state, undefined),
    ...deskCast(services, sequel),
  ];
  for (const { id, name, player } of cast) {
    const same = earlier.filter(
      (each) => each.name === name && userAt(old, each.player) === userAt(sequel, player),
    );
    const before = same.find(({ role }) => role === "playing") ?? same.at(-1);
    if (!before) continue;
    const { looks } = portraitOf(services, old, before);
    const stored = storedPortrait(services, old, before);
    // A picture comes along only where erasing the person who gave it will reach it.
    const giver = userAt(old, stored?.player);
    const artist = sequel.members.find(({ userId }) => giver && userId === giver)?.player;
    portraits.put({
      table: sequel.row.key,
      castId: id,
      player: artist ?? ownerOf(player ?? hostOf(sequel.match.state)),
      looks: storedLooks({ face: chosenLooks(stored).face, ...looks }),
      upload: (artist && stored?.upload) || null,
      framing: stored?.framing ?? null,
      emoji: null,
    });
  }
}

/** Moves the portrait of a character whose id has changed with its seat. Its looks by chance are kept too. */
export function followToSeat(services: Services, before: Table, after: Table): void {
  const { portraits } = services.store;
  const onlyIn = (one: Table, other: Table): CastMember | undefined => {
    const ids = castOf(other.game, other.match.state, undefined).map(({ id }) => id);
    return castOf(one.game, one.match.state, undefined).find(
      ({ id, player }) => player && !ids.includes(id),
    );
  };
  const [from, to] = [onlyIn(before, after), onlyIn(after, before)];
  if (!from?.player || !to) return;
  const stored = storedPortrait(services, before, from);
  const looks = storedLooks(portraitOf(services, before, from).looks);
  const table = before.row.key;
  portraits.drop(table, from.id);
  portraits.put({
    table,
    player: ownerOf(from.player),
    ...NO_UPLOAD,
    ...stored,
    castId: to.id,
    looks,
  });
}

/** The cast on the desk, with those who wait off stage. */
function deskCast(services: Services, table: Table): CastMember[] {
  return entriesAt(services, table, ({ kind }) => kind === CAST.id).map(({ id, entry }) =>
    deskCastMember(id, entry),
  );
}
