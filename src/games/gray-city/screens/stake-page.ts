/** What a player reads before rolling. */

import { present } from "../../../engine/controls.ts";
import { dice } from "../../../engine/dice.ts";
import type { Page } from "../../../engine/page.ts";
import { bullets, counted, lines, listed, type Markdown, md } from "../../../engine/text.ts";
import type { OpenSlot } from "../rules/assign.ts";
import { marked } from "../rules/effects.ts";
import { statusesOf } from "../rules/kit.ts";
import { handful } from "../rules/roll.ts";
import { openingUses } from "../rules/uses.ts";
import type { Track } from "../sheets/types.ts";
import type { Cat } from "../state.ts";
import type { View } from "../view.ts";
import { oddsLines, type Stake, slotsAt } from "./stake.ts";
import { emptyCost, isLastBox, lastBoxWarnings, statusLabel } from "./wording.ts";

export function stakePage(view: View, cat: Cat, stake: Stake): Page {
  const hand = handful(view, cat, stake.dice, stake.claims);
  const slots = slotsAt(view, cat, stake, hand);
  const title = `${cat.name} makes a move`;
  const aim = cat.aim && md`“${cat.aim}”`;
  const warnings = lastBoxLines(cat, slots);
  if (hand.total === 0) {
    const why = cat.pool === 0 ? "You are out of dice for this scene" : "This stake rolls no dice";
    const text = md`**${why}.** You may still move, but every slot stays empty.`;
    return {
      title,
      text: lines(aim, text, ...warnings, reminders(view, cat)),
      sections: slots.map((open) => ({ heading: `❌ ${open.slot.label}`, text: emptyCost(open) })),
    };
  }

  const bonus = hand.total - hand.own;
  return {
    title,
    text: lines(
      aim,
      md`You stake **${dice(stake.dice)}** of your ${cat.pool}${bonus > 0 && md`, and add ${bonus} as a bonus`}. Each 4, 5 or 6 fills one slot, and every staked die is spent.`,
      stake.dice === cat.pool && !cat.ranOut && md`Running out earns experience.`,
      reminders(view, cat),
    ),
    sections: [
      {
        heading: `${counted(slots.length, "slot")}, and what each costs if left empty`,
        text: lines(bullets(slots.map(riskLine)), ...warnings),
      },
      {
        heading: "Odds, by number of successes",
        text: oddsLines(hand.total, slots.length),
      },
    ],
  };
}

function riskLine(open: OpenSlot): Markdown {
  const cost = emptyCost(open);
  return md`**${open.slot.label}**: ${cost.english === "" ? "Nothing." : cost}`;
}

function fatalTracks(slots: readonly OpenSlot[]): Track[] {
  return slots.flatMap(({ slot: { track } }) => (track && track.ends !== "never" ? track : []));
}

/** A new player can't know what a full track means, so it is said even while that is far off. */
function lastBoxLines(cat: Cat, slots: readonly OpenSlot[]): Markdown[] {
  const tracks = fatalTracks(slots);
  const distant = tracks.filter((track) => !isLastBox(cat, track)).map(({ name }) => name);
  return present([
    ...lastBoxWarnings(cat, tracks),
    distant.length > 0 && md`The last box of ${listed(distant, "or")} ends ${cat.name}'s story.`,
  ]);
}

/** The same in brief, for a form. */
export function riskHint(view: View, cat: Cat, stake: Stake): string {
  const slots = slotsAt(view, cat, stake, handful(view, cat, stake.dice, stake.claims));
  const tracks = fatalTracks(slots).map(
    (track) => `${track.name} ${marked(cat, track)}/${track.boxes.length}`,
  );
  const risk = tracks.length > 0 ? ` At risk: ${tracks.join(", ")}. A last box ends your cat.` : "";
  return `Each 4+ fills 1 of ${slots.length} slots.${risk}`;
}

function reminders(view: View, cat: Cat): Markdown {
  const waiting = openingUses(view, cat).map(({ part }) => md`**${part.label}**`);
  return bullets([
    cat.harmsWay && "The MC says you are in harm's way.",
    cat.edge === "advantage" && "Advantage: a bonus die.",
    cat.edge === "disadvantage" && "Disadvantage: one staked die is lost unrolled.",
    ...statusesOf(view, cat).map(
      (held) => !held.part.standing && md`${cat.name}: ${statusLabel(held)}.`,
    ),
    waiting.length > 0 && md`Once you roll, it is too late for ${listed(waiting, "or")}.`,
  ]);
}
