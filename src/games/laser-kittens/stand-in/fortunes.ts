import type { PlayerId } from "../../../engine/seats.ts";
import type { Fortune } from "../../../engine/stand-ins.ts";
import type { Event, Side } from "../events.ts";
import { shotOf } from "../rules/laser.ts";

interface Befallen {
  readonly player: PlayerId;
  readonly fortune: Fortune;
}

export function fortunesIn(event: Event): Befallen[] {
  switch (event.type) {
    case "scene-opened":
      return [{ player: event.captain.player, fortune: "leads" }];
    case "conflict-revealed":
      return event.sides.flatMap(fortunesOf);
    case "fired": {
      const fortune = shotOf(event.cards).outcome === "win" ? "wins" : "hurt";
      return [{ player: event.who.player, fortune }];
    }
    default:
      return [];
  }
}

/** No event tells of a helper until the reveal. */
function fortunesOf({ lead, plays, result }: Side): Befallen[] {
  if (result === "tie") return [];
  if (result === "lose") return [{ player: lead.player, fortune: "loses" }];
  return plays.map(({ who: { player } }) => ({
    player,
    fortune: player === lead.player ? "wins" : "helps",
  }));
}
