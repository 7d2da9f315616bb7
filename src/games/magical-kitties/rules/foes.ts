/** Foes and Disasters. */

import { barIf } from "../../../engine/bars.ts";
import { isSameName } from "../../../engine/names.ts";
import type { ActionOf, FoeSheet } from "../actions.ts";
import { ATTRIBUTES, type Attribute, type Attributes, MOST } from "../content.ts";
import { PLAIN_REACTION, READY_FOES, type ReadyId } from "../ideas.ts";
import type { Foe, FoeFace, Id, Kitty, Reaction, State, Table } from "../state.ts";
import type { Bar, Turn } from "../terms.ts";
import { heal, sufferOwie } from "./harm.ts";
import { barNonGm, barOutside, namedFoe, namedKitty, newId, type Person } from "./lookup.ts";

export function allAt(difficulty: number): Attributes {
  return { cute: difficulty, cunning: difficulty, fierce: difficulty };
}

export function barAddFoe(table: Table, player: Person): Bar {
  return barNonGm(table, player) ?? barIf(table.foes.length >= MOST.foes, "too-many-foes");
}

function isNameTaken({ foes }: Table, name: string, except?: Foe): boolean {
  return foes.some((foe) => foe !== except && isSameName(foe.name, name));
}

function reactionsFrom(state: State, written: FoeSheet["reactions"]): Reaction[] {
  return (written.length > 0 ? written : [PLAIN_REACTION]).map((each) => ({
    id: newId(state),
    ...each,
  }));
}

export function addFoe(state: State, sheet: FoeSheet, turn: Turn): void {
  const { kind, name } = sheet;
  turn.forbid(barAddFoe(state, turn.actor) ?? barIf(isNameTaken(state, name), "foe-name-taken"));
  const numbers =
    sheet.kind === "foe"
      ? { difficulties: { ...sheet.difficulties }, owieLimit: sheet.owieLimit }
      : { difficulties: allAt(sheet.difficulty) };
  const fresh = { revealed: [], owies: 0, defeated: false, heldOff: false };
  const id = newId(state);
  state.foes.push({
    id,
    kind,
    name,
    ...numbers,
    ...fresh,
    reactions: reactionsFrom(state, sheet.reactions),
  });
  turn.tell({ type: "foe-added", foe: name, kind });
}

/** A second of the same kind gets a number. */
export function addReadyFoe(state: State, ready: ReadyId, turn: Turn): void {
  const sheet = READY_FOES[ready];
  let { name } = sheet;
  for (let copy = 2; isNameTaken(state, name); copy++) name = `${sheet.name} ${copy}`;
  addFoe(state, { ...sheet, name }, turn);
}

function gmFoe(state: State, id: Id, turn: Turn): Foe {
  turn.forbid(barNonGm(state, turn.actor));
  return namedFoe(state, id, turn);
}

export function editFoe(state: State, action: ActionOf<"edit-foe">, turn: Turn): void {
  const foe = gmFoe(state, action.foe, turn);
  const { name = foe.name, difficulties = foe.difficulties, owieLimit, reactions } = action;
  turn.forbid(barIf(isNameTaken(state, name, foe), "foe-name-taken"));
  if (foe.kind === "disaster") {
    turn.forbid(barIf(owieLimit, "is-disaster"));
    turn.forbid(barIf(new Set(Object.values(difficulties)).size > 1, "one-difficulty"));
  }
  turn.tell({ type: "foe-edited", was: foe.name, foe: name });
  // A changed number is a secret again.
  foe.revealed = foe.revealed.filter((each) => difficulties[each] === foe.difficulties[each]);
  foe.name = name;
  foe.difficulties = { ...difficulties };
  if (owieLimit) foe.owieLimit = owieLimit;
  if (reactions) foe.reactions = reactionsFrom(state, reactions);
  reckon(foe, turn);
}

