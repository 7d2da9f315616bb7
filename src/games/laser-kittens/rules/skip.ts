import type { PlayerId } from "../../../engine/seats.ts";
import type { Action } from "../actions.ts";
import { LASER_SIZE } from "../content.ts";
import type { Election, Scene, State } from "../state.ts";
import { act } from "./act.ts";
import { replaceCaptain, successor } from "./captain.ts";
import { guardConfirm } from "./classes.ts";
import { bidderOf } from "./conflict.ts";
import type { RuleContext } from "./context.ts";
import { proposalOf, undecided } from "./election.ts";
import { guardEpilogue, guardVote } from "./ending.ts";
import { houseOf } from "./house.ts";
import { captainIf, isShortHanded, kittenIf, kittenOf } from "./lookup.ts";
import { guardEndNarration, hesitating } from "./scene.ts";
import { settle } from "./settle.ts";
import { guardDistract, guardWorld } from "./showdown.ts";
import { guardSwap } from "./verdicts.ts";

/** Goes on without a player: a pass where there is one, and otherwise a random legal card. */
export function skip(state: State, player: PlayerId, context: RuleContext): boolean {
  if (!kittenIf(state, player)) return false;
  const { phase } = state;
  const isRunning = !state.lastCall && !isShortHanded(state);
  const post = isRunning && "captain" in phase && phase.captain === player ? phase : undefined;
  const nextCaptain = post && successor(state, player, context);
  const canHandOn = nextCaptain !== undefined && !context.away.includes(nextCaptain);

  // A Captain who is away hands on the post, rather than leave every choice to chance.
  const action =
    canHandOn && context.away.includes(player) ? undefined : withoutThem(state, player, context);
  if (action) {
    act(state, action, context);
    return true;
  }
  if (!post) return false;
  if (canHandOn && (post.name === "scene" || context.away.includes(player))) {
    replaceCaptain(state, post, nextCaptain, context);
  } else if (post.name === "verdicts") {
    post.unjudged = [];
  } else {
    return false;
  }
  settle(state, context);
  return true;
}

function withoutThem(state: State, player: PlayerId, context: RuleContext): Action | undefined {
  const { phase } = state;
  if (!guardVote(state, player, true)) return { type: "vote", agree: true };
  if (state.lastCall || isShortHanded(state)) return undefined;
  if (!guardEpilogue(state, player)) return { type: "epilogue", story: "" };
  if (!guardSwap(state, player)) return { type: "swap", slot: context.chance.below(LASER_SIZE) };
  if (!guardEndNarration(state, player) && player === captainIf(state))
    return { type: "open-verdicts" };
  if (phase.name === "election") return inElection(state, phase, player, context);
  return phase.name === "scene" ? inScene(state, phase, player, context) : undefined;
}

function inElection(
  state: State,
  election: Election,
  player: PlayerId,
  context: RuleContext,
): Action | undefined {
  if (undecided(state, election).includes(player)) return { type: "pass" };
  const proposal = proposalOf(state, player);
  if (!proposal || proposal.bid) return undefined;
  return { type: "bid", card: context.chance.pick(kittenOf(state, player).hand) };
}

function inScene(
  state: State,
  scene: Scene,
  player: PlayerId,
  context: RuleContext,
): Action | undefined {
  const { chance } = context;
  const bidder = bidderOf(state, player);
  const world = scene.conflict?.world;
  if (!guardConfirm(state, player)) return { type: "confirm" };
  if (bidder?.dealt && !bidder.bid) {
    const { playable, extras } = bidder.dealt;
    const bids = [...playable, ...extras].map((card, at) => ({
      card,
      extra: at >= playable.length,
    }));
    return { type: "bid", ...chance.pick(bids) };
  }
  if (world && !world.bid && !guardWorld(state, player)) {
    return { type: "world", card: chance.pick(world.cards) };
  }
  if (!guardDistract(state, player)) {
    const { situations, npcs } = houseOf(state);
    return { type: "distract", distraction: chance.pick([...situations, ...npcs]) };
  }
  return hesitating(state, scene).includes(player) ? { type: "sit-out" } : undefined;
}
