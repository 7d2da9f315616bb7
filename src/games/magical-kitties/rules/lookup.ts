import { barIf } from "../../../engine/bars.ts";
import type { PlayerId } from "../../../engine/seats.ts";
import type { Foe, Id, Kitty, Phase, State, Table } from "../state.ts";
import type { Bar, PlainRefusal, Turn } from "../terms.ts";

/** Whoever acts or looks on. The public view is nobody's. */
export type Person = PlayerId | undefined;

export function players({ kitties }: Table): PlayerId[] {
  return kitties.map(({ player }) => player);
}

export function kittyIf({ kitties }: Table, player: Person): Kitty | undefined {
  return kitties.find((kitty) => kitty.player === player);
}

/** Whether a roll, a call or an Injury of this kitty's waits for anyone. */
export function isWaiting({ call, check, threat }: Kitty): boolean {
  return (call ?? check ?? threat) !== undefined;
}

export function byId<T extends { id: Id }>(items: readonly T[], id: Id | undefined): T | undefined {
  return items.find((item) => item.id === id);
}

export function ownKitty(state: State, turn: Turn): Kitty {
  return kittyIf(state, turn.actor) ?? turn.refuse({ why: unseated(state, turn.actor) });
}

export function namedKitty(state: State, player: PlayerId, turn: Turn): Kitty {
  return kittyIf(state, player) ?? turn.refuse({ why: "no-such-kitty" });
}

export function namedFoe(state: State, id: Id, turn: Turn): Foe {
  return byId(state.foes, id) ?? turn.refuse({ why: "no-such-foe" });
}

export function newId(state: State): Id {
  state.lastId += 1;
  return state.lastId;
}

function unseated({ host }: Table, player: Person): PlainRefusal {
  return player === host ? "gm-has-no-kitty" : "not-seated";
}

/** Bars anyone without a kitty, and otherwise asks `check` about theirs. */
export function barKitty(table: Table, player: Person, check?: (kitty: Kitty) => Bar): Bar {
  const kitty = kittyIf(table, player);
  return kitty ? check?.(kitty) : { why: unseated(table, player) };
}

export function barNonGm({ host }: Table, player: Person): Bar {
  return player === host ? undefined : { why: "not-gm", host };
}

export function barOutside({ phase }: Table, ...phases: Phase[]): Bar {
  return phases.includes(phase) ? undefined : { why: "wrong-phase", now: phase };
}

/** What the GM does to kitties needs a scene, and a kitty in it. */
export function barDirect(table: Table, player: Person): Bar {
  return (
    barNonGm(table, player) ??
    barOutside(table, "scene") ??
    barIf(table.kitties.length === 0, "no-kitties")
  );
}
