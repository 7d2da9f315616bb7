import { isOn } from "../../engine/house-rules.ts";
import type { PlanView } from "../../engine/plan.ts";
import { planView } from "../../engine/plan.ts";
import type { BaseView, PlayerId, Prompt } from "../../engine/seats.ts";
import type { Card } from "./cards.ts";
import {
  type Class,
  type Grade,
  gradeIn,
  OWNERS_LOOK,
  type ReadyId,
  type Sheet,
} from "./content.ts";
import { type Refusals, refusalsFor } from "./guards.ts";
import { guardSetClass } from "./rules/classes.ts";
import { bidderOf } from "./rules/conflict.ts";
import { candidates, proposalOf, undecided } from "./rules/election.ts";
import { guardTurnAway } from "./rules/helpers.ts";
import { houseOf } from "./rules/house.ts";
import { guardSetOff, isForced } from "./rules/laser.ts";
import { conflictIf, isShortHanded, kittenIf, kittenOf, phaseIf, players } from "./rules/lookup.ts";
import { hesitating, sceneOf } from "./rules/scene.ts";
import { freeKittens } from "./rules/setup.ts";
import type { Bid, Bidder, Conflict, Kitten, State, Verdict } from "./state.ts";

export interface SlotView {
  readonly up: boolean;
  /** The card in the slot. It is left out if face down, unless a house rule lets its owner look. */
  readonly card: Card | undefined;
}

export interface KittenView extends Sheet {
  readonly player: PlayerId;
  readonly description: string;
  readonly laser: readonly SlotView[];
  readonly forced: boolean;
  /** The prompt of a gift that is yet to be swapped in. */
  readonly swap: Prompt | undefined;
}

export interface ElectionView {
  readonly name: "election";
  readonly prompt: Prompt;
  readonly proposals: readonly { player: PlayerId; premise: string; sealed: boolean }[];
  readonly passed: readonly PlayerId[];
  readonly undecided: readonly PlayerId[];
  readonly resting: readonly PlayerId[];
  /** The prompt that a hand's card buttons are tied to. */
  readonly hands: Prompt;
  readonly playsOn: boolean;
}

export interface BidderView {
  readonly player: PlayerId;
  readonly side: Bidder["side"];
  readonly subject: Class | undefined;
  readonly grade: Grade;
  readonly confirmed: boolean;
  readonly sealed: boolean;
  /** What the viewer may do about this bidder. */
  readonly maySetClass: boolean;
  readonly mayTurnAway: boolean;
}

export interface ConflictView {
  readonly prompt: Prompt;
  readonly goal: string;
  /** The prompt of the latest claim of an A. */
  readonly claim: Prompt;
  readonly bidders: readonly BidderView[];
  readonly world: "undrawn" | "drawn" | "sealed" | undefined;
}

export interface SceneView {
  readonly name: "scene";
  readonly prompt: Prompt;
  readonly captain: PlayerId;
  readonly premise: string;
  readonly present: readonly PlayerId[];
  readonly hesitating: readonly PlayerId[];
  readonly fired: readonly PlayerId[];
  readonly distractions: readonly { player: PlayerId; prompt: Prompt }[];
  readonly conflict: ConflictView | undefined;
  /** How many conflicts have been revealed, of those in which a person had a part. */
  readonly conflicts: number;
  readonly standInTried: boolean;
  /** The lasers that the viewer, as Captain, may set off. */
  readonly volatile: readonly PlayerId[];
}

export interface VerdictsView {
  readonly name: "verdicts";
  readonly prompt: Prompt;
  readonly captain: PlayerId;
  readonly unjudged: readonly PlayerId[];
  readonly judged: readonly { player: PlayerId; verdict: Verdict }[];
}

/** What only the viewer may see. */
export interface Secrets {
  readonly hand: readonly Card[];
  readonly gift: Card | undefined;
  /** The cards that the viewer may bid now, and the one sealed so far. */
  readonly bidding: (NonNullable<Bidder["dealt"]> & { sealed: Bid | undefined }) | undefined;
  readonly world: Conflict["world"];
  /** The Captain's cards to give. */
  readonly drawn: readonly Card[];
}

export interface View extends BaseView {
  readonly house: State["house"];
  readonly scenes: number;
  readonly premises: readonly string[];
  readonly kittens: readonly KittenView[];
  readonly free: readonly ReadyId[];
  readonly shortHanded: boolean;
  readonly lastCall: State["lastCall"];
  readonly phase:
    | Extract<State["phase"], { name: "lobby" | "narration" | "epilogue" }>
    | ElectionView
    | SceneView
    | VerdictsView;
  readonly secrets: Secrets | undefined;
  readonly refusals: Refusals;
  readonly plan: PlanView | undefined;
}

