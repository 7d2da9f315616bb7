/** Scenes and episodes. */

import { barIf } from "../../../engine/bars.ts";
import { isOn } from "../../../engine/house-rules.ts";
import type { ActionOf } from "../actions.ts";
import { ATTRIBUTES, FEATS, type Feat, MOST } from "../content.ts";
import { EPISODE_TEACHES, KEEP_TREATS, treatsEachEpisode } from "../house-rules.ts";
import type { Phase, State, Table } from "../state.ts";
import type { Bar, Turn } from "../terms.ts";
import { gainExperience } from "./check.ts";
import { isHurt, watching } from "./harm.ts";
import { barNonGm, barOutside, type Person } from "./lookup.ts";
import { tieLooseEnds } from "./loose-ends.ts";
import { unstick } from "./outcomes.ts";
import { poolOf, sizeOf } from "./pool.ts";

function enter(state: State, phase: Phase, turn: Turn): void {
  state.phase = phase;
  state.prompt = turn.prompt;
}

export function barStartEpisode(table: Table, player: Person): Bar {
  return (
    barNonGm(table, player) ??
    barOutside(table, "lobby", "rest") ??
    barIf(table.kitties.length === 0, "no-kitties")
  );
}

export function startEpisode(
  state: State,
  { title = "", heal }: ActionOf<"start-episode">,
  turn: Turn,
): void {
  turn.forbid(barStartEpisode(state, turn.actor));
  const number = Math.min(state.episode.number + 1, MOST.episodes);
  const treats = treatsEachEpisode(state);
  const kept = isOn(state, KEEP_TREATS);
  state.stage = "playing";
  state.episode = { number, title, last: false };
  state.scene.number = 0;
  for (const kitty of state.kitties) {
    kitty.treats = Math.min(treats + (kept ? kitty.treats : 0), MOST.treats);
  }
  turn.tell({ type: "episode-opened", number, title, treats, kept });
  enter(state, "opening", turn);
  if (!state.kitties.some(isHurt)) openScene(state, "", turn);
  else if (heal !== undefined) reset(state, heal, turn);
}

export function barReset(table: Table, player: Person): Bar {
  return barNonGm(table, player) ?? barOutside(table, "opening");
}

/** An episode starts with no Owies or Injuries, if the GM approves. */
export function reset(state: State, healed: boolean, turn: Turn): void {
  turn.forbid(barReset(state, turn.actor));
  for (const kitty of healed ? state.kitties : []) {
    kitty.owies = 0;
    kitty.injuries = 0;
  }
  turn.tell({ type: "reset", healed });
  openScene(state, "", turn);
}

function openScene(state: State, title: string, turn: Turn): void {
  const number = state.scene.number + 1;
  state.scene = { number, title, rolled: false };
  enter(state, "scene", turn);
  turn.tell({ type: "scene-opened", episode: state.episode.number, number, title });
}

export function nameEpisode(state: State, title: string, turn: Turn): void {
  turn.forbid(barNonGm(state, turn.actor) ?? barOutside(state, "scene"));
  state.episode.title = title;
  turn.tell({ type: "episode-named", number: state.episode.number, title });
}

export function nameScene(state: State, title: string, turn: Turn): void {
  turn.forbid(barNonGm(state, turn.actor) ?? barOutside(state, "scene"));
  state.scene.title = title;
  turn.tell({ type: "scene-named", number: state.scene.number, title });
}

export function barEndScene(table: Table, player: Person): Bar {
  return barNonGm(table, player) ?? barOutside(table, "scene");
}

/** Each kitty that was injured in this scene heals one Injury. Owies stay. */
function endScene(state: State, turn: Turn): void {
  tieLooseEnds(state, turn);
  const mending = state.kitties.filter(({ freshInjuries }) => freshInjuries > 0);
  turn.tell({
    type: "scene-ended",
    number: state.scene.number,
    healed: mending.map(({ name }) => name),
  });
  for (const kitty of mending) {
    watching(kitty, turn, () => {
      kitty.injuries -= 1;
    });
  }
  for (const kitty of state.kitties) {
    kitty.freshInjuries = 0;
    kitty.freeTreats = 0;
    delete kitty.call;
    unstick(kitty);
    for (const power of kitty.powers) power.used = false;
    // Only a roll spends a penalty, so one that allows no roll would last for ever.
    if (ATTRIBUTES.every((each) => sizeOf(poolOf(kitty, each)) === 0)) kitty.penaltyDice = 0;
  }
  state.foes = state.foes.filter(({ defeated }) => !defeated);
  for (const foe of state.foes) foe.heldOff = false;
}

export function nextScene(state: State, { title = "" }: ActionOf<"next-scene">, turn: Turn): void {
  turn.forbid(barEndScene(state, turn.actor));
  endScene(state, turn);
  openScene(state, title, turn);
}

export function endEpisode(state: State, turn: Turn): void {
  turn.forbid(barEndScene(state, turn.actor));
  wrapUp(state, turn);
}

function wrapUp(state: State, turn: Turn): void {
  endScene(state, turn);
  turn.tell({ type: "episode-ended", number: state.episode.number });
  if (isOn(state, EPISODE_TEACHES) && state.kitties.length > 0) enter(state, "wrap-up", turn);
  else rest(state, turn);
}

export function barExperience(table: Table, player: Person): Bar {
  return barNonGm(table, player) ?? barOutside(table, "wrap-up");
}

export function giveExperience(state: State, chosen: readonly Feat[], turn: Turn): void {
  turn.forbid(barExperience(state, turn.actor));
  const feats = FEATS.filter((feat) => chosen.includes(feat));
  for (const kitty of state.kitties) gainExperience(kitty, feats.length);
  turn.tell({ type: "experience", feats });
  rest(state, turn);
}

function rest(state: State, turn: Turn): void {
  enter(state, state.episode.last ? "over" : "rest", turn);
  if (!state.episode.last) return;
  state.stage = "over";
  turn.tell({ type: "finished" });
}

export function barFinish(table: Table, player: Person, moderator = false): Bar {
  return (
    (moderator ? undefined : barNonGm(table, player)) ??
    barOutside(table, "opening", "scene", "wrap-up", "rest") ??
    barIf(table.episode.last, "already-ending")
  );
}

/** Makes this episode the last. */
export function finish(state: State, turn: Turn): void {
  turn.forbid(barFinish(state, turn.actor, turn.moderator));
  state.episode.last = true;
  if (state.phase === "scene") wrapUp(state, turn);
  else if (state.phase !== "wrap-up") rest(state, turn);
  if (state.phase === "wrap-up") turn.tell({ type: "last-episode" });
}
