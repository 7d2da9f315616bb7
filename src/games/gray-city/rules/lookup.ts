import { barIf } from "../../../engine/bars.ts";
import type { PlayerId } from "../../../engine/seats.ts";
import type { Who } from "../events.ts";
import type { Cat, Table } from "../state.ts";
import type { Bar, Turn } from "../terms.ts";

export function catIf({ cats }: Table, player: string | undefined): Cat | undefined {
  return cats.find((cat) => cat.player === player);
}

export function actingCat(table: Table, turn: Turn): Cat {
  return catIf(table, turn.actor) ?? turn.refuse(catless(table, turn.actor));
}

export function namedCat(table: Table, player: PlayerId, turn: Turn): Cat {
  return catIf(table, player) ?? turn.refuse({ why: "no-such-cat" });
}

export function catless({ host }: Table, player: PlayerId | undefined): NonNullable<Bar> {
  return { why: player === host ? "mc-has-no-cat" : "no-cat" };
}

export function othersOf({ cats }: Table, cat: Cat): Cat[] {
  return cats.filter(({ player }) => player !== cat.player);
}

/** It is still in the story, and its player is not away. */
export function isAtHand({ fate, player }: Cat, { away }: Turn): boolean {
  return !fate && !away.includes(player);
}

export function players({ cats, bereaved }: Table): PlayerId[] {
  return [...cats.map(({ player }) => player), ...bereaved];
}

export function who({ player, name, sheet }: Cat): Who {
  return { player, name, sheet };
}

export function barNonMc({ host }: Table, player: PlayerId | undefined): Bar {
  return player === host ? undefined : { why: "not-mc", mc: host };
}

export function barUnbegun({ stage }: Table): Bar {
  return barIf(stage === "lobby", "not-begun");
}

export function barSceneless(table: Table): Bar {
  return barUnbegun(table) ?? barIf(!table.scene, "no-scene");
}
