import { sense, t, type Words } from "../../../engine/words.ts";
import type { Action } from "../actions.ts";
import { SCENES } from "../rules/counters.ts";

export const ACTION_LABELS: Record<Action["type"], Words> = {
  join: sense("what a player did: joined the game")`joined`,
  create: t`joined with a kitten of their own`,
  describe: t`described their kitten`,
  house: t`rewrote the house sheet`,
  "add-to-house": t`added to the house sheet`,
  begin: t`began the game`,
  propose: t`proposed a scene`,
  pass: sense("what a player did: made no proposal")`passed`,
  close: t`closed the proposals`,
  appoint: t`appointed a Captain`,
  bid: t`sealed a bid`,
  enter: t`entered the scene`,
  "sit-out": t`stayed out of the scene`,
  "end-scene": t`ended the scene`,
  fire: t`set off a laser`,
  conflict: t`called a conflict`,
  "take-side": t`joined the conflict`,
  "set-class": t`chose a class`,
  confirm: t`confirmed the conflict`,
  cancel: t`called off the conflict`,
  world: t`chose the world's card`,
  distract: t`chose a distraction`,
  "open-verdicts": t`went on to the verdicts`,
  verdicts: t`gave the verdicts`,
  judge: t`gave a verdict`,
  swap: t`swapped a laser card`,
  "last-call": t`asked to end the story`,
  vote: t`voted on ending the story`,
  epilogue: t`told their epilogue`,
};

export function counterLabel(key: string): Words {
  return key === SCENES ? t`scenes so far` : t`laser cards face up`;
}
