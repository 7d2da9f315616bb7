/** Foes and Disasters. */

import { refuseIf } from "../../../engine/guards.ts";
import { isSameName } from "../../../engine/names.ts";
import { guardHost } from "../../../engine/seating.ts";
import { worded } from "../../../engine/words.ts";
import type { ActionOf, FoeSheet } from "../actions.ts";
import { ATTRIBUTES, type Attribute, type Attributes, MOST, type ReadyId } from "../content.ts";
import { PLAIN_REACTION, readyFoe } from "../ideas.ts";
import type { Foe, FoeFace, Id, Kitty, PublicState, Reaction, State } from "../state.ts";
import type { GuardResult, RuleContext } from "../types.ts";
import { heal, sufferOwie } from "./harm.ts";
import { byId, guardPhase, namedFoe, namedKitty, newId, type Person } from "./lookup.ts";

export function allAt(difficulty: number): Attributes {
  return { cute: difficulty, cunning: difficulty, fierce: difficulty };
}

export function guardAddFoe(state: PublicState, player: Person): GuardResult {
  return guardHost(state, player) ?? refuseIf(state.foes.length >= MOST.foes, "too-many-foes");
}

function isNameTaken({ foes }: PublicState, name: string, except?: Foe): boolean {
  return foes.some((foe) => foe !== except && isSameName(foe.name, name));
}

function reactionsFrom(state: State, written: FoeSheet["reactions"]): Reaction[] {
  return (written.length > 0 ? written : [worded(PLAIN_REACTION, state.language)]).map((each) => ({
    id: newId(state),
    ...each,
  }));
}

/** Makes a foe the latest that this scene is about. */
export function putInScene({ scene, foes }: State, { id }: Pick<Foe, "id">): void {
  scene.foes = [...(scene.foes ?? []).filter((each) => each !== id && byId(foes, each)), id];
}

export function addFoe(state: State, sheet: FoeSheet, context: RuleContext): void {
  const { kind, name } = sheet;
  context.forbid(
    guardAddFoe(state, context.actor) ?? refuseIf(isNameTaken(state, name), "foe-name-taken"),
  );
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
  putInScene(state, { id });
  delete state.scene.rolls;
  if (kind === "foe") state.episode.hasFoe = true;
  context.emit({ type: "foe-added", foe: name, kind });
}

/** Adds a ready-made foe. A second of the same kind gets a number. */
export function addReadyFoe(state: State, ready: ReadyId, context: RuleContext): void {
  const sheet = readyFoe(ready, state.language);
  let { name } = sheet;
  for (let copy = 2; isNameTaken(state, name); copy++) name = `${sheet.name} ${copy}`;
  addFoe(state, { ...sheet, name }, context);
}

function gmFoe(state: State, id: Id, context: RuleContext): Foe {
  context.forbid(guardHost(state, context.actor));
  return namedFoe(state, id, context);
}

export function editFoe(state: State, action: ActionOf<"edit-foe">, context: RuleContext): void {
  const foe = gmFoe(state, action.foe, context);
  const { name = foe.name, difficulties = foe.difficulties, owieLimit, reactions } = action;
  context.forbid(refuseIf(isNameTaken(state, name, foe), "foe-name-taken"));
  if (foe.kind === "disaster") {
    context.forbid(refuseIf(owieLimit, "is-disaster"));
    context.forbid(refuseIf(new Set(Object.values(difficulties)).size > 1, "one-difficulty"));
  }
  context.emit({ type: "foe-edited", was: foe.name, foe: name });
  // A changed number is a secret again.
  foe.revealed = foe.revealed.filter((each) => difficulties[each] === foe.difficulties[each]);
  foe.name = name;
  foe.difficulties = { ...difficulties };
  if (owieLimit) foe.owieLimit = owieLimit;
  if (reactions) foe.reactions = reactionsFrom(state, reactions);
  checkDefeat(foe, context);
}

export function removeFoe(state: State, id: Id, context: RuleContext): void {
  const foe = gmFoe(state, id, context);
  state.foes = state.foes.filter((other) => other !== foe);
  context.emit({ type: "foe-removed", foe: foe.name, kind: foe.kind });
}

