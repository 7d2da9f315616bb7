import { barIf } from "../../../engine/bars.ts";
import { isSameName } from "../../../engine/names.ts";
import type { ActionOf } from "../actions.ts";
import { MOST } from "../content.ts";
import type { Kitty, State, Table } from "../state.ts";
import type { Bar, Turn } from "../terms.ts";
import {
  barDirect,
  barKitty,
  barOutside,
  byId,
  namedKitty,
  ownKitty,
  type Person,
} from "./lookup.ts";

export function hasTreat({ treats, freeTreats }: Kitty): boolean {
  return treats + freeTreats > 0;
}

/** A free Treat goes first, since it lasts only for the scene. True if this one was free. */
export function spendTreat(kitty: Kitty, turn: Turn): boolean {
  turn.forbid(barIf(!hasTreat(kitty), "no-treat"));
  const free = kitty.freeTreats > 0;
  kitty[free ? "freeTreats" : "treats"] -= 1;
  return free;
}

export function barTreat(table: Table, player: Person): Bar {
  return barKitty(
    table,
    player,
    (kitty) => barOutside(table, "scene") ?? barIf(!hasTreat(kitty), "no-treat"),
  );
}

export function borrow(state: State, { power: id, feature }: ActionOf<"borrow">, turn: Turn): void {
  turn.forbid(barTreat(state, turn.actor));
  const kitty = ownKitty(state, turn);
  const power = byId(kitty.powers, id) ?? turn.refuse({ why: "no-such-power" });
  turn.forbid(barIf(power.borrowed, "already-borrowed"));
  turn.forbid(
    barIf(
      power.features.some((own) => isSameName(own, feature)),
      "has-feature",
    ),
  );
  power.borrowed = feature;
  const free = spendTreat(kitty, turn);
  turn.tell({ type: "borrowed", kitty: kitty.name, free, power: power.name, feature });
}

export function addToStory(state: State, text: string, turn: Turn): void {
  turn.forbid(barTreat(state, turn.actor));
  const kitty = ownKitty(state, turn);
  turn.tell({ type: "story", kitty: kitty.name, free: spendTreat(kitty, turn), text });
}

export function hasRoomForTreat({ treats }: Kitty): boolean {
  return treats < MOST.treats;
}

/** One Treat for a kitty, or with none named, one each. */
export function award(state: State, { player }: ActionOf<"award">, turn: Turn): void {
  turn.forbid(barDirect(state, turn.actor));
  const lucky = (player ? [namedKitty(state, player, turn)] : state.kitties).filter(
    hasRoomForTreat,
  );
  turn.forbid(barIf(lucky.length === 0, "treats-full"));
  for (const kitty of lucky) kitty.treats += 1;
  turn.tell({ type: "awarded", kitties: lucky.map(({ name }) => name) });
}
