import type { PlayerId } from "../../engine/seats.ts";
import { barAppoint } from "./rules/captain.ts";
import { barCall, barCancel, barConfirm, barSetClass, barTakeSide } from "./rules/conflict.ts";
import { barCaptainBid, barClose, barPass, barPropose } from "./rules/election.ts";
import { barEpilogue, barLastCall, barVote } from "./rules/ending.ts";
import { barFire } from "./rules/laser.ts";
import { barNonHost, barUnseated } from "./rules/lookup.ts";
import { barEndScene, barEnter, barSitOut } from "./rules/scene.ts";
import { barBegin, barJoin } from "./rules/setup.ts";
import { barConflictBid, barDistract, barWorld } from "./rules/showdown.ts";
import { barJudge, barSwap } from "./rules/verdicts.ts";
import type { State } from "./state.ts";
import type { Bar } from "./terms.ts";

type Check = (state: State, player: PlayerId) => Bar;

/** The checks that the rules refuse by. Steps are offered by the same ones, so the two agree. */
const CHECKS = {
  join: barJoin,
  describe: barUnseated,
  "edit-house": barNonHost,
  begin: barBegin,
  propose: barPropose,
  pass: barPass,
  close: barClose,
  appoint: barAppoint,
  bid: (state, player) =>
    (state.phase.name === "election" ? barCaptainBid : barConflictBid)(state, player),
  enter: barEnter,
  "sit-out": barSitOut,
  "end-scene": barEndScene,
  laser: barFire,
  conflict: barCall,
  "take-side": barTakeSide,
  "own-class": (state, player) => barSetClass(state, player, player),
  confirm: barConfirm,
  cancel: barCancel,
  world: barWorld,
  distract: barDistract,
  judge: barJudge,
  swap: barSwap,
  "last-call": barLastCall,
  agree: (state, player) => barVote(state, player, true),
  "play-on": (state, player) => barVote(state, player, false),
  epilogue: barEpilogue,
} satisfies Record<string, Check>;

export type Deed = keyof typeof CHECKS;

/** Why the viewer may not do each thing now; nothing where they may. */
export type Bars = Readonly<Partial<Record<Deed, Bar>>>;

/** Nobody's seat, for the public view. */
const ONLOOKER: PlayerId = "p0";

const ENTRIES = Object.entries<Check>(CHECKS);

export function barsFor(state: State, viewer: PlayerId = ONLOOKER): Bars {
  const bars: Record<string, Bar> = {};
  for (const [deed, check] of ENTRIES) bars[deed] = check(state, viewer);
  return bars;
}
