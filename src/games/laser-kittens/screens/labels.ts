import type { Action } from "../actions.ts";
import { SCENES } from "../rules/counters.ts";

export const ACTION_LABELS: Record<Action["type"], string> = {
  join: "joined",
  create: "joined with a kitten of their own",
  describe: "described their kitten",
  house: "rewrote the house sheet",
  "add-to-house": "added to the house sheet",
  begin: "began the game",
  propose: "proposed a scene",
  pass: "passed",
  close: "closed the proposals",
  appoint: "appointed a Captain",
  bid: "sealed a bid",
  enter: "entered the scene",
  "sit-out": "stayed out of the scene",
  "end-scene": "ended the scene",
  fire: "set off a laser",
  conflict: "called a conflict",
  "take-side": "joined the conflict",
  "set-class": "chose a class",
  confirm: "confirmed the conflict",
  cancel: "called off the conflict",
  world: "chose the world's card",
  distract: "chose a distraction",
  "open-verdicts": "went on to the verdicts",
  verdicts: "gave the verdicts",
  judge: "gave a verdict",
  swap: "swapped a laser card",
  "last-call": "asked to end the story",
  vote: "voted on ending the story",
  epilogue: "told their epilogue",
};

export function counterLabel(key: string): string {
  return key === SCENES ? "scenes so far" : "laser cards face up";
}
