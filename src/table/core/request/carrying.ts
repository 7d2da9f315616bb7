import { isStandIn, type PlayerId, seatLetter } from "../../../engine/seats.ts";
import type { Carrying } from "../model/feature.ts";
import { memberOf } from "../model/table.ts";
import { mentionsOf } from "../storage/mentions.ts";
import { resolvePlayerId } from "./context.ts";

/** How the new table knows a person or their seat, adding them if need be. Someone who has erased their data gets no id. */
export function playerAcross(
  { from, members }: Pick<Carrying, "from" | "members">,
  player: PlayerId,
): PlayerId | undefined {
  if (isStandIn(player)) return player;
  const { userId, name = "", locale } = memberOf(from, player) ?? {};
  return userId
    ? resolvePlayerId({ members }, { userId, name, locale }, false) + seatLetter(player)
    : undefined;
}

/** Copies a player's text into a sequel, with the mentions in it, so that erasing finds them there. */
export function textAcross({ context, from }: Carrying, text: string): string {
  context.mentions?.push(...mentionsOf(context.services, from, [text]));
  return text;
}
