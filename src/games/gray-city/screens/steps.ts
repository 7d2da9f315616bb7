import { catIf } from "../rules/lookup.ts";
import type { View } from "../view.ts";
import { assignStep } from "./assign.ts";
import { citySteps, lobbySteps } from "./city.ts";
import { deskSteps } from "./desk.ts";
import { joinSteps } from "./join.ts";
import { moveSteps } from "./move.ts";
import { DESK, rulingSteps } from "./ruling.ts";
import { sceneSteps } from "./scene.ts";
import { sheetStep } from "./sheet.ts";
import { showingOffSteps } from "./showing-off.ts";
import { SPECIAL, specialSteps } from "./specials.ts";
import { spotlightSteps } from "./spotlight.ts";
import { MOVE, type Step } from "./step.ts";

/** The most steps that More lists for the game. */
const MOST_OFFERED = 5;
/** The steps whose panels lead to the rarer ones. */
const LEADS = [MOVE, SPECIAL, DESK];

export function steps(view: View): Step[] {
  if (view.stage === "over") return [sheetStep(view), ...citySteps(view)];
  const cat = catIf(view, view.viewer);
  const all = withOneNext([
    ...(cat?.roll ? [assignStep(view, cat, cat.roll)] : []),
    ...rulingSteps(view),
    ...spotlightSteps(view),
    ...joinSteps(view),
    ...(view.stage === "lobby" ? lobbySteps(view) : []),
    ...moveSteps(view),
    ...sceneSteps(view),
    ...specialSteps(view),
    ...(cat ? showingOffSteps(view, cat) : []),
    sheetStep(view),
    ...deskSteps(view),
    ...citySteps(view),
  ]);
  // A lobby's board has no room for The city, which is then listed too.
  return withShortMenu(all, MOST_OFFERED - Number(view.stage === "lobby"));
}

function isTurn({ due, timely }: Step): boolean {
  return due === true || timely === true;
}

/**
 * Leaves one step under the board's first button: whatever is due or timely, or else the first that
 * is open. The others go under More, and its panel links to them.
 */
function withOneNext(all: readonly Step[]): Step[] {
  const open = all.filter(({ place, disabledReason }) => place === "next" && !disabledReason);
  const hasTurn = open.some(isTurn);
  const rest = open.filter((step, at) => (hasTurn ? !isTurn(step) : at > 0));
  return all.map((step) => (rest.includes(step) ? { ...step, place: "menu" } : step));
}

/** Takes what does not fit out of More: what others lead to goes first, and what is next last. */
function withShortMenu(all: Step[], most: number): Step[] {
  const offered = all.filter(
    ({ place, disabledReason }) => (place === "next" || place === "menu") && !disabledReason,
  );
  if (offered.length <= most) return all;
  const rank = ({ place, id }: Step): number => (place === "next" ? 0 : LEADS.includes(id) ? 1 : 2);
  const rest = offered.sort((a, b) => rank(a) - rank(b)).slice(most);
  return all.map((step) => (rest.includes(step) ? { ...step, place: "link" } : step));
}
