/** Kitties that come to the table, leave it and come back. */

import { refuseIf } from "../../../engine/guards.ts";
import {
  guardFreeSeat,
  guardHost,
  guardName,
  keepCharacter,
  MOST_KEPT,
  returnable,
  takeKept,
} from "../../../engine/seating.ts";
import { ownerOf, type PlayerId } from "../../../engine/seats.ts";
import { type Words, worded } from "../../../engine/words.ts";
import type { ActionOf, Sheet } from "../actions.ts";
import { type Attributes, MOST, SEATS } from "../content.ts";
import { startingSpread, treatsEachEpisode } from "../house-rules.ts";
import { FLAWS, HUMANS, IDEAS, isIdea, LOOKS, NAMES, POWERS, TALENTS } from "../ideas.ts";
import type { Kitty, PublicState, State } from "../state.ts";
import type { GuardResult, RuleContext } from "../types.ts";
import { enterEpisode, savedTreats } from "./episodes.ts";
import {
  guardKitty,
  keptKitties,
  kittyIf,
  namedKitty,
  newId,
  type Person,
  players,
} from "./lookup.ts";
import { settle } from "./settle.ts";

export function guardJoin(state: PublicState, player: Person): GuardResult {
  return guardFreeSeat(SEATS, state, players(state), player);
}

/**
 * Allows a change of kitty only in the lobby or between episodes. In mid-episode a new kitty would
 * wipe away hurts and refill Treats.
 */
export function guardSwap(state: PublicState, player: Person): GuardResult {
  return (
    guardKitty(state, player) ??
    refuseIf(state.phase !== "lobby" && state.phase !== "rest", "no-swap-now")
  );
}

/**
 * Refuses a new kitty to a player who has as many as can be kept. A kitty in play counts, since it
 * is kept when it leaves.
 */
export function guardRoomToKeep(state: PublicState, player: Person, kept: number): GuardResult {
  return refuseIf(kept + (kittyIf(state, player) ? 1 : 0) >= MOST_KEPT, "too-many-characters");
}

function requireRoom(state: State, swap: boolean | undefined, context: RuleContext): void {
  const { actor } = context;
  context.forbid((swap ? guardSwap : guardJoin)(state, actor));
  context.forbid(guardRoomToKeep(state, actor, returnable(state, actor).length));
}

/** Every different way to share out a new kitty's three numbers. */
export function spreads(state: PublicState): Attributes[] {
  const scores = startingSpread(state);
  const ways = new Map<string, Attributes>();
  for (const [at, cute] of scores.entries()) {
    const rest = scores.toSpliced(at, 1);
    for (const [cunning = cute, fierce = cute] of [rest, rest.toReversed()]) {
      ways.set(spreadKey({ cute, cunning, fierce }), { cute, cunning, fierce });
    }
  }
  return [...ways.values()];
}

export function spreadKey({ cute, cunning, fierce }: Attributes): string {
  return `${cute}-${cunning}-${fierce}`;
}

/**
 * Whether a kitty has this idea of ours. It reads no translation, since rewording one must not
 * change what a replay draws.
 */
function hasIdea({ look, human, flaw, talents, powers, ideas }: Kitty, idea: Words): boolean {
  const traits = [look, human, flaw, ...[...talents, ...powers].map(({ name }) => name)];
  return ideas?.includes(IDEAS.indexOf(idea)) || traits.some((each) => isIdea(each, idea, []));
}

export function join(state: State, wanted: ActionOf<"join">, context: RuleContext): void {
  requireRoom(state, wanted.swap, context);
  const { pick } = context.chance;
  const allowed = spreads(state);
  const name = wanted.name ?? pick(NAMES.filter((each) => !guardName(state.kitties, each)));
  const attributes = wanted.attributes ?? pick(allowed);
  context.forbid(refuseIf(!allowed.map(spreadKey).includes(spreadKey(attributes)), "bad-spread"));
  const others = state.kitties.filter(({ player }) => player !== context.actor);
  const dealt: number[] = [];
  /** An idea that no other kitty has, while there is one. */
  const fresh = (ideas: readonly Words[]): Words => {
    const free = ideas.filter((idea) => !others.some((kitty) => hasIdea(kitty, idea)));
    const idea = pick(free.length > 0 ? free : ideas);
    dealt.push(IDEAS.indexOf(idea));
    return idea;
  };
  const power = wanted.power ?? fresh(POWERS.map((each) => each.name));
  const heals =
    typeof power === "string" ? wanted.heals : POWERS.find((each) => each.name === power)?.heals;
  // Those who fill in the form describe their kitty themselves, next.
  const isRandom = !wanted.attributes;
  const sheet = {
    name,
    attributes,
    look: isRandom ? fresh(LOOKS) : "",
    human: isRandom ? fresh(HUMANS) : "",
    talents: [wanted.talent ?? fresh(TALENTS)],
    flaw: wanted.flaw ?? fresh(FLAWS),
    powers: [{ name: power, heals: heals ?? false, features: [] }],
    experience: 0,
  };
  const kitty = seat(state, worded(sheet, state.language), false, context);
  if (state.language && dealt.length > 0) kitty.ideas = dealt;
  const [seated] = kitty.powers;
  if (seated && heals === undefined) seated.unasked = true;
}