export function removeFoe(state: State, id: Id, turn: Turn): void {
  const foe = gmFoe(state, id, turn);
  state.foes = state.foes.filter((other) => other !== foe);
  turn.tell({ type: "foe-removed", foe: foe.name, kind: foe.kind });
}

/** The difficulty of a roll against a foe, which the table then knows. */
export function reveal(foe: Foe, attribute: Attribute): number {
  foe.revealed = ATTRIBUTES.filter(
    (each) => foe.kind === "disaster" || each === attribute || foe.revealed.includes(each),
  );
  return foe.difficulties[attribute];
}

/** A foe falls on reaching its Owie Limit. */
export function reckon(foe: Foe, turn: Turn): void {
  const defeated = foe.owieLimit !== undefined && foe.owies >= foe.owieLimit;
  if (defeated !== foe.defeated)
    turn.tell({ type: defeated ? "defeated" : "foe-returned", foe: foe.name });
  foe.defeated = defeated;
}

export function barWound(foe: FoeFace): Bar {
  return barIf(foe.kind === "disaster", "is-disaster") ?? barIf(foe.defeated, "foe-defeated");
}

export function wound(foe: Foe, turn: Turn): void {
  turn.forbid(barWound(foe));
  foe.owies += 1;
  turn.tell({ type: "foe-owie", foe: foe.name, owies: foe.owies });
  reckon(foe, turn);
}

export function dealFoeOwie(state: State, id: Id, turn: Turn): void {
  wound(gmFoe(state, id, turn), turn);
}

export function barHoldOff(foe: FoeFace): Bar {
  return barWound(foe) ?? barIf(foe.heldOff, "foe-held-off");
}

export function release(state: State, id: Id, turn: Turn): void {
  const foe = gmFoe(state, id, turn);
  turn.forbid(barIf(!foe.heldOff, "foe-not-held"));
  foe.heldOff = false;
  turn.tell({ type: "released", foe: foe.name });
}

/** A foe that has just fallen still gets its Reaction to that roll, but can't heal. */
export function barReact(foe: FoeFace, { kind }: Reaction, kitty: Kitty): Bar {
  const isPartingShot = kitty.check?.foe === foe.id && kind !== "heals";
  return (
    barIf(foe.heldOff, "foe-held-off") ??
    barIf(foe.defeated && !isPartingShot, "foe-defeated") ??
    barIf(kind === "heals" && foe.owies === 0, "nothing-to-heal")
  );
}

export function react(state: State, foe: Foe, reaction: Reaction, kitty: Kitty, turn: Turn): void {
  turn.forbid(barReact(foe, reaction, kitty));
  turn.tell({ type: "reacted", foe: foe.name, text: reaction.text });
  if (reaction.kind === "hurts") sufferOwie(state, kitty, turn);
  if (reaction.kind === "heals") mend(foe, turn);
}

function mend(foe: Foe, turn: Turn): void {
  turn.forbid(barIf(foe.owies === 0, "nothing-to-heal"));
  foe.owies -= 1;
  turn.tell({ type: "foe-healed", foe: foe.name, owies: foe.owies });
}

export function barFoeHeal(table: Table, foe: FoeFace, reactions: readonly Reaction[]): Bar {
  return (
    barOutside(table, "scene") ??
    barIf(!reactions.some(({ kind }) => kind === "heals"), "no-healing-reaction") ??
    barIf(foe.defeated, "foe-defeated") ??
    barIf(foe.heldOff, "foe-held-off")
  );
}

/** A Healing Reaction outside a check: one Owie off the foe itself, or off a kitty. */
export function healByReaction(state: State, action: ActionOf<"foe-heal">, turn: Turn): void {
  const foe = gmFoe(state, action.foe, turn);
  turn.forbid(barFoeHeal(state, foe, foe.reactions));
  const text = foe.reactions.find(({ kind }) => kind === "heals")?.text ?? "";
  turn.tell({ type: "reacted", foe: foe.name, text });
  if (action.player) heal(namedKitty(state, action.player, turn), 1, 0, turn);
  else mend(foe, turn);
}
