import type { PlayerId } from "../../engine/seats.ts";
import { guardAppoint } from "./rules/captain.ts";
import {
  guardCall,
  guardCancel,
  guardConfirm,
  guardSetClass,
  guardTakeSide,
} from "./rules/conflict.ts";
import { guardCaptainBid, guardClose, guardPass, guardPropose } from "./rules/election.ts";
import { guardEpilogue, guardLastCall, guardVote } from "./rules/ending.ts";
import { guardFire } from "./rules/laser.ts";
import { guardHost, guardSeated } from "./rules/lookup.ts";
import { guardEndScene, guardEnter, guardSitOut } from "./rules/scene.ts";
import { guardBegin, guardJoin } from "./rules/setup.ts";
import { guardConflictBid, guardDistract, guardWorld } from "./rules/showdown.ts";
import { guardJudge, guardSwap } from "./rules/verdicts.ts";
import type { State } from "./state.ts";
import type { GuardResult } from "./types.ts";

type Check = (state: State, player: PlayerId) => GuardResult;

/** The checks that the rules refuse by. Steps are offered by the same ones, so the two agree. */
const CHECKS = {
  join: guardJoin,
  describe: guardSeated,
  "edit-house": guardHost,
  begin: guardBegin,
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
  "own-class": (state, player) => guardSetClass(state, player, player),
  confirm: guardConfirm,
  cancel: guardCancel,
  world: guardWorld,
  distract: guardDistract,
  judge: guardJudge,
  swap: guardSwap,
  "last-call": guardLastCall,
  agree: (state, player) => guardVote(state, player, true),
  "play-on": (state, player) => guardVote(state, player, false),
  epilogue: guardEpilogue,
} satisfies Record<string, Check>;

export type GuardKey = keyof typeof CHECKS;

/** Why the viewer may not do each thing now; nothing where they may. */
export type Refusals = Readonly<Partial<Record<GuardKey, GuardResult>>>;

/** Nobody's seat, for the public view. */
const ONLOOKER: PlayerId = "p00";

const ENTRIES = Object.entries<Check>(CHECKS);

export function refusalsFor(state: State, viewer: PlayerId = ONLOOKER): Refusals {
  const refusals: Record<string, GuardResult> = {};
  for (const [key, check] of ENTRIES) refusals[key] = check(state, viewer);
  return refusals;
}