export function bring(
  state: State,
  { sheet, swap, isReadyMade }: ActionOf<"bring">,
  context: RuleContext,
): void {
  requireRoom(state, swap, context);
  const kitty = seat(state, sheet, !isReadyMade, context);
  // Any sheet can be written in another table's lobby, so this GM has a say in it.
  if (!isReadyMade && ownerOf(kitty.player) !== state.host) kitty.review = context.prompt;
}

/** Lets a kitty that was brought over stay, or sends it home and frees its seat. */
export function review(
  state: State,
  { player, stays }: ActionOf<"review">,
  context: RuleContext,
): void {
  context.forbid(guardHost(state, context.actor));
  const kitty = namedKitty(state, player, context);
  context.forbid(refuseIf(kitty.review === undefined, "no-review"));
  delete kitty.review;
  if (stays) {
    context.emit({ type: "welcomed", kitty: kitty.name });
    return;
  }
  keepCharacter(state, kitty, context.prompt, { retired: true });
  unseat(state, player);
  context.emit({ type: "turned-away", player, kitty: kitty.name });
}

export function sheetOf(kitty: Kitty): Sheet {
  const { name, look, human, attributes, flaw, owieLimit, experience } = kitty;
  const talents = kitty.talents.map((talent) => talent.name);
  const powers = kitty.powers.map(({ name, heals, features }) => ({ name, heals, features }));
  return { name, look, human, attributes, talents, flaw, powers, owieLimit, experience };
}

function seat(state: State, sheet: Sheet, brought: boolean, context: RuleContext): Kitty {
  const player = context.actor;
  context.forbid(guardName(state.kitties, sheet.name, player));
  stepOut(state, context);
  const kitty: Kitty = {
    player,
    ...sheet,
    talents: sheet.talents.map((name) => ({ id: newId(state), name })),
    powers: sheet.powers.map((power) => ({ id: newId(state), ...power, used: false })),
    treats: isUnderWay(state) ? treatsEachEpisode(state) : 0,
    freeTreats: 0,
    owies: 0,
    injuries: 0,
    freshInjuries: 0,
    bonusDice: 0,
    penaltyDice: 0,
    unableToAct: false,
    ...(state.phase === "wrap-up" && { satOut: true }),
  };
  state.kitties.push(kitty);
  context.emit({
    type: "joined",
    player,
    kitty: sheet.name,
    brought,
    late: state.stage !== "lobby",
  });
  if (isUnderWay(state)) takeOverTreats(state, kitty, 0, context);
  return kitty;
}

function isUnderWay({ phase }: PublicState): boolean {
  return phase === "opening" || phase === "scene";
}

/**
 * Gives a kitty, in place of fresh Treats, those of its person's kitty that stepped out of this
 * episode.
 */
function takeOverTreats(state: State, kitty: Kitty, saved: number, context: RuleContext): void {
  const earlier = keptKitties(state).findLast(
    ({ player, satOut, replaced }) =>
      ownerOf(player) === ownerOf(kitty.player) && !satOut && !replaced,
  );
  if (!earlier) return;
  const { name: from, treats } = earlier;
  kitty.treats = Math.min(treats + saved, MOST.treats);
  Object.assign(earlier, { treats: 0, replaced: true });
  context.emit({ type: "treats-passed", kitty: kitty.name, from, treats });
}

/** Keeps the actor's kitty, if they have one, to make way for another. */
function stepOut(state: State, context: RuleContext): void {
  const kitty = kittyIf(state, context.actor);
  if (!kitty) return;
  keepCharacter(state, kitty, context.prompt);
  unseat(state, kitty.player);
  context.emit({ type: "stepped-out", kitty: kitty.name });
}

/** Takes a kitty out of play. Whatever waited on a kitty is kept with it, and so goes with it. */
export function unseat(state: State, player: PlayerId): void {
  state.kitties = state.kitties.filter((kitty) => kitty.player !== player);
}

/**
 * Seats a kept kitty again as it left, so that leaving gains nothing. Within the scene, its roll or
 * Injury is asked about afresh; a call is not. One that missed the episode's start gets its Treats
 * now.
 */
export function restore(state: State, kitty: Kitty, context: RuleContext): void {
  delete kitty.call;
  delete kitty.rerollable;
  for (const question of [kitty.check, kitty.threat])
    if (question) question.prompt = context.prompt;
  if ((kitty.satOut || kitty.replaced) && isUnderWay(state)) {
    const saved = savedTreats(state, kitty);
    enterEpisode(state, kitty);
    takeOverTreats(state, kitty, saved, context);
  }
  state.kitties.push(kitty);
  settle(state, context);
}

export function swapBack(state: State, action: ActionOf<"swap-back">, context: RuleContext): void {
  const { actor: player } = context;
  context.forbid(guardSwap(state, player));
  const kept =
    returnable(state, player).find(({ id }) => id === action.kept) ??
    context.refuse({ why: "no-kept-kitty" });
  const name = action.name ?? kept.character.name;
  context.forbid(guardName(state.kitties, name, player));
  const kitty = { ...takeKept(state, kept), name };
  stepOut(state, context);
  context.emit({ type: "swapped-back", player, kitty: name });
  restore(state, kitty, context);
}
