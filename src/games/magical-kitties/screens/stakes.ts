/** What the GM must agree to before an action that loses something. */

import type { Tone } from "../../../engine/flow.ts";
import type { Warning } from "../../../engine/game.ts";
import { isOn } from "../../../engine/house-rules.ts";
import { bullets, joined, lines, type Markdown, md, paragraphs } from "../../../engine/text.ts";
import { COLON, plural, t } from "../../../engine/words.ts";
import type { Action, ActionOf } from "../actions.ts";
import { ATTRIBUTE_NAMES, type Result } from "../content.ts";
import { KEEP_TREATS } from "../house-rules.ts";
import { calledKitties } from "../rules/check.ts";
import { byId, isWaiting, kittyIf } from "../rules/lookup.ts";
import { resultOf } from "../rules/pool.ts";
import type { Kitty } from "../state.ts";
import type { FoeView, View } from "../view.ts";
import { cueOf } from "./pace.ts";

function usualPick(name: string, result: Result): Markdown | undefined {
  if (result === "success") return undefined;
  if (result === "success-and") return md`**${name}** gets a second thing done.`;
  return result === "super"
    ? md`**${name}** gives everyone an extra die.`
    : md`**${name}** gives in to their Flaw.`;
}

function fate({ name, call, check, threat }: Kitty): Markdown {
  return joined(" ", [
    threat && md`**${name}** takes ${plural(threat.injuries, "# Injury", "# Injuries")}.`,
    check?.awaits === "reroll" && md`**${name}** keeps their roll.`,
    check?.idea !== undefined && md`**${name}** drops their idea.`,
    check && usualPick(name, resultOf(check)),
    call && md`**${name}** never rolls the ${ATTRIBUTE_NAMES[call.attribute]} that you asked for.`,
  ]);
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
  return text && { title: t`End the scene anyway?`, text, label: t`End the scene` };
}

/** An episode whose moment has come ends unasked. */
function episodeWarning(view: View): Warning | undefined {
  if (cueOf(view) === "end-episode") return undefined;
  return {
    title: t`End episode ${view.episode.number}?`,
    text: paragraphs(
      isOn(view, KEEP_TREATS)
        ? md`This scene ends too. The kitties' bonus dice and penalties don't last into the next episode.`
        : md`This scene ends too. The kitties' unspent Treats, bonus dice and penalties don't last into the next episode.`,
      openChoices(view),
    ),
    label: t`End the episode`,
  };
}

function gameWarning(view: View): Warning {
  return {
    title: t`End the game?`,
    text: paragraphs(
      md`There will be no more episodes here. Players can bring their kitties to a new table.`,
      openChoices(view),
    ),
    label: t`End the game`,
  };
}

function callWarning(view: View, action: ActionOf<"call">): Warning | undefined {
  const earlier = calledKitties(view, action).flatMap(({ name, call }) =>
    call
      ? joined(COLON, [
          md`**${name}** has yet to roll ${ATTRIBUTE_NAMES[call.attribute]}`,
          call.goal && md`“${call.goal}”`,
        ])
      : [],
  );
  if (earlier.length === 0) return undefined;
  return {
    title: t`Replace your earlier call?`,
    text: lines(bullets(earlier), md`The new call takes its place.`),
    label: t`Replace it`,
  };
}

function removalWarning(foe: FoeView | undefined): Warning | undefined {
  return (
    foe && {
      title: foe.kind === "foe" ? t`Take ${foe.name} out of the game?` : t`End ${foe.name}?`,
      text: md`Its numbers and Reactions go with it, and so does any call to roll against it.`,
      label: foe.kind === "foe" ? t`Remove it` : t`End it`,
    }
  );
}

function refusalWarning(kitty: Kitty | undefined): Warning | undefined {
  return (
    kitty && {
      title: t`Refuse ${kitty.name}?`,
      text: md`It leaves this game, and its player can join with another kitty. Its own table keeps it.`,
      label: t`Refuse it`,
    }
  );
}

export function stakes(view: View, action: Action): Warning | undefined {
  switch (action.type) {
    case "next-scene":
      return sceneWarning(view);
    case "end-episode":
      return action.isTold ? sceneWarning(view) : episodeWarning(view);
    case "finish":
      return gameWarning(view);
    case "call":
      return callWarning(view, action);
    case "review":
      return action.stays ? undefined : refusalWarning(kittyIf(view, action.player));
    case "remove-foe":
      return removalWarning(byId(view.foes, action.foe));
    default:
      return undefined;
  }
}

/** A button's tone: red if its action leads to a warning, and otherwise the usual. */
export function toneFor(view: View, action: Action, usual: Tone): Tone {
  return stakes(view, action) ? "red" : usual;
}
