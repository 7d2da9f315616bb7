/** What must be agreed to first, by whichever route it is asked for. */

import { present } from "../../../engine/controls.ts";
import type { Warning } from "../../../engine/game.ts";
import type { PlayerId } from "../../../engine/seats.ts";
import { isGuided } from "../../../engine/seats.ts";
import { bold, lines, listed, type Markdown, md, nameOf } from "../../../engine/text.ts";
import { inContext, plural, t, type Words } from "../../../engine/words.ts";
import type { Action } from "../actions.ts";
import { slotsFor } from "../rules/assign.ts";
import { isDying } from "../rules/fate.ts";
import { tracksOf } from "../rules/kit.ts";
import { catIf } from "../rules/lookup.ts";
import { handful } from "../rules/roll.ts";
import { fallbackOf } from "../rules/uses.ts";
import { abilityNamed } from "../sheets/index.ts";
import type { Track } from "../sheets/types.ts";
import type { Cat } from "../state.ts";
import type { View } from "../view.ts";
import type { Layout } from "./layout.ts";
import { type Stake, slotsAt } from "./stake.ts";
import { escapeFor, lastBoxesIn, suggestedLayout } from "./suggestion.ts";
import { isLastBox, lastBoxWarnings } from "./wording.ts";

export function stakes(view: View, action: Action): Warning | undefined {
  if (action.type === "close") return closeWarning(view);
  if (action.type === "end-scene") return endSceneWarning(view);
  const cat = catIf(view, view.viewer);
  if (!cat) return undefined;
  switch (action.type) {
    case "roll":
      return rollWarning(view, cat, {
        harmsWay: cat.harmsWay || action.harmsWay === true,
        dice: action.dice,
        claims: action.claims ?? [],
      });
    case "assign": {
      const { roll } = cat;
      const { placings } = action;
      return roll && assignWarning(view, cat, { slots: slotsFor(view, cat, roll), roll, placings });
    }
    case "use":
      return lastBoxes(cat, [abilityNamed(cat, action.use).cost?.box]);
    case "retire":
      return {
        title: t`Say farewell to ${cat.name}?`,
        text: isGuided(view)
          ? md`${bold(cat)} leaves the story for good, and you may take a new sheet.`
          : md`${bold(cat)} leaves the story for good, and you may take a new sheet. If the last box was a mistake, ask the MC to erase it instead.`,
        label: t`Farewell`,
      };
    default:
      return undefined;
  }
}

/**
 * Warns that moving on without a player cancels their roll, or says their cat's farewell for them.
 */
export function skipStakes(view: View, player: PlayerId): Warning | undefined {
  const cat = catIf(view, player);
  if (!cat || fallbackOf(view, cat)) return undefined;
  const text = cat.fate
    ? md`${bold(cat)} leaves the story for good, with no farewell from ${nameOf(player)}.`
    : cancelled(cat);
  return (
    text && {
      title: t`Move on without ${cat.name}?`,
      text,
      label: inContext("play on without someone")`Move on`,
    }
  );
}

export function counterStakes(view: View, key: string, value: number): Warning | undefined {
  const [player, id] = key.split(".");
  const cat = catIf(view, player);
  const track = cat && tracksOf(cat).find((each) => each.id === id && each.boxes.length === value);
  return track && lastBoxes({ ...cat, marks: { [track.id]: value - 1 } }, [track]);
}

function cancelled(cat: Cat): Markdown | undefined {
  if (!cat.roll) return undefined;
  return cat.roll.goal
    ? md`${bold(cat)} has dice to assign for “${cat.roll.goal}”. That move is cancelled, and the dice stay spent.`
    : md`${bold(cat)} has dice to assign. That move is cancelled, and the dice stay spent.`;
}

function closeWarning({ cats }: View): Warning {
  const catNames = listed(cats.map(bold));
  return {
    title: t`Close the story?`,
    text: lines(
      ...cats.map(cancelled),
      cats.length > 0
        ? md`This ends the game for ${catNames}. \`/game export\` keeps its journal.`
        : md`This ends the game for everyone. \`/game export\` keeps its journal.`,
    ),
    label: inContext("the story")`Close it`,
  };
}

export function endSceneWarning(view: View): Warning | undefined {
  const losses = view.cats.flatMap((cat) =>
    present([
      cancelled(cat),
      isDying(cat) &&
        md`☠️ ${bold(cat)} has a last box marked, and leaves the story if the scene ends now.`,
    ]),
  );
  if (losses.length === 0) return undefined;
  return {
    title: t`End scene ${view.scenes} now?`,
    text: lines(...losses),
    label: inContext("the scene")`End it now`,
  };
}

/** Warns if too few dice are rolled to keep every last box clear, whatever they show. */
export function rollWarning(view: View, cat: Cat, stake: Stake): Warning | undefined {
  const hand = handful(view, cat, stake.dice, stake.claims);
  const tracks = slotsAt(view, cat, stake, hand).map(({ slot }) => slot.track);
  if (hand.total >= tracks.filter((track) => isLastBox(cat, track)).length) return undefined;
  const why =
    hand.total === 0
      ? t`With no dice, that is certain.`
      : t`With ${plural(hand.total, "# die", "# dice")}, you can't avoid them all.`;
  const warning = lastBoxes(cat, tracks, why);
  return warning && { ...warning, label: t`Move all the same` };
}

/** Warns of a last box that the player could have kept clear. One that the dice force is no choice. */
export function assignWarning(view: View, cat: Cat, layout: Layout): Warning | undefined {
  const lost = lastBoxesIn(layout);
  const forced = lastBoxesIn(suggestedLayout(layout.slots, layout.roll));
  const isForced = lost.every((open) => forced.includes(open)) && !escapeFor(view, cat, layout);
  return isForced
    ? undefined
    : lastBoxes(
        cat,
        lost.map(({ slot }) => slot.track),
      );
}

function lastBoxes(
  cat: Cat,
  tracks: readonly (Track | undefined)[],
  note?: Words,
): Warning | undefined {
  const warnings = lastBoxWarnings(cat, tracks);
  if (warnings.length === 0) return undefined;
  return {
    title: t`Mark a last box?`,
    text: lines(...warnings, note),
    label: inContext("a last box")`Mark it`,
  };
}
