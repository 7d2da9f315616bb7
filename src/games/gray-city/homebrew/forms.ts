/** The desk's forms for what a homebrew sheet or move has besides its name and words. */

import { choiceField, textField } from "../../../engine/controls.ts";
import { dice } from "../../../engine/dice.ts";
import type { Answers, Field } from "../../../engine/flow.ts";
import type { EntryForm } from "../../../engine/prep.ts";
import { linesOf } from "../../../engine/user-text.ts";
import { inContext, type Plain, t, type Words } from "../../../engine/words.ts";
import {
  BUILDS,
  HOMEBREW_LIMITS as LIMITS,
  RANGES,
  type WrittenMove,
  type WrittenSheet,
  type WrittenSlot,
} from "./definitions.ts";

const BUILD_LABELS: Record<WrittenSheet["build"], Words> = {
  cat: inContext("a cat's build")`Ordinary`,
  kitten: inContext("a cat's build")`Small`,
  burly: inContext("a cat's build")`Burly`,
  sleek: inContext("a cat's build")`Sleek`,
  shaggy: inContext("a cat's build")`Shaggy`,
  scruffy: inContext("a cat's build")`Scruffy`,
  wild: inContext("a cat's build")`Wild`,
  fancy: inContext("a cat's build")`Fancy`,
};

const ALWAYS = "always";
/** Room for a track's name and its boxes, one a line. */
const TRACK_LENGTH = (RANGES.boxes[1] + 1) * (LIMITS.label + 1);

function oneOf(key: string, label: Words, options: [string, Plain][], current: string): Field {
  return choiceField({
    key,
    label,
    options: options.map(([value, name]) => ({ value, label: name, chosen: value === current })),
  });
}

function diceField(key: keyof typeof RANGES, label: Words, current: number): Field {
  const [least, most] = RANGES[key];
  const counts = Array.from({ length: most - least + 1 }, (_, at) => least + at);
  return oneOf(
    key,
    label,
    counts.map((count) => [String(count), dice(count)]),
    String(current),
  );
}

/** A box that may be left blank. One for more than a label takes several lines. */
function box(key: string, label: Words, example: Words, limit: number, value?: string): Field {
  return textField({
    ...{ key, label, example, limit, value },
    long: limit > LIMITS.label,
    optional: true,
  });
}

function basicsForm(sheet: WrittenSheet): EntryForm {
  const builds = BUILDS.map((build): [string, Plain] => [build, BUILD_LABELS[build]]);
  return {
    key: "basics",
    title: t`Dice and Harm`,
    fields: [
      diceField("dice", t`Its pool in each scene`, sheet.dice),
      box("goal", t`The name of its goal's slot`, t`I get my way`, LIMITS.label, sheet.goal),
      box(
        "harm",
        t`Its boxes of Harm, one a line`,
        t`Wincing`,
        TRACK_LENGTH,
        sheet.harm?.join("\n"),
      ),
      diceField("healing", t`What healing a box costs`, sheet.healing),
      oneOf("build", t`Its build, for its portrait`, builds, sheet.build),
    ],
    read: ({ text }) => ({
      dice: Number(text("dice")),
      goal: text("goal") || undefined,
      harm: text("harm") ? linesOf(text("harm")) : undefined,
      healing: Number(text("healing")),
      build: text("build"),
    }),
  };
}

function slotFrom({ text }: Answers): WrittenSlot {
  const [name, ...boxes] = linesOf(text("track"));
  const recovery = text("recovery") || undefined;
  return {
    name: text("name"),
    filled: text("filled") || undefined,
    empty: text("empty") || undefined,
    // A recovery with no track is kept, so that the form is refused and its words are not lost.
    track: name || recovery ? { name: name ?? text("name"), boxes, recovery } : undefined,
  };
}

function slotForm(slots: readonly WrittenSlot[], at: number): EntryForm {
  const slot = slots[at];
  const track = slot?.track && [slot.track.name, ...slot.track.boxes].join("\n");
  return {
    key: `slot-${at}`,
    title: slot ? t`Slot ${at + 1}` : t`Add a slot`,
    fields: [
      box(
        "name",
        slot ? t`Its name, or nothing to remove it` : t`Name`,
        t`I keep my coat clean`,
        LIMITS.label,
        slot?.name,
      ),
      box("filled", t`With a die`, t`You stay spotless.`, LIMITS.text, slot?.filled),
      box("empty", t`Left empty`, t`You leave a trail.`, LIMITS.text, slot?.empty),
      box("track", t`A track: its name, then one box a line`, t`Soot`, TRACK_LENGTH, track),
      box(
        "recovery",
        t`What erases that track`,
        t`Take a bath`,
        LIMITS.label,
        slot?.track?.recovery,
      ),
    ],
    read: (answers) => ({
      slots:
        slot && !answers.text("name")
          ? slots.toSpliced(at, 1)
          : slots.toSpliced(at, 1, slotFrom(answers)),
    }),
  };
}

function bondForm({ bond }: WrittenSheet): EntryForm {
  const example = inContext("what a bond makes the other cat")`companion`;
  return {
    key: "bond",
    title: inContext("a tie between two cats")`Bond`,
    fields: [
      textField({
        key: "name",
        label: t`What it makes the other cat`,
        example,
        limit: LIMITS.name,
        value: bond?.name,
      }),
      box("text", t`What it means`, t`You look out for each other.`, LIMITS.text, bond?.text),
      diceField("bonus", t`Bonus dice when it applies`, bond?.bonus ?? 0),
    ],
    read: ({ text }) => ({
      bond: { name: text("name"), text: text("text") || undefined, bonus: Number(text("bonus")) },
    }),
  };
}

export function sheetForms(sheet: WrittenSheet): EntryForm[] {
  const { slots = [] } = sheet;
  const count = Math.min(slots.length + 1, LIMITS.slots);
  return [
    basicsForm(sheet),
    ...Array.from({ length: count }, (_, at) => slotForm(slots, at)),
    bondForm(sheet),
  ];
}

export function moveForm(move: WrittenMove, sheet: string | undefined): EntryForm {
  const often: [string, Plain][] = [
    [ALWAYS, t`As often as it can be paid for`],
    ["scene", t`Once a scene`],
    ["game", t`Once a game`],
  ];
  return {
    key: "terms",
    title: t`Cost and bonus`,
    fields: [
      diceField("cost", t`What it costs`, move.cost),
      diceField("bonus", t`Bonus dice when it applies`, move.bonus),
      oneOf("once", t`How often it works`, often, move.once ?? ALWAYS),
      box("sheet", t`Its homebrew sheet, if it has one`, t`Sweep`, LIMITS.name, sheet),
    ],
    read: ({ text }) => ({
      cost: Number(text("cost")),
      bonus: Number(text("bonus")),
      once: text("once") === ALWAYS ? undefined : text("once"),
      sheet: text("sheet") || undefined,
    }),
  };
}
