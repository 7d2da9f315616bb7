/** What a player reads before rolling. */

import { present } from "../../../engine/controls.ts";
import type { Page } from "../../../engine/page.ts";
import {
  bullets,
  isEmpty,
  joined,
  lines,
  listed,
  type Markdown,
  md,
} from "../../../engine/text.ts";
import { plainJoined, plural, t, type Words } from "../../../engine/words.ts";
import { awaitsRuling, isAnswered } from "../rules/asking.ts";
import type { OpenSlot } from "../rules/assign.ts";
import { marked } from "../rules/effects.ts";
import { statusesOf } from "../rules/kit.ts";
import { handful } from "../rules/roll.ts";
import { openingUses } from "../rules/uses.ts";
import type { Track } from "../sheets/types.ts";
import type { Cat } from "../state.ts";
import type { View } from "../view.ts";
import { oddsLines, type Stake, slotsAt } from "./stake.ts";
import {
  emptyCost,
  isLastBox,
  lastBoxWarnings,
  quoted,
  rulingLabel,
  statusLabel,
} from "./wording.ts";

export function stakePage(view: View, cat: Cat, stake: Stake): Page {
  const hand = handful(view, cat, stake.dice, stake.claims);
  const slots = slotsAt(view, cat, stake, hand);
  const title = t`${cat.name} makes a move`;
  const aim = lines(quoted(cat.aim));
  // It comes last, since a phone shows the end of a long panel.
  const answer = { heading: t`The MC`, text: lines(answerLine(cat)) };
  const warnings = lastBoxLines(cat, slots);
  if (hand.total === 0) {
    const text =
      cat.pool === 0
        ? md`**You are out of dice for this scene.** You may still move, but every slot stays empty.`
        : md`**This stake rolls no dice.** You may still move, but every slot stays empty.`;
    return {
      title,
      text: lines(aim, text, ...warnings, reminders(view, cat, stake)),
      sections: [
        ...slots.map((open) => ({ heading: t`❌ ${open.slot.label}`, text: emptyCost(open) })),
        answer,
      ],
    };
  }

  const bonus = hand.total - hand.own;
  return {
    title,
    text: lines(
      aim,
      joined(" ", [
        bonus > 0
          ? md`You stake **${plural(stake.dice, "# die", "# dice")}** of your ${cat.pool}, and add ${bonus} as a bonus.`
          : md`You stake **${plural(stake.dice, "# die", "# dice")}** of your ${cat.pool}.`,
        md`Each 4, 5 or 6 fills one slot, and every staked die is spent.`,
      ]),
      stake.dice === cat.pool && !cat.ranOut && md`Running out earns experience.`,
      reminders(view, cat, stake),
    ),
    sections: [
      {
        heading: t`${plural(slots.length, "# slot", "# slots")}, and what each costs if left empty`,
        text: lines(bullets(slots.map(riskLine)), ...warnings),
      },
      {
        heading: t`Odds, by number of successes`,
        text: oddsLines(hand.total, slots.length),
      },
      answer,
    ],
  };
}

/** Where a question to the MC stands. */
function answerLine(cat: Cat): Markdown | false {
  if (isAnswered(cat))
    return md`⚖️ The ruling: **${rulingLabel(cat.harmsWay, cat.edge)}**. Now roll.`;
  return awaitsRuling(cat) && md`You have asked the MC. Wait for the answer, or roll without it.`;
}

function riskLine(open: OpenSlot): Markdown {
  const cost = emptyCost(open);
  return md`**${open.slot.label}**: ${isEmpty(cost) ? t`Nothing.` : cost}`;
}

function fatalTracks(slots: readonly OpenSlot[]): Track[] {
  return slots.flatMap(({ slot: { track } }) => (track && track.ends !== "never" ? track : []));
}

/**
 * Warns of the tracks whose last box would end the cat. A new player can't know what a full track
 * means, so it is said even while that is far off.
 */
function lastBoxLines(cat: Cat, slots: readonly OpenSlot[]): Markdown[] {
  const tracks = fatalTracks(slots);
  const trackNames = tracks.filter((track) => !isLastBox(cat, track)).map(({ name }) => name);
  return present([
    ...lastBoxWarnings(cat, tracks),
    trackNames.length > 0 &&
      md`The last box of ${listed(trackNames, "or")} ends ${cat.name}'s story.`,
  ]);
}

/** The slots and the tracks at risk in brief, for a form. */
export function riskHint(view: View, cat: Cat, stake: Stake): Words {
  const slots = slotsAt(view, cat, stake, handful(view, cat, stake.dice, stake.claims));
  const tracks = fatalTracks(slots).map(
    (track) => t`${track.name} ${marked(cat, track)}/${track.boxes.length}`,
  );
  return plainJoined(" ", [
    t`Each 4+ fills 1 of ${plural(slots.length, "# slot", "# slots")}.`,
    tracks.length > 0 && t`At risk: ${plainJoined(", ", tracks)}. A last box ends your cat.`,
  ]);
}

function reminders(view: View, cat: Cat, stake: Stake): Markdown {
  const waiting = openingUses(view, cat).map(({ part }) => md`**${part.label}**`);
  return bullets([
    cat.harmsWay
      ? t`The MC says you are in harm's way.`
      : stake.harmsWay && t`You are in harm's way.`,
    cat.edge === "advantage" && t`Advantage: a bonus die.`,
    cat.edge === "disadvantage" && t`Disadvantage: one staked die is lost unrolled.`,
    ...statusesOf(view, cat).map(
      (owned) => !owned.part.standing && md`${cat.name}: ${statusLabel(owned)}.`,
    ),
    waiting.length > 0 && md`Once you roll, it is too late for ${listed(waiting, "or")}.`,
  ]);
}