export function view(state: State, viewer: PlayerId | undefined): View {
  const own = kittenIf(state, viewer);
  const mayLook = isOn(state, OWNERS_LOOK);
  return {
    viewer,
    language: state.language,
    host: state.host,
    stage: state.stage,
    house: houseOf(state),
    scenes: state.scenes,
    premises: state.premises ?? [],
    kittens: state.kittens.map((kitten) => kittenView(kitten, mayLook && kitten === own)),
    free: freeKittens(state),
    shortHanded: isShortHanded(state),
    lastCall: state.lastCall,
    phase: phaseView(state, viewer),
    secrets: own && secretsOf(state, own),
    refusals: refusalsFor(state, viewer),
    plan: planView(state, viewer, sceneOf(state)),
  };
}

function kittenView(kitten: Kitten, seesAll: boolean): KittenView {
  const { player, name, description, cry, power, aClasses, cClass } = kitten;
  const laser = kitten.laser.map(({ card, up }) => ({
    up,
    card: up || seesAll ? card : undefined,
  }));
  const sheet = { name, cry, power, aClasses, cClass };
  return {
    player,
    ...sheet,
    description,
    laser,
    forced: isForced(kitten),
    swap: kitten.gift?.prompt,
  };
}

function phaseView(state: State, viewer: PlayerId | undefined): View["phase"] {
  const { phase } = state;
  switch (phase.name) {
    case "election":
      return {
        name: phase.name,
        prompt: phase.prompt,
        proposals: phase.proposals.map(({ player, premise, bid }) => ({
          player,
          premise,
          sealed: bid !== undefined,
        })),
        passed: phase.passed,
        hands: phase.hands ?? phase.prompt,
        playsOn: phase.playsOn ?? false,
        undecided: undecided(state, phase),
        resting: players(state).filter((player) => !candidates(state, phase).includes(player)),
      };
    case "scene": {
      const { name, prompt, captain, premise, present, fired, distractions } = phase;
      return {
        name,
        prompt,
        captain,
        premise,
        present,
        fired,
        distractions,
        hesitating: hesitating(state, phase),
        conflict: phase.conflict && conflictView(state, phase.conflict, viewer),
        conflicts: phase.conflicts ?? 0,
        standInTried: phase.standInTried ?? false,
        volatile: present.filter(
          (owner) => viewer && owner !== viewer && !guardSetOff(state, viewer, owner),
        ),
      };
    }
    case "verdicts": {
      const { name, prompt, captain, unjudged } = phase;
      const judged = phase.judged.map(({ player, verdict }) => ({ player, verdict }));
      return { name, prompt, captain, unjudged, judged };
    }
    default:
      return phase;
  }
}

function conflictView(
  state: State,
  conflict: Conflict,
  viewer: PlayerId | undefined,
): ConflictView {
  const { prompt, goal, claim = prompt, world } = conflict;
  const worldStatus = world?.bid ? "sealed" : world ? "drawn" : "undrawn";
  return {
    prompt,
    goal,
    claim,
    bidders: conflict.bidders.map(({ player, side, subject, dealt, bid }) => ({
      player,
      side,
      subject,
      grade: gradeIn(kittenOf(state, player), subject),
      confirmed: dealt !== undefined,
      sealed: bid !== undefined,
      maySetClass: viewer !== undefined && !guardSetClass(state, viewer, player),
      mayTurnAway: viewer !== undefined && !guardTurnAway(state, viewer, player),
    })),
    world: conflict.againstWorld ? worldStatus : undefined,
  };
}

function secretsOf(state: State, { player, hand, gift }: Kitten): Secrets {
  const world = conflictIf(state)?.world;
  const verdicts = phaseIf(state, "verdicts");
  return {
    hand,
    gift: gift?.card,
    bidding: biddingOf(state, player, hand),
    world: world?.seenBy === player ? world : undefined,
    drawn: verdicts?.captain === player ? verdicts.drawn : [],
  };
}

function biddingOf(state: State, player: PlayerId, hand: Card[]): Secrets["bidding"] {
  const election = phaseIf(state, "election");
  const proposal = proposalOf(state, player);
  if (election && proposal) {
    const sealed = proposal.bid && { card: proposal.bid, extra: false };
    return { prompt: proposal.prompt ?? election.prompt, playable: hand, extras: [], sealed };
  }
  const bidder = bidderOf(state, player);
  return bidder?.dealt && { ...bidder.dealt, sealed: bidder.bid };
}
