import type { Flow, Option, Step, Tone } from "../../engine/flow.ts";
import { ALWAYS, type PlayerId } from "../../engine/seats.ts";
import { type Markdown, nameOf } from "../../engine/text.ts";
import type { Deed } from "../deeds.ts";
import { hostOnly } from "../match/move.ts";
import { isHost, type Seat, type Visit } from "../visit.ts";
import { GAME_OVER } from "./refusals.ts";

export type Next = Flow<Deed>;

export function tableStep(
  id: string,
  label: string,
  open: () => Next,
  barred?: Markdown,
  tone: Tone = "grey",
): Step<Deed> {
  return { id, prompt: ALWAYS, label, tone, place: "menu", barred, open };
}

export function barOver({ table }: Seat): Markdown | undefined {
  return table.match.state.stage === "over" ? GAME_OVER : undefined;
}

export function barNonHost(seat: Seat): Markdown | undefined {
  return isHost(seat) ? undefined : hostOnly(seat.game, seat.table.match.state.host);
}

/** Seats and the game's end are a moderator's business too. */
export function barNoAuthority({ caller }: Visit, seat: Seat): Markdown | undefined {
  return caller.moderator ? undefined : barNonHost(seat);
}

export function personOption(player: PlayerId): Option {
  return { value: player, label: nameOf(player) };
}
