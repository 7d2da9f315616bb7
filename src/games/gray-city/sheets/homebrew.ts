/** Makes ordinary sheets and moves of an MC's definitions, so that the rules run them like ours. */

import { inContext, plainJoined, plural, t, type Words } from "../../../engine/words.ts";
import type {
  HomebrewMove,
  WrittenMove,
  WrittenSheet,
  WrittenSlot,
} from "../homebrew/definitions.ts";
import { give, has, lift, marked } from "../rules/effects.ts";
import { claimedMove, goalSlot, harmSlot, harmTrack, healing, recovery } from "./parts.ts";
import type { Bond, Outcome, Sheet, Slot, Special, Status, Track, Use } from "./types.ts";

export const HOMEBREW_ICON = "🧵";

/** The ids of a sheet's own slots, in order. A slot's track has the same id. */
export const OWN_SLOTS = ["first", "second", "third"] as const;

/** Ours, so that no name which chance gives a cat is the MC's to erase. */
export const STRAY_NAMES = [
  "Button",
  "Thimble",
  "Cinder",
  "Juniper",
  "Marlow",
  "Pickle",
  "Sixpence",
] as const;

/** The endings that tell apart the parts which one definition brings. */
const [TIE, BONUS, RECOVERY] = ["-tie", "-bonus", "-clear"];

const NEEDS = {
  mark: t`That works only while a box of its track is marked.`,
  used: t`Use that move first, under Special moves. Its dice then join your next roll.`,
  unused: t`Its bonus dice are already waiting for your next roll.`,
};

/** Whether an id is that of a homebrew sheet or move, or of a part of one. */
export function isHomebrew(id: string): boolean {
  return /^h\d/.test(id);
}

/** An MC's text, or else ours. An unseen word joiner keeps a `{cat}` of theirs from being filled in. */
function own(text: string | undefined, otherwise: Words = t``): Words {
  return text ? t`${text.replace(/\{(?=\w+\})/g, "{\u2060")}` : otherwise;
}

/** A status has no words of the MC's, since its cat may hold no copy of them. */
export function homebrewStatus(id: string): Status {
  return id.endsWith(TIE)
    ? { id, label: inContext("said of a cat")`has a bond with {other}`, standing: true }
    : {
        id,
        label: inContext("said of a cat")`has bonus dice for the next roll`,
        ends: ["scene"],
      };
}

/** Why a homebrew part can't be used. Each has one need at most. */
export function homebrewNeed(part: string): Words {
  if (part.endsWith(RECOVERY)) return NEEDS.mark;
  return part.endsWith(BONUS) ? NEEDS.used : NEEDS.unused;
}

function bonusLine(bonus: number): Words | false {
  return bonus > 0 && t`It adds ${plural(bonus, "# bonus die", "# bonus dice")} to a roll.`;
}

/** What a move gives and costs, which ours say in their own texts. */
export function termsOf({ cost, bonus, once }: WrittenMove): Words {
  return plainJoined(" ", [
    bonusLine(bonus),
    cost > 0 && t`It costs ${plural(cost, "# die", "# dice")}.`,
    once && { scene: t`Once a scene.`, game: t`Once a game.` }[once],
  ]);
}

/**
 * A move whose bonus dice are free is ticked as a roll is staked. Any other is a button, and its
 * bonus dice then wait for the cat's next roll of the scene.
 */
