/** Words for what `/undo` takes back and `/adjust` corrects. */
import { type Plain, t, type Words } from "../../../engine/words.ts";
import type { Action } from "../actions.ts";
import { TALLIES, TRACKS } from "../sheets/index.ts";

const ACTION_LABELS: Record<Action["type"], Words> = {
  join: t`took a sheet`,
  revise: t`changed their cat`,
  bond: t`chose a bond`,
  answer: t`answered a question of the Prologue`,
  "correct-answer": t`corrected an answer of the Prologue`,
  begin: t`began the game`,
  "start-scene": t`started a scene`,
  "end-scene": t`ended the scene`,
  close: t`closed the story`,
  aim: t`stated a goal`,
  roll: t`rolled for a move`,
  assign: t`assigned their dice`,
  use: t`used a special move, bond or recovery`,
  learn: t`learned a move`,
  retire: t`said farewell to their cat`,
  endanger: t`ruled on harm's way`,
  edge: t`ruled on advantage`,
  waive: t`waived a condition`,
  mend: t`erased a box`,
  cancel: t`cancelled a move`,
  cast: t`used their preparation`,
  introduce: t`introduced a supporting character`,
  dismiss: t`used their preparation`,
  chart: t`added a place to the map`,
  unchart: t`took a place off the map`,
};

export function actionLabel(type: Action["type"]): Words {
  return ACTION_LABELS[type];
}

const COUNTER_LABELS: ReadonlyMap<string, Words> = new Map([
  ["scenes", t`scenes so far`],
  ["pool", t`dice in the pool`],
  ["hidden", t`hidden dice`],
  ["experience", t`experience`],
  ["unlearned", t`moves to learn`],
  ...[...TRACKS, ...TALLIES].map(({ id, name }) => [id, name] as const),
]);

/** A cat's counters have keys such as `p2.pool`. */
export function counterLabel(key: string): Plain {
  return COUNTER_LABELS.get(key.slice(key.indexOf(".") + 1)) ?? key;
}
