import { barIf } from "../../../engine/bars.ts";
import type { PlayerId } from "../../../engine/seats.ts";
import type { ActionOf } from "../actions.ts";
import { LIMITS, OUT_TO_END } from "../content.ts";
import type { Shift } from "../events.ts";
import { sheetNamed } from "../sheets/index.ts";
import { OPENING_ORDER } from "../sheets/types.ts";
import type { Cat, State, Table } from "../state.ts";
import type { Bar, Turn } from "../terms.ts";
import { bondAtRandom } from "./bonds.ts";
import { dropMove } from "./desk.ts";
import { markExperience } from "./effects.ts";
import { sealFate } from "./fate.ts";
import { expire, traitsOf } from "./kit.ts";
import { barNonMc, barSceneless, barUnbegun, isAtHand, who } from "./lookup.ts";
import { forgetNextMove } from "./roll.ts";

export function barStartScene(table: Table, player: PlayerId | undefined): Bar {
  return (
    barNonMc(table, player) ??
    barUnbegun(table) ??
    barIf(table.scene && !table.scene.unset, "scene-running") ??
    barIf(
      table.cats.every(({ fate }) => fate),
      "no-cats",
    )
  );
}

export function startScene(
  state: State,
  { title = "", story = "" }: ActionOf<"start-scene">,
  turn: Turn,
): void {
  turn.forbid(barStartScene(state, turn.actor));
  if (state.scene) {
    state.scene = { ...state.scene, title, unset: false };
    turn.tell({ type: "scene-set", number: state.scenes, title, story });
  } else {
    openScene(state, { title, story, unset: false }, turn);
  }
}

export function awaitsFirstScene({ stage, scene, scenes }: Table): boolean {
  return stage === "playing" && !scene && scenes === 0;
}

/** An MC who has begun may well set the first scene in chat and call for a roll, so a move opens it. */
export function openForMove(state: State, turn: Turn): void {
  if (awaitsFirstScene(state)) openScene(state, { title: "", story: "", unset: true }, turn);
}

function openScene(
  state: State,
  { title, story, unset }: { title: string; story: string; unset: boolean },
  turn: Turn,
): void {
  for (const cat of state.cats) bondAtRandom(state, cat, turn);
  state.scenes = Math.min(state.scenes + 1, LIMITS.scenes);
  state.scene = { title, ranOut: 0, unset };
  state.prompt = turn.prompt;
  turn.tell({ type: "scene-opened", number: state.scenes, title, story });
  deal(
    state,
    state.cats.filter(({ fate }) => !fate),
    turn,
  );
}

/** Fills pools, then applies every bonus, gift and theft in that order. */
export function deal(state: State, cats: readonly Cat[], turn: Turn): void {
  for (const cat of cats) {
    cat.pool = sheetNamed(cat.sheet).dice;
    cat.fresh = true;
  }
  const traits = cats.flatMap((cat) => traitsOf(state, cat)).filter(({ muted }) => !muted);
  const shifts: Shift[] = [];
  for (const order of OPENING_ORDER) {
    for (const { part, holder } of traits) {
      const dice = part.opening?.order === order && part.opening.effect({ ...holder, turn });
      if (dice)
        shifts.push({ who: who(holder.cat), trait: part.id, other: holder.other?.name, dice });
    }
  }
  turn.tell({
    type: "dealt",
    pools: cats.map((cat) => ({ who: who(cat), dice: cat.pool })),
    shifts,
  });
}

/** Two cats have run out, or nobody who is here has dice left. */
export function isRipe({ scene, cats }: Table): boolean {
  if (!scene) return false;
  if (scene.spent || scene.ranOut >= OUT_TO_END) return true;
  return cats.every(({ ranOut, fate }) => ranOut || fate);
}

export function noteRunningOut(state: State, turn: Turn): void {
  const { scene } = state;
  if (!scene) return;
  for (const cat of state.cats) {
    if (cat.pool > 0 || cat.ranOut || cat.fate) continue;
    const experience = scene.ranOut === 0 ? 2 : 1;
    cat.ranOut = true;
    scene.ranOut += 1;
    turn.tell({ type: "ran-out", who: who(cat), experience, ripe: scene.ranOut === OUT_TO_END });
    markExperience(cat, experience, turn);
  }
  scene.spent = scene.ranOut > 0 && state.cats.every((cat) => cat.ranOut || !isAtHand(cat, turn));
}

export function barEndScene(table: Table, player: PlayerId | undefined): Bar {
  return barNonMc(table, player) ?? barSceneless(table);
}

export function inMidMove({ cats }: Table): Cat[] {
  return cats.filter(({ roll }) => roll);
}

export function endScene(
  state: State,
  { ending = "fade", cancelling }: ActionOf<"end-scene">,
  turn: Turn,
): void {
  turn.forbid(barEndScene(state, turn.actor));
  const moving = inMidMove(state);
  if (moving.length > 0 && !cancelling)
    turn.refuse({ why: "unassigned", names: moving.map(({ name }) => name) });
  for (const cat of moving) dropMove(cat, turn);
  delete state.scene;
  state.prompt = turn.prompt;
  turn.tell({ type: "scene-ended", number: state.scenes, ending });
  for (const cat of state.cats) {
    Object.assign(cat, { pool: 0, fresh: false, ranOut: false, usedThisScene: [] });
    forgetNextMove(cat);
    expire(cat, "scene");
    sealFate(state, cat, turn);
  }
  if (ending === "onward" && !barStartScene(state, turn.actor)) {
    startScene(state, { type: "start-scene" }, turn);
  }
}

export function barClose(table: Table, player: PlayerId | undefined, moderator = false): Bar {
  return (moderator ? undefined : barNonMc(table, player)) ?? barUnbegun(table);
}

export function close(state: State, { story = "" }: ActionOf<"close">, turn: Turn): void {
  turn.forbid(barClose(state, turn.actor, turn.moderator));
  state.stage = "over";
  turn.tell({ type: "closed", story });
}