/** Takes out of play what the story has left. A defeated foe goes untold, as at a scene's end. */
export function leaveBehind(state: State, ids: readonly Id[], context: RuleContext): void {
  context.forbid(guardHost(state, context.actor));
  for (const { id, defeated } of state.foes.filter((foe) => ids.includes(foe.id)))
    if (!defeated) removeFoe(state, id, context);
}

/** The difficulty of a roll against a foe, which the table then knows. */
export function reveal(foe: Foe, attribute: Attribute): number {
  foe.revealed = ATTRIBUTES.filter(
    (each) => foe.kind === "disaster" || each === attribute || foe.revealed.includes(each),
  );
  return foe.difficulties[attribute];
}

/** Defeats a foe that has reached its Owie Limit, or brings back one that is below it again. */
export function checkDefeat(foe: Foe, context: RuleContext): void {
  const defeated = foe.owieLimit !== undefined && foe.owies >= foe.owieLimit;
  if (defeated !== foe.defeated)
    context.emit({ type: defeated ? "defeated" : "foe-returned", foe: foe.name });
  foe.defeated = defeated;
}

export function guardWound(foe: FoeFace): GuardResult {
  return refuseIf(foe.kind === "disaster", "is-disaster") ?? refuseIf(foe.defeated, "foe-defeated");
}

export function wound(foe: Foe, context: RuleContext): void {
  context.forbid(guardWound(foe));
  foe.owies += 1;
  context.emit({ type: "foe-owie", foe: foe.name, owies: foe.owies });
  checkDefeat(foe, context);
}

export function dealFoeOwie(state: State, id: Id, context: RuleContext): void {
  wound(gmFoe(state, id, context), context);
}

export function guardHoldOff(foe: FoeFace): GuardResult {
  return guardWound(foe) ?? refuseIf(foe.heldOff, "foe-held-off");
}

export function release(state: State, id: Id, context: RuleContext): void {
  const foe = gmFoe(state, id, context);
  context.forbid(refuseIf(!foe.heldOff, "foe-not-held"));
  foe.heldOff = false;
  context.emit({ type: "released", foe: foe.name });
}

/**
 * Whether a foe may react. A foe that has just fallen still gets its Reaction to that roll, but
 * can't heal.
 */
export function guardReact(foe: FoeFace, { kind }: Reaction, kitty: Kitty): GuardResult {
  const isPartingShot = kitty.check?.foe === foe.id && kind !== "heals";
  return (
    refuseIf(foe.heldOff, "foe-held-off") ??
    refuseIf(foe.defeated && !isPartingShot, "foe-defeated") ??
    refuseIf(kind === "heals" && foe.owies === 0, "nothing-to-heal")
  );
}

export function react(
  state: State,
  foe: Foe,
  reaction: Reaction,
  kitty: Kitty,
  context: RuleContext,
): void {
  context.forbid(guardReact(foe, reaction, kitty));
  context.emit({ type: "reacted", foe: foe.name, text: reaction.text });
  if (reaction.kind === "hurts") sufferOwie(state, kitty, context);
  if (reaction.kind === "heals") mend(foe, context);
}

function mend(foe: Foe, context: RuleContext): void {
  context.forbid(refuseIf(foe.owies === 0, "nothing-to-heal"));
  foe.owies -= 1;
  context.emit({ type: "foe-healed", foe: foe.name, owies: foe.owies });
}

export function guardFoeHeal(
  state: PublicState,
  foe: FoeFace,
  reactions: readonly Reaction[],
): GuardResult {
  return (
    guardPhase(state, "scene") ??
    refuseIf(!reactions.some(({ kind }) => kind === "heals"), "no-healing-reaction") ??
    refuseIf(foe.defeated, "foe-defeated") ??
    refuseIf(foe.heldOff, "foe-held-off")
  );
}

/** A Healing Reaction outside a check: one Owie off the foe itself, or off a kitty. */
export function healByReaction(
  state: State,
  action: ActionOf<"foe-heal">,
  context: RuleContext,
): void {
  const foe = gmFoe(state, action.foe, context);
  context.forbid(guardFoeHeal(state, foe, foe.reactions));
  const text = foe.reactions.find(({ kind }) => kind === "heals")?.text ?? "";
  context.emit({ type: "reacted", foe: foe.name, text });
  if (action.player) heal(namedKitty(state, action.player, context), 1, 0, context);
  else mend(foe, context);
}
