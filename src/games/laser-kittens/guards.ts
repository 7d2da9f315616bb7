import { guardHost } from "../../engine/seating.ts";
import type { PlayerId } from "../../engine/seats.ts";
import type { GuardResult } from "./refusals.ts";
import { guardAppoint } from "./rules/captain.ts";
import { guardConfirm, guardSetClass } from "./rules/classes.ts";
import { guardCall, guardCancel } from "./rules/conflict.ts";
import { guardCaptainBid, guardClose, guardPass, guardPropose } from "./rules/election.ts";
import { guardEpilogue, guardLastCall, guardVote } from "./rules/ending.ts";
import { guardTakeSide, guardWithdraw } from "./rules/helpers.ts";
import { guardFire } from "./rules/laser.ts";
import { guardPlaying, guardSeated, guardSeatedOrHost } from "./rules/lookup.ts";
import { guardEndNarration, guardEndScene, guardEnter, guardSitOut } from "./rules/scene.ts";
import { guardBegin, guardJoin, guardRunScene } from "./rules/setup.ts";
import { guardConflictBid, guardDistract, guardWorld } from "./rules/showdown.ts";
import { guardJudge, guardSwap } from "./rules/verdicts.ts";
import type { State } from "./state.ts";

type Guard = (state: State, player: PlayerId) => GuardResult;

/** The guards that the rules refuse by. Steps are offered by the same ones, so the two agree. */
const GUARDS = {
  join: guardJoin,
  describe: guardSeated,
  "edit-house": guardHost,
  "run-scene": guardRunScene,
  begin: guardBegin,
  play: (state, player) => guardSeatedOrHost(state, player) ?? guardPlaying(state),
  propose: guardPropose,
  pass: guardPass,
  close: guardClose,
  appoint: guardAppoint,
  bid: (state, player) =>
    (state.phase.name === "election" ? guardCaptainBid : guardConflictBid)(state, player),
  enter: guardEnter,
  "sit-out": guardSitOut,
  "end-scene": guardEndScene,
  laser: guardFire,
  conflict: guardCall,
  "take-side": guardTakeSide,
  withdraw: guardWithdraw,
  "own-class": (state, player) => guardSetClass(state, player, player),
  confirm: guardConfirm,
  cancel: guardCancel,
  world: guardWorld,
  distract: guardDistract,
  "open-verdicts": guardEndNarration,
  judge: guardJudge,
  swap: guardSwap,
  "last-call": guardLastCall,
  agree: (state, player) => guardVote(state, player, true),
  "play-on": (state, player) => guardVote(state, player, false),
  epilogue: guardEpilogue,
} satisfies Record<string, Guard>;

export type GuardKey = keyof typeof GUARDS;

/** Why the viewer may not do each thing now; nothing where they may. */
export type Refusals = Readonly<Partial<Record<GuardKey, GuardResult>>>;

const ENTRIES = Object.entries<Guard>(GUARDS);

/**
 * Asks every guard about one viewer. With no viewer it answers for the channel at large, where all
 * that anyone may do is join.
 */
export function refusalsFor(state: State, viewer: PlayerId | undefined): Refusals {
  const refusals: Record<string, GuardResult> = {};
  for (const [key, guard] of ENTRIES)
    refusals[key] = viewer ? guard(state, viewer) : { why: "not-seated" };
  if (!viewer) refusals.join = guardJoin(state, undefined);
  return refusals;
}
