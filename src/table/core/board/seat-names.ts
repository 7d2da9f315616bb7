import { isExtraSeat, ownerOf, type PlayerId, seatLetter } from "../../../engine/seats.ts";
import { nameOf } from "../../../engine/text.ts";
import { type Plain, t } from "../../../engine/words.ts";
import type { Table } from "../model/table.ts";
import { rolesOf } from "../reducer/state.ts";

/** A step's id in a seat. An extra seat's ids are its own, so that a control says whose it is. */
export function stepIdIn(seat: PlayerId, id: string): string {
  return isExtraSeat(seat) && !id.startsWith("t.") ? `${seatLetter(seat)}~${id}` : id;
}

/** Plain text: a person's name, with the character's if they act as several. */
export function seatLabel({ game, match: { state } }: Table, seat: PlayerId): string {
  const character = game.rules.characters(state).find(({ player }) => player === seat);
  return character && rolesOf(game, state, ownerOf(seat)).length > 1
    ? `${character.name} (${nameOf(seat)})`
    : nameOf(seat);
}

/** Plain text: the seat's character, or the host's title. */
export function roleName({ game, match }: Table, role: PlayerId): Plain {
  const character = game.rules.characters(match.state).find(({ player }) => player === role);
  return character?.name ?? (role === match.state.host ? t`The ${game.hostTitle}` : nameOf(role));
}
