/** Words for what `/undo` takes back and `/adjust` corrects. */
import type { Action } from "../actions.ts";
import { TALLIES, TRACKS } from "../sheets/index.ts";

const ACTION_LABELS: Record<Action["type"], string> = {
  join: "took a sheet",
  revise: "changed their cat",
  bond: "chose a bond",
  answer: "answered a question of the Prologue",
  "correct-answer": "corrected an answer of the Prologue",
  begin: "began the game",
  "start-scene": "started a scene",
  "end-scene": "ended the scene",
  close: "closed the story",
  aim: "stated a goal",
  roll: "rolled for a move",
  assign: "assigned their dice",
  use: "used a special move, bond or recovery",
  learn: "learned a move",
  retire: "said farewell to their cat",
  endanger: "ruled on harm's way",
  edge: "ruled on advantage",
  waive: "waived a condition",
  mend: "erased a box",
  cancel: "cancelled a move",
  cast: "used their preparation",
  introduce: "introduced a supporting character",
  dismiss: "used their preparation",
  chart: "added a place to the map",
  unchart: "took a place off the map",
};

export function actionLabel(type: Action["type"]): string {
  return ACTION_LABELS[type];
}

const COUNTER_LABELS: ReadonlyMap<string, string> = new Map([
  ["scenes", "scenes so far"],
  ["pool", "dice in the pool"],
  ["hidden", "hidden dice"],
  ["experience", "experience"],
  ["unlearned", "moves to learn"],
  ...[...TRACKS, ...TALLIES].map(({ id, name }) => [id, name] as const),
]);

/** A cat's counters have keys such as `p2.pool`. */
export function counterLabel(key: string): string {
  return COUNTER_LABELS.get(key.slice(key.indexOf(".") + 1)) ?? key;
}
