import { t, type Words } from "../../../engine/words.ts";
import type { Action } from "../actions.ts";
import { SCENES } from "../rules/counters.ts";

export const ACTION_LABELS: Record<Action["type"], Words> = {
  join: t`{who} joined.`,
  create: t`{who} joined with a kitten of their own.`,
  describe: t`{who} described their kitten.`,
  house: t`{who} rewrote the house sheet.`,
  "add-to-house": t`{who} added to the house sheet.`,
  begin: t`{who} began the game.`,
  propose: t`{who} proposed a scene.`,
  pass: t`{who} passed.`,
  close: t`{who} closed the proposals.`,
  appoint: t`{who} appointed a Captain.`,
  bid: t`{who} sealed a bid.`,
  "set-scene": t`{who} used their preparation.`,
  suggest: t`{who} used their preparation.`,
  enter: t`{who} entered the scene.`,
  "sit-out": t`{who} stayed out of the scene.`,
  "end-scene": t`{who} ended the scene.`,
  fire: t`{who} set off a laser.`,
  conflict: t`{who} called a conflict.`,
  "take-side": t`{who} joined the conflict.`,
  withdraw: t`{who} withdrew from the conflict.`,
  "turn-away": t`{who} said no to a helper.`,
  "set-class": t`{who} chose a class.`,
  confirm: t`{who} agreed to a class.`,
  cancel: t`{who} called off the conflict.`,
  world: t`{who} chose the world's card.`,
  distract: t`{who} chose a distraction.`,
  "open-verdicts": t`{who} went on from the last lasers.`,
  verdicts: t`{who} gave the verdicts.`,
  judge: t`{who} gave a verdict.`,
  swap: t`{who} swapped a laser card.`,
  "last-call": t`{who} asked to end the story.`,
  vote: t`{who} voted on ending the story.`,
  epilogue: t`{who} told their epilogue.`,
};

export function counterLabel(key: string): Words {
  return key === SCENES ? t`scenes so far` : t`laser cards face up`;
}