export function homebrewMove(written: WrittenMove & { readonly id: string }): Special {
  const { id, cost, bonus, once } = written;
  const text = own(written.text, t`The MC says what it does.`);
  const move = { id, name: own(written.name), text: plainJoined(" ", [text, termsOf(written)]) };
  const dice = (): number => bonus;
  if (bonus > 0 && cost === 0 && !once) return claimedMove(move, { text, dice });

  const ready = homebrewStatus(id + BONUS);
  const use: Use = {
    id,
    label: move.name,
    text: plainJoined(" ", [text, bonusLine(bonus)]),
    news: plainJoined(" ", [t`{cat} uses ${move.name}.`, own(written.text), bonusLine(bonus)]),
    ...(cost > 0 && { cost: { dice: cost } }),
    ...(once && { once }),
  };
  if (bonus === 0) return { uses: [use], ...move };
  return {
    ...move,
    uses: [
      {
        ...use,
        time: "scene",
        needs: [{ holds: ({ cat }) => !has(cat, ready), text: NEEDS.unused }],
        effect: ({ cat }) => give(cat, ready),
      },
    ],
    claims: [
      {
        id: ready.id,
        label: move.name,
        text: move.text,
        made: "always",
        needs: [{ holds: ({ cat }) => has(cat, ready), text: NEEDS.used }],
        dice,
        effect: ({ cat }) => lift(cat, ready),
      },
    ],
  };
}

function outcome(text: string | undefined): Outcome | undefined {
  return text ? { text: own(text), news: own(text) } : undefined;
}

function ownSlot(id: string, written: WrittenSlot): Slot {
  const empty = outcome(written.empty);
  const { track } = written;
  return {
    id,
    label: own(written.name),
    filled: outcome(written.filled) ?? { text: t`It is so.` },
    ...(empty && { empty }),
    ...(track && {
      track: { id, name: own(track.name), boxes: track.boxes.map((box) => own(box)) },
    }),
  };
}

function ownRecovery(sheet: string, track: Track, label: string): Use {
  return recovery(track, "all", {
    id: `${sheet}-${track.id}${RECOVERY}`,
    label: own(label),
    text: t`When the story allows it, erase all of ${track.name}.`,
    news: t`{cat} recovers from ${track.name}.`,
    needs: [{ holds: ({ cat }) => marked(cat, track) > 0, text: NEEDS.mark }],
  });
}

function ownBond(sheet: string, written: WrittenSheet["bond"]): Bond {
  const id = `${sheet}-bond`;
  const bonus = written?.bonus ?? 0;
  const meaning = own(written?.text, t`You look out for each other.`);
  const text = plainJoined(" ", [meaning, bonusLine(bonus)]);
  return {
    id,
    name: own(written?.name, inContext("what a bond makes the other cat")`companion`),
    text,
    news: t`For {cat}, that means: “${text}”`,
    gives: homebrewStatus(sheet + TIE),
    claims:
      bonus > 0 ? [{ id, label: t`Bond with {other}`, text: meaning, dice: () => bonus }] : [],
  };
}

/** A sheet, with those of `moves` that belong to it. What its MC left out is ours. */
export function homebrewSheet(
  written: WrittenSheet & { readonly id: string },
  moves: readonly HomebrewMove[],
): Sheet {
  const { id, slots: writtenSlots = [] } = written;
  const harm = harmTrack(
    ...(written.harm?.map((box) => own(box)) ?? [t`Wincing`, t`Lame`, t`Dead`]),
  );
  const slots = OWN_SLOTS.flatMap((slot, at) => {
    const each = writtenSlots[at];
    return each ? ownSlot(slot, each) : [];
  });
  const recoveries = slots.flatMap(({ track }, at) => {
    const label = writtenSlots[at]?.track?.recovery;
    return track && label ? ownRecovery(id, track, label) : [];
  });
  return {
    id,
    name: own(written.name),
    icon: HOMEBREW_ICON,
    text: own(written.text, t`A cat of this table's own making.`),
    names: STRAY_NAMES,
    look: { hint: t`Coat, eyes and bearing`, example: t`Bright eyes and a crooked tail` },
    dice: written.dice,
    slots: [goalSlot(own(written.goal, t`I get my way`)), ...slots, harmSlot(harm)],
    uses: [healing(harm, written.healing), ...recoveries],
    bond: ownBond(id, written.bond),
    moves: moves.filter(({ sheet }) => sheet === id).map(homebrewMove),
  };
}
