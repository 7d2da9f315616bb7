/** Words for what `/undo` takes back and `/adjust` corrects. */

import { type Plain, t, type Words } from "../../../engine/words.ts";
import type { Action } from "../actions.ts";
import { OWN_SLOTS } from "../sheets/homebrew.ts";
import { TALLIES, TRACKS } from "../sheets/index.ts";

const ACTION_LABELS: Record<Action["type"], Words> = {
  join: t`{who} took a sheet.`,
  revise: t`{who} changed their cat.`,
  bond: t`{who} chose a bond.`,
  answer: t`{who} answered a question of the Prologue.`,
  "answer-by-chance": t`{who} answered a question of the Prologue.`,
  "correct-answer": t`{who} corrected an answer of the Prologue.`,
  begin: t`{who} began the game.`,
  "start-scene": t`{who} started a scene.`,
  "end-scene": t`{who} ended the scene.`,
  close: t`{who} closed the story.`,
  conclude: t`{who} closed the story.`,
  ask: t`{who} asked the MC about a move.`,
  withdraw: t`{who} withdrew a move.`,
  call: t`{who} asked a cat for a move.`,
  rule: t`{who} ruled on a move.`,
  aim: t`{who} stated a goal.`,
  roll: t`{who} rolled for a move.`,
  assign: t`{who} assigned their dice.`,
  use: t`{who} used a special move, bond or recovery.`,
  learn: t`{who} learned a move.`,
  retire: t`{who} said farewell to their cat.`,
  endanger: t`{who} ruled on harm's way.`,
  edge: t`{who} ruled on advantage.`,
  waive: t`{who} waived a condition.`,
  mend: t`{who} erased a box.`,
  cancel: t`{who} cancelled a move.`,
  cast: t`{who} used their preparation.`,
  introduce: t`{who} introduced a supporting character.`,
  dismiss: t`{who} used their preparation.`,
  chart: t`{who} added a place to the map.`,
  unchart: t`{who} took a place off the map.`,
  homebrew: t`{who} changed the homebrew.`,
  grant: t`{who} granted a move.`,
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
  ...OWN_SLOTS.map((id, at) => [id, t`track of slot ${at + 1}`] as const),
]);

/** Words a counter's key. A cat's counters have keys such as `p2.pool`. */
export function counterLabel(key: string): Plain {
  return COUNTER_LABELS.get(key.slice(key.indexOf(".") + 1)) ?? key;
}
