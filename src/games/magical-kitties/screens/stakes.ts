/** What the GM must agree to before an action that loses something. */
import { present } from "../../../engine/controls.ts";
import type { Tone } from "../../../engine/flow.ts";
import type { Warning } from "../../../engine/game.ts";
import { isOn } from "../../../engine/house-rules.ts";
import { bullets, lines, listed, type Markdown, md, paragraphs } from "../../../engine/text.ts";
import type { Action, ActionOf } from "../actions.ts";
import { ATTRIBUTE_NAMES, type Result } from "../content.ts";
import { KEEP_TREATS } from "../house-rules.ts";
import { calledKitties } from "../rules/check.ts";
import { byId, isWaiting } from "../rules/lookup.ts";
import { resultOf } from "../rules/pool.ts";
import type { Kitty } from "../state.ts";
import type { FoeView, View } from "../view.ts";
import { injuries } from "./wording.ts";

const USUAL_WORDS: Record<Result, string | undefined> = {
  failure: "gives in to their Flaw",
  "success-but": "gives in to their Flaw",
  success: undefined,
  "success-and": "gets a second thing done",
  super: "gives everyone an extra die",
};

function fate({ name, call, check, threat }: Kitty): Markdown {
  const parts = present([
    threat && `takes ${injuries(threat.injuries)}`,
    check?.awaits === "reroll" && "keeps their roll",
    check?.idea !== undefined && "drops their idea",
    check && USUAL_WORDS[resultOf(check)],
    call && `never rolls the ${ATTRIBUTE_NAMES[call.attribute]} that you asked for`,
  ]);
  return md`**${name}** ${listed(parts)}.`;
}

function openChoices({ kitties }: View): Markdown | undefined {
  const waiting = kitties.filter(isWaiting);
  if (waiting.length === 0) return undefined;
  return lines(
    md`Some choices are still open. If you end it now, nobody spends a Treat, and:`,
    bullets(waiting.map(fate)),
  );
}

function sceneWarning(view: View): Warning | undefined {
  const text = openChoices(view);
  return text && { title: "End the scene anyway?", text, label: "End the scene" };
}

function episodeWarning(view: View): Warning {
  const treats = !isOn(view, KEEP_TREATS) && "unspent Treats, ";
  return {
    title: `End episode ${view.episode.number}?`,
    text: paragraphs(
      md`This scene ends too. The kitties' ${treats}bonus dice and penalties don't last into the next episode.`,
      openChoices(view),
    ),
    label: "End the episode",
  };
}

function gameWarning(view: View): Warning {
  return {
    title: "End the game?",
    text: paragraphs(
      md`There will be no more episodes here. Players can bring their kitties to a new table.`,
      openChoices(view),
    ),
    label: "End the game",
  };
}

function callWarning(view: View, action: ActionOf<"call">): Warning | undefined {
  const earlier = calledKitties(view, action).flatMap(({ name, call }) =>
    call
      ? md`**${name}** has yet to roll ${ATTRIBUTE_NAMES[call.attribute]}${call.goal && md`: “${call.goal}”`}`
      : [],
  );
  if (earlier.length === 0) return undefined;
  return {
    title: "Replace your earlier call?",
    text: lines(bullets(earlier), md`The new call takes its place.`),
    label: "Replace it",
  };
}

function removalWarning(foe: FoeView | undefined): Warning | undefined {
  return (
    foe && {
      title: foe.kind === "foe" ? `Take ${foe.name} out of the game?` : `End ${foe.name}?`,
      text: md`Its numbers and Reactions go with it, and so does any call to roll against it.`,
      label: foe.kind === "foe" ? "Remove it" : "End it",
    }
  );
}

export function stakes(view: View, action: Action): Warning | undefined {
  switch (action.type) {
    case "next-scene":
      return sceneWarning(view);
    case "end-episode":
      return episodeWarning(view);
    case "finish":
      return gameWarning(view);
    case "call":
      return callWarning(view, action);
    case "remove-foe":
      return removalWarning(byId(view.foes, action.foe));
    default:
      return undefined;
  }
}

/** A button that leads to a warning is red. */
export function toneFor(view: View, action: Action, usual: Tone): Tone {
  return stakes(view, action) ? "red" : usual;
}
